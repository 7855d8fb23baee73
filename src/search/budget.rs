//! Lets a search run in short slices: it pauses when its budget is spent, so that a page stays responsive.

use std::task::Poll;

/// The work left for one slice, in nodes of plain row-by-row search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget(i64);

impl Budget {
    pub fn new(nodes: u32) -> Self {
        Self(nodes.into())
    }

    pub const fn spend(&mut self, nodes: u64) {
        self.0 -= nodes as i64;
    }

    /// A budget of 0 is not yet spent, so every slice makes progress.
    pub const fn is_spent(self) -> bool {
        self.0 < 0
    }
}

/// Runs a search to its end.
pub(super) fn finish<T>(mut advance: impl FnMut(&mut Budget) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(end) = advance(&mut Budget::new(u32::MAX)) {
            return end;
        }
    }
}
