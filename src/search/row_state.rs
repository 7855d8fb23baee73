use crate::board::Threats;

/// The state in one row of a search that goes from the top down.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct RowState {
    threats: Threats,
    /// The columns that are free, and still to be tried.
    pub untried: u32,
}

impl RowState {
    /// The next row, once this one has its queen.
    pub const fn below(&self, queen: u32, allowed: u32) -> Self {
        let threats = self.threats.below(queen);
        Self { threats, untried: threats.free(allowed) }
    }
}
