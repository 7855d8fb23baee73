//! One solution that holds given queens, or the proof that there is none.
//!
//! The `randomized` search settles nearly every position within a few dozen nodes. Where it drags on,
//! the `branch_and_bound` one joins in, and they share the time equally. Each is exhaustive, so either one's
//! "none" is a proof.

use std::task::Poll;

use super::branch_and_bound::BranchAndBound;
use super::budget::{Budget, finish};
use super::randomized::RandomizedSearch;
use crate::board::{Placement, Size, Solution, Square};
use crate::count::position::{ANYWHERE, Allowed, Position};

/// The nodes that the seeded search has to itself.
const HEAD_START: u64 = 4_000;

/// About how many plain nodes one node of these searches costs.
const NODE_COST: u64 = 32;

/// A solution that holds all the given queens. `None` means that there is none.
///
/// The same queens and seed give the same board on every platform.
pub fn complete(given: &Placement, seed: u32) -> Option<Solution> {
    let mut completion = Completion::new(given.size(), given.queens(), ANYWHERE, Wanted::Seeded(seed));
    finish(|budget| completion.advance(budget))
}

/// Which of the solutions will do.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    /// Whichever is found first.
    Any,
    /// The one that this seed names.
    Seeded(u32),
}

/// The search for one completion, which can run in slices.
#[derive(Debug, Clone)]
pub(crate) struct Completion {
    size: Size,
    allowed: Allowed,
    wanted: Wanted,
    randomized: RandomizedSearch,
    branch_and_bound: Aid,
}

/// Where the guided search stands.
#[derive(Debug, Clone)]
enum Aid {
    Waiting(Position, [u8; Size::MAX]),
    Working(Box<BranchAndBound>),
    /// It found a board, but not the one that is wanted.
    Retired,
}

impl Completion {
    /// Plans the search. The queens must be distinct and on the board, but may clash.
    pub fn new(size: Size, queens: &[Square], allowed: Allowed, wanted: Wanted) -> Self {
        let start = Position::of(size, queens).unwrap_or(Position::STUCK);
        let mut columns = [0; Size::MAX];
        queens.iter().for_each(|queen| columns[queen.row] = queen.column as u8);
        let seed = if let Wanted::Seeded(seed) = wanted { seed } else { 0 };
        let randomized = RandomizedSearch::new(start, columns, seed);
        Self { size, allowed, wanted, randomized, branch_and_bound: Aid::Waiting(start, columns) }
    }

    /// Searches on until the budget is spent, and at least one step.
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

    /// Gives one step to the search that is behind.
    fn step(&mut self, budget: &mut Budget) -> Poll<Option<[u8; Size::MAX]>> {
        let due = self.randomized.nodes().saturating_sub(HEAD_START);
        match &mut self.branch_and_bound {
            &mut Aid::Waiting(start, columns) if due > 0 => {
                self.branch_and_bound = Aid::Working(Box::new(BranchAndBound::new(start, columns)));
                Poll::Pending
            }
            Aid::Working(branch_and_bound) if branch_and_bound.work() < due => {
                let before = branch_and_bound.work();
                let outcome = branch_and_bound.step(&self.allowed);
                budget.spend(NODE_COST * (branch_and_bound.work() - before));
                if matches!(outcome, Poll::Ready(Some(_))) && self.wanted != Wanted::Any {
                    self.branch_and_bound = Aid::Retired;
                    return Poll::Pending;
                }
                outcome
            }
            _ => {
                budget.spend(NODE_COST);
                self.randomized.step(&self.allowed)
            }
        }
    }
}
