//! Reads rows of symbols, and groups them into square boards.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::board::Diagram;
use crate::read::normalise::ELLIPSIS;
use crate::read::token::SPACING;
use crate::read::{ReadError, Reason};

const QUEENS: [char; 3] = ['Q', 'q', '1'];
/// Symbols that never stand for a queen. A line of them is an empty row, not a separator.
const DOTS: [char; 3] = ['.', '0', ELLIPSIS];
/// Other usual symbols for an empty square.
const BLANKS: [char; 3] = ['#', '_', '-'];

/// A row as it was written.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    text: &'a str,
    /// The index of its token.
    pub at: usize,
    pub line: u32,
    /// Its width if every `…` is two dots.
    pub width: usize,
    /// How many `…` it has. Each may stand for a third dot.
    ellipses: usize,
}

impl<'a> Row<'a> {
    /// `None` for words. One letter or digit that has no place among symbols is still a row, if a damaged one.
    pub fn new(text: &'a str, at: usize, line: u32) -> Option<Self> {
        let ellipses = text.matches(ELLIPSIS).count();
        let row = Self { text, at, line, width: symbols(text).count() + ellipses, ellipses };
        let strange =
            symbols(text).filter(|&symbol| symbol.is_alphanumeric() && !"Qq01XxOo".contains(symbol));
        let is_digits = symbols(text).all(|symbol| symbol.is_ascii_digit());
        let may_have_a_typo = row.width >= 4 && !is_digits;
        let is_border = text.contains("+-") && !row.has_letter_queen();
        (row.width > 0
            && (strange.count() <= usize::from(may_have_a_typo) || row.has_numbered_queen())
            && !is_border)
            .then_some(row)
    }

    pub fn has_letter_queen(&self) -> bool {
        self.text.contains(['Q', 'q'])
    }

    /// Whether it is zeros and one other digit, as in `0 0 3 0`, where the program numbers its queens.
    fn has_numbered_queen(&self) -> bool {
        let mut others = symbols(self.text).filter(|&symbol| symbol != '0');
        let is_spaced = self.text.split(SPACING).all(|cell| cell.len() <= 1);
        self.width >= 4
            && is_spaced
            && others.next().is_some_and(|symbol| symbol.is_ascii_digit())
            && others.next().is_none()
    }

    /// Whether it seems to hold a queen, whichever symbol stands for one.
    pub fn is_marked(&self) -> bool {
        self.text.contains(QUEENS) || symbols(self.text).min() != symbols(self.text).max()
    }

    const fn fits(&self, width: usize) -> bool {
        self.width <= width && width <= self.width + self.ellipses
    }

    /// The row's queens if these of its `…` are three dots, and the others two.
    fn mask(&self, queens: &[char], long_runs: Range<usize>) -> u64 {
        let (mut mask, mut column, mut run) = (0, 0, 0);
        for symbol in symbols(self.text) {
            mask |= u64::from(queens.contains(&symbol)) << column;
            column += 1;
            if symbol == ELLIPSIS {
                column += 1 + usize::from(long_runs.contains(&run));
                run += 1;
            }
        }
        mask
    }
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|symbol| !SPACING.contains(symbol))
}

/// How often each symbol, or each width, occurs.
fn frequencies<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_insert(0) += 1);
    counts
}

/// Removes the lines that only stand between rows or boards, such as `-----`, `....` or `#1`.
pub fn drop_separators(rows: &mut Vec<Row>) {
    let has_letters = rows.iter().any(Row::has_letter_queen);
    let has_queen = |row: &Row| if has_letters { row.has_letter_queen() } else { row.is_marked() };
    let widths = frequencies(rows.iter().filter(|row| has_queen(row)).map(|row| row.width));
    let Some((&width, _)) = widths.iter().max_by_key(|&(width, count)| width * count) else { return };
    let style = frequencies(rows.iter().filter(|row| has_queen(row)).flat_map(|row| symbols(row.text)));
    let is_in_style = |symbol| style.contains_key(&symbol) || DOTS.contains(&symbol);
    rows.retain(|row| {
        row.has_letter_queen() || (row.fits(width) && (row.is_marked() || symbols(row.text).all(is_in_style)))
    });
    // The lines without a queen that remain may be empty rows. They are separators if the other rows make whole
    // boards.
    let runs = || rows.chunk_by(|first, second| has_queen(first) == has_queen(second));
    let is_whole = |run: &&[Row]| run.len().is_multiple_of(width);
    let is_likely = !rows.len().is_multiple_of(width) || (width >= 4 && runs().count() >= 4);
    if is_likely && runs().all(|run| !has_queen(&run[0]) || is_whole(&run)) {
        *rows = runs().filter(is_whole).flatten().copied().collect();
    }
}

