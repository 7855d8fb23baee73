use serde::Serialize;

use super::{Size, Solution, Square};

/// One of the eight rotations and reflections of a square. Rotations are clockwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Symmetry {
    /// Nothing moves.
    Identity,
    /// A turn by 90°.
    QuarterTurn,
    /// A turn by 180°.
    HalfTurn,
    /// A turn by 270°.
    ThreeQuarterTurn,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    /// Rows and columns change places.
    Diagonal,
    /// A reflection in the diagonal that rises to the right.
    AntiDiagonal,
}

impl Symmetry {
    /// All eight, with the rotations first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// The square to which this symmetry moves a square.
    pub const fn of_square(self, size: Size, Square { row, column }: Square) -> Square {
        let (up, back) = (size.get() - 1 - row, size.get() - 1 - column);
        match self {
            Self::Identity => Square::new(row, column),
            Self::QuarterTurn => Square::new(column, up),
            Self::HalfTurn => Square::new(up, back),
            Self::ThreeQuarterTurn => Square::new(back, row),
            Self::Mirror => Square::new(row, back),
            Self::Flip => Square::new(up, column),
            Self::Diagonal => Square::new(column, row),
            Self::AntiDiagonal => Square::new(back, up),
        }
    }

    /// The image of a solution, which is a solution too.
    #[inline(never)] // Callers loop over all eight, and would each hold eight copies.
    pub fn of(self, solution: &Solution) -> Solution {
        let mut columns = [0; Size::MAX];
        for queen in solution.queens() {
            let image = self.of_square(solution.size(), queen);
            columns[image.row] = image.column as u8;
        }
        Solution::new_unchecked(solution.size(), &columns)
    }

    /// A solution's different images, itself first, each with the first symmetry that gives it.
    pub fn class(solution: &Solution) -> Vec<(Self, Solution)> {
        let mut class: Vec<(Self, Solution)> = Vec::new();
        for symmetry in Self::ALL {
            let image = symmetry.of(solution);
            if class.iter().all(|(_, known)| *known != image) {
                class.push((symmetry, image));
            }
        }
        class
    }

    /// Whether a solution comes first, in order, among its images.
    pub fn is_first(solution: &Solution) -> bool {
        Self::ALL[1..].iter().all(|symmetry| *solution <= symmetry.of(solution))
    }
}
