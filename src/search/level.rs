//! One row of a search that goes from the top down.
//!
//! A diagonal moves one column with each row, so a shift carries all its attacks to the next.

/// The search's state in one row, as masks of columns.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Level {
    /// Attacked from straight above.
    columns: u32,
    /// Attacked along a diagonal that runs down to the right.
    rightward: u32,
    /// Attacked along a diagonal that runs down to the left.
    leftward: u32,
    /// Free, and still to be tried.
    pub untried: u32,
}

impl Level {
    /// The next row, once this one has its queen.
    pub const fn below(&self, queen: u32, allowed: u32) -> Self {
        let columns = self.columns | queen;
        let rightward = (self.rightward | queen) << 1;
        let leftward = (self.leftward | queen) >> 1;
        Self { columns, rightward, leftward, untried: allowed & !(columns | rightward | leftward) }
    }
}
