//! Finds one solution that holds the given queens, or proves that there is none.
//!
//! [`RandomizedSearch`] decides nearly every position within a few dozen nodes. If it takes longer,
//! two kinds of [`BranchAndBound`] start too, and all three take turns. The first to finish answers. Each is
//! exhaustive, so "none" is a proof. Work is counted and never timed, so every platform gives the same board.

use std::task::Poll;

use super::branch_and_bound::{BranchAndBound, Branching};
use super::budget::{Budget, finish};
use super::randomized::RandomizedSearch;
use crate::board::{Placement, Size, Solution, Square};
use crate::count::position::{ANYWHERE, Allowed, Position};

/// The nodes that the randomized search visits before branch and bound starts.
const HEAD_START: u64 = 4_000;

/// After that, it visits one node for this much work of branch and bound, which is better at what is left.
const WORK_PER_RANDOMIZED_NODE: u64 = 4;

/// What one node of these searches takes from a [`Budget`].
const NODE_COST: u64 = 32;

/// A solution that holds all the given queens. `None` means that there is none.
///
/// The same queens and seed give the same board on every platform, but a later release may give another.
pub fn complete(given: &Placement, seed: u32) -> Option<Solution> {
    let mut completion = Completion::new(given.size(), given.queens(), ANYWHERE, seed);
    finish(|budget| completion.advance(budget))
}

/// The search for one completion, which can run in slices.
#[derive(Debug, Clone)]
pub(crate) struct Completion {
    size: Size,
    allowed: Allowed,
    start: Position,
    /// The columns of the queens in `start`.
    columns: [u8; Size::MAX],
    randomized: RandomizedSearch,
    /// Made when they are first needed, since they are large.
    branch_and_bound: Option<Box<[BranchAndBound; 2]>>,
}

impl Completion {
    /// Prepares the search. The queens must be distinct and on the board, but may attack each other.
    pub fn new(size: Size, queens: &[Square], allowed: Allowed, seed: u32) -> Self {
        let start = Position::of(size, queens).unwrap_or(Position::STUCK);
        let mut columns = [0; Size::MAX];
        queens.iter().for_each(|queen| columns[queen.row] = queen.column as u8);
        let randomized = RandomizedSearch::new(start, columns, seed);
        Self { size, allowed, start, columns, randomized, branch_and_bound: None }
    }

    /// Searches until the budget is spent, but at least for one step.
    pub fn advance(&mut self, budget: &mut Budget) -> Poll<Option<Solution>> {
        loop {
            if let Poll::Ready(columns) = self.step(budget) {
                return Poll::Ready(columns.map(|columns| Solution::new_unchecked(self.size, &columns)));
            }
            if budget.is_spent() {
                return Poll::Pending;
            }
        }
    }

    /// Gives one step to the search whose turn it is.
    fn step(&mut self, budget: &mut Budget) -> Poll<Option<[u8; Size::MAX]>> {
        let work = self.branch_and_bound.as_deref().map_or(0, |[one, other]| one.work() + other.work());
        if self.randomized.nodes() <= HEAD_START + work / WORK_PER_RANDOMIZED_NODE {
            budget.spend(NODE_COST);
            return self.randomized.step(&self.allowed);
        }
        let start = |branching| BranchAndBound::new(self.start, self.columns, branching);
        let [one, other] = &mut **self
            .branch_and_bound
            .get_or_insert_with(|| Box::new([Branching::DiagonalsFirst, Branching::QueensOnly].map(start)));
        let search = if one.work() <= other.work() { one } else { other };
        let work_before = search.work();
        let outcome = search.step(&self.allowed);
        budget.spend(NODE_COST * (search.work() - work_before));
        outcome
    }
}
