//! Compares what was read with the solutions.

use serde::Serialize;

use super::pattern::{self, Pattern};
use super::{Duplicate, Fault, Invalid, MAX_CHECKED, Report};
use crate::board::{Diagram, Filter, Size, Solution, Square};
use crate::read::{Format, ParsedOutput};
use crate::search::Solutions;

/// All that can be said of an answer.
pub(crate) struct Verdict {
    pub n: usize,
    pub outcome: Outcome,
    pub totals: Totals,
    pub pattern: Option<Pattern>,
    pub right_for: Option<usize>,
    pub reading: ParsedOutput,
    /// What each of the reading's distinct boards is, if it was written.
    pub standings: Vec<Option<Standing>>,
    missing: Vec<Solution>,
}

/// An answer in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// Every solution once, and nothing else.
    Correct,
    /// One solution of several, which is all that many tasks ask for.
    OneBoard,
    /// No boards, but their number: the answer to LeetCode 52.
    RightCount,
    /// No boards, and a number that is not theirs.
    WrongCount,
    /// Boards are invalid, repeated or missing.
    Wrong,
    /// Nothing in the text was understood.
    Unread,
}

/// How many boards there are of each kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Totals {
    /// The solutions that there are.
    pub expected: usize,
    /// The boards that were read.
    pub read: usize,
    /// The different solutions among those read.
    pub right: usize,
    /// The boards that are no solutions.
    pub invalid: usize,
    /// Those of the invalid that are not n × n.
    pub wrong_size: usize,
    /// The solutions that were written before.
    pub duplicates: usize,
    /// The solutions that were not written.
    pub missing: usize,
}

/// What one board is, wherever it was written.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub(crate) enum Standing {
    /// `first` is the place of its first copy.
    Solution {
        first: usize,
    },
    Invalid {
        fault: Fault,
        clash: Option<[Square; 2]>,
    },
}

impl Verdict {
    /// Lists every solution, so the size should be at most [`MAX_CHECKED`].
    pub fn new(size: Size, reading: ParsedOutput) -> Self {
        let (mut standings, mut found) = (vec![None; reading.distinct.len()], Vec::new());
        let mut totals = Totals { read: reading.places.len(), ..Totals::default() };
        for (place, &[_, index]) in reading.places.iter().enumerate() {
            let board = &reading.distinct[index as usize];
            match *standings[index as usize].get_or_insert_with(|| standing(size, board, place)) {
                Standing::Solution { first } if first == place => found.extend(Solution::try_from(board)),
                Standing::Solution { .. } => totals.duplicates += 1,
                Standing::Invalid { fault, .. } => {
                    totals.invalid += 1;
                    totals.wrong_size += usize::from(fault == Fault::Size);
                }
            }
        }
        found.sort_unstable();
        let missing: Vec<_> =
            solutions(size).filter(|solution| found.binary_search(solution).is_err()).collect();
        totals.right = found.len();
        totals.missing = missing.len();
        totals.expected = totals.right + totals.missing;
        let outcome = outcome(&reading, totals);
        let pattern = pattern::find(size, &reading, totals, &found, &missing);
        let is_wrong = matches!(outcome, Outcome::Wrong | Outcome::WrongCount);
        let right_for = if is_wrong { other_size(size, &reading) } else { None };
        Self { n: size.get(), outcome, totals, pattern, right_for, reading, standings, missing }
    }

    /// The faults, with each list cut to `limit` boards.
    pub fn report(&self, limit: usize) -> Report {
        let (mut invalid, mut duplicates) = (Vec::new(), Vec::new());
        for (index, &[line, distinct]) in self.reading.places.iter().enumerate() {
            let (line, board) = (line as usize, &self.reading.distinct[distinct as usize]);
            match self.standings[distinct as usize] {
                Some(Standing::Solution { first }) if first != index && duplicates.len() < limit => {
                    duplicates.push(Duplicate { index, line, first, board: board.clone() });
                }
                Some(Standing::Invalid { fault, clash }) if invalid.len() < limit => {
                    invalid.push(Invalid { index, line, board: board.clone(), fault, clash });
                }
                _ => {}
            }
        }
        let missing = self.missing.iter().take(limit).map(Diagram::from).collect();
        let Totals { expected, read, .. } = self.totals;
        Report { correct: self.outcome == Outcome::Correct, expected, read, invalid, duplicates, missing }
    }
}

fn solutions(size: Size) -> Solutions {
    Solutions::new(&Filter::All(size))
}

fn standing(size: Size, board: &Diagram, place: usize) -> Standing {
    if board.n() != size.get() {
        return Standing::Invalid { fault: Fault::Size, clash: None };
    }
    let queens: Vec<_> = board.queens().collect();
    let clash = Square::clashes(&queens).next();
    match clash {
        Some(_) => Standing::Invalid { fault: Fault::Clash, clash },
        None if queens.len() < size.get() => Standing::Invalid { fault: Fault::TooFewQueens, clash },
        None => Standing::Solution { first: place },
    }
}

fn outcome(reading: &ParsedOutput, totals: Totals) -> Outcome {
    match reading.format {
        None => Outcome::Unread,
        Some(Format::Count) if reading.count != Some(totals.expected as u64) => Outcome::WrongCount,
        Some(Format::Count) if totals.expected > 0 => Outcome::RightCount,
        _ if totals.right == totals.read && totals.missing == 0 => Outcome::Correct,
        _ if totals.right == 1 && totals.read == 1 => Outcome::OneBoard,
        _ => Outcome::Wrong,
    }
}

/// The size, other than the one asked for, of which these are all the solutions or this is the count.
fn other_size(asked: Size, reading: &ParsedOutput) -> Option<usize> {
    let has_exactly = |n, count: u64| {
        let size = Size::at_most(n, MAX_CHECKED).ok().filter(|&size| size != asked);
        let enough = usize::try_from(count + 1).unwrap_or(usize::MAX);
        size.is_some_and(|size| solutions(size).take(enough).count() as u64 == count)
    };
    if let Some(count) = reading.count {
        // The counts below n = 4 are 0 and 1, which a broken program gives for any n.
        return (4..=MAX_CHECKED).find(|&n| has_exactly(n, count));
    }
    let n = reading.size()?;
    let mut is_seen = vec![false; reading.distinct.len()];
    let are_all_new_solutions = reading.places.iter().all(|&[_, index]| {
        let board = &reading.distinct[index as usize];
        !std::mem::replace(&mut is_seen[index as usize], true)
            && board.n() == n
            && Solution::try_from(board).is_ok()
    });
    (are_all_new_solutions && has_exactly(n, reading.places.len() as u64)).then_some(n)
}
