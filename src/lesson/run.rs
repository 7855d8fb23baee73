//! The steps of any algorithm, in any order.

use serde::Serialize;

use super::{Algorithm, AlgorithmState, Step};
use crate::board::Error;

/// A node of the search tree: one placement of a queen, and all that is tried under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Node {
    /// The queen's row.
    pub row: usize,
    /// The queen's column.
    pub column: usize,
    /// The index of the step that places the queen.
    pub place: u32,
    /// The index of the step that removes it.
    pub undo: u32,
    /// The placements in this subtree, including this one.
    pub nodes: u32,
    /// The solutions in it.
    pub solutions: u32,
}

/// The implementation of a [`Run`], which documents these methods.
pub(super) trait StepSource {
    fn length(&self) -> u32;
    fn solutions(&self) -> u32;
    fn start(&self) -> AlgorithmState;
    fn at(&self, index: u64) -> Option<Step>;
    fn step_of_solution(&self, solution: u32) -> Option<u32>;
    fn branches(&self, path: &[u8]) -> Vec<Node>;
}

/// One algorithm's whole search for one n.
///
/// ```
/// use nqueens::lesson::{Algorithm, Run};
///
/// let run = Run::new(8, Algorithm::Fewest, 0)?;
/// let last = run.at(u64::from(run.length()) - 1)?;
/// assert_eq!((last.placed, last.found), (1_360, 92));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Run(Box<dyn StepSource + Send + Sync>);

impl Run {
    /// Measures the search. Only `min-conflicts` uses the seed.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] above n = 12, or above n = 64 for `min-conflicts`.
    pub fn new(n: usize, algorithm: Algorithm, seed: u32) -> Result<Self, Error> {
        algorithm.runner().steps(n, seed).map(Self)
    }

    /// How many steps there are.
    pub fn length(&self) -> u32 {
        self.0.length()
    }

    /// What the algorithm keeps before its first step.
    pub fn start(&self) -> AlgorithmState {
        self.0.start()
    }

    /// The step at `index`, from 0.
    ///
    /// # Errors
    /// [`Error::NoSuchIndex`] past the last one.
    pub fn at(&self, index: u64) -> Result<Step, Error> {
        self.0.at(index).ok_or(Error::NoSuchIndex { index, length: self.length().into() })
    }

    /// The index of the step that records a solution, itself counted from 0.
    ///
    /// # Errors
    /// [`Error::NoSuchIndex`] past the last solution.
    pub fn step_of_solution(&self, solution: u32) -> Result<u32, Error> {
        let length = self.0.solutions().into();
        self.0.step_of_solution(solution).ok_or(Error::NoSuchIndex { index: solution.into(), length })
    }

    /// The queens that can follow those in `path`, left to right. The path is the queens' columns in the order
    /// placed. The list is empty for a path that the search never takes, and for `min-conflicts`, which has no
    /// tree.
    pub fn branches(&self, path: &[u8]) -> Vec<Node> {
        self.0.branches(path)
    }
}