/// The rows of the first board, and its width: the width that most of those rows have.
pub fn first_board<'a, 'text>(rows: &'a [Row<'text>]) -> (&'a [Row<'text>], usize) {
    let widths = rows.iter().take(2).flat_map(|row| row.width..=(row.width + row.ellipses).min(Diagram::MAX));
    let mismatches = |&width: &usize| width - rows.iter().take(width).filter(|row| row.fits(width)).count();
    let width = widths.min_by_key(mismatches).unwrap_or(rows[0].width);
    let gap_before = |index: usize| rows.get(index).map_or(u32::MAX, |row| row.line - rows[index - 1].line);
    // A board with too few rows ends at a gap that is wider than both the usual gap and the one after a full board.
    let most = width.min(rows.len());
    let usual = (1..most).map(gap_before).min().unwrap_or(0).max(gap_before(most)).max(1);
    let height = (1..most).find(|&index| gap_before(index) > usual).unwrap_or(most);
    (&rows[..height], width)
}

/// The symbols that stand for a queen on a board, given how often each symbol occurs on it.
fn queen_symbols(counts: &BTreeMap<char, usize>) -> Vec<char> {
    let count = |symbol: &char| counts.get(symbol).copied().unwrap_or(0);
    let rarest = counts.keys().filter(|symbol| !DOTS.contains(symbol)).min_by_key(|symbol| count(symbol));
    // In `1*11` the ones are the empty squares. In `1-11` they are too many queens.
    let is_board_of_ones = rarest.is_some_and(|symbol| !"1_-".contains(*symbol))
        && 2 * count(&'1') > counts.values().sum::<usize>();
    let has_usual_queen = QUEENS.iter().any(|queen| count(queen) > 0);
    match rarest {
        Some(&symbol) if is_board_of_ones || (!has_usual_queen && counts.len() > 1) => vec![symbol],
        _ => QUEENS.to_vec(),
    }
}

/// The board that some rows make.
pub fn diagram(rows: &[Row], width: usize) -> Result<Diagram, ReadError> {
    if width > Diagram::MAX {
        return Err(Reason::TooWide { max: Diagram::MAX, found: width }.at(rows[0].line));
    }
    if let Some(row) = rows.iter().find(|row| !row.fits(width)) {
        return Err(Reason::RaggedRow { expected: width, found: row.width }.at(row.line));
    }
    if rows.len() < width {
        return Err(Reason::TooFewRows { expected: width, found: rows.len() }.at(rows[0].line));
    }
    let counts = frequencies(rows.iter().flat_map(|row| symbols(row.text)));
    let are_numbered = rows.iter().all(Row::has_numbered_queen);
    let queens = if are_numbered { ('1'..='9').collect() } else { queen_symbols(&counts) };
    // Any other symbol is an empty square, if it is a usual one or occurs often.
    let is_known =
        |symbol: &char| queens.contains(symbol) || DOTS.contains(symbol) || BLANKS.contains(symbol);
    let masks = rows.iter().map(|row| {
        if let Some(found) = symbols(row.text).find(|symbol| !is_known(symbol) && counts[symbol] < width) {
            return Err(Reason::StrayCharacter { found }.at(row.line));
        }
        // Three dots for the first `…` push each queen furthest right, and for the last furthest left.
        // Where those two agree, so does every other choice.
        let long_runs = width - row.width;
        let rightmost = row.mask(&queens, 0..long_runs);
        let is_settled = rightmost == row.mask(&queens, row.ellipses - long_runs..row.ellipses);
        if is_settled { Ok(rightmost) } else { Err(Reason::AmbiguousEllipsis.at(row.line)) }
    });
    masks.collect::<Result<_, _>>().map(Diagram::from_masks)
}
