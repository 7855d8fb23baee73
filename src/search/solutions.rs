//! Solutions one by one, in order.
//!
//! This is backtracking row by row, with the attacked columns in bitmasks and an explicit stack, so that it can
//! pause anywhere. On a large board it could spend minutes below an early queen that leads to no solution. So while
//! many rows are empty it *looks ahead*: a queen is kept only if a [`Completion`] finds some solution that holds
//! it.

use std::cmp::Ordering;
use std::iter::FusedIterator;
use std::task::{Poll, ready};

use super::budget::Budget;
use super::completion::Completion;
use super::row_state::RowState;
use super::unique;
use crate::board::{Filter, Size, Solution, Square, Symmetry};
use crate::count::position::{ANYWHERE, Allowed, Position};

/// With this many empty rows below a queen, or fewer, trying them is cheaper than looking ahead.
const PLAIN_ROWS: u32 = 12;

/// The solutions that pass a filter, found as they are asked for.
///
/// They come in the order of trying columns left to right, row by row.
#[derive(Debug, Clone)]
pub struct Solutions {
    size: Size,
    unique: bool,
    /// The squares that the given queens leave free. A given queen's row has only that queen's square.
    given: Allowed,
    /// The same, without the squares that `unique` rules out for the current first rows.
    allowed: Allowed,
    /// The queens of the rows above this one are checked by looking ahead.
    plain_from: usize,
    rows: [RowState; Size::MAX],
    /// The column of the queen in each row above `row`.
    columns: [u8; Size::MAX],
    row: usize,
    /// The last solution found by looking ahead. Its prefixes need no further look-ahead.
    witness: Option<Solution>,
    /// On a large board, the search that first tells whether there is any board to find.
    existence: Option<Completion>,
    /// A look-ahead for the next queen, which ran out of budget and is resumed by the next call.
    unfinished: Option<Completion>,
}

impl Solutions {
    /// Starts at the first solution.
    pub fn new(filter: &Filter) -> Self {
        match filter {
            Filter::All(size) => Self::holding(*size, false, &[]),
            Filter::Unique(size) => Self::holding(*size, true, &[]),
            Filter::Holding(given) => Self::holding(given.size(), false, given.queens()),
        }
    }

    /// Starts at the first solution that comes later than `board`, which need not pass the filter.
    pub fn after(filter: &Filter, board: &Solution) -> Self {
        let mut solutions = Self::new(filter);
        match board.size().cmp(&filter.size()) {
            Ordering::Less => {}
            Ordering::Equal if !board.columns().is_empty() => solutions.skip_through(board.columns()),
            _ => solutions.rows[0].untried = 0,
        }
        solutions
    }

    /// Only the solutions whose first rows have these columns. The squares must be on the board.
    pub(crate) fn under(size: Size, unique: bool, prefix: &[u8]) -> Self {
        Self::holding(size, unique, &queens_of(prefix))
    }

    fn holding(size: Size, unique: bool, queens: &[Square]) -> Self {
        let mut given = ANYWHERE;
        let mut empty_rows = size.mask();
        if unique {
            given[0] = unique::left_half(size);
        }
        for &queen in queens {
            let alone = Position::empty(size).with(queen);
            for (row, columns) in given.iter_mut().enumerate() {
                *columns &= if row == queen.row { 1 << queen.column } else { alone.free(row) };
            }
            empty_rows &= !(1 << queen.row);
        }
        given.iter_mut().for_each(|columns| *columns &= size.mask());

        let mut rows = [RowState::default(); Size::MAX];
        // The empty board has no row to try, so it gets one dummy move.
        rows[0].untried = if size.get() == 0 { 1 } else { given[0] };
        let plain_from =
            (0..size.get()).take_while(|row| (empty_rows >> row >> 1).count_ones() > PLAIN_ROWS).count();
        Self {
            size,
            unique,
            given,
            allowed: given,
            plain_from,
            rows,
            columns: [0; Size::MAX],
            row: 0,
            witness: None,
            existence: (plain_from > 0 && !queens.is_empty()).then(|| Completion::new(size, &[], given, 0)),
            unfinished: None,
        }
    }

