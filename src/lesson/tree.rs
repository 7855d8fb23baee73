//! Every step of a backtracking search, reached by number and never stored.

use std::marker::PhantomData;

use super::run::Steps;
use super::seek::Seek;
use super::subtree::Subtrees;
use super::walk::{Backtracking, Event, Flow, Guide, Progress, Route, Tally, Walk};
use super::{Action, Moment, Node, State};
use crate::board::{Error, Size};

/// The largest size whose backtracking is traced.
const MAX_TRACED: usize = 12;

/// The search tree of the algorithm `A`.
pub(super) struct Tree<A> {
    algorithm: PhantomData<fn() -> A>,
    size: Size,
    subtrees: Subtrees,
}

impl<A: Backtracking> Tree<A> {
    pub fn new(n: usize) -> Result<Self, Error> {
        let size = Size::at_most(n, MAX_TRACED)?;
        Ok(Self { algorithm: PhantomData, size, subtrees: Subtrees::new::<A>(size) })
    }

    fn walk<G: Guide<A>>(&self, guide: G) -> G {
        Walk::run(&mut A::new(self.size), self.size, &[], guide).guide
    }

    /// The step that takes a counter past `index`.
    fn seek(&self, counter: fn(&Tally) -> u64, index: u64) -> Option<(u32, Moment)> {
        if index >= counter(&self.subtrees.whole()) {
            return None;
        }
        self.walk(Seek::new(&self.subtrees, counter, index + 1)).reached
    }
}

impl<A: Backtracking> Steps for Tree<A> {
    fn length(&self) -> u32 {
        self.subtrees.whole().steps as u32
    }

    fn solutions(&self) -> u32 {
        self.subtrees.whole().found as u32
    }

    fn start(&self) -> State {
        A::new(self.size).state(&[], None)
    }

    fn at(&self, index: u64) -> Option<Moment> {
        self.seek(|tally| tally.steps, index).map(|(_, moment)| moment)
    }

    fn step_of_solution(&self, solution: u32) -> Option<u32> {
        self.seek(|tally| tally.found, solution.into()).map(|(index, _)| index)
    }

    fn branches(&self, path: &[u8]) -> Vec<Node> {
        self.walk(Children { subtrees: &self.subtrees, path, placed_at: Tally::default(), nodes: Vec::new() })
            .nodes
    }
}

/// Follows a path of columns, leaps over all else, and notes the queens placed at the path's end.
struct Children<'a> {
    subtrees: &'a Subtrees,
    path: &'a [u8],
    /// The counters when the latest child was placed.
    placed_at: Tally,
    nodes: Vec<Node>,
}

impl<A: Backtracking> Guide<A> for Children<'_> {
    fn step(&mut self, event: Event, Progress { queens, tally }: &Progress, _: &A) -> Flow {
        match (event.action, event.square()) {
            (Action::Place, _) if queens.len() == self.path.len() + 1 => self.placed_at = *tally,
            (Action::Undo, Some(queen)) if queens.len() == self.path.len() => self.nodes.push(Node {
                row: queen.row,
                column: queen.column,
                place: self.placed_at.steps as u32 - 1,
                undo: tally.steps as u32 - 1,
                nodes: (tally.placed - self.placed_at.placed) as u32 + 1,
                solutions: (tally.found - self.placed_at.found) as u32,
            }),
            _ => {}
        }
        Flow::Continue(())
    }

    fn call(&mut self, Progress { queens, .. }: &Progress, algorithm: &mut A) -> Route {
        let on_path = queens.len() <= self.path.len()
            && queens.iter().zip(self.path).all(|(queen, &column)| queen.column == usize::from(column));
        if on_path { Route::Enter } else { Route::Leap(self.subtrees.under(algorithm, queens)) }
    }
}
