//! Pairs tops with bottoms, and skips most of the pairs that cannot match.
//!
//! Tops that use a diagonal need to be tested only against the bottoms that do not. So the tops are split on one
//! diagonal after another, until each part fits in the sieve.

use super::key::{Crossing, Key};
use super::key_list::{WeightedList, move_users_first};
use super::sieve::{CAPACITY, Sieve};

/// How many times a list of bottoms can be filtered. No board up to n = 21 gains from more.
const DEPTH: usize = 10;

/// Receives a loaded sieve, the tops in it, and bottoms of one weight to test against them.
pub type Visit<'a> = dyn FnMut(&Sieve, &[Key], &[Key], u32) + 'a;

pub struct Matcher {
    sieve: Sieve,
    filtered: [WeightedList; DEPTH],
}

impl Matcher {
    pub fn new() -> Self {
        Self { sieve: Sieve::new(), filtered: Default::default() }
    }

    /// Visits exactly once every pair that could be disjoint. Only the `crossings` in the mask `live` are tested.
    pub fn run(
        &mut self,
        tops: &mut [Key],
        bottoms: &WeightedList,
        crossings: &[Crossing],
        live: Key,
        visit: &mut Visit,
    ) {
        Pass { sieve: &mut self.sieve, crossings, visit }.split(tops, bottoms, 0, live, &mut self.filtered);
    }
}

struct Pass<'a, 'v> {
    sieve: &'a mut Sieve,
    crossings: &'a [Crossing],
    visit: &'a mut Visit<'v>,
}

impl Pass<'_, '_> {
    fn split(
        &mut self,
        mut tops: &mut [Key],
        bottoms: &WeightedList,
        from: usize,
        live: Key,
        spare: &mut [WeightedList],
    ) {
        if let [filtered, spare @ ..] = spare {
            for (at, crossing) in self.crossings.iter().enumerate().skip(from) {
                if tops.len() <= CAPACITY {
                    break;
                }
                if crossing.bottom & live == 0 {
                    continue;
                }
                let split_size = split_size(move_users_first(tops, crossing.top), tops.len());
                let (users, rest) = tops.split_at_mut(split_size);
                tops = rest;
                if !users.is_empty() {
                    filter_bottoms(bottoms, crossing.bottom, filtered);
                    self.split(users, filtered, at + 1, live & !crossing.bottom, spare);
                }
            }
        }
        for tops in tops.chunks(CAPACITY) {
            self.sieve.load(tops, self.crossings, live);
            for (keys, weight) in bottoms.runs() {
                (self.visit)(self.sieve, tops, keys, weight);
            }
        }
    }
}

/// How many of the tops that use a diagonal (`users`) to split off from `all`. A half-empty sieve costs as much as
/// a full one, so the number is rounded down where that saves a sieve.
const fn split_size(users: usize, all: usize) -> usize {
    let sieves = users.div_ceil(CAPACITY) + (all - users).div_ceil(CAPACITY);
    if sieves == all.div_ceil(CAPACITY) { users } else { users - users % CAPACITY }
}

#[inline(never)]
fn filter_bottoms(bottoms: &WeightedList, diagonal: Key, into: &mut WeightedList) {
    into.clear();
    for (keys, weight) in bottoms.runs() {
        into.list.add_disjoint(keys, diagonal);
        into.set_weight(into.list.len(), weight);
    }
}
