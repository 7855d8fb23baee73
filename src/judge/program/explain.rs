//! Puts an answer and its search together.

use serde::Serialize;

use super::answer::{Assessment, Status, Submission, Task};
use super::attack_line::AttackLine;
use super::cause::{Cause, Prover};
use super::content::Scope;
use super::data::Data;
use super::follow::{FollowedSearch, Run};
use super::pasted::Section;
use super::replay::Replay;
use super::search::{Node, Search};
use crate::board::{Filter, Size, Solution, Square, Symmetry};
use crate::search::Solutions;

#[derive(Serialize)]
struct Finding<'a> {
    #[serde(flatten)]
    cause: Cause<'a>,
    line: Option<usize>,
    step: Option<usize>,
}

#[derive(Serialize)]
struct Measure {
    placed: Option<usize>,
}

#[derive(Serialize)]
struct Explanation<'a> {
    #[serde(flatten)]
    assessment: &'a Assessment,
    finding: Option<Finding<'a>>,
    search: Option<Measure>,
    replay: Option<Replay<'a>>,
}

/// An answer, with the search that led to it if one was found.
pub(super) struct Judged<'a> {
    pub assessment: Assessment,
    submission: Submission,
    followed: Option<FollowedSearch<'a>>,
}

impl<'a> Judged<'a> {
    pub fn new(
        submission: Submission,
        run: Option<Run<'a>>,
        sample: Option<Run<'a>>,
        variable: Option<&str>,
    ) -> Self {
        let mut assessment = submission.assess();
        let mut followed = run.and_then(|run| FollowedSearch::new(run, sample, &assessment.given, variable));
        if let Some(followed) = &mut followed {
            let is_right = matches!(assessment.standing, Status::Right | Status::WrongForm);
            followed.add_last_queens(&assessment.given, &assessment.answer, is_right);
            let search = &followed.search;
            let may_hide = !submission.output.trim().is_empty() && followed.hides_solutions();
            let is_whole = !may_hide && search.unreadable == 0 && search.recording.unrecorded == 0;
            // Words that could not be read cannot hold a solution that was never reached.
            if assessment.standing == Status::Unread && is_whole && search.solutions().next().is_none() {
                assessment.standing = Status::Wrong;
            }
        }
        // A right answer shows that solutions were reached, so a reading that sees none is not of the search.
        let is_mistaken = |followed: &FollowedSearch| {
            let sees_none =
                followed.search.solutions().next().is_none() && followed.search.recording.unrecorded == 0;
            assessment.standing == Status::Right
                && assessment.answer.given > 0
                && sees_none
                && variable.is_none()
        };
        let followed = followed.filter(|followed| !is_mistaken(followed));
        Self { assessment, submission, followed }
    }

    /// Pasted snapshots often come without the answer. The full boards that they show then stand for it, unless
    /// the program may well test them afterwards, or add their images.
    pub fn pasted(section: &'a Section, sample: Option<Run<'a>>) -> Option<Self> {
        let run = (&section.recording, Size::new(section.n).ok()?);
        let submit = |output: String, returned| Submission {
            task: Task::Free,
            n: Some(section.n),
            lists_all: false,
            output,
            returned,
            integers: vec![],
        };
        let mut judged = Self::new(submit(section.output.clone(), None), Some(run), sample, None);
        if !section.output.trim().is_empty() && judged.assessment.answer.scope != Scope::Nothing {
            return Some(judged);
        }
        let Some(followed) = &judged.followed else { return Some(judged.undecided()) };
        let search = &followed.search;
        let unchecked = search.unchecked();
        let tests_later =
            [AttackLine::Diagonal, AttackLine::Antidiagonal].iter().all(|line| unchecked.contains(line));
        if tests_later
            || uses_symmetry(search)
            || followed.hides_solutions()
            || (search.unreadable > 0 && search.recording.depth() >= section.n)
            || search.recording.unrecorded > 0
        {
            return Some(judged.undecided());
        }
        let board = |node: &Node| {
            let cell = |row, column| if node.queens.contains(&Square::new(row, column)) { 'Q' } else { '.' };
            let row = |row| Data::Text((0..section.n).map(|column| cell(row, column)).collect());
            Data::List((0..section.n).map(row).collect())
        };
        let reached = Data::List(search.full().map(board).collect());
        judged = Self::new(submit(String::new(), Some(reached)), Some(run), sample, None);
        Some(judged)
    }

    fn undecided(mut self) -> Self {
        self.assessment.standing = Status::Unread;
        self
    }

    /// `may_blame` is false for a run that ended in an error, and so gave only a part of its answer.
    pub fn to_json(&self, may_blame: bool) -> serde_json::Result<String> {
        let Self { assessment, submission, followed } = self;
        let accused = followed.as_ref().filter(|_| may_blame && assessment.standing == Status::Wrong);
        let proof = accused.and_then(|followed| Prover::new(followed, assessment).prove(submission.task));
        let replay = followed.as_ref().map(|followed| Replay::new(followed, proof.as_ref()));
        let step = replay.as_ref().and_then(|replay| replay.wrong);
        let line = replay.as_ref().and_then(|replay| replay.steps[step?].line);
        let cause = match assessment.standing {
            Status::WrongForm if may_blame => Some(Cause::WrongType { form: form_of(submission) }),
            _ => proof.map(|(cause, _)| cause),
        };
        serde_json::to_string(&Explanation {
            assessment,
            finding: cause.map(|cause| Finding { cause, line, step }),
            search: followed.as_ref().map(|followed| Measure { placed: placed(&followed.search) }),
            replay: replay.filter(|replay| !replay.steps.is_empty()),
        })
    }
}

/// Whether the search reached only some solutions, of which all the others are images.
fn uses_symmetry(search: &Search) -> bool {
    let reached = |solution: &Solution| search.reached(&solution.queens().collect::<Vec<_>>());
    let has_image =
        |solution: &Solution| Symmetry::ALL.iter().any(|symmetry| reached(&symmetry.of(solution)));
    let missed = || Solutions::new(&Filter::All(search.size)).filter(|solution| !reached(solution));
    search.solutions().count() > 1
        && missed().next().is_some()
        && missed().all(|solution| has_image(&solution))
}

/// The calls past the end of a recording were only counted. They are queens if every recorded call was one.
fn placed(search: &Search) -> Option<usize> {
    let (recording, recorded) = (search.recording, search.nodes.len() - 1);
    let one_each = search.nodes.iter().all(|node| node.calls.len() == 1);
    (search.unreadable == 0 && (recording.unrecorded == 0 || one_each))
        .then(|| recorded.saturating_add(recording.unrecorded))
}

fn form_of(submission: &Submission) -> &'static str {
    let row = submission.returned.as_ref().and_then(|boards| boards.at(0)?.at(0));
    let is_cell = |cell: Data| matches!(cell, Data::Text(_));
    let is_list = row.is_some_and(|row| row.list().is_some() && row.at(0).is_some_and(is_cell));
    if submission.task == Task::Boards && is_list { "rows-are-lists" } else { "other" }
}
