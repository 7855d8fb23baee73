//! The rows, columns and diagonals that given queens leave free in each half.
//!
//! On an odd board the top includes the middle row, which helps to fill the sieve.

use super::key::{Crossing, Geometry, Key, mirror};
use super::key_list::KeyList;
use super::quadrants::{BucketPart, Columns, Quadrants};
use crate::board::{Size, Square, bits};

pub struct OpenLines {
    pub geometry: Geometry,
    pub columns: u32,
    top: OpenHalf,
    pub bottom: OpenHalf,
    is_middle_row_empty: bool,
    pub crossings: Vec<Crossing>,
}

#[derive(Clone, Copy)]
pub struct OpenHalf {
    /// The empty rows, with the one next to the cut as the lowest bit.
    pub rows: u16,
    /// The diagonals that are not free.
    pub taken: Key,
}

impl OpenLines {
    /// The queens must not attack each other.
    pub fn new(size: Size, queens: &[Square]) -> Self {
        let (geometry, columns) = (Geometry::new(size.get()), size.mask());
        let Geometry { h, odd } = geometry;
        let mut crossings = geometry.crossings(true);
        if odd {
            crossings.extend(geometry.edge_crossings());
        }
        let empty = OpenHalf { rows: (1 << h) - 1, taken: 0 };
        let mut open =
            Self { geometry, columns, top: empty, bottom: empty, is_middle_row_empty: odd, crossings };
        queens.iter().for_each(|&queen| open.place(queen));
        // A diagonal that is taken in one half is taken in the other.
        for crossing in &open.crossings {
            if open.top.taken & crossing.top != 0 || open.bottom.taken & crossing.bottom != 0 {
                open.top.taken |= crossing.top;
                open.bottom.taken |= crossing.bottom;
            }
        }
        open
    }

    fn place(&mut self, Square { row, column }: Square) {
        self.columns ^= 1 << column;
        let (half, y) = match Side::of(self.geometry, row) {
            Side::Before(y) => (&mut self.top, y),
            Side::After(y) => (&mut self.bottom, y),
            Side::Middle => {
                self.is_middle_row_empty = false;
                self.top.taken |= self.middle_row_queen(column);
                return;
            }
        };
        half.rows ^= 1 << y;
        let on_left = |x| self.geometry.queen(x, y) | self.geometry.far_mark(x, y);
        half.taken |= match Side::of(self.geometry, column) {
            Side::Before(x) => on_left(x),
            Side::Middle => Geometry::middle_column_queen(y + 1),
            Side::After(x) => mirror(on_left(x)),
        };
    }

    #[inline]
    const fn middle_row_queen(&self, column: usize) -> Key {
        let geometry = self.geometry;
        match Side::of(geometry, column) {
            Side::Before(x) => mirror(geometry.middle_row_queen(x + 1)),
            Side::Middle => geometry.long() | mirror(geometry.long()),
            Side::After(x) => geometry.middle_row_queen(x + 1),
        }
    }

    /// Lists the ways to fill all rows but the bottom's, on these columns.
    pub fn list_tops(&self, quadrants: &Quadrants, columns: u32, into: &mut KeyList) {
        if !self.is_middle_row_empty {
            return self.list(quadrants, self.top, columns, into);
        }
        for column in bits(columns) {
            let queen = self.middle_row_queen(column);
            if queen & self.top.taken == 0 {
                self.list(
                    quadrants,
                    OpenHalf { taken: self.top.taken | queen, ..self.top },
                    columns ^ 1 << column,
                    into,
                );
            }
        }
    }

    /// Lists the ways to fill a half's rows on these columns.
    #[inline]
    pub fn list(&self, quadrants: &Quadrants, half: OpenHalf, columns: u32, into: &mut KeyList) {
        let Geometry { h, odd } = self.geometry;
        let left = (columns.reverse_bits() >> (32 - h)) as u16;
        let sides = Columns { left, right: (columns >> (h + usize::from(odd))) as u16 };
        if !odd || columns >> h & 1 == 0 {
            return quadrants.list_halves(sides, half.rows, BucketPart::Any, half.taken, into);
        }
        for y in bits(half.rows) {
            let queen = Geometry::middle_column_queen(y + 1);
            if queen & half.taken == 0 {
                quadrants.list_halves(sides, half.rows ^ 1 << y, BucketPart::Any, half.taken | queen, into);
            }
        }
    }
}

/// Where a row or a column lies, with the number of others between it and the cut.
enum Side {
    Before(usize),
    Middle,
    After(usize),
}

impl Side {
    const fn of(Geometry { h, odd }: Geometry, line: usize) -> Self {
        if line < h {
            Self::Before(h - 1 - line)
        } else if odd && line == h {
            Self::Middle
        } else {
            Self::After(line - h - odd as usize)
        }
    }
}
