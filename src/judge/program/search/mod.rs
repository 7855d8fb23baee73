//! Reads a recording as a search for queens. The languages only record variables; what they mean is worked out here.
//!
//! 1. `follow` tries each `board_reader` on each variable, and keeps the best `tree` of placed queens.
//! 2. `cause` looks for the step that made a wrong answer. It uses the `skipped` squares, each `tracker` of used lines,
//!    and the `found_answer` that the search had in hand.
//! 3. `replay` lays the search out as `steps`.

mod attack_line;
mod board_reader;
mod cause;
mod follow;
mod found_answer;
mod layout;
mod replay;
mod skipped;
mod steps;
mod tracker;
mod tree;

pub use attack_line::AttackLine;
pub use cause::prove;
pub use follow::{FollowedSearch, RecordedRun, best_quality};
pub use replay::ReplayData;

use super::judgement::{Finding, Judgement, SearchSummary};

/// Adds a search to a judgement: its size, its replay, and the cause that it proves.
pub fn report(judgement: &mut Judgement, followed: &FollowedSearch, proof: Option<cause::Proof>) {
    let (mut replay, step) = ReplayData::new(followed, proof.as_ref());
    if let Some((cause, _)) = proof {
        judgement.blame(Finding { cause, line: step.and_then(|step| replay.steps[step].line), step });
    }
    let last = replay.steps.len().saturating_sub(1);
    replay.start = step.unwrap_or(if judgement.failure.is_some() { last } else { 0 });
    judgement.search = Some(SearchSummary { placed: followed.search.placed() });
    judgement.replay = Some(replay).filter(|replay| !replay.steps.is_empty());
}
