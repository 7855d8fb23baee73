//! Boards that are written down the page, a queen to a line: `2`, `Column: 2` or `Queen 1 is in column 2`.
//!
//! Logs and tables of counts look the same. So such lines are read only where the text has no other board, all the
//! lines with the same words make whole boards, and one of those is a solution.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::lists::{List, add_all};
use super::{Format, number};
use crate::read::candidate::{Candidates, Confidence};
use crate::read::token::Token;

/// The sizes that are tried, besides the one asked for. A shorter stack is too easily something else.
const SIZES: RangeInclusive<usize> = 4..=12;

/// A line that may place a queen.
struct LineWithNumbers {
    tokens: Range<usize>,
    line_number: u32,
    /// The line's words without the numbers.
    wording: String,
    numbers: Vec<usize>,
}

impl LineWithNumbers {
    fn new(start: usize, tokens: &[Token]) -> Option<Self> {
        let is_list = |token: &Token| {
            token.depth > 0 || (token.words().count() > 1 && token.words().all(|word| number(word).is_some()))
        };
        if tokens.iter().any(is_list) {
            return None;
        }
        let words = || tokens.iter().flat_map(Token::words);
        let is_digit = |symbol: char| symbol.is_ascii_digit();
        let runs = words().flat_map(|word| word.split(|symbol| !is_digit(symbol)));
        let numbers: Vec<_> = runs.filter(|run| !run.is_empty()).map(number).collect::<Option<_>>()?;
        let wording = words().flat_map(|word| word.split(is_digit)).collect();
        let line =
            Self { tokens: start..start + tokens.len(), line_number: tokens[0].line, wording, numbers };
        (!line.numbers.is_empty()).then_some(line)
    }
}

/// Consecutive lines that differ only in their numbers.
struct LineGroup {
    wording: String,
    last_line_number: u32,
    /// The token at which each line starts, and then the one after the last line.
    starts: Vec<usize>,
    /// For each number of a line, its values down the page.
    fields: Vec<Vec<usize>>,
}

impl LineGroup {
    fn new(line: LineWithNumbers) -> Self {
        Self {
            wording: line.wording,
            last_line_number: line.line_number,
            starts: vec![line.tokens.start, line.tokens.end],
            fields: line.numbers.into_iter().map(|number| vec![number]).collect(),
        }
    }

    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    fn is_followed_by(&self, line: &LineWithNumbers) -> bool {
        self.last_line_number + 1 == line.line_number
            && self.wording == line.wording
            && self.fields.len() == line.numbers.len()
    }

    fn push(&mut self, line: LineWithNumbers) {
        self.last_line_number = line.line_number;
        self.starts.push(line.tokens.end);
        for (field, number) in self.fields.iter_mut().zip(line.numbers) {
            field.push(number);
        }
    }

    /// Whether it makes whole boards of this size, and has at most their total left over.
    fn is_whole(&self, size: usize, total: usize) -> bool {
        let ends_with_total = matches!(&self.fields[..], [only] if only.last() == Some(&total));
        self.len().is_multiple_of(size) || (self.len() % size == 1 && ends_with_total)
    }

    /// One number of each line is the column. Any others count the rows or the queens.
    fn board(&self, lines: Range<usize>) -> Option<List> {
        let mut fields = self.fields.iter().map(|field| &field[lines.clone()]);
        let counts_up = |field: &[usize]| field.is_sorted_by(|a, b| b.checked_sub(*a) == Some(1));
        let mut others = fields.clone().filter(|field| !counts_up(field));
        let columns = others.next().or(fields.next_back())?;
        let tokens = self.starts[lines.start]..self.starts[lines.end];
        others.next().is_none().then(|| List::gathered(tokens, columns.iter().copied()))
    }
}

pub fn columns(tokens: &[Token], n: Option<usize>, candidates: &mut Candidates) {
    if candidates.all.iter().any(|candidate| candidate.size > 1 && candidate.confidence >= Confidence::Board)
    {
        return;
    }
    let groups = groups(tokens);
    let mut by_wording: BTreeMap<&str, Vec<&LineGroup>> = BTreeMap::new();
    for group in &groups {
        by_wording.entry(&group.wording).or_default().push(group);
    }
    let sizes = SIZES.chain(n.filter(|n| n > SIZES.end()));
    let ways = by_wording.values().flat_map(|groups| sizes.clone().filter_map(|size| boards(groups, size)));
    let rated = ways.map(|lists| (lists.clone().filter(List::is_solution).count(), lists));
    if let Some((1.., lists)) = rated.max_by_key(|(solutions, _)| *solutions) {
        add_all(Format::Columns, lists, tokens, candidates);
    }
}

/// The groups of two lines or more.
fn groups(tokens: &[Token]) -> Vec<LineGroup> {
    let (mut groups, mut start) = (Vec::<LineGroup>::new(), 0);
    let is_lone = |group: &mut LineGroup| group.len() == 1;
    for tokens in tokens.chunk_by(|first, second| first.line == second.line) {
        match (LineWithNumbers::new(start, tokens), groups.last_mut()) {
            (Some(line), Some(group)) if group.is_followed_by(&line) => group.push(line),
            (Some(line), _) => {
                groups.pop_if(is_lone);
                groups.push(LineGroup::new(line));
            }
            (None, _) => {}
        }
        start += tokens.len();
    }
    groups.pop_if(is_lone);
    groups
}

/// Groups as boards of one size, if all of their lines make such boards.
fn boards(groups: &[&LineGroup], size: usize) -> Option<impl Iterator<Item = List> + Clone> {
    let total = groups.iter().map(|group| group.len() / size).sum();
    let lists = groups.iter().flat_map(move |group| {
        (0..group.len() / size).map(move |at| group.board(at * size..(at + 1) * size))
    });
    let are_boards =
        groups.iter().all(|group| group.is_whole(size, total)) && lists.clone().all(|list| list.is_some());
    are_boards.then(|| lists.flatten())
}
