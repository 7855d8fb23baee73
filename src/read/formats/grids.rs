//! Boards that are drawn, square by square.

use super::row::{Row, diagram, drop_separators, first_board};
use super::{Format, number};
use crate::board::Diagram;
use crate::read::Reason;
use crate::read::candidate::Candidates;
use crate::read::token::{Role, SPACING, Token};

/// A board in one token: `".Q..", "...Q", "Q...", "..Q."`. In a table, its index may come first.
pub fn strings(tokens: &[Token], candidates: &mut Candidates) {
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !is_one_row(token.text)) {
        let between = separators(token.text);
        let lines = token.text.lines().zip(token.line..);
        let items = lines
            .flat_map(|(text, line)| text.split(between).map(move |item| (item.trim_matches(SPACING), line)));
        let mut items = items.filter(|(item, _)| !item.is_empty()).peekable();
        if let Some((second, _)) = items.clone().nth(1) {
            items.next_if(|(first, _)| number(first).is_some() && first.len() < second.len());
        }
        let rows = items.map(|(item, line)| Row::new(item, at, line));
        let Some(rows) = rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1) else { continue };
        let (board, width) = first_board(&rows);
        if board.len() < width || rows.len() == width {
            add(Format::Strings, board, width, candidates);
        } else if has_queens(&rows) {
            let fault = Reason::TooManyRows { expected: width }.at(rows[width].line);
            candidates.add(Format::Strings, at..at + 1, width, true, Err(fault));
        }
    }
}

/// A row in each token: `. Q . .`.
pub fn plain(tokens: &[Token], candidates: &mut Candidates) {
    each_board(tokens, Some, |rows, width| {
        let first = &tokens[rows[0].at];
        let has_letters = rows.iter().any(Row::has_letter_queen);
        // Alone, `.` ends a sentence and `1` is a number.
        if width > 1 || has_letters || (first.is_enclosed() && first.text == ".") {
            let are_lists = has_letters && first.is_enclosed() && first.depth >= 3;
            add(if are_lists { Format::CellLists } else { Format::Grid }, rows, width, candidates);
        }
    });
}

/// All the squares of a board on one line, with spaces between them: `0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0`.
pub fn flat(tokens: &[Token], candidates: &mut Candidates) {
    for (at, token) in tokens.iter().enumerate() {
        let are_squares = token.words().all(|word| ["0", "1", "Q", "."].contains(&word));
        let squares: Vec<_> = token.words().take_while(|_| are_squares).collect();
        let n = squares.len().isqrt();
        let is_queen = |square: &&str| ["1", "Q"].contains(square);
        // One row of a large board may have as many squares, but only one queen.
        if (4..=Diagram::MAX).contains(&n)
            && n * n == squares.len()
            && squares.iter().copied().filter(is_queen).count() >= n
        {
            let mask = |row: &[&str]| {
                row.iter().rev().fold(0, |mask, square| mask << 1 | u64::from(is_queen(square)))
            };
            let board = Diagram::from_masks(squares.chunks(n).map(mask).collect());
            candidates.add(Format::Grid, at..at + 1, n, true, Ok(board));
        }
    }
}

/// A row in each token after an axis label, which may be repeated on the right: `4 . Q . . 4`.
pub fn numbered(tokens: &[Token], candidates: &mut Candidates) {
    let place = |row: &Row| {
        let label = tokens[row.at].words().next()?;
        number(label).or_else(|| label.parse::<char>().ok().map(|letter| letter as usize))
    };
    each_board(tokens, without_label, |rows, width| {
        let places: Vec<_> = rows.iter().map_while(place).collect();
        let is_axis = places.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1))
            || places.is_sorted_by(|a, b| a.checked_sub(*b) == Some(1));
        if rows.len() >= 3 && places.len() == rows.len() && is_axis {
            add(Format::NumberedGrid, rows, width, candidates);
        }
    });
}

