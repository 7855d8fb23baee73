//! Tests a bottom against 256 tops at once.
//!
//! For each field of a key and each value that it can take, the sieve holds one bit for each top: does that top
//! avoid all those diagonals? Testing a bottom then takes four look-ups and their AND.

use super::key::{Crossing, FIELDS, Key, SHIFT};
use super::lanes::{Lanes, transpose};
use crate::board::bits;

const WIDTH: usize = 2;

/// The most tops that a sieve holds.
pub const CAPACITY: usize = 128 * WIDTH;

/// The values of a field at n = 21. Smaller boards never touch most of them.
const VALUES: usize = 1 << 10;

/// One bit for each top.
type Tops = [Lanes; WIDTH];

fn both(a: Tops, b: Tops) -> Tops {
    std::array::from_fn(|i| a[i].and(b[i]))
}

pub struct Sieve {
    clear_of: Box<[[Tops; VALUES]; FIELDS]>,
    /// For each 128 tops and each bit of a key, those that have it. Even tops are in the first word.
    users: [[Lanes; 64]; WIDTH],
    /// The bits of a bottom's key that matter.
    live: Key,
}

impl Sieve {
    pub fn new() -> Self {
        let tables = vec![[[Lanes::ZERO; WIDTH]; VALUES]; FIELDS];
        let clear_of = tables.try_into().unwrap_or_else(|_| unreachable!());
        Self { clear_of, users: [[Lanes::ZERO; 64]; WIDTH], live: 0 }
    }

    /// Takes up to [`CAPACITY`] tops, to be tested on the diagonals `live` among `crossings`.
    #[inline(never)]
    pub fn load(&mut self, tops: &[Key], crossings: &[Crossing], live: Key) {
        let mut present = [Lanes::ZERO; WIDTH];
        for ((users, present), tops) in self.users.iter_mut().zip(&mut present).zip(tops.chunks(128)) {
            let mut padded = [[0; 2]; 64];
            padded.as_flattened_mut()[..tops.len()].copy_from_slice(tops);
            transpose(&padded, users);
            let first = |count: usize| ((1u128 << count) - 1) as u64;
            *present = Lanes::new([first(tops.len().div_ceil(2)), first(tops.len() / 2)]);
        }

        // For each bit of a bottom's key, the tops that leave its diagonal free.
        let mut free = [present; 64];
        self.live = 0;
        for crossing in crossings.iter().filter(|crossing| crossing.bottom & live != 0) {
            let [top, bottom] = [crossing.top, crossing.bottom].map(|key| key.trailing_zeros() as usize % 64);
            free[bottom] = std::array::from_fn(|i| present[i].without(self.users[i][top]));
            self.live |= crossing.bottom;
        }
        for (field, table) in self.clear_of.iter_mut().enumerate() {
            fill(table, present, &free[16 * field + SHIFT..], value(self.live, field));
        }
    }

    /// The tops that share no diagonal with a bottom.
    #[inline(always)]
    fn survivors(&self, bottom: Key) -> Tops {
        let key = bottom & self.live;
        let clear = |field: usize| self.clear_of[field][value(key, field)];
        both(both(clear(0), clear(1)), both(clear(2), clear(3)))
    }

    /// How many pairs of a top and one of `bottoms` make a solution.
    #[inline(never)]
    pub fn count(&self, bottoms: &[Key]) -> u64 {
        // A population count costs more than the look-ups. So bits are first added up column by
        // column, as in Harley and Seal's method, and only the carries are counted.
        let (mut ones, mut twos, mut fours) = (Lanes::ZERO, Lanes::ZERO, 0);
        let (pairs, odd_one) = bottoms.as_chunks();
        for &[first, second] in pairs {
            let carries = [ones.add(self.survivors(first)), ones.add(self.survivors(second))];
            fours += twos.add(carries).count_ones();
        }
        let rest: u64 = odd_one.iter().flat_map(|&last| self.survivors(last)).map(Lanes::count_ones).sum();
        4 * fours + 2 * twos.count_ones() + ones.count_ones() + rest
    }

    /// Visits those pairs, each as the top's place in the sieve and the bottom's key.
    #[inline(always)]
    pub fn for_each(&self, bottoms: &[Key], mut visit: impl FnMut(usize, Key)) {
        for &bottom in bottoms {
            let words = self.survivors(bottom).map(Lanes::words);
            for (i, &word) in words.as_flattened().iter().enumerate() {
                let (lanes, parity) = (i / 2, i % 2);
                bits(word).for_each(|bit| visit(128 * lanes + 2 * bit + parity, bottom));
            }
        }
    }
}

/// Gives each value that is a subset of `live` the tops that are `free` at all its bits. Four
/// neighbours, which differ in the two lowest bits, are written at a time.
fn fill(table: &mut [Tops; VALUES], present: Tops, free: &[Tops], live: usize) {
    let (fours, _) = table.as_chunks_mut();
    let first = [present, free[0], free[1], both(free[0], free[1])];
    fours[0] = first;
    // Subsets come in rising order, so the one without the lowest bit is always done.
    let next = |subset: usize| subset.wrapping_sub(live >> 2) & live >> 2;
    let mut subset = next(0);
    while subset != 0 {
        let tops = both(fours[subset & (subset - 1)][0], free[2 + subset.trailing_zeros() as usize]);
        fours[subset] = [tops, both(tops, first[1]), both(tops, first[2]), both(tops, first[3])];
        subset = next(subset);
    }
}

const fn value(key: Key, field: usize) -> usize {
    (key >> (16 * field + SHIFT)) as usize % VALUES
}
