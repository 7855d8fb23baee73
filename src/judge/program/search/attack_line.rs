//! The four kinds of line along which a queen attacks.

use serde::Serialize;

use crate::board::Square;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AttackLine {
    Column,
    Row,
    /// Runs down to the right.
    Diagonal,
    /// Runs down to the left.
    Antidiagonal,
}

impl AttackLine {
    pub const ALL: [Self; 4] = [Self::Column, Self::Row, Self::Diagonal, Self::Antidiagonal];

    /// The number that all squares of one such line share.
    pub const fn key(self, square: Square) -> i64 {
        let (row, column) = (square.row as i64, square.column as i64);
        match self {
            Self::Column => column,
            Self::Row => row,
            Self::Diagonal => row - column,
            Self::Antidiagonal => row + column,
        }
    }

    /// The line on which two squares lie.
    pub fn between(one: Square, other: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|line| line.key(one) == line.key(other))
    }
}
