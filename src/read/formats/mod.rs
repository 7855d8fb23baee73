//! One parser for each way of writing a board.

mod count;
mod grids;
mod lists;
mod row;
mod squares;
mod vertical;

pub use count::find_count;
use serde::Serialize;

use super::candidate::Candidates;
use super::token::Token;

/// A way of writing an answer. Of two that explain a text equally well, the earlier is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// LeetCode's: `[".Q..", "...Q", "Q...", "..Q."]`.
    Strings,
    /// A row to a line or to a list: `. Q . .`, `[0, 1, 0, 0]`.
    Grid,
    /// LeetCode's, but each row is a list of characters: `[[[".", "Q", ".", "."], …]]`.
    CellLists,
    /// A grid with a number or a letter before each row.
    NumberedGrid,
    /// The column of each row's queen: `[1, 3, 0, 2]`, `2 4 1 3`, or one to a line.
    Columns,
    /// A table of such lists, each after its number.
    NumberedColumns,
    /// Columns without spaces: `2413`.
    Digits,
    /// `(0, 1) (1, 3) (2, 0) (3, 2)` or `1-2 2-4 3-1 4-3`.
    Pairs,
    /// `a2 b4 c1 d3`.
    Chess,
    /// No boards, but their number.
    Count,
    /// An empty text, an empty list or "no solution".
    Nothing,
}

/// Runs every parser of boards.
pub fn find_boards(tokens: &[Token], n: Option<usize>) -> Candidates {
    let mut candidates = Candidates::default();
    candidates.all.reserve(tokens.len());
    grids::strings(tokens, &mut candidates);
    grids::plain(tokens, &mut candidates);
    grids::flat(tokens, &mut candidates);
    grids::numbered(tokens, &mut candidates);
    lists::plain(tokens, &mut candidates);
    lists::numbered(tokens, &mut candidates);
    lists::digits(tokens, n, &mut candidates);
    squares::pairs(tokens, n, &mut candidates);
    squares::joined_pairs(tokens, &mut candidates);
    squares::chess(tokens, &mut candidates);
    vertical::columns(tokens, n, &mut candidates);
    candidates
}

/// The value of a word of digits. It is `None` past `u32`, alike on every platform.
fn number(word: &str) -> Option<usize> {
    word.parse::<u32>().ok().filter(|_| !word.starts_with('+')).map(|value| value as usize)
}
