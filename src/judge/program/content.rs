//! The boards and counts in an answer, whether it was returned or printed.

use std::collections::BTreeSet;

use serde::Serialize;

use super::data::Data;
use crate::board::{Diagram, Filter, Size, Solution, Square};
use crate::read::read;
use crate::search::Solutions;

/// Above this size the solutions are not counted, and only single boards can be judged.
pub(super) const MAX_COUNTED: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Scope {
    All,
    One,
    Count,
    Nothing,
}

/// The totals of an answer. For a count, `given` is the number itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(super) struct Answer {
    pub scope: Scope,
    pub expected: Option<u64>,
    pub given: u64,
    pub right: u64,
    pub invalid: u64,
    pub duplicates: u64,
    pub missing: u64,
}

impl Answer {
    pub fn is_right(&self) -> bool {
        match self.scope {
            Scope::All => {
                self.given == self.right && self.missing == 0 && (self.expected.is_some() || self.right > 0)
            }
            Scope::One => self.right == 1,
            Scope::Count => Some(self.given) == self.expected,
            Scope::Nothing => false,
        }
    }
}

/// An answer before it is judged.
#[derive(Debug, Clone, Default)]
pub(super) struct Content {
    /// `None` for a board that is not square.
    pub boards: Vec<Option<Diagram>>,
    /// The numbers that it gives as the total: one where there are no boards, and any number beside them.
    pub counts: Vec<u64>,
}

impl Content {
    /// LeetCode's own form: a list of boards, each a list of strings.
    pub fn of_strings(data: &Data) -> Option<Self> {
        let board = |board: &Data| {
            let text = |row: &Data| if let Data::Text(text) = row { Some(text.clone()) } else { None };
            let rows: Vec<_> = board.list()?.iter().map(text).collect::<Option<_>>()?;
            Some(Diagram::from_rows(&rows).ok())
        };
        let boards: Vec<_> = data.list()?.iter().map(board).collect::<Option<_>>()?;
        Some(Self { counts: if boards.is_empty() { vec![0] } else { vec![] }, boards })
    }

    pub fn of_text(text: &str, n: Option<usize>) -> Self {
        let Some(reading) = read(text, n).ok().filter(|_| !text.trim().is_empty()) else {
            return Self::default();
        };
        let boards: Vec<_> = reading.boards().map(|(_, board)| Some(board.clone())).collect();
        let mut counts = Vec::from_iter(reading.count);
        if !boards.is_empty() {
            let lines: Vec<_> = text.lines().collect();
            let skipped = reading.skipped.iter().flat_map(|&[first, last]| first as usize - 1..last as usize);
            // A heading such as "Solution 2" is no total, and would not be read as one.
            let totals = skipped.filter_map(|line| read(lines.get(line)?, n).ok()?.count);
            counts.extend(totals.filter(|&count| count > 0));
        }
        Self { boards, counts }
    }

    pub fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.counts.is_empty()
    }

    pub fn shows_no_queen(&self) -> bool {
        let is_bare =
            |board: &Option<Diagram>| board.as_ref().is_some_and(|board| board.queens().next().is_none());
        self.boards.iter().all(is_bare) && self.counts.iter().all(|&count| count == 0)
    }

    pub fn sizes(&self) -> BTreeSet<usize> {
        self.boards.iter().flatten().map(Diagram::n).collect()
    }

    /// Without what a program may print as it goes: boards still being filled, and lists of other lengths.
    pub fn without_progress(&self, n: usize) -> Self {
        let is_finished = |board: &Diagram| {
            let queens: Vec<_> = board.queens().collect();
            board.n() == n && (queens.len() >= n || Square::clashes(&queens).next().is_some())
        };
        let boards = self.boards.iter().filter(|board| board.as_ref().is_none_or(is_finished));
        Self { boards: boards.cloned().collect(), counts: self.counts.clone() }
    }

    /// A board that is shown again and again, as by one method after another, is one board, unless a total counts
    /// the copies.
    pub fn without_echoes(mut self) -> Self {
        let are_alike = self.boards.windows(2).all(|pair| pair[0] == pair[1]);
        if are_alike && !self.counts.contains(&(self.boards.len() as u64)) {
            self.boards.truncate(1);
        }
        self
    }

    pub fn totals(&self, size: Size, may_give_one: bool) -> Answer {
        let n = size.get();
        let expected = (n <= MAX_COUNTED).then(|| Solutions::new(&Filter::All(size)).count() as u64);
        let of_size = self.boards.iter().flatten().filter(|board| board.n() == n);
        let valid: Vec<_> = of_size.filter_map(|board| Solution::try_from(board).ok()).collect();
        let (given, right) = (self.boards.len() as u64, BTreeSet::from_iter(&valid).len() as u64);
        let (invalid, duplicates) = (given - valid.len() as u64, valid.len() as u64 - right);
        let missing = expected.map_or(0, |expected| expected - right);
        let answer = Answer { scope: Scope::All, expected, given, right, invalid, duplicates, missing };
        // A script may print a few boards as examples, and the total.
        let states_total =
            may_give_one && given == right && expected.is_some_and(|all| self.counts.contains(&all));
        match self.counts.first() {
            Some(&count) if given == 0 && count > 0 => Answer { scope: Scope::Count, given: count, ..answer },
            _ if states_total && missing > 0 => {
                Answer { scope: Scope::Count, given: right + missing, ..answer }
            }
            _ if may_give_one && given == 1 && expected != Some(right) => {
                Answer { scope: Scope::One, ..answer }
            }
            _ => answer,
        }
    }
}
