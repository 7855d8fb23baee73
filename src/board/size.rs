use super::Error;

/// The side of a board that can be searched: a row of it fits a `u32`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The largest size.
    pub const MAX: usize = 32;

    /// Checks a size.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] above [`Size::MAX`].
    pub fn new(n: usize) -> Result<Self, Error> {
        Self::at_most(n, Self::MAX)
    }

    /// Checks a size for an operation with a lower limit of its own.
    pub(crate) fn at_most(n: usize, max: usize) -> Result<Self, Error> {
        Error::at_most("n", n as u64, max.min(Self::MAX) as u64)?;
        Ok(Self(n as u8))
    }

    /// The number of rows, and of columns.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// One set bit for each column; column 0 is the lowest.
    pub(crate) const fn mask(self) -> u32 {
        ((1u64 << self.0) - 1) as u32
    }
}
