use serde::{Serialize, Serializer};

use super::{Error, Solution, Square, bits};

/// A square board as someone wrote it down: any queens anywhere, right or wrong.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Diagram(Vec<u64>);

impl Diagram {
    /// The largest size.
    pub const MAX: usize = 64;

    /// Reads rows as LeetCode writes them, such as `.Q..`.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] for more than [`Diagram::MAX`] rows, and [`Error::InvalidBoard`] for
    /// a row of the wrong length or with another character.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Error> {
        let n = rows.len();
        Error::at_most("n", n as u64, Self::MAX as u64)?;
        let masks = rows.iter().enumerate().map(|(row, text)| {
            let cells = text.as_ref().as_bytes();
            if cells.len() != n || cells.iter().any(|cell| !b"Q.".contains(cell)) {
                return Err(Error::InvalidBoard { row, n });
            }
            Ok(cells.iter().rev().fold(0, |mask, &cell| mask << 1 | u64::from(cell == b'Q')))
        });
        masks.collect::<Result<_, _>>().map(Self::from_masks)
    }

    /// Wraps one mask for each row. No mask may have a bit at or past the number of rows.
    pub(crate) const fn from_masks(masks: Vec<u64>) -> Self {
        Self(masks)
    }

    /// The number of rows, and of columns.
    pub const fn n(&self) -> usize {
        self.0.len()
    }

    /// Each row's queens; column 0 is the lowest bit.
    pub(crate) fn masks(&self) -> &[u64] {
        &self.0
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(row, &mask)| bits(mask).map(move |column| Square::new(row, column)))
    }

    /// The rows as LeetCode writes them.
    pub fn rows(&self) -> Vec<String> {
        let cell = |mask: u64, column: usize| if mask >> column & 1 == 1 { 'Q' } else { '.' };
        let row = |&mask: &u64| (0..self.n()).map(|column| cell(mask, column)).collect();
        self.0.iter().map(row).collect()
    }
}

impl From<&Solution> for Diagram {
    fn from(solution: &Solution) -> Self {
        Self(solution.columns().iter().map(|column| 1 << column).collect())
    }
}

impl Serialize for Diagram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}
