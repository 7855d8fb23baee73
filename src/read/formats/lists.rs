//! Boards that are written as the column of each row's queen.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Format, number};
use crate::board::{Diagram, Solution};
use crate::read::Reason;
use crate::read::candidate::Candidates;
use crate::read::token::{Role, Token};

/// What programs print for a row without a queen.
const NO_QUEEN: [&str; 6] = ["-1", "NaN", "None", "null", "nil", "undefined"];

/// A list as it was written, before it is known whether its columns count from 0 or from 1.
#[derive(Clone)]
pub(super) struct List {
    tokens: Range<usize>,
    columns: Vec<Option<usize>>,
    damage: Option<Reason>,
    is_sure: bool,
}

impl List {
    /// Reads entries of which at most one is neither a column nor [`NO_QUEEN`].
    fn new<'a>(at: usize, entries: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut list = Self { tokens: at..at + 1, columns: Vec::new(), damage: None, is_sure: false };
        for entry in entries {
            // The last group of `1,000` is no column.
            let column = number(entry).filter(|_| entry.len() <= 2 || !entry.starts_with('0'));
            if column.is_none() && !NO_QUEEN.contains(&entry) {
                if list.damage.is_some() || entry.starts_with("..") {
                    return None;
                }
                let found = entry.chars().find(|symbol| !symbol.is_ascii_digit())?;
                list.damage = Some(Reason::StrayCharacter { found });
            }
            list.columns.push(column);
        }
        (list.damage.is_none() || list.columns.len() >= 4).then_some(list)
    }

    /// Columns that were gathered from several tokens, and are surely a board's.
    pub fn gathered(tokens: Range<usize>, columns: impl Iterator<Item = usize>) -> Self {
        let columns = columns.map(Some).collect();
        Self { tokens, columns, damage: None, is_sure: true }
    }

    fn numbers(&self) -> impl Iterator<Item = usize> {
        self.columns.iter().flatten().copied()
    }

    /// Whether it could as well be a row of a matrix.
    fn is_bits(&self) -> bool {
        self.numbers().all(|column| column <= 1) && !self.columns.contains(&None)
    }

    /// Column 0 shows that a list counts from 0, and column n that it counts from 1.
    fn votes(&self) -> [usize; 2] {
        [0, self.columns.len()].map(|end| self.numbers().filter(|&column| column == end).count())
    }

    /// The board, if the columns count from `first`.
    fn diagram(&self, first: usize) -> Result<Diagram, Reason> {
        self.damage.map_or(Ok(()), Err)?;
        let n = self.columns.len();
        let mask = |column: &Option<usize>| match *column {
            _ if n > Diagram::MAX => Err(Reason::TooWide { max: Diagram::MAX, found: n }),
            Some(found) if (first..first + n).contains(&found) => Ok(1 << (found - first)),
            Some(found) => Err(Reason::ColumnOffBoard { found, first, last: first + n - 1 }),
            None => Ok(0),
        };
        // Collecting would leave spare capacity in each of what may be millions of boards.
        let mut masks = Vec::with_capacity(n);
        for column in &self.columns {
            masks.push(mask(column)?);
        }
        Ok(Diagram::from_masks(masks))
    }

    pub fn is_solution(&self) -> bool {
        (0..2).any(|first| self.diagram(first).is_ok_and(|board| Solution::try_from(&board).is_ok()))
    }

    /// Marks the list as damaged if it has only columns that `solution` has, but another length. A much shorter
    /// number is a total or a board's number instead.
    fn mark_if_ragged(&mut self, solution: &Self) {
        let (found, expected) = (self.columns.len(), solution.columns.len());
        let is_alike = self.columns.iter().all(|column| solution.columns.contains(column)) && !self.is_bits();
        if found != expected && found >= expected / 2 && is_alike && !self.is_solution() {
            self.damage = Some(Reason::RaggedList { expected, found });
            self.columns.clone_from(&solution.columns);
        }
    }

    /// The label without a number that it follows, such as `Time:` or `Solution:`.
    fn label<'a>(&self, tokens: &[Token<'a>]) -> Option<&'a str> {
        (tokens[self.tokens.start].role == Role::Value).then(|| tokens[self.tokens.start - 1].text)
    }
}

/// The labels that stand before a solution somewhere in the text, and so introduce boards.
fn board_labels<'a>(lists: impl Iterator<Item = List>, tokens: &[Token<'a>]) -> BTreeSet<&'a str> {
    lists.filter_map(|list| list.label(tokens).filter(|_| list.is_solution())).collect()
}

/// `[1, 3, 0, 2]` or `2 4 1 3`.
pub fn plain(tokens: &[Token], candidates: &mut Candidates) {
    let lists = tokens.iter().enumerate().filter_map(|(at, token)| list_in(at, token));
    let board_labels = board_labels(lists.clone(), tokens);
    let lists = lists.filter_map(|mut list| {
        let (at, n) = (list.tokens.start, list.columns.len());
        let token = &tokens[at];
        let is_axis = list.numbers().zip(list.numbers().skip(1)).all(|(column, next)| next == column + 1);
        let is_bare =
            token.words().count() == n && list.label(tokens).is_none_or(|label| board_labels.contains(label));
        list.is_sure = n >= 3 && !list.is_bits() && (token.is_enclosed() || (is_bare && !is_axis));
        // In `[[], []]` a program has lost its boards' rows, whereas `[]` or `{"all": []}` holds no board.
        let is_named =
            at > 0 && tokens[at - 1].role == Role::Label && tokens[at - 1].depth == token.list_depth();
        list.is_sure |= n == 0;
        match n {
            0 => (token.depth > 1 && !is_named).then_some(list),
            1 => list.is_bits().then_some(list),
            _ => Some(list),
        }
    });
    add_all(Format::Columns, lists, tokens, candidates);
}

