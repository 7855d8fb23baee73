//! What the queens above a row attack in it, for searches that go from the top down.
//!
//! A diagonal moves one column with each row, so a shift carries all its attacks to the next.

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
    /// Those of the next row, once this one has its queen.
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
