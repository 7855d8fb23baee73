//! One random-looking solution for a huge board, in linear time.
//!
//! The method follows the local search of Sosič and Gu.
//! Start from a shuffled list of columns, so that only diagonals can clash. Give each row in turn a
//! spare column whose diagonals are free, which takes about three tries. For the few rows near the
//! end that find none, swap columns with an earlier row so that both queens are safe.
//!
//! The queens placed so far never attack each other, so one bit for each diagonal is enough. That, and reading the
//! list in sequence, avoids cache misses with a million queens.

use super::budget::finish;
use super::random::Random;
use super::randomized::RandomizedSearch;
use crate::board::{Error, Size};
use crate::count::position::{ANYWHERE, Position};

/// The largest size for [`find_one`].
pub const MAX_HUGE: usize = 1_000_000;

/// Fresh starts before the fixed pattern is used instead.
const ATTEMPTS: usize = 256;

/// Spare columns that a row tries before it turns to swapping.
const SPARE_TRIES: usize = 256;

/// Swaps that a row tries before the attempt is given up.
const SWAP_TRIES: usize = 4096;

/// The column of each row's queen in one solution, or `None` for n = 2 and 3, which have none.
///
/// The same n and seed give the same board on every platform.
///
/// # Errors
/// [`Error::OutOfRange`] above [`MAX_HUGE`].
pub fn find_one(n: usize, seed: u32) -> Result<Option<Vec<u32>>, Error> {
    Error::at_most("n", n as u64, MAX_HUGE as u64)?;
    if let Ok(size) = Size::new(n) {
        // Links store seeds, so only this one search may choose the board, unlike in `complete`.
        let mut search = RandomizedSearch::new(Position::empty(size), [0; Size::MAX], seed);
        let columns = finish(|_| search.step(&ANYWHERE));
        return Ok(columns.map(|columns| columns[..n].iter().map(|&column| column.into()).collect()));
    }
    let mut random = Random::new(seed);
    Ok((0..ATTEMPTS).find_map(|_| attempt(n, &mut random)).or_else(|| Some(staircase(n))))
}

fn attempt(n: usize, random: &mut Random) -> Option<Vec<u32>> {
    // The rows above `row` hold their queens' columns; the rest of the list is the spare columns.
    let mut columns = shuffled(n, random);
    let mut diagonals = UsedDiagonals::new(n);
    let mut cursor = 0;
    'rows: for row in 0..n {
        for _ in 0..SPARE_TRIES.min(n - row) {
            cursor = if cursor + 1 < n { row.max(cursor + 1) } else { row };
            if diagonals.try_place(row, columns[cursor]) {
                columns.swap(row, cursor);
                continue 'rows;
            }
        }
        for _ in 0..SWAP_TRIES {
            let (earlier, spare) = (random.below(row), row + random.below(n - row));
            if diagonals.swap(earlier, row, columns[earlier], columns[spare]) {
                columns.swap(row, spare);
                columns.swap(row, earlier);
                continue 'rows;
            }
        }
        return None;
    }
    Some(columns)
}

/// The numbers below n in a scrambled order.
///
/// A true shuffle would cause a cache miss for each number. Instead, this applies a random bijection to the numbers
/// below a power of two, and keeps the results below n.
fn shuffled(n: usize, random: &mut Random) -> Vec<u32> {
    let range = (n as u32).next_power_of_two();
    let keys = [(); 4].map(|()| (random.word(), random.word() | 1));
    let round = |number: u32, &(flip, odd): &(u32, u32)| {
        let mixed = (number ^ flip).wrapping_mul(odd) & (range - 1);
        mixed ^ mixed >> (range.trailing_zeros() / 2)
    };
    let mut numbers = Vec::with_capacity(n);
    numbers
        .extend((0..range).map(|number| keys.iter().fold(number, round)).filter(|&number| number < n as u32));
    numbers
}

/// The classic solution for any n ≥ 4: knight's moves down the odd columns, then the even ones.
fn staircase(n: usize) -> Vec<u32> {
    // An odd board is the even one with a queen added in the corner.
    let even = n as u32 & !1;
    let half = even / 2;
    // For n = 8, 14, 20, … the two halves would share diagonals, so they start in another column.
    let start = if even % 6 == 2 { half - 1 } else { 1 };
    let upper = |row: u32| (start + 2 * row) % even;
    let column = |row| match row {
        _ if row < half => upper(row),
        _ if row < even => even - 1 - upper(even - 1 - row),
        _ => row,
    };
    (0..n as u32).map(column).collect()
}

/// One bit for each diagonal of either direction, set where a queen holds it.
struct UsedDiagonals {
    n: usize,
    words: Vec<u32>,
}

impl UsedDiagonals {
    fn new(n: usize) -> Self {
        Self { n, words: vec![0; (4 * n).div_ceil(32)] }
    }

    /// The bits of a square's two diagonals: the rising ones come first, then the falling ones.
    const fn through(&self, row: usize, column: u32) -> [usize; 2] {
        [row + column as usize, 3 * self.n - row + column as usize]
    }

    /// Puts a queen on a free square, or removes the one that is there.
    fn toggle(&mut self, row: usize, column: u32) {
        for bit in self.through(row, column) {
            self.words[bit / 32] ^= 1 << (bit % 32);
        }
    }

    /// Puts a queen on a square if both its diagonals are free.
    fn try_place(&mut self, row: usize, column: u32) -> bool {
        let [rising, falling] = self.through(row, column).map(|bit| self.words[bit / 32] >> (bit % 32));
        let is_free = (rising | falling) & 1 == 0;
        if is_free {
            self.toggle(row, column);
        }
        is_free
    }

    /// Moves the queen of row `earlier` from `column` to `spare`, and puts a new queen at (`row`, `column`).
    /// Changes nothing unless both are safe.
    fn swap(&mut self, earlier: usize, row: usize, column: u32, spare: u32) -> bool {
        self.toggle(earlier, column);
        if self.try_place(earlier, spare) {
            if self.try_place(row, column) {
                return true;
            }
            self.toggle(earlier, spare);
        }
        self.toggle(earlier, column);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Square;

    /// No seed is known to reach the fallback, so it is tested directly.
    #[test]
    fn the_staircase_is_a_solution() {
        for n in 4..200 {
            let columns = staircase(n).into_iter().map(|column| column as usize);
            let queens: Vec<_> = columns.enumerate().map(|(row, column)| Square::new(row, column)).collect();
            assert!(queens.len() == n && queens.iter().all(|queen| queen.column < n), "n = {n}");
            assert_eq!(Square::clashes(&queens).next(), None, "n = {n}");
        }
    }
}
