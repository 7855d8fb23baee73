//! Counting the solutions that hold given queens, by search.
//!
//! The search always branches on the row or column with the fewest free squares. It is divided into *units* of
//! work, so that threads can share it. A unit's number is read as a list of digits, and each digit picks a square
//! at one of the first levels of the search. So no list of units is stored. Some numbers name a branch that does
//! not exist, and those units count 0.

use super::depth_first::DepthFirst;
use super::position::{ANYWHERE, Position};
use crate::board::{Placement, Square, bits};

/// With this many empty rows, or fewer, finding the line with the fewest free squares costs more than it saves.
const PLAIN_ROWS: u32 = 6;

/// The most units. With more, handing them out would take a large share of the time.
const MAX_UNITS: usize = 1 << 26;

/// A unit is small enough if about this many ways are left to fill its rows and columns.
const UNIT_WAYS: u64 = 1 << 30;

/// The count of a position's completions, cut into units that can run in any order, anywhere.
#[derive(Debug, Clone)]
pub struct CompletionUnits {
    start: Position,
    /// The base of each digit of a unit's number: no branching at that depth is wider.
    bases: Vec<usize>,
}

impl CompletionUnits {
    /// Plans the count, without searching.
    pub fn new(given: &Placement) -> Self {
        let start = Position::from(given);
        Self { start, bases: bases(&start) }
    }

    /// The number of units: at least 1, and the same on every platform.
    pub fn units(&self) -> usize {
        self.bases.iter().product()
    }

    /// The completions in one unit. The units below [`CompletionUnits::units`] add up to the whole
    /// count, and any other is empty.
    pub fn count_unit(&self, unit: usize) -> u64 {
        self.position(unit)
            .and_then(|position| CompletionCounter::new(position).total_within(u64::MAX))
            .unwrap_or(0)
    }

    fn position(&self, mut unit: usize) -> Option<Position> {
        let mut position = self.start;
        for base in &self.bases {
            position = position.with(position.tightest(&ANYWHERE).take(unit % base)?);
            unit /= base;
        }
        (unit == 0).then_some(position)
    }
}

/// The bases of as many digits as it takes to make the units small.
fn bases(start: &Position) -> Vec<usize> {
    let empty = start.rows.count_ones() as usize;
    let mut bases = Vec::new();
    let mut units = 1;
    let mut rest = *start;
    for left in (rows_in_a_unit(start) + 1..=empty).rev() {
        // After d moves, one of the d + 1 rows with the fewest free squares is still empty, and has no more than
        // before.
        let row = rest.tightest_row();
        rest.rows ^= 1 << row;
        let base = (start.free(row).count_ones() as usize).clamp(1, left);
        units *= base;
        if units > MAX_UNITS {
            break;
        }
        bases.push(base);
    }
    bases
}

/// How many rows a unit may leave empty. If a share p of the squares is free, then k rows and
/// columns can be filled in about k! · pᵏ ways, which is a fair guide to the work.
fn rows_in_a_unit(start: &Position) -> usize {
    const ONE: u64 = 1 << 16;
    let empty = u64::from(start.rows.count_ones());
    let free: u64 = bits(start.rows).map(|row| u64::from(start.free(row).count_ones())).sum();
    let mut ways = ONE;
    let is_small = |k: &u64| {
        ways = ways * k * free / (empty * empty);
        ways <= UNIT_WAYS * ONE
    };
    (1..=empty).take_while(is_small).count()
}

/// Counts completions, and can pause and resume.
pub(crate) struct CompletionCounter {
    search: DepthFirst,
    total: u64,
    nodes: u64,
}

impl CompletionCounter {
    pub const fn new(start: Position) -> Self {
        Self { search: DepthFirst::new(start), total: 0, nodes: 0 }
    }

    /// The total, unless it takes over `nodes` nodes in all. A later call may allow more.
    pub fn total_within(&mut self, nodes: u64) -> Option<u64> {
        while self.nodes <= nodes {
            let Some(position) = self.search.current() else { return Some(self.total) };
            let Position { rows, columns, rising, falling } = position;
            let mut choices = None;
            match rows.count_ones() {
                0 => self.total += 1,
                1..=PLAIN_ROWS => {
                    self.total += count_row_by_row(rows, columns, rising, falling, &mut self.nodes)
                }
                _ => {
                    self.nodes += 1;
                    choices = Some(position.tightest(&ANYWHERE));
                }
            }
            self.search.advance(choices, |_| 0);
        }
        None
    }
}

/// Fills the empty rows, of which there must be some, from the top down.
///
/// Nearly all the time is spent here. The position's fields are separate arguments so that they stay in registers.
fn count_row_by_row(rows: u32, columns: u32, rising: u64, falling: u64, nodes: &mut u64) -> u64 {
    *nodes += 1;
    let row = rows.trailing_zeros() as usize;
    let position = Position { rows, columns, rising, falling };
    let later_rows = rows & (rows - 1);
    if later_rows == 0 {
        return u64::from(position.free(row) != 0);
    }
    let mut total = 0;
    for column in bits(position.free(row)) {
        let next = position.with(Square::new(row, column));
        // Most queens leave no free square in the next row, so check that before the recursive call.
        if next.free(later_rows.trailing_zeros() as usize) != 0 {
            total += count_row_by_row(later_rows, next.columns, next.rising, next.falling, nodes);
        }
    }
    total
}

#[test]
fn a_count_gives_up_past_its_budget_and_can_go_on() {
    let queens = [Square::new(4, 1), Square::new(3, 3)];
    let mut nauck =
        CompletionCounter::new(Position::of(crate::board::Size::new(8).unwrap(), &queens).unwrap());
    assert_eq!(nauck.total_within(0), None);
    assert_eq!(nauck.total_within(1000), Some(2));
}
