use crate::board::{DIRECTIONS, Placement, Size, Square};

/// The n × n matrix with a 1 on every square that a queen holds or attacks.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Marks(Vec<Vec<u8>>);

impl Marks {
    /// The matrix of an empty board.
    pub fn new(size: Size) -> Self {
        Self(vec![vec![0; size.get()]; size.get()])
    }

    /// Marks a queen's square, then walks each direction to the edge. Returns the number of cells written.
    ///
    /// # Panics
    /// If the square is off the board.
    pub fn place(&mut self, queen: Square) -> usize {
        let n = self.0.len();
        self.0[queen.row][queen.column] = 1;
        let mut written = 1;
        for direction in DIRECTIONS {
            for square in queen.ray(n, direction) {
                self.0[square.row][square.column] = 1;
                written += 1;
            }
        }
        written
    }

    /// Becomes a copy of another matrix of the same size, without allocating.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// Whether a square is held or attacked.
    pub fn is_marked(&self, square: Square) -> bool {
        self.0[square.row][square.column] == 1
    }

    /// The matrix, row by row.
    pub fn rows(&self) -> &[Vec<u8>] {
        &self.0
    }
}

impl From<&Placement> for Marks {
    fn from(placement: &Placement) -> Self {
        let mut marks = Self::new(placement.size());
        for &queen in placement.queens() {
            marks.place(queen);
        }
        marks
    }
}
