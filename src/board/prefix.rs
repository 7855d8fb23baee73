use super::Size;

/// Gives a number to each *prefix*: a way to fill the first few rows. The numbers follow the order of the search.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Prefixes {
    n: usize,
    rows: usize,
}

impl Prefixes {
    /// Four rows leave about 60,000 search nodes under each prefix at n = 16.
    pub const ROWS: usize = 4;

    pub fn new(size: Size) -> Self {
        Self { n: size.get(), rows: size.get().min(Self::ROWS) }
    }

    /// How many prefixes there are, including those whose queens attack each other.
    pub const fn len(self) -> usize {
        self.n.pow(self.rows as u32)
    }

    /// The number of the prefix with which these columns begin.
    pub fn number(self, columns: impl IntoIterator<Item = u8>) -> usize {
        columns.into_iter().take(self.rows).fold(0, |number, column| number * self.n + usize::from(column))
    }

    /// The columns of a prefix.
    pub fn columns(self, number: usize) -> Vec<u8> {
        (0..self.rows as u32).rev().map(|place| (number / self.n.pow(place) % self.n) as u8).collect()
    }

    /// The number of a prefix's mirror image.
    pub const fn mirror(self, number: usize) -> usize {
        self.len() - 1 - number
    }
}
