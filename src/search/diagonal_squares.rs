//! A test with integers, for positions that have no solution although the linear programme has a fractional one.
//!
//! Number the diagonals through a square r + c and r − c. Since (r + c)² + (r − c)² = 2r² + 2c², the sum of the
//! squares of the missing queens' diagonal numbers is known, however the empty rows and columns are paired. So is
//! the plain sum in each direction. When queens crowd a corner, only a few sets of diagonals are near enough to the
//! middle, and often none of them has the right sums.
//!
//! The *cost* of a diagonal is its squared distance from the middle. The *slack* is how far the known total cost
//! lies above the cheapest possible.

use std::collections::BinaryHeap;

use crate::board::bits;
use crate::count::position::{Allowed, Position};

/// With this much slack there are too many sets to try, and one of them almost certainly fits.
const TOO_MUCH_SLACK: usize = 800;

/// The most sets to try in each direction, which takes about a millisecond.
const TRIES: usize = 200_000;

/// Whether some open diagonals may have the right sums. `false` proves that there is no completion.
///
/// Some row must be empty.
pub(super) fn square_sum_is_reachable(position: &Position, allowed: &Allowed) -> bool {
    let missing = position.rows.count_ones() as usize;
    let [rising, falling] = position.open_diagonals(allowed);
    let [rising_sum, falling_sum] = position.diagonal_sums();
    let rising = Selection::nearest(rising, missing, rising_sum);
    let falling = Selection::nearest(falling, missing, falling_sum);
    let (Some(rising), Some(falling)) = (rising, falling) else { return false };

    // Any pairing has the same sum of squares, even one whose queens attack each other.
    let pairing = bits(position.rows).zip(bits(position.columns));
    let total_cost: usize =
        pairing.map(|(row, column)| rising.cost(row + column) + falling.cost(31 - row + column)).sum();
    let Some(slack) = total_cost.checked_sub(rising.total_cost + falling.total_cost) else { return false };
    if slack >= TOO_MUCH_SLACK {
        return true;
    }
    let (Some(rising), Some(falling)) = (rising.extra_costs(slack), falling.extra_costs(slack)) else {
        return true;
    };
    (0..=slack).any(|part| rising[part] && falling[slack - part])
}

/// The open diagonals of one direction that lie nearest to the middle, and the possible changes to that set.
struct Selection {
    middle: usize,
    /// What they cost together.
    total_cost: usize,
    /// By how much their sum is too high.
    excess: isize,
    /// The cheapest first.
    changes: Vec<Change>,
}

/// Adding one diagonal to the set, or removing one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Change {
    /// If as many are added as removed, these add up to the rise in the total cost.
    cost: usize,
    count: isize,
    sum: isize,
}

impl Change {
    const fn and(self, other: Self) -> Self {
        Self { cost: self.cost + other.cost, count: self.count + other.count, sum: self.sum + other.sum }
    }
}

impl Selection {
    /// `None` if there is no way to choose `count` diagonals at all.
    fn nearest(open: u64, count: usize, sum: usize) -> Option<Self> {
        let mut selection =
            Self { middle: sum / count, total_cost: 0, excess: -(sum as isize), changes: Vec::new() };
        let by_cost: BinaryHeap<_> =
            bits(open).map(|diagonal| (selection.cost(diagonal), diagonal)).collect();
        let diagonals = by_cost.into_sorted_vec();
        let (chosen, spare) = diagonals.split_at_checked(count)?;
        for &(cost, diagonal) in chosen {
            selection.total_cost += cost;
            selection.excess += diagonal as isize;
        }
        let limit = chosen.last().map_or(0, |&(cost, _)| cost);
        let mut changes = BinaryHeap::new();
        for (diagonals, count) in [(chosen, -1), (spare, 1)] {
            for &(cost, diagonal) in diagonals {
                changes.push(Change { cost: cost.abs_diff(limit), count, sum: count * diagonal as isize });
            }
        }
        selection.changes = changes.into_sorted_vec();
        Some(selection)
    }

    const fn cost(&self, diagonal: usize) -> usize {
        diagonal.abs_diff(self.middle).pow(2)
    }

    /// For each cost up to `slack`, whether changes of just that cost give the right count and sum.
    /// `None` if there are too many ways to tell.
    fn extra_costs(&self, slack: usize) -> Option<Vec<bool>> {
        let mut possible = vec![false; slack + 1];
        // Each entry is the sum of some changes, and the index of the first change that may be added to them.
        let mut open = vec![(Change { cost: 0, count: 0, sum: self.excess }, 0)];
        for _ in 0..TRIES {
            let Some((total, first)) = open.pop() else { return Some(possible) };
            possible[total.cost] |= total.count == 0 && total.sum == 0;
            let more = (first..self.changes.len()).map(|index| (total.and(self.changes[index]), index + 1));
            open.extend(more.take_while(|(total, _)| total.cost <= slack));
        }
        None
    }
}

/// A solution's first few queens crowd a corner, which is where this test rejects the most.
#[test]
fn no_part_of_a_solution_is_refused() {
    use crate::board::{Filter, Size, Square};
    use crate::count::position::ANYWHERE;

    for size in [8, 11, 14, 20].map(|n| Size::new(n).unwrap()) {
        for solution in super::Solutions::new(&Filter::All(size)).take(10) {
            let queens: Vec<Square> = solution.queens().collect();
            for given in 0..size.get() {
                let position = Position::of(size, &queens[..given]).unwrap();
                assert!(square_sum_is_reachable(&position, &ANYWHERE), "{given} queens of {solution:?}");
            }
        }
    }
}