/// A table whose lines count up: `1  2 4 1 3`, then `2  3 1 4 2`.
pub fn numbered(tokens: &[Token], candidates: &mut Candidates) {
    let lists = tokens.iter().enumerate().filter(|(_, token)| !token.is_enclosed());
    let lists = lists.filter_map(|(at, token)| list_in(at, token)).filter(|list| list.columns.len() > 4);
    // The table's heading may be an axis, which is one shorter.
    let longest = lists.clone().map(|list| list.columns.len()).max();
    let lists = lists.filter(|list| Some(list.columns.len()) == longest);
    let counts_from = |first| lists.clone().zip(first..).all(|(list, place)| list.columns[0] == Some(place));
    if lists.clone().nth(1).is_some() && (counts_from(0) || counts_from(1)) {
        let lists = lists.map(|list| List { columns: list.columns[1..].to_vec(), is_sure: true, ..list });
        add_all(Format::NumberedColumns, lists, tokens, candidates);
    }
}

/// `2413`, which may as well be a count or a time.
pub fn digits(tokens: &[Token], n: Option<usize>, candidates: &mut Candidates) {
    // For n = 1 the only board is `1`, and so is the count that may follow it.
    let needs_one = n.is_none_or(|n| n == 1) && candidates.all.iter().all(|candidate| candidate.size != 1);
    let one = tokens.iter().position(|token| needs_one && token.text == "1" && token.role == Role::Plain);
    let lists = tokens.iter().enumerate().filter_map(|(at, token)| {
        let word = token.text;
        let is_statistic =
            word.contains(|symbol: char| symbol.is_ascii_punctuation() && symbol != '?' || symbol == ' ');
        let has_length = (3..=10).contains(&word.len()) || one == Some(at);
        (token.role != Role::Label && has_length && !is_statistic)
            .then(|| List::new(at, word.split_inclusive(|_| true)))?
    });
    // After a label such as `Time:`, a number is a list only if that label announces a solution somewhere.
    let board_labels = board_labels(lists.clone(), tokens);
    let lists = lists.filter(|list| list.label(tokens).is_none_or(|label| board_labels.contains(label)));
    let solution = lists.clone().find(|list| list.columns.len() > 1 && list.is_solution());
    let lists = lists.filter_map(|mut list| {
        if let Some(solution) = &solution {
            list.mark_if_ragged(solution);
        }
        // Three digits are a count, unless they are a list that lost one.
        (list.columns.len() != 3).then_some(list)
    });
    // Alone it is a count, unless it has the size that was asked for or is a solution.
    let is_board = |list: List| n == Some(list.columns.len()) || list.is_solution();
    if lists.clone().nth(1).is_some() || lists.clone().any(is_board) {
        add_all(Format::Digits, lists, tokens, candidates);
    }
}

/// The list in a token. Words may stand around one that is long enough, as in `Solution 2 4 1 3`.
fn list_in(at: usize, token: &Token) -> Option<List> {
    if token.role == Role::Label || (!token.is_enclosed() && token.words().nth(1).is_none()) {
        return None;
    }
    let is_prose = |word: &&str| number(word).is_none() && !NO_QUEEN.contains(word) && !token.is_enclosed();
    let before = token.words().take_while(is_prose).count();
    let after = token.words().rev().take_while(is_prose).count();
    let length = token.words().count().checked_sub(before + after)?;
    List::new(at, token.words().skip(before).take(length)).filter(|_| length >= 4 || before + after == 0)
}

/// Adds lists, counting their columns as most of those of the same size do.
pub(super) fn add_all(
    format: Format,
    lists: impl Iterator<Item = List> + Clone,
    tokens: &[Token],
    candidates: &mut Candidates,
) {
    let mut votes = BTreeMap::new();
    let may_vote = |list: &List| !list.is_bits() && list.numbers().all(|column| column <= list.columns.len());
    for list in lists.clone().filter(may_vote) {
        let sum = votes.entry(list.columns.len()).or_insert([0, 0]);
        *sum = [sum[0] + list.votes()[0], sum[1] + list.votes()[1]];
    }
    // A list without the first or last column is wrong however it counts. Alone, it is refused as ambiguous.
    let is_alone = lists.clone().nth(1).is_none();
    for list in lists {
        let n = list.columns.len();
        let shared = votes.get(&n).copied().filter(|&sum| sum != [0, 0]);
        let board = match shared.unwrap_or_else(|| list.votes()) {
            [0, 0] if is_alone && n > 0 && !list.columns.contains(&None) => {
                list.diagram(0).and(Err(Reason::AmbiguousColumns))
            }
            [from_0, from_1] => list.diagram(usize::from(from_1 > from_0)),
        };
        let board = board.map_err(|reason| reason.at(tokens[list.tokens.start].line));
        candidates.add(format, list.tokens, n, list.is_sure, board);
    }
}
