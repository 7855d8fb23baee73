use super::{Diagram, Error, Size, Square};

/// n non-attacking queens on an n × n board, stored as the column of each row's queen.
///
/// Solutions of one size compare in the order of the search: columns left to right, row by row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution {
    size: Size,
    columns: [u8; Size::MAX],
}

impl Solution {
    /// Checks a list of columns, one for each row.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] for more than [`Size::MAX`] rows, and [`Error::NotASolution`] where a
    /// queen is off the board or attacked.
    pub fn new(columns: &[u8]) -> Result<Self, Error> {
        let size = Size::new(columns.len())?;
        let n = size.get();
        let candidate = Self::new_unchecked(size, columns);
        let queens: Vec<_> = candidate.queens().collect();
        if queens.iter().any(|queen| queen.column >= n) || Square::clashes(&queens).next().is_some() {
            return Err(Error::NotASolution { n });
        }
        Ok(candidate)
    }

    /// Wraps the first n of `columns`, which a search has already proved to be a solution.
    pub(crate) fn new_unchecked(size: Size, columns: &[u8]) -> Self {
        let mut padded = [0; Size::MAX];
        padded[..size.get()].copy_from_slice(&columns[..size.get()]);
        Self { size, columns: padded }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The column of each row's queen.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.size.get()]
    }

    /// The queens, from the top row down.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let rows = self.columns().iter().enumerate();
        rows.map(|(row, &column)| Square::new(row, column.into()))
    }

    /// The rows as LeetCode writes them, such as `.Q..`.
    pub fn rows(&self) -> Vec<String> {
        Diagram::from(self).rows()
    }
}

impl TryFrom<&Diagram> for Solution {
    type Error = Error;

    fn try_from(diagram: &Diagram) -> Result<Self, Error> {
        if diagram.masks().iter().any(|row| row.count_ones() != 1) {
            return Err(Error::NotASolution { n: diagram.n() });
        }
        let columns: Vec<_> = diagram.queens().map(|queen| queen.column as u8).collect();
        Self::new(&columns)
    }
}
