//! Plain bitmask searches, for counts so small that building tables would take longer.

use crate::board::{Size, Square, Symmetry, Threats, bits};

/// All solutions, by backtracking over the left half of the first row.
pub fn count_plainly(size: Size) -> u64 {
    let (n, all) = (size.get(), size.mask());
    let from = |column: usize| place(all, Threats::default(), 1 << column);
    match n {
        0 => 1,
        _ => {
            (0..n / 2).map(|column| 2 * from(column)).sum::<u64>() + if n % 2 == 1 { from(n / 2) } else { 0 }
        }
    }
}

/// Counts the solutions after placing `queen`. Most placements are dead ends, so this is inlined to save a call.
#[inline(always)]
fn place(all: u32, above: Threats, queen: u32) -> u64 {
    let below @ Threats { columns, rightward, leftward } = above.below(queen);
    match below.free(all) {
        0 => u64::from(columns == all),
        free => try_each(all, columns, rightward, leftward, free),
    }
}

/// The masks are separate arguments, since wasm would pass a struct through memory.
fn try_each(all: u32, columns: u32, rightward: u32, leftward: u32, mut free: u32) -> u64 {
    let mut total = 0;
    while free != 0 {
        total += place(all, Threats { columns, rightward, leftward }, free & free.wrapping_neg());
        free &= free - 1;
    }
    total
}

/// Visits the columns of every solution.
pub fn for_each_solution(size: Size, visit: &mut dyn FnMut(&[u8])) {
    fn extend(size: Size, columns: &mut Vec<u8>, threats: Threats, visit: &mut dyn FnMut(&[u8])) {
        if columns.len() == size.get() {
            return visit(columns);
        }
        for column in bits(threats.free(size.mask())) {
            columns.push(column as u8);
            extend(size, columns, threats.below(1 << column), visit);
            columns.pop();
        }
    }
    extend(size, &mut Vec::new(), Threats::default(), visit);
}

/// The solutions that `turn` leaves as they are, and whose first row's queen is in `column`.
pub fn count_fixed(size: Size, turn: Symmetry, column: usize) -> u64 {
    let empty = SymmetricPosition { size, turn, rows: 0, columns: 0, rising: 0, falling: 0 };
    empty.with_orbit(Square::new(0, column)).map_or(0, SymmetricPosition::count)
}

/// The lines in use, in a search that places each queen together with its rotated images.
#[derive(Clone, Copy)]
struct SymmetricPosition {
    size: Size,
    turn: Symmetry,
    rows: u32,
    columns: u32,
    rising: u64,
    falling: u64,
}

impl SymmetricPosition {
    fn free(&self, row: usize) -> u32 {
        let diagonals = self.rising >> row | self.falling >> (self.size.get() - row);
        self.size.mask() & !(self.columns | diagonals as u32)
    }

    #[inline]
    fn with_orbit(mut self, first: Square) -> Option<Self> {
        let mut queen = first;
        loop {
            let Square { row, column } = queen;
            if self.rows >> row & 1 == 1 || self.free(row) >> column & 1 == 0 {
                return None;
            }
            self.rows |= 1 << row;
            self.columns |= 1 << column;
            self.rising |= 1 << (column + row);
            self.falling |= 1 << (column + self.size.get() - row);
            queen = self.turn.of_square(self.size, queen);
            if queen == first {
                return Some(self);
            }
        }
    }

    fn count(self) -> u64 {
        if self.rows == self.size.mask() {
            return 1;
        }
        let row = self.rows.trailing_ones() as usize;
        bits(self.free(row))
            .filter_map(|column| self.with_orbit(Square::new(row, column)))
            .map(Self::count)
            .sum()
    }
}
