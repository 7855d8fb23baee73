//! Turns a recording's events into steps, one queen at a time.

use serde::Serialize;

use super::attack_line::AttackLine;
use super::follow::FollowedSearch;
use super::tree::{Node, ROOT, Search};
use crate::board::Square;
use crate::judge::program::recording::Kind as EventKind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
enum StepKind {
    Line,
    Call,
    Return,
    Place,
    Lift,
    Solution,
    Pass,
}

/// The state after a step.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct ReplayStep {
    kind: StepKind,
    pub line: Option<usize>,
    node: usize,
    square: Option<Square>,
    /// Lifted queens that the program's board still holds, where that is its fault.
    stale: Vec<Square>,
    /// Indices of values.
    snapshot: Vec<usize>,
    placed: usize,
    found: usize,
}

/// A board of the search. `place` and `lift` are the steps that put down its newest queen and take her up.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct ReplayNode {
    parent: Option<usize>,
    square: Option<Square>,
    children: Vec<usize>,
    pub place: usize,
    lift: Option<usize>,
    /// Of the subtree, with the node itself.
    nodes: usize,
    solutions: usize,
    attacked: bool,
}

fn nodes(search: &Search) -> Vec<ReplayNode> {
    let node = |node: &Node| ReplayNode {
        parent: node.parent,
        square: node.queens.last().copied(),
        children: node.children.clone(),
        place: 0,
        lift: None,
        nodes: 1,
        solutions: usize::from(node.is_valid && node.queens.len() == search.n()),
        attacked: node.clash(&AttackLine::ALL).is_some(),
    };
    let mut nodes: Vec<_> = search.nodes.iter().map(node).collect();
    for index in (0..nodes.len()).rev() {
        if let Some(parent) = nodes[index].parent {
            nodes[parent].nodes += nodes[index].nodes;
            nodes[parent].solutions += nodes[index].solutions;
        }
    }
    nodes
}

pub struct StepBuilder<'a> {
    followed: &'a FollowedSearch<'a>,
    shows_stale: bool,
    pub nodes: Vec<ReplayNode>,
    pub steps: Vec<ReplayStep>,
    at: usize,
    line: Option<usize>,
    /// The event whose snapshot is shown.
    seen: usize,
}

impl<'a> StepBuilder<'a> {
    pub fn new(followed: &'a FollowedSearch<'a>, shows_stale: bool) -> Self {
        Self {
            followed,
            shows_stale,
            nodes: nodes(&followed.search),
            steps: Vec::new(),
            at: ROOT,
            line: None,
            seen: 0,
        }
    }

    /// Adds an event's steps, and gives the one that stands for the event itself.
    pub fn play(
        &mut self,
        index: usize,
        node: Option<usize>,
        is_wrong: bool,
        passed: Option<Square>,
    ) -> Option<usize> {
        let search = &self.followed.search;
        let recording = search.recording;
        let event = &recording.events[index];
        let call = &recording.calls[event.call];
        let node = node?;
        let is_brief = call.exit.is_some_and(|exit| recording.events[exit].snapshot.is_none());
        if event.snapshot.is_some() {
            self.seen = recording.after(index);
        }
        if event.kind == EventKind::Exit {
            self.show_last_queens(node);
        }
        self.line = event.line;
        let count = self.steps.len();
        self.go_to(node);
        if is_wrong || (self.steps.len() == count && (!is_brief || count == 0)) {
            let kind = match event.kind {
                _ if passed.is_some() => StepKind::Pass,
                EventKind::Enter => StepKind::Call,
                EventKind::Line => StepKind::Line,
                EventKind::Exit => StepKind::Return,
            };
            self.add(kind, passed);
        }
        let step = self.steps.len().checked_sub(1);
        // With no lines to follow, the queen is lifted as her call ends.
        if is_brief
            && event.kind == EventKind::Exit
            && let Some(parent) = call.parent
        {
            self.seen = call.caller.unwrap_or(recording.calls[parent].enter);
            self.line = recording.events[self.seen].line;
            self.go_to(search.node_of[parent].unwrap_or(ROOT));
        }
        step
    }

    /// Shows the last queens that only the answer tells of, and so no line.
    fn show_last_queens(&mut self, node: usize) {
        let nodes = &self.followed.search.nodes;
        for &child in &nodes[node].children {
            if nodes[child].calls.is_empty()
                && nodes[child].children.is_empty()
                && self.nodes[child].lift.is_none()
            {
                self.line = None;
                self.go_to(child);
                self.go_to(node);
            }
        }
    }

    fn go_to(&mut self, target: usize) {
        let mut path: Vec<_> = std::iter::successors(Some(target), |&node| self.nodes[node].parent).collect();
        while !path.contains(&self.at) {
            let node = self.at;
            self.nodes[node].lift = Some(self.steps.len());
            self.at = self.nodes[node].parent.unwrap_or(ROOT);
            self.add(StepKind::Lift, self.nodes[node].square);
        }
        path.truncate(path.iter().position(|&node| node == self.at).unwrap_or(0));
        for node in path.into_iter().rev() {
            self.at = node;
            // A generator goes back to its caller with each solution, and then takes up where it was.
            if self.nodes[node].lift.take().is_some() {
                self.add(StepKind::Call, None);
                continue;
            }
            self.nodes[node].place = self.steps.len();
            self.add(StepKind::Place, self.nodes[node].square);
            if self.nodes[node].children.is_empty() && self.nodes[node].solutions == 1 {
                self.add(StepKind::Solution, None);
            }
        }
    }

    fn add(&mut self, kind: StepKind, square: Option<Square>) {
        let search = &self.followed.search;
        let layout = self.followed.layout.filter(|_| self.shows_stale);
        let mut stale = layout
            .and_then(|layout| layout.held(search.recording, self.seen, search.n()))
            .unwrap_or_default();
        stale.retain(|queen| !search.nodes[self.at].queens.contains(queen));
        let (placed, found) = self.steps.last().map_or((0, 0), |step| (step.placed, step.found));
        self.steps.push(ReplayStep {
            kind,
            line: self.line,
            node: self.at,
            square,
            stale,
            snapshot: search.recording.events[self.seen].snapshot.clone().unwrap_or_default(),
            placed: placed + usize::from(kind == StepKind::Place),
            found: found + usize::from(kind == StepKind::Solution),
        });
    }
}