fn without_label(text: &str) -> Option<&str> {
    let (label, row) = text.split_once(SPACING)?;
    // In a matrix, a last 0 or 1 is a square.
    let is_repeated = row.rsplit(SPACING).next() == Some(label) && row.contains(['Q', 'q', '.']);
    Some(if is_repeated { &row[..row.len() - label.len()] } else { row })
}

/// Visits the boards among the tokens that are rows. A heading or the end of a list ends a board.
fn each_board<'a>(
    tokens: &[Token<'a>],
    cells: fn(&'a str) -> Option<&'a str>,
    mut visit: impl FnMut(&[Row], usize),
) {
    let mut flush = |block: &mut Vec<Row>| {
        drop_separators(block);
        let mut rest = &block[..];
        while !rest.is_empty() {
            let (rows, width) = first_board(rest);
            visit(rows, width);
            rest = &rest[rows.len()..];
        }
        block.clear();
    };
    let mut block: Vec<Row> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let Some(row) = cells(token.text).and_then(|text| row_in(tokens, at, text)) else { continue };
        if let Some(last) = block.last() {
            // Words beside a row only name it, as in `row 0: .Q..`.
            let is_heading = |other: &Token| {
                last.line < other.line && other.line < row.line && other.text.contains(char::is_alphanumeric)
            };
            let depth = token.list_depth().max(tokens[last.at].list_depth());
            if tokens[last.at + 1..=at].iter().any(|other| is_heading(other) || other.min_depth < depth) {
                flush(&mut block);
            }
        }
        block.push(row);
    }
    flush(&mut block);
}

fn row_in<'a>(tokens: &[Token], at: usize, text: &'a str) -> Option<Row<'a>> {
    let token = &tokens[at];
    let row = Row::new(text, at, token.line)?;
    let is_number = token.role == Role::Value && text.starts_with(['0', '1']) && !text.contains(SPACING);
    let is_statistic = is_number && !row.has_letter_queen() && !lack_a_row(&tokens[at + 1..], row.width);
    let is_key = token.role == Role::Label && row.width <= 3;
    // A program may pad its queens, as in `.Q ..`, but `--- 1 ---` is no row.
    let is_padded = row.has_letter_queen() && !text.contains([',', '"']) && !token.is_enclosed();
    (!is_statistic && !is_key && (is_one_row(text) || is_padded)).then_some(row)
}

/// Whether the rows before the next label are one short of whole boards. That tells
/// `Solution: 1000` from `Nodes: 1000`.
fn lack_a_row(tokens: &[Token], width: usize) -> bool {
    let unlabelled = tokens.iter().take_while(|token| token.role != Role::Label);
    let rows = unlabelled.filter_map(|token| Row::new(token.text, 0, token.line));
    width > 2 && rows.filter(|row| row.width == width && row.is_marked()).count() % width == width - 1
}

/// What separates the items of a text. Commas and quotes bind less tightly than spaces, as in `". Q", "Q ."`.
fn separators(text: &str) -> &'static [char] {
    if text.contains([',', '"']) { &[',', '"', '\n'] } else { &[' ', '|', '/'] }
}

/// Whether a text is one item, or single symbols.
fn is_one_row(text: &str) -> bool {
    let mut items =
        text.split(separators(text)).map(|item| item.trim_matches(SPACING)).filter(|item| !item.is_empty());
    items.clone().nth(1).is_none() || items.all(|item| item.chars().nth(1).is_none())
}

/// Whether rows are surely a board's, which `10` or `----` need not be.
fn has_queens(rows: &[Row]) -> bool {
    rows.iter().any(Row::has_letter_queen)
        || rows.iter().filter(|row| row.width > 2 && row.is_marked()).count() > 1
}

fn add(format: Format, rows: &[Row], width: usize, candidates: &mut Candidates) {
    let board = diagram(rows, width);
    if board.is_ok() || has_queens(rows) {
        let is_sure = has_queens(rows) || (format == Format::Strings && width > 2);
        candidates.add(format, rows[0].at..rows[rows.len() - 1].at + 1, width, is_sure, board);
    }
}
