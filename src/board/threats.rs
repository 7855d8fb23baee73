//! The squares of a row that the queens above it attack, for searches that go from the top row down.
//!
//! A diagonal moves one column with each row, so shifting a mask by one bit gives the next row's.

/// The attacked squares of one row, as masks of columns.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Threats {
    /// From straight above.
    pub columns: u32,
    /// Along a diagonal that runs down to the right.
    pub rightward: u32,
    /// Along a diagonal that runs down to the left.
    pub leftward: u32,
}

impl Threats {
    /// The attacked squares of the next row, after a queen is placed in this one. `queen` is its column's bit.
    pub const fn below(self, queen: u32) -> Self {
        Self {
            columns: self.columns | queen,
            rightward: (self.rightward | queen) << 1,
            leftward: (self.leftward | queen) >> 1,
        }
    }

    /// The columns among `allowed` that are not attacked.
    pub const fn free(self, allowed: u32) -> u32 {
        allowed & !(self.columns | self.rightward | self.leftward)
    }
}
