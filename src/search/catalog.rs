//! Gives any range of the solutions, by search or through an index, whichever is faster.

use super::{Index, Solutions, complete};
use crate::board::{Error, Filter, Solution};
use crate::count::{Job, MAX_EMPTY_ROWS, MAX_INDEXED};

/// The most boards in one list, and the farthest offset where there is no index.
pub const MAX_BOARDS: usize = 400_000;

/// Skipping this many boards by search costs about as much as one look-up in an index.
const SHORT_WALK: u64 = 1_000;

/// Finds boards by their place in the order. It keeps each [`Index`] that it has had to build.
#[derive(Default)]
pub struct Catalog {
    indexes: Vec<(usize, bool, Index)>,
}

impl Catalog {
    /// A catalog that has built nothing yet.
    pub const fn new() -> Self {
        Self { indexes: Vec::new() }
    }

    /// The solutions from `offset` on: `limit` of them, or all that are left.
    ///
    /// # Errors
    /// [`Error::TooManyBoards`] where that would be over [`MAX_BOARDS`], and [`Error::OutOfRange`]
    /// for a `limit` over it or, past [`MAX_INDEXED`], such an `offset`.
    pub fn list(
        &mut self,
        filter: &Filter,
        offset: u64,
        limit: Option<usize>,
    ) -> Result<Vec<Solution>, Error> {
        let n = filter.size().get();
        let too_many = Error::TooManyBoards { max: MAX_BOARDS };
        if n > MAX_INDEXED {
            Error::at_most("offset", offset, MAX_BOARDS as u64)?;
        }
        match limit {
            Some(limit) => Error::at_most("limit", limit as u64, MAX_BOARDS as u64)?,
            None if surely_exceeds(filter, offset.saturating_add(MAX_BOARDS as u64)) => return Err(too_many),
            None => {}
        }
        let wanted = limit.unwrap_or(MAX_BOARDS + 1);
        let has_queens = matches!(filter, Filter::Holding(given) if !given.queens().is_empty());
        let boards: Vec<_> = if has_queens || n > MAX_INDEXED || offset <= SHORT_WALK {
            Solutions::new(filter).skip(offset.try_into().unwrap_or(usize::MAX)).take(wanted).collect()
        } else {
            self.index(n, matches!(filter, Filter::Unique(_)))?.starting_at(offset).take(wanted).collect()
        };
        if boards.len() > MAX_BOARDS { Err(too_many) } else { Ok(boards) }
    }

    /// The index for one size, built on first use.
    ///
    /// # Errors
    /// As [`Index::new`].
    pub fn index(&mut self, n: usize, unique: bool) -> Result<&Index, Error> {
        let known = self.indexes.iter().position(|entry| (entry.0, entry.1) == (n, unique));
        let at = known.unwrap_or(self.indexes.len());
        if known.is_none() {
            self.indexes.push((n, unique, Index::new(n, unique)?));
        }
        Ok(&self.indexes[at].2)
    }
}

/// Whether there are certainly more than `boards` solutions. It lets a long list be refused before it is made.
fn surely_exceeds(filter: &Filter, boards: u64) -> bool {
    match filter {
        Filter::Holding(given) if !given.queens().is_empty() => {
            given.empty_rows() > MAX_EMPTY_ROWS && complete(given, 0).is_some()
        }
        _ if filter.size().get() > MAX_INDEXED => true,
        _ => Job::new(filter).is_ok_and(|mut job| {
            let mut sum = 0;
            (0..job.units()).any(|unit| {
                sum += job.run(unit..unit + 1);
                job.total(sum) > boards
            })
        }),
    }
}
