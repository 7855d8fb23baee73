use super::{Placement, Size};

/// Which solutions are wanted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Filter {
    /// Every solution.
    All(Size),
    /// The first solution, in order, of each class under the square's eight symmetries.
    Unique(Size),
    /// The solutions that hold all of these queens.
    Holding(Placement),
}

impl Filter {
    /// The board's size.
    pub const fn size(&self) -> Size {
        match self {
            Self::All(size) | Self::Unique(size) => *size,
            Self::Holding(placement) => placement.size(),
        }
    }
}
