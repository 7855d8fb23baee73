//! Counts solutions without finding them one by one.
//!
//! Cut the board between its middle rows, and fix which columns the top half uses. A *top* is a way to place the
//! queens of the top half, and a *bottom* is one for the bottom half. A top and a bottom make a solution exactly
//! when they share no diagonal, so counting solutions is counting disjoint pairs of bit sets. We call this the
//! *join*. Read its parts in this order:
//!
//! 1. `key`: a half's diagonals as one word.
//! 2. `quadrant_placement` and `quadrants`: the table of quarter boards from which halves are joined.
//! 3. `halves`: the work units, and the symmetries that make most of them unnecessary.
//! 4. `matcher` and `sieve`: the disjoint pairs, 256 at a time. `ranking` says where to split.
//! 5. `open_lines` and `given`: the same join with one or two given queens.
//!
//! With more given queens, `backtrack` counts by plain search.
//!
//! The idea of joining partial boards is from Evgeny Kluev's N-Queens-Count-Sol, which credits it
//! to deepgreen as well.

pub(crate) mod backtrack;
mod bitmask;
pub(crate) mod depth_first;
mod given;
mod halves;
mod job;
mod key;
mod key_list;
mod lanes;
mod matcher;
mod open_lines;
pub(crate) mod position;
mod prefix_counter;
mod quadrant_placement;
mod quadrants;
mod ranking;
#[cfg(test)]
mod sampled;
mod schedule;
mod sieve;

pub use job::{Job, MAX_EMPTY_ROWS};
pub use prefix_counter::MAX_INDEXED;
pub(crate) use prefix_counter::PrefixCounter;

use crate::board::{Error, Filter};

/// Counts the solutions that pass a filter, on this thread.
///
/// # Errors
/// As [`Job::new`].
pub fn count_where(filter: &Filter) -> Result<u64, Error> {
    // At the smallest sizes, even planning a job would take longer than the count.
    if let Filter::All(size) = *filter
        && size.get() <= job::MAX_PLAIN
    {
        return Ok(bitmask::count_plainly(size));
    }
    let mut job = Job::new(filter)?;
    let sum = job.run(0..job.units());
    Ok(job.total(sum))
}
