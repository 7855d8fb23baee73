//! Counts the work in each subtree of a search, so that a seek can skip the subtree.

use std::collections::BTreeMap;

use super::walk::{Backtracking, Counters, Descent, Progress, Visitor, Walk};
use crate::board::{Size, Square, Threats, bits};

/// The counts of subtrees down to this depth are cached: about 5,000 of them at n = 12. Deeper subtrees are small
/// enough to measure at each seek.
const CACHED_DEPTH: usize = 4;

/// The subtrees of one algorithm at one size.
pub(super) struct SubtreeCounts {
    size: Size,
    cache: BTreeMap<Vec<Square>, Counters>,
}

impl SubtreeCounts {
    /// Runs the whole search once.
    pub fn new<A: Backtracking>(size: Size) -> Self {
        let mut subtrees = Self { size, cache: BTreeMap::new() };
        subtrees.cache_subtree(&mut A::new(size), &[]);
        subtrees
    }

    /// The whole search.
    pub fn whole(&self) -> Counters {
        self.cache[&Vec::new()]
    }

    /// The recursive call after `queens`, which `algorithm` must have just placed.
    pub fn under(&self, algorithm: &mut impl Backtracking, queens: &[Square]) -> Counters {
        self.cache.get(queens).copied().unwrap_or_else(|| algorithm.measure(self.size, queens))
    }

    fn cache_subtree(&mut self, algorithm: &mut impl Backtracking, queens: &[Square]) -> Counters {
        let counters = if queens.len() < CACHED_DEPTH {
            Walk::run(algorithm, self.size, queens, CacheChildren(self)).progress.counters
        } else {
            algorithm.measure(self.size, queens)
        };
        self.cache.insert(queens.to_vec(), counters);
        counters
    }
}

/// Caches the counts of each child of a node.
struct CacheChildren<'a>(&'a mut SubtreeCounts);

impl<A: Backtracking> Visitor<A> for CacheChildren<'_> {
    fn call(&mut self, progress: &Progress, algorithm: &mut A) -> Descent {
        Descent::Skip(self.0.cache_subtree(algorithm, &progress.queens))
    }
}

/// Measures a search that tests every square of each row from the top, and makes no checks. Bitmasks
/// walk the same tree many times faster.
pub(super) fn measure_row_by_row(size: Size, queens: &[Square]) -> Counters {
    let threats = queens.iter().fold(Threats::default(), |threats, queen| threats.below(1 << queen.column));
    let (placed, found) = placed_and_found(size.mask(), threats);
    let rows_searched = placed + 1 - found;
    let tested = rows_searched * size.get() as u64;
    Counters { steps: tested + 2 * placed + found, tested, checks: 0, placed, found }
}

fn placed_and_found(all: u32, threats: Threats) -> (u64, u64) {
    let (mut placed, mut found) = (0, u64::from(threats.columns == all));
    for column in bits(threats.free(all)) {
        let (placed_below, found_below) = placed_and_found(all, threats.below(1 << column));
        placed += placed_below + 1;
        found += found_below;
    }
    (placed, found)
}
