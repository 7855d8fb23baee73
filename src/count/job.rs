use std::ops::Range;

use super::backtrack::CompletionUnits;
use super::bitmask::{count_fixed, count_plainly};
use super::given::{self, GivenJoin};
use super::halves::{self, Halves};
use super::key::Geometry;
use super::quadrants::Columns;
use super::schedule::scattered;
use crate::board::{Error, Filter, Size, Symmetry};

/// The most rows without a given queen that can be counted.
pub const MAX_EMPTY_ROWS: usize = 21;

/// Up to this size a plain search ends before the tables would be built.
pub(super) const MAX_PLAIN: usize = 10;

/// A count, cut into independent units that can be shared among threads.
///
/// ```
/// use nqueens::board::{Filter, Size};
/// use nqueens::count::Job;
///
/// let mut job = Job::new(&Filter::All(Size::new(12)?))?;
/// let half = job.units() / 2;
/// let sum = job.run(0..half) + job.run(half..job.units());
/// assert_eq!(job.total(sum), 14_200);
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Job {
    size: Size,
    method: Method,
    /// Whether to count symmetry classes. That adds one unit for each column of the first row.
    classes: bool,
}

enum Method {
    Plain,
    /// The tables are built by the first unit that runs, since a job that only plans needs none.
    Halves(Vec<Columns>, Option<Box<Halves>>),
    HalvesAround(Box<GivenJoin>),
    Backtrack(CompletionUnits),
}

impl Job {
    /// Plans a count.
    ///
    /// # Errors
    /// Where more than [`MAX_EMPTY_ROWS`] rows are empty: [`Error::TooManyRows`].
    pub fn new(filter: &Filter) -> Result<Self, Error> {
        let size = filter.size();
        let n = size.get();
        let rows = if let Filter::Holding(given) = filter { given.empty_rows() } else { n };
        if rows > MAX_EMPTY_ROWS {
            return Err(Error::TooManyRows { rows, max: MAX_EMPTY_ROWS });
        }
        let method = match filter {
            Filter::Holding(given) if given::is_faster_than_search(given) => {
                Method::HalvesAround(Box::new(GivenJoin::new(given)))
            }
            Filter::Holding(given) if rows < n => Method::Backtrack(CompletionUnits::new(given)),
            _ if n <= MAX_PLAIN => Method::Plain,
            _ => Method::Halves(halves::units(Geometry::new(n)), None),
        };
        Ok(Self { size, method, classes: matches!(filter, Filter::Unique(_)) && n > 1 })
    }

    /// How many units there are; at least one.
    pub fn units(&self) -> usize {
        self.main_units() + if self.classes { self.size.get() } else { 0 }
    }

    fn main_units(&self) -> usize {
        match &self.method {
            Method::Plain => 1,
            Method::Halves(units, _) => units.len(),
            Method::HalvesAround(given) => given.units(),
            Method::Backtrack(completions) => completions.units(),
        }
    }

    /// Runs some of the units, and gives their part of the sum that [`Job::total`] takes.
    pub fn run(&mut self, units: Range<usize>) -> u64 {
        scattered(self.units(), units).map(|unit| self.run_unit(unit)).sum()
    }

    fn run_unit(&mut self, unit: usize) -> u64 {
        let size = self.size;
        if let Some(column) = unit.checked_sub(self.main_units()) {
            // Burnside's lemma. No reflection fixes a solution, and both quarter turns fix the same ones.
            return count_fixed(size, Symmetry::HalfTurn, column)
                + 2 * count_fixed(size, Symmetry::QuarterTurn, column);
        }
        match &mut self.method {
            Method::Plain => count_plainly(size),
            Method::HalvesAround(given) => given.count_unit(unit),
            Method::Backtrack(completions) => completions.count_unit(unit),
            Method::Halves(units, halves) => {
                let halves =
                    halves.get_or_insert_with(|| Box::new(Halves::new(Geometry::new(size.get()), false)));
                let mut sum = 0;
                halves.run(units[unit], &mut |batch| {
                    sum += u64::from(batch.weight) * batch.sieve.count(batch.bottoms)
                });
                sum
            }
        }
    }

    /// The count, from the sum over all units.
    pub const fn total(&self, sum: u64) -> u64 {
        if self.classes { sum / 8 } else { sum }
    }
}
