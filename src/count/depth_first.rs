//! Backtracking with an explicit stack, so that a search can pause at any position and resume later.

use super::position::{Choices, Position};
use crate::board::Square;

/// A depth-first search of the positions below a start position.
#[derive(Debug, Clone)]
pub(crate) struct DepthFirst {
    current: Option<Position>,
    /// The path from the start to `current`.
    stack: Vec<Choicepoint>,
}

#[derive(Debug, Clone)]
struct Choicepoint {
    position: Position,
    untried: Choices,
    taken: Option<Square>,
}

impl DepthFirst {
    pub const fn new(start: Position) -> Self {
        Self { current: Some(start), stack: Vec::new() }
    }

    /// The position to examine, or `None` once all have been.
    pub const fn current(&self) -> Option<Position> {
        self.current
    }

    /// The queens that were added to the start.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.stack.iter().filter_map(|point| point.taken)
    }

    /// Moves to the next position: below this one if it has `choices`, and otherwise past it.
    ///
    /// `pick` gives the index of the square to try next. It is asked once more when none is left.
    pub fn advance(&mut self, choices: Option<Choices>, mut pick: impl FnMut(&Choices) -> usize) {
        if let (Some(position), Some(untried)) = (self.current.take(), choices) {
            self.stack.push(Choicepoint { position, untried, taken: None });
        }
        while let Some(point) = self.stack.last_mut() {
            point.taken = point.untried.take(pick(&point.untried));
            if let Some(queen) = point.taken {
                self.current = Some(point.position.with(queen));
                return;
            }
            self.stack.pop();
        }
    }
}
