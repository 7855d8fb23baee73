//! Boards that are written as the square of each queen. A board has as many rows as queens.

use super::{Format, number};
use crate::board::{Diagram, Solution, Square};
use crate::read::candidate::Candidates;
use crate::read::token::{Role, Token};
use crate::read::{ReadError, Reason};

/// `(0, 1) (1, 3) (2, 0) (3, 2)`: all in one list, all on one line, or each on a line of its own.
pub fn pairs(tokens: &[Token], asked: Option<usize>, candidates: &mut Candidates) {
    let pairs = tokens.iter().enumerate().filter_map(|(at, token)| {
        let mut numbers = token.words().flat_map(|word| word.split('-')).map(number);
        let square = Square::new(numbers.next()??, numbers.next()??);
        (numbers.next().is_none() && token.role != Role::Label).then_some((at, square))
    });
    let mut pairs = pairs.peekable();
    while let Some((start, square)) = pairs.next() {
        let (first, mut last, mut squares) = (&tokens[start], start, vec![square]);
        let depth = first.list_depth();
        while let Some((at, square)) = pairs.next_if(|&(at, square)| {
            let lines = (tokens[at].line - first.line) as usize;
            let is_next_line =
                lines == squares.len() && tokens[at].line == tokens[last].line + 1 && square != squares[0];
            (depth > 0 || lines == 0 || is_next_line)
                && tokens[last + 1..=at].iter().all(|other| other.min_depth >= depth)
        }) {
            last = at;
            squares.push(square);
        }
        let n = squares.len();
        // With words between them, squares that do not go row by row or column by column are a search's log.
        let has_words = last - start >= n;
        let is_in_order =
            squares.is_sorted_by(|a, b| a.row < b.row) || squares.is_sorted_by(|a, b| a.column < b.column);
        if n > 2 || (n == 1 && (depth > 0 || (first.is_enclosed() && asked == Some(1)))) {
            let board = diagram_of_pairs(&squares, first.line);
            let is_solution = board.as_ref().is_ok_and(|board| Solution::try_from(board).is_ok());
            if !has_words || is_in_order || is_solution {
                let is_sure = n > 2 && first.is_enclosed() && !has_words;
                candidates.add(Format::Pairs, start..last + 1, n, is_sure, board);
            }
        }
    }
}

/// Pairs without brackets, all in one token: `1-2 2-4 3-1 4-3`, `0-1,1-3,2-0,3-2` or `1,2 2,4 3,1 4,3`.
pub fn joined_pairs(tokens: &[Token], candidates: &mut Candidates) {
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.role != Role::Label) {
        if let Some(squares) = joined_pairs_in(token.text) {
            let board = diagram_of_pairs(&squares, token.line);
            candidates.add(Format::Pairs, at..at + 1, squares.len(), board.is_ok(), board);
        }
    }
}

/// Three pairs or more, with one separator inside each pair and another between them.
fn joined_pairs_in(text: &str) -> Option<Vec<Square>> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let text = text.trim_matches(|symbol| !is_digit(symbol));
    let separators =
        text.split(is_digit).filter(|gap| !gap.is_empty()).map(|gap| gap.trim_matches([' ', '\n', '"']));
    let (inside, between) = (separators.clone().next()?, separators.clone().nth(1)?);
    let is_separator = |gap: &str| matches!(gap, "" | "," | "-" | "–" | "/" | "→" | "|");
    let alternate =
        separators.zip([inside, between].into_iter().cycle()).all(|(gap, expected)| gap == expected);
    if inside == between || !is_separator(inside) || !is_separator(between) || !alternate {
        return None;
    }
    let words = text.split(|symbol| !is_digit(symbol)).filter(|word| !word.is_empty());
    let numbers: Vec<_> = words.map(number).collect::<Option<_>>()?;
    let (pairs @ [_, _, _, ..], []) = numbers.as_chunks() else { return None };
    Some(pairs.iter().map(|&[row, column]| Square::new(row, column)).collect())
}

/// `a2 b4 c1 d3` or `Qa2, Qb4, …`, with rank 1 at the bottom.
pub fn chess(tokens: &[Token], candidates: &mut Candidates) {
    let file_and_rank = |word: &str| {
        let (file, rank) = word.strip_prefix('Q').unwrap_or(word).split_at_checked(1)?;
        Some(("abcdefghijklmnop".find(&file.to_lowercase())?, number(rank)?))
    };
    for (at, token) in tokens.iter().enumerate() {
        let squares: Option<Vec<_>> = token.words().map(file_and_rank).collect();
        if let Some(squares) = squares.filter(|squares| squares.len() > 2) {
            let n = squares.len();
            let queens = squares.iter().map(|&(file, rank)| Some(Square::new(n.checked_sub(rank)?, file)));
            candidates.add(Format::Chess, at..at + 1, n, n > 3, diagram(n, queens, token.line));
        }
    }
}

/// Rows and columns count from 1, unless a 0 is among them.
fn diagram_of_pairs(squares: &[Square], line: u32) -> Result<Diagram, ReadError> {
    let base = usize::from(squares.iter().all(|square| square.row > 0 && square.column > 0));
    let queens = squares.iter().map(|square| Some(Square::new(square.row - base, square.column - base)));
    diagram(squares.len(), queens, line)
}

fn diagram(n: usize, queens: impl Iterator<Item = Option<Square>>, line: u32) -> Result<Diagram, ReadError> {
    if n > Diagram::MAX {
        return Err(Reason::TooWide { max: Diagram::MAX, found: n }.at(line));
    }
    let mut masks = vec![0; n];
    for queen in queens {
        let queen =
            queen.filter(|queen| queen.row < n && queen.column < n).ok_or(Reason::ListOfSquares.at(line))?;
        masks[queen.row] |= 1 << queen.column;
    }
    Ok(Diagram::from_masks(masks))
}