    /// Takes the state that the search has just after it has passed these columns.
    fn skip_through(&mut self, columns: &[u8]) {
        for (row, &column) in columns.iter().enumerate() {
            let queen = 1 << column;
            let is_on_path = self.rows[row].untried & queen != 0;
            self.rows[row].untried &= !(queen | (queen - 1));
            self.row = row;
            if !is_on_path || row + 1 == columns.len() {
                return;
            }
            self.columns[row] = column;
            self.narrow(row);
            self.rows[row + 1] = self.rows[row].below(queen, self.allowed[row + 1]);
        }
    }

    /// Searches on for about `budget` nodes, so that a caller can work in slices.
    ///
    /// Gives the next solution, `Ready(None)` at the end, or `Pending` if the budget ran out first.
    /// Any budget makes progress, even 0.
    pub fn advance(&mut self, budget: u32) -> Poll<Option<Solution>> {
        let mut budget = Budget::new(budget);
        if let Some(search) = &mut self.existence {
            self.witness = ready!(search.advance(&mut budget));
            self.existence = None;
            if self.witness.is_none() {
                self.row = 0;
                self.rows[0].untried = 0;
            }
        }
        let checked_rows = self.plain_from.max(if self.unique { 2 } else { 0 });
        // The current row is kept in local variables, which the compiler can keep in registers.
        let mut row = self.row;
        let mut state = self.rows[row];
        let result = loop {
            if state.untried == 0 {
                if row == 0 {
                    break Poll::Ready(None);
                }
                row -= 1;
                state = self.rows[row];
                continue;
            }
            if budget.is_spent() {
                break Poll::Pending;
            }
            budget.spend(1);
            let queen = state.untried & state.untried.wrapping_neg();
            state.untried ^= queen;
            self.columns[row] = queen.trailing_zeros() as u8;
            if row + 1 >= self.size.get() {
                let solution = Solution::new_unchecked(self.size, &self.columns);
                if !self.unique || Symmetry::is_first(&solution) {
                    break Poll::Ready(Some(solution));
                }
                continue;
            }
            if row < checked_rows {
                self.narrow(row);
                let (is_alive, rest) = self.look_ahead(row, budget);
                budget = rest;
                match is_alive {
                    Poll::Ready(true) => {}
                    Poll::Ready(false) => continue,
                    Poll::Pending => {
                        state.untried |= queen;
                        break Poll::Pending;
                    }
                }
            }
            let below = state.below(queen, self.allowed[row + 1]);
            if below.untried != 0 {
                self.rows[row] = state;
                row += 1;
                state = below;
            }
        };
        self.row = row;
        self.rows[row] = state;
        result
    }

    /// Brings `allowed` up to date after the queen in `row` has moved.
    fn narrow(&mut self, row: usize) {
        if self.unique && row < 2 {
            self.allowed = self.given;
            unique::narrow(&mut self.allowed, self.size, &self.columns[..=row]);
        }
    }

    /// Whether the queens down to `row` may lead to a solution, and what is left of the budget.
    #[inline(never)]
    fn look_ahead(&mut self, row: usize, mut budget: Budget) -> (Poll<bool>, Budget) {
        let prefix = &self.columns[..=row];
        if row >= self.plain_from || self.witness.is_some_and(|witness| witness.columns().starts_with(prefix))
        {
            return (Poll::Ready(true), budget);
        }
        let start = || Completion::new(self.size, &queens_of(prefix), self.allowed, 0);
        let outcome = self.unfinished.get_or_insert_with(start).advance(&mut budget);
        if let Poll::Ready(found) = outcome {
            self.unfinished = None;
            self.witness = found.or(self.witness);
        }
        (outcome.map(|found| found.is_some()), budget)
    }
}

/// The queens of the first rows, from their columns.
fn queens_of(prefix: &[u8]) -> Vec<Square> {
    prefix.iter().enumerate().map(|(row, &column)| Square::new(row, column.into())).collect()
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        loop {
            if let Poll::Ready(next) = self.advance(u32::MAX) {
                return next;
            }
        }
    }
}

impl FusedIterator for Solutions {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_under_all_prefixes_make_up_the_whole_list() {
        let size = Size::new(9).unwrap();
        for (unique, filter) in [(false, Filter::All(size)), (true, Filter::Unique(size))] {
            let prefixes =
                (0..9u16.pow(4)).map(|i| [i / 729, i / 81, i / 9, i].map(|digit| (digit % 9) as u8));
            assert!(
                prefixes
                    .flat_map(|prefix| Solutions::under(size, unique, &prefix))
                    .eq(Solutions::new(&filter))
            );
        }
    }
}
