//! Squares that the first board of a symmetry class never uses.
//!
//! The first column of each image of a board is the distance from a corner to one of the queens on the edges. So in
//! the first image, no queen on an edge is nearer to a corner than the top row's. These rules prune most of the
//! search, and [`Symmetry::is_first`](crate::board::Symmetry::is_first) decides the ties.

use crate::board::Size;
use crate::count::position::Allowed;

/// Rules out squares, given the columns of the queens in the first rows.
pub(super) fn narrow(allowed: &mut Allowed, size: Size, first_rows: &[u8]) {
    let n = size.get();
    match *first_rows {
        // Only the reflection in the diagonal keeps a corner queen in its place. That image goes on
        // with the row of column 1's queen, which must therefore be the larger number.
        [0, second, ..] => allowed[2..=second.into()].iter_mut().for_each(|columns| *columns &= !0b10),
        [top, ..] => {
            for near in 0..usize::from(top) {
                let sides = 1 | 1 << (n - 1);
                allowed[near] &= !sides;
                allowed[n - 1 - near] &= !sides;
                allowed[n - 1] &= !(1 << near | 1 << (n - 1 - near));
            }
        }
        [] => {}
    }
}

/// The columns open to the top queen: those of the left half, since the mirror image has the others.
pub(super) const fn left_half(size: Size) -> u32 {
    (1 << size.get().div_ceil(2)) - 1
}
