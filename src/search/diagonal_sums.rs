//! A test that finds many dead ends long before any line runs out of free squares.
//!
//! The missing queens will take exactly the empty rows and the empty columns, in some pairing. So
//! whatever the pairing, the sum of their diagonals' numbers, row + column, is already known. No two
//! share a diagonal, so k queens cannot reach that sum if even the k highest open diagonals add up
//! to less, or the k lowest to more. The same goes for the other direction, column − row.
//!
//! The first boards in order crowd their queens to one side, and there this test saves most of the work.

use crate::board::bits;
use crate::count::position::{Allowed, Position};

/// Whether the open diagonals can still add up. `false` proves that there is no completion.
pub(super) fn sums_are_reachable(position: &Position, allowed: &Allowed) -> bool {
    let missing = position.rows.count_ones() as usize;
    let [rising, falling] = position.open_diagonals(allowed);
    let [rising_sum, falling_sum] = position.diagonal_sums();
    can_add_up(falling, missing, falling_sum) && can_add_up(rising, missing, rising_sum)
}

/// Whether `sum` lies between the least and the most that `count` of these diagonals add up to.
fn can_add_up(diagonals: u64, count: usize, sum: usize) -> bool {
    let Some(spare) = (diagonals.count_ones() as usize).checked_sub(count) else {
        return false;
    };
    // Few diagonals are spare, so it is quickest to start from all of them and leave those out.
    let all: usize = bits(diagonals).sum();
    let lowest: usize = bits(diagonals).take(spare).sum();
    let highest: usize = bits(diagonals.reverse_bits()).take(spare).map(|from_top| 63 - from_top).sum();
    (all - highest..=all - lowest).contains(&sum)
}
