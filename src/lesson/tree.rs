//! The steps of a backtracking search. None is stored: each is computed from its index.

use std::marker::PhantomData;

use super::run::StepSource;
use super::seek::Seek;
use super::subtree::SubtreeCounts;
use super::walk::{Backtracking, Counters, Descent, Event, Flow, Progress, Visitor, Walk};
use super::{AlgorithmState, Node, Step, StepKind};
use crate::board::{Error, Size};

/// The largest size whose backtracking is traced.
const MAX_TRACED: usize = 12;

/// The search tree of the algorithm `A`.
pub(super) struct TreeSteps<A> {
    algorithm: PhantomData<fn() -> A>,
    size: Size,
    subtrees: SubtreeCounts,
}

impl<A: Backtracking> TreeSteps<A> {
    pub fn new(n: usize) -> Result<Self, Error> {
        let size = Size::at_most(n, MAX_TRACED)?;
        Ok(Self { algorithm: PhantomData, size, subtrees: SubtreeCounts::new::<A>(size) })
    }

    fn walk<V: Visitor<A>>(&self, visitor: V) -> V {
        Walk::run(&mut A::new(self.size), self.size, &[], visitor).visitor
    }

    /// The step that takes a counter past `index`.
    fn seek(&self, counter: fn(&Counters) -> u64, index: u64) -> Option<(u32, Step)> {
        if index >= counter(&self.subtrees.whole()) {
            return None;
        }
        self.walk(Seek::new(&self.subtrees, counter, index + 1)).reached
    }
}

impl<A: Backtracking> StepSource for TreeSteps<A> {
    fn length(&self) -> u32 {
        self.subtrees.whole().steps as u32
    }

    fn solutions(&self) -> u32 {
        self.subtrees.whole().found as u32
    }

    fn start(&self) -> AlgorithmState {
        A::new(self.size).state(&[], None)
    }

    fn at(&self, index: u64) -> Option<Step> {
        self.seek(|counters| counters.steps, index).map(|(_, step)| step)
    }

    fn step_of_solution(&self, solution: u32) -> Option<u32> {
        self.seek(|counters| counters.found, solution.into()).map(|(index, _)| index)
    }

    fn branches(&self, path: &[u8]) -> Vec<Node> {
        self.walk(ListChildren {
            subtrees: &self.subtrees,
            path,
            placed_at: Counters::default(),
            nodes: Vec::new(),
        })
        .nodes
    }
}

/// Follows a path of columns, skips every other subtree, and lists the queens placed at the end of the path.
struct ListChildren<'a> {
    subtrees: &'a SubtreeCounts,
    path: &'a [u8],
    /// The counters when the latest child was placed.
    placed_at: Counters,
    nodes: Vec<Node>,
}

impl<A: Backtracking> Visitor<A> for ListChildren<'_> {
    fn step(&mut self, event: Event, Progress { queens, counters }: &Progress, _: &A) -> Flow {
        match (event.kind, event.square()) {
            (StepKind::Place, _) if queens.len() == self.path.len() + 1 => self.placed_at = *counters,
            (StepKind::Undo, Some(queen)) if queens.len() == self.path.len() => self.nodes.push(Node {
                row: queen.row,
                column: queen.column,
                place: self.placed_at.steps as u32 - 1,
                undo: counters.steps as u32 - 1,
                nodes: (counters.placed - self.placed_at.placed) as u32 + 1,
                solutions: (counters.found - self.placed_at.found) as u32,
            }),
            _ => {}
        }
        Flow::Continue(())
    }

    fn call(&mut self, Progress { queens, .. }: &Progress, algorithm: &mut A) -> Descent {
        let on_path = queens.len() <= self.path.len()
            && queens.iter().zip(self.path).all(|(queen, &column)| queen.column == usize::from(column));
        if on_path { Descent::Enter } else { Descent::Skip(self.subtrees.under(algorithm, queens)) }
    }
}
