use serde::Serialize;

use super::Square;

/// Why a call failed.
///
/// Each variant carries the values that its message names, so that a page can translate it. When it is serialised,
/// the variant's name becomes the stable `code`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// A number is larger than this operation takes.
    #[error("{name} must be a whole number from 0 to {max}, not {value}")]
    OutOfRange {
        /// The argument's name.
        name: &'static str,
        /// What was given.
        value: u64,
        /// The most that is allowed.
        max: u64,
    },
    /// A square lies outside the board.
    #[error("the square {square} is off the board: rows and columns must be below n = {n}")]
    OffBoard {
        /// The square.
        square: Square,
        /// The board's size.
        n: usize,
    },
    /// Counting would take too long.
    #[error("counting takes at most {max} rows left empty, and this board has {rows}")]
    TooManyRows {
        /// The rows without a given queen.
        rows: usize,
        /// The most that is allowed.
        max: usize,
    },
    /// A list would be too long to hold.
    #[error("one call gives at most {max} boards: use offset and limit, or solutions(n)")]
    TooManyBoards {
        /// The most that is allowed.
        max: usize,
    },
    /// An index points past the end of a sequence.
    #[error("there is no index {index}: it must be below {length}")]
    NoSuchIndex {
        /// What was given.
        index: u64,
        /// The sequence's length.
        length: u64,
    },
    /// A row of a board is not n characters, each `Q` or `.`.
    #[error("row {row} of the board must be {n} characters, each Q or .")]
    InvalidBoard {
        /// The row, from 0.
        row: usize,
        /// The board's size.
        n: usize,
    },
    /// A board has too few queens, or two that attack each other.
    #[error("the board is no solution: it must hold {n} queens that do not attack each other")]
    NotASolution {
        /// The board's size.
        n: usize,
    },
}

impl Error {
    /// Fails if `value` is above `max`.
    pub(crate) fn at_most(name: &'static str, value: u64, max: u64) -> Result<(), Self> {
        if value > max {
            return Err(Self::OutOfRange { name, value, max });
        }
        Ok(())
    }
}
