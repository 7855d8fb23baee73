//! Given queens with exactly one completion, made from any text.
//!
//! The text seeds a shuffle of the squares. In that order, a queen is put on each square that leaves the board
//! completable, which ends in a solution. Then, in a second shuffled order, each queen is removed if the rest still
//! have only that one completion.
//!
//! Teachers set homework by these texts, so the result must never change. That is why a search is
//! only ever asked how many completions there are, and never for one of them.

use std::ops::RangeInclusive;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::random::Random;
use crate::board::{Size, Square};
use crate::count::position::{ANYWHERE, Position};

/// The sizes that have puzzles.
pub const SIZES: RangeInclusive<usize> = 5..=16;

/// A size outside [`SIZES`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename = "out-of-range")]
#[error("{name} must be a whole number from {min} to {max}, not {value}")]
pub struct SizeError {
    name: &'static str,
    value: usize,
    min: usize,
    max: usize,
}

/// Queens with exactly one completion, from the top row down. Without any one of them there would be more.
///
/// The same text gives the same queens on every platform and in every release. It is put in
/// Unicode's form NFKC and trimmed first, so full-width digits count as plain ones.
///
/// ```
/// use nqueens::search::puzzle::make_puzzle;
///
/// assert_eq!(make_puzzle(8, "20240017")?, make_puzzle(8, " ２０２４００１７ ")?);
/// # Ok::<(), nqueens::search::puzzle::SizeError>(())
/// ```
///
/// # Errors
/// [`SizeError`] unless `n` is among [`SIZES`].
pub fn make_puzzle(n: usize, text: &str) -> Result<Vec<Square>, SizeError> {
    make_from_normalised(n, &text.nfkc().collect::<String>())
}

/// The same for a text that is already in NFKC. The browser normalises it, so the wasm needs no Unicode tables.
pub(crate) fn make_from_normalised(n: usize, text: &str) -> Result<Vec<Square>, SizeError> {
    let error = SizeError { name: "n", value: n, min: *SIZES.start(), max: *SIZES.end() };
    let size = Size::new(n).ok().filter(|_| SIZES.contains(&n)).ok_or(error)?;
    let mut random = Random::new(hash(text.trim()));
    let solution = random_solution(size, &mut random);

    let mut given = solution.clone();
    for row in shuffled(n, &mut random) {
        let rest: Vec<_> = given.iter().copied().filter(|&queen| queen != solution[row]).collect();
        if completions(size, &rest, 2) == 1 {
            given = rest;
        }
    }
    Ok(given)
}

/// The queens of a random solution, from the top row down.
fn random_solution(size: Size, random: &mut Random) -> Vec<Square> {
    let n = size.get();
    let mut queens = Vec::new();
    for index in shuffled(n * n, random) {
        let square = Square::new(index / n, index % n);
        let place = queens.iter().take_while(|&&queen| queen < square).count();
        queens.insert(place, square);
        if completions(size, &queens, 1) == 0 {
            queens.remove(place);
        }
    }
    queens
}

/// How many solutions hold the queens, counting no further than `enough`.
fn completions(size: Size, queens: &[Square], enough: u32) -> u32 {
    Position::of(size, queens).map_or(0, |position| count_below(position, enough))
}

fn count_below(position: Position, enough: u32) -> u32 {
    if position.rows == 0 {
        return 1;
    }
    let mut choices = position.tightest(&ANYWHERE);
    let mut found = 0;
    while found < enough
        && let Some(queen) = choices.take(0)
    {
        found += count_below(position.with(queen), enough - found);
    }
    found
}

/// The numbers below `length`, by the shuffle of Fisher and Yates.
fn shuffled(length: usize, random: &mut Random) -> Vec<usize> {
    let mut order: Vec<_> = (0..length).collect();
    for last in (1..length).rev() {
        order.swap(last, random.below(last + 1));
    }
    order
}

/// FNV-1a, of Fowler, Noll and Vo. The standard library's hash may change between releases.
fn hash(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
