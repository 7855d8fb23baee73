//! Finds every non-attacking placement on one quadrant, for each set of columns in turn.

use super::key::Key;
use crate::board::bits;

/// Some queens on the left quadrant.
#[derive(Clone, Copy, Default)]
pub struct QuadrantPlacement {
    pub rows: u16,
    rising: u32,
    falling: u32,
    pub key: Key,
    /// One hexadecimal digit for each row: 0, or 1 + its queen's column.
    pub shape: u64,
    /// The shape of its reflection in the long diagonal.
    pub reflected_shape: u64,
}

/// Visits each set of columns once, with the placements on exactly those. `queens` has the key of a
/// queen on each square, by column and row.
pub fn for_each_set(queens: &[Vec<Key>], visit: &mut dyn FnMut(u16, &[QuadrantPlacement])) {
    extend(queens, 0, &[QuadrantPlacement::default()], visit);
}

/// Visits these columns, and every set that adds to them farther out.
fn extend(
    queens: &[Vec<Key>],
    columns: u16,
    placements: &[QuadrantPlacement],
    visit: &mut dyn FnMut(u16, &[QuadrantPlacement]),
) {
    visit(columns, placements);
    let h = queens.len();
    let mut longer = Vec::new();
    for (x, column) in queens.iter().enumerate().filter(|(x, _)| columns >> x == 0) {
        longer.clear();
        for placement in placements {
            let attacked = u32::from(placement.rows) | placement.rising >> x | placement.falling >> (h - x);
            for y in bits(!attacked & ((1 << h) - 1)) {
                longer.push(QuadrantPlacement {
                    rows: placement.rows | 1 << y,
                    rising: placement.rising | 1 << (y + x),
                    falling: placement.falling | 1 << (y + h - x),
                    key: placement.key | column[y],
                    shape: placement.shape | (x as u64 + 1) << (4 * y),
                    reflected_shape: placement.reflected_shape | (y as u64 + 1) << (4 * x),
                });
            }
        }
        extend(queens, columns | 1 << x, &longer, visit);
    }
}
