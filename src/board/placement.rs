use super::{Error, Size, Square};

/// Some queens on a board. All are on it and no two share a square, but they may attack each other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement {
    size: Size,
    queens: Vec<Square>,
}

impl Placement {
    /// Checks a list of squares. A square named twice counts once.
    ///
    /// # Errors
    /// [`Error::OffBoard`] for the first square outside the board.
    pub fn new(size: Size, squares: &[Square]) -> Result<Self, Error> {
        let n = size.get();
        let mut queens = Vec::new();
        for &square in squares {
            if square.row >= n || square.column >= n {
                return Err(Error::OffBoard { square, n });
            }
            if !queens.contains(&square) {
                queens.push(square);
            }
        }
        Ok(Self { size, queens })
    }

    /// A board without queens.
    pub const fn empty(size: Size) -> Self {
        Self { size, queens: Vec::new() }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The queens, in the order given.
    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// Whether no queen attacks another.
    pub fn is_non_attacking(&self) -> bool {
        Square::clashes(&self.queens).next().is_none()
    }

    /// How many rows hold no queen.
    pub fn empty_rows(&self) -> usize {
        let held = self.queens.iter().fold(0u32, |rows, queen| rows | 1 << queen.row);
        self.size.get() - held.count_ones() as usize
    }
}
