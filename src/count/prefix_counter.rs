//! Counts the solutions that start with each prefix (the first four rows). Jumping to the k-th board needs these
//! counts.
//!
//! The join visits only about one solution in six, each with a weight. Adding that weight to the prefix of each of
//! the solution's eight images counts every solution exactly 8 times.

use std::ops::Range;

use super::bitmask::for_each_solution;
use super::halves::{self, Batch, Halves};
use super::job::MAX_PLAIN;
use super::key::{Geometry, Key, mirror, untag};
use super::quadrants::Columns;
use super::schedule::scattered;
use crate::board::{Error, Prefixes, Size, Solution, Symmetry};

/// The largest size whose solutions can be indexed.
pub const MAX_INDEXED: usize = 17;

/// The work of building an index of the solutions, cut into independent units.
pub struct PrefixCounter {
    size: Size,
    unique: bool,
    /// Empty for a board small enough to search plainly.
    units: Vec<Columns>,
    halves: Option<Halves>,
}

impl PrefixCounter {
    /// Prepares to count all solutions or, with `unique`, the first of each symmetry class.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] above [`MAX_INDEXED`].
    pub fn new(n: usize, unique: bool) -> Result<Self, Error> {
        let size = Size::at_most(n, MAX_INDEXED)?;
        let units = if n > MAX_PLAIN { halves::units(Geometry::new(n)) } else { Vec::new() };
        Ok(Self { size, unique, units, halves: None })
    }

    /// How many units there are; at least one.
    pub fn units(&self) -> usize {
        self.units.len().max(1)
    }

    /// Runs some of the units. The counts, summed over all units, are 8 times the solutions of each prefix.
    pub fn run(&mut self, units: Range<usize>) -> Vec<u32> {
        let Self { size, unique, .. } = *self;
        let prefixes = Prefixes::new(size);
        let mut counts = PrefixCounts { size, unique, prefixes, eighths: vec![0; prefixes.len()] };
        let geometry = Geometry::new(size.get());
        for unit in scattered(self.units(), units) {
            if let Some(&unit) = self.units.get(unit) {
                let halves = self.halves.get_or_insert_with(|| Halves::new(geometry, true));
                halves.run(unit, &mut |batch| counts.add_batch(geometry, batch));
            } else {
                for_each_solution(size, &mut |columns| counts.add(columns, 1));
            }
        }
        counts.eighths
    }
}

struct PrefixCounts {
    size: Size,
    unique: bool,
    prefixes: Prefixes,
    eighths: Vec<u32>,
}

impl PrefixCounts {
    fn add_batch(&mut self, Geometry { h, odd }: Geometry, batch: &Batch) {
        let shapes =
            |columns: Columns| [columns.left, columns.right].map(|side| batch.quadrants.shapes(side));
        let (top_shapes, bottom_shapes) = (shapes(batch.columns.top), shapes(batch.columns.bottom));
        // A half's columns, from the cut outward. A row without a digit holds the middle column.
        let half = |[lefts, rights]: [&[u32]; 2], key: Key| -> [u8; 8] {
            let (left, right) = (lefts[usize::from(untag(key))], rights[usize::from(untag(mirror(key)))]);
            let (left, right) = (digits_to_bytes(left), digits_to_bytes(right));
            const ONES: u64 = 0x0101_0101_0101_0101;
            let on_right = (right + 15 * ONES) >> 4 & ONES;
            (h as u64 * ONES - left + right - if odd { 0 } else { on_right }).to_le_bytes()
        };
        let n = self.size.get();
        let mut columns = [0; MAX_INDEXED];
        batch.sieve.for_each(batch.bottoms, |top, bottom| {
            let top = u64::from_le_bytes(half(top_shapes, batch.tops[top])) << (8 * (8 - h));
            columns[..8].copy_from_slice(&top.to_be_bytes());
            columns[h] = (h + batch.columns.middle) as u8;
            columns[n - h..][..8].copy_from_slice(&half(bottom_shapes, bottom));
            self.add(&columns[..n], batch.weight);
        });
    }

    fn add(&mut self, columns: &[u8], weight: u32) {
        let mut rows = [0; Size::MAX];
        for (row, &column) in columns.iter().enumerate() {
            rows[usize::from(column) % Size::MAX] = row as u8;
        }
        let (prefixes, rows) = (self.prefixes, &rows[..columns.len()]);
        // The prefix of each image is read from one of the board's four sides, starting at one end or the other.
        let sides = [columns, rows].map(|lines| {
            [prefixes.number(lines.iter().copied()), prefixes.number(lines.iter().rev().copied())]
        });
        let images = sides.map(|sides| sides.map(|side| [side, prefixes.mirror(side)]));
        let images = images.as_flattened().as_flattened();
        if !self.unique {
            images.iter().for_each(|&prefix| self.eighths[prefix] += weight);
            return;
        }
        // A class adds 8 in all to the prefix of its first member, even if it has fewer than 8 members.
        let first = images.iter().copied().min().unwrap_or_default();
        let mut repeats = images.iter().filter(|&&prefix| prefix == first).count();
        if repeats > 1 {
            repeats = 8 / Symmetry::class(&Solution::new_unchecked(self.size, columns)).len();
        }
        self.eighths[first] += weight * repeats as u32;
    }
}

/// Spreads eight hexadecimal digits over eight bytes.
const fn digits_to_bytes(digits: u32) -> u64 {
    let spread = digits as u64;
    let spread = (spread | spread << 16) & 0x0000_ffff_0000_ffff;
    let spread = (spread | spread << 8) & 0x00ff_00ff_00ff_00ff;
    (spread | spread << 4) & 0x0f0f_0f0f_0f0f_0f0f
}
