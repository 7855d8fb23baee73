//! A board part-way through a search that may fill its rows in any order.
//!
//! Every empty row needs a queen, and so does every empty column. Trying the line with the fewest
//! free squares first plays forced moves at once and meets dead ends early.

use crate::board::{Placement, Size, Square, bits};

/// The columns that each row may use at all, whatever the queens attack.
pub(crate) type Allowed = [u32; Size::MAX];

/// No square is ruled out.
pub(crate) const ANYWHERE: Allowed = [u32::MAX; Size::MAX];

/// A set of diagonals: those of [`Position::rising`], and above them those of [`Position::falling`].
pub(crate) type Diagonals = u128;

/// How many numbers such a set has room for.
pub(crate) const DIAGONALS: usize = Diagonals::BITS as usize;

/// Non-attacking queens, stored as the rows, columns and diagonals that they use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Position {
    /// The rows without a queen.
    pub rows: u32,
    /// The columns without a queen.
    pub columns: u32,
    /// The diagonals held that rise to the right, at bit `row + column`.
    pub rising: u64,
    /// The diagonals held that fall to the right, at bit `31 - row + column`.
    pub falling: u64,
}

impl Position {
    /// A position with no completion: it has an empty row, but no empty column.
    pub const STUCK: Self = Self { rows: 1, columns: 0, rising: 0, falling: 0 };

    pub const fn empty(size: Size) -> Self {
        Self { rows: size.mask(), columns: size.mask(), rising: 0, falling: 0 }
    }

    /// The position of some queens, unless two of them clash.
    pub fn of(size: Size, queens: &[Square]) -> Option<Self> {
        let mut position = Self::empty(size);
        for &queen in queens {
            if (position.rows >> queen.row) & (position.free(queen.row) >> queen.column) & 1 == 0 {
                return None;
            }
            position = position.with(queen);
        }
        Some(position)
    }

    /// The position with one more queen, on a free square.
    pub const fn with(&self, Square { row, column }: Square) -> Self {
        Self {
            rows: self.rows & !(1 << row),
            columns: self.columns & !(1 << column),
            rising: self.rising | 1 << (row + column),
            falling: self.falling | 1 << (31 - row + column),
        }
    }

    /// The numbers of a square's two diagonals in a set of [`Diagonals`].
    pub const fn diagonals_through(Square { row, column }: Square) -> [usize; 2] {
        [row + column, 64 + 31 - row + column]
    }

    /// The diagonals that no new queen may use.
    pub const fn diagonals(&self) -> Diagonals {
        self.rising as Diagonals | (self.falling as Diagonals) << 64
    }

    /// The position with this diagonal closed to new queens.
    pub const fn without_diagonal(&self, diagonal: usize) -> Self {
        let diagonals = self.diagonals() | 1 << diagonal;
        Self { rising: diagonals as u64, falling: (diagonals >> 64) as u64, ..*self }
    }

    /// The columns of an empty row that no queen attacks.
    pub const fn free(&self, row: usize) -> u32 {
        self.columns & !((self.rising >> row | self.falling >> (31 - row)) as u32)
    }

    /// The rising and the falling diagonals that have a free square.
    #[inline]
    pub fn open_diagonals(&self, allowed: &Allowed) -> [u64; 2] {
        let (mut rising, mut falling) = (0, 0);
        for row in bits(self.rows) {
            let free = u64::from(self.free(row) & allowed[row]);
            rising |= free << row;
            falling |= free << (31 - row);
        }
        [rising, falling]
    }

    /// What the numbers of the missing queens' rising and falling diagonals add up to.
    #[inline]
    pub fn diagonal_sums(&self) -> [usize; 2] {
        let [row_sum, column_sum] = [self.rows, self.columns].map(|lines| bits(lines).sum::<usize>());
        [row_sum + column_sum, 31 * self.rows.count_ones() as usize - row_sum + column_sum]
    }

    /// The free squares of the row or column that has the fewest. Every completion holds exactly one of them.
    ///
    /// Some row must be empty.
    pub fn tightest(&self, allowed: &Allowed) -> Choices {
        let (mut fewest, mut best_row) = (u32::MAX, 0);
        // All columns are counted at once: `more_than[k]` has those with more than k free squares.
        let mut more_than = [0; 3];
        for row in bits(self.rows) {
            let free = self.free(row) & allowed[row];
            more_than[2] |= more_than[1] & free;
            more_than[1] |= more_than[0] & free;
            more_than[0] |= free;
            if free.count_ones() < fewest {
                (fewest, best_row) = (free.count_ones(), row);
            }
        }
        // A column wins only if it beats the best row. Past two squares it makes little difference.
        for (_, roomy) in (0..fewest).zip(more_than) {
            if let Some(column) = bits(self.columns & !roomy).next() {
                return self.in_column(column, allowed);
            }
        }
        self.in_row(best_row, allowed)
    }

    /// Like [`Position::tightest`], but unless a move is forced, only the outermost empty rows and columns are
    /// considered. Working inwards from the edges reveals a shortage of diagonals soonest.
    pub fn forced_or_edge(&self, allowed: &Allowed) -> Choices {
        let tightest = self.tightest(allowed);
        if tightest.len() <= 1 {
            return tightest;
        }
        let ends = |lines: u32| [lines.ilog2() as usize, lines.trailing_zeros() as usize];
        let [bottom, top] = ends(self.rows).map(|row| self.in_row(row, allowed));
        let [right, left] = ends(self.columns).map(|column| self.in_column(column, allowed));
        [bottom, left, top]
            .into_iter()
            .fold(right, |best, edge| if edge.len() < best.len() { edge } else { best })
    }

    /// The free squares of an empty row.
    pub const fn in_row(&self, row: usize, allowed: &Allowed) -> Choices {
        Choices { line: RowOrColumn::Row(row), free: self.free(row) & allowed[row] }
    }

    /// The free squares of an empty column.
    #[inline]
    pub fn in_column(&self, column: usize, allowed: &Allowed) -> Choices {
        let is_free = |row: usize| (self.free(row) & allowed[row]) >> column & 1;
        let free = bits(self.rows).fold(0, |rows, row| rows | is_free(row) << row);
        Choices { line: RowOrColumn::Column(column), free }
    }

    /// The empty row with the fewest free squares, if any is empty; else 0.
    pub fn tightest_row(&self) -> usize {
        bits(self.rows).min_by_key(|&row| self.free(row).count_ones()).unwrap_or(0)
    }
}

impl From<&Placement> for Position {
    /// Queens that attack each other give [`Position::STUCK`].
    fn from(given: &Placement) -> Self {
        Self::of(given.size(), given.queens()).unwrap_or(Self::STUCK)
    }
}

#[derive(Debug, Clone, Copy)]
enum RowOrColumn {
    Row(usize),
    Column(usize),
}

impl RowOrColumn {
    const fn square(self, along: usize) -> Square {
        match self {
            Self::Row(row) => Square::new(row, along),
            Self::Column(column) => Square::new(along, column),
        }
    }
}

/// Some squares of one row or column.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Choices {
    line: RowOrColumn,
    free: u32,
}

impl Choices {
    pub const fn len(&self) -> usize {
        self.free.count_ones() as usize
    }

    /// The squares, from the left or the top.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        bits(self.free).map(move |along| self.line.square(along))
    }

    /// Removes the square at an index among [`Choices::squares`].
    #[inline]
    pub fn take(&mut self, index: usize) -> Option<Square> {
        let along = bits(self.free).nth(index)?;
        self.free ^= 1 << along;
        Some(self.line.square(along))
    }
}
