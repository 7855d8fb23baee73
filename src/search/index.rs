//! Finds the k-th solution without listing the ones before it.

use super::Solutions;
use crate::board::{Error, Prefixes, Size, Solution};
use crate::count::{MAX_INDEXED, PrefixCounter};

/// Knows how many solutions come before each prefix (a way to fill the first four rows), so that a look-up searches
/// under one prefix only.
///
/// ```
/// let index = nqueens::search::Index::new(12, false)?;
/// let board = index.get(10_000)?;
/// assert_eq!(index.position(&board), Some(10_000));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Index {
    size: Size,
    unique: bool,
    /// For each prefix, the number of solutions that start with it or with an earlier one.
    ends: Vec<u32>,
}

impl Index {
    /// Indexes all solutions or, with `unique`, the first of each class. It takes a few times as long as counting
    /// them.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] above [`MAX_INDEXED`].
    pub fn new(n: usize, unique: bool) -> Result<Self, Error> {
        let mut counter = PrefixCounter::new(n, unique)?;
        Self::from_prefix_counts(n, unique, counter.run(0..counter.units()))
    }

    /// The same, from the summed counts of a [`PrefixCounter`] that ran elsewhere.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] above [`MAX_INDEXED`].
    pub(crate) fn from_prefix_counts(n: usize, unique: bool, mut counts: Vec<u32>) -> Result<Self, Error> {
        let mut total = 0;
        for count in &mut counts {
            total += *count / 8;
            *count = total;
        }
        Ok(Self { size: Size::at_most(n, MAX_INDEXED)?, unique, ends: counts })
    }

    /// How many solutions are indexed.
    pub fn total(&self) -> u64 {
        self.start(self.ends.len())
    }

    /// The solution at `index`, from 0.
    ///
    /// # Errors
    /// [`Error::NoSuchIndex`] past the last one.
    pub fn get(&self, index: u64) -> Result<Solution, Error> {
        self.starting_at(index).next().ok_or(Error::NoSuchIndex { index, length: self.total() })
    }

    /// The solutions from `index` on, in order.
    pub fn starting_at(&self, index: u64) -> impl Iterator<Item = Solution> {
        let first = self.ends.partition_point(|&end| u64::from(end) <= index);
        let passed = if first < self.ends.len() { index - self.start(first) } else { 0 };
        (first..self.ends.len()).flat_map(|prefix| self.under(prefix)).skip(passed as usize)
    }

    /// A solution's index, unless it is of another size or, among unique ones, not its class's first.
    pub fn position(&self, solution: &Solution) -> Option<u64> {
        if solution.size() != self.size {
            return None;
        }
        let prefix = Prefixes::new(self.size).number(solution.columns().iter().copied());
        Some(self.start(prefix) + self.under(prefix).position(|found| found == *solution)? as u64)
    }

    fn start(&self, prefix: usize) -> u64 {
        prefix.checked_sub(1).map_or(0, |before| self.ends[before].into())
    }

    fn under(&self, prefix: usize) -> impl Iterator<Item = Solution> {
        let solutions = self.start(prefix + 1) - self.start(prefix);
        Solutions::under(self.size, self.unique, &Prefixes::new(self.size).columns(prefix))
            .take(solutions as usize)
    }
}
