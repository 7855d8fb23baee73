//! `fewest`: forward checking that fills next the row with the fewest squares left, the rule known as
//! minimum remaining values. A branch that must fail then fails near its top.

use super::forward::{OpenRows, RowOrder};

pub(super) struct Fewest;

impl RowOrder for Fewest {
    const SHOWS_CHOICE: bool = true;

    fn next_row(open: &OpenRows) -> Option<usize> {
        // Of equal rows this gives the first, so ties go to the top.
        open.rows().min_by_key(|&row| open.squares_in(row))
    }
}
