//! Tests a bottom against 256 tops at once.
//!
//! For each field of a key and each value that it can take, the sieve holds one bit for each top:
//! does that top keep clear of those diagonals? A bottom then costs four look-ups and their AND.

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
    /// The bits of a bottom's key that matter.
    live: Key,
}

impl Sieve {
    pub fn new() -> Self {
        let tables = vec![[[Lanes::ZERO; WIDTH]; VALUES]; FIELDS];
        Self { clear_of: tables.try_into().unwrap_or_else(|_| unreachable!()), live: 0 }
    }

    /// Takes up to [`CAPACITY`] tops, to be tested on the diagonals `live` among `crossings`.
    #[inline(never)]
    pub fn load(&mut self, tops: &[Key], crossings: &[Crossing], live: Key) {
        // Transposed, the complemented keys tell for each diagonal which tops leave it free.
        let mut planes = [[Lanes::ZERO; 64]; WIDTH];
        let mut present = [Lanes::ZERO; WIDTH];
        for ((planes, present), tops) in planes.iter_mut().zip(&mut present).zip(tops.chunks(128)) {
            let free = |i: usize| tops.get(i).map_or(0, |top| !top);
            for (i, plane) in planes.iter_mut().enumerate() {
                *plane = Lanes::new([free(i), free(64 + i)]);
            }
            transpose(planes);
            let first = |count: usize| ((1u128 << count.min(64)) - 1) as u64;
            *present = Lanes::new([first(tops.len()), first(tops.len().saturating_sub(64))]);
        }

        self.live = 0;
        self.clear_of.iter_mut().for_each(|table| table[0] = present);
        for crossing in crossings.iter().filter(|crossing| crossing.bottom & live != 0) {
            let free: Tops = std::array::from_fn(|i| planes[i][crossing.top.trailing_zeros() as usize % 64]);
            let field = crossing.bottom.trailing_zeros() as usize / 16 % FIELDS;
            let (done, added) = (value(self.live, field), value(crossing.bottom, field));
            let table = &mut self.clear_of[field];
            // Each new diagonal doubles the table: visit every subset of those done so far.
            let mut subset = done;
            loop {
                table[subset | added] = both(table[subset], free);
                if subset == 0 {
                    break;
                }
                subset = (subset - 1) & done;
            }
            self.live |= crossing.bottom;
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
                bits(word).for_each(|bit| visit(64 * i + bit, bottom));
            }
        }
    }
}

const fn value(key: Key, field: usize) -> usize {
    (key >> (16 * field + SHIFT)) as usize % VALUES
}
