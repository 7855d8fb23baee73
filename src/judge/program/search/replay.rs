//! A search as steps that can be played both ways.
//!
//! Each event is given the node that the board shows after it. The steps are then the moves from one event's
//! node to the next one's, or the event itself where the board stays as it is.

use serde::Serialize;

use super::cause::{Proof, WrongStep};
use super::follow::FollowedSearch;
use super::steps::{ReplayNode, ReplayStep, StepBuilder};
use crate::judge::program::judgement::Cause;
use crate::judge::program::recording::Kind as EventKind;

/// A search as steps.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct ReplayData {
    n: usize,
    /// The search function's name.
    name: Option<String>,
    /// False where only the start of a long run was recorded.
    complete: bool,
    /// The variable that was taken for the board.
    pub variable: String,
    /// All that can be read as one, the best first.
    candidates: Vec<String>,
    /// Each as `[variable, text]`.
    values: Vec<(String, String)>,
    nodes: Vec<ReplayNode>,
    pub steps: Vec<ReplayStep>,
    /// The step to open on.
    pub start: usize,
}

impl ReplayData {
    /// The replay, and the first wrong step in it.
    pub fn new(followed: &FollowedSearch, finding: Option<&Proof>) -> (Self, Option<usize>) {
        let search = &followed.search;
        let recording = search.recording;
        let mut builder = StepBuilder::new(followed, matches!(finding, Some((Cause::MissingUndo { .. }, _))));
        let wrong_step = finding.and_then(|&(_, wrong_step)| wrong_step);
        let mut wrong = None;
        for (event, node) in positions(followed).into_iter().enumerate() {
            let passed = match wrong_step {
                Some(WrongStep::Passing { event: at, square }) if at == event => Some(square),
                _ => None,
            };
            let is_wrong = passed.is_some() || wrong_step == Some(WrongStep::Running { event });
            let step = builder.play(event, node, is_wrong, passed);
            wrong = wrong.or(step.filter(|_| is_wrong));
        }
        if let Some(WrongStep::Placing { node }) = wrong_step {
            wrong = Some(builder.nodes[node].place).filter(|&step| step < builder.steps.len());
        }
        let replay = Self {
            n: search.n(),
            name: recording.name.clone(),
            complete: recording.unrecorded == 0,
            variable: followed.reader.variable.into(),
            candidates: followed.candidates.iter().map(|&name| name.into()).collect(),
            values: recording
                .values
                .iter()
                .map(|value| (value.variable.clone(), value.text.clone()))
                .collect(),
            nodes: builder.nodes,
            steps: builder.steps,
            start: 0,
        };
        (replay, wrong)
    }
}

/// The node that the board shows after each event. A queen stands from the line that puts her into the
/// program's board to the line that takes her out, where there are such lines.
fn positions(followed: &FollowedSearch) -> Vec<Option<usize>> {
    let (search, board) = (&followed.search, followed.board());
    let recording = search.recording;
    let mut positions: Vec<_> = recording.events.iter().map(|event| search.node_of[event.call]).collect();
    for (call, &node) in recording.calls.iter().zip(&search.node_of).filter(|(_, node)| node.is_some()) {
        let is_callers = |event: &usize| {
            recording.events[*event].kind == EventKind::Line
                && Some(recording.events[*event].call) == call.parent
        };
        let makes_it = |event: &usize| {
            recording.changes(*event, board)
                && recording.get(recording.after(*event), board) == recording.get(call.enter, board)
        };
        let mut leading = (0..call.enter).rev().take_while(is_callers).peekable();
        let calling = leading.peek().copied();
        if let Some(placing) = leading.find(makes_it).or(calling) {
            positions[placing..call.enter].fill(node);
        }
        let Some(exit) = call.exit else { continue };
        if let Some(lifting) = recording.straight_on(exit + 1).find(|&event| recording.changes(event, board))
        {
            positions[exit..lifting].fill(node);
        }
    }
    positions
}
