//! All that is said of a pasted output.

use serde::Serialize;

use super::answer::Answer;
use super::grade::{BoardStatus, Grade, MAX_CHECKED};
use super::{Fault, Outcome, Pattern, Totals, pattern};
use crate::board::{Diagram, Filter, Size, Solution, Square};
use crate::read::{Format, Lookalike, ParsedOutput, ReadError};
use crate::search::Solutions;

/// How a program's output compares with the solutions, and what its faults have in common.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    /// The size that the output was checked for.
    pub n: usize,
    /// Whether the outcome is [`Outcome::Correct`] or [`Outcome::FirstAndCount`]. A bare count is not enough.
    pub correct: bool,
    /// The answer in a word.
    pub outcome: Outcome,
    /// From 0 to 1: the right boards, as a share of those expected and of all that is wrong besides.
    pub score: f64,
    /// How many solutions there are.
    pub expected: usize,
    /// How many boards the answer holds.
    pub read: usize,
    /// How many more boards were left out, as steps of the search.
    pub ignored: usize,
    /// The boards that are no solutions, in the order written.
    pub invalid: Vec<Invalid>,
    /// The solutions that were written before, in the order written.
    pub duplicates: Vec<Duplicate>,
    /// The solutions that the output lacks, in order.
    pub missing: Vec<Diagram>,
    /// How many boards there are of each kind.
    pub totals: Totals,
    /// What the faults have in common, where that points to a bug.
    pub pattern: Option<Pattern>,
    /// Another n for which the answer would be right.
    pub right_for: Option<usize>,
    /// The format that best explains the text.
    pub format: Option<Format>,
    /// Another format that explains it as well, with other boards.
    pub rival: Option<Format>,
    /// The number of solutions that the text gives, alone or beside its boards.
    pub count: Option<u64>,
    /// What the text, or the part that was skipped, seems to be.
    pub looks_like: Option<Lookalike>,
    /// The first and the last line of each stretch that was skipped.
    pub skipped: Vec<[u32; 2]>,
}

/// A board that is no solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Invalid {
    /// Its index among the boards read, from 0.
    pub index: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The board.
    pub board: Diagram,
    /// What is wrong with it.
    pub fault: Fault,
    /// For [`Fault::Clash`], the first two queens, in reading order, that attack each other.
    pub clash: Option<[Square; 2]>,
}

/// A solution written once more.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Duplicate {
    /// Its index among the boards read, from 0.
    pub index: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The index of its first copy.
    pub first: usize,
    /// The board.
    pub board: Diagram,
}

/// Compares the boards in a text, in any order, with the solutions for n.
///
/// ```
/// use nqueens::judge::{Pattern, explain};
///
/// assert_eq!(explain(4, "[2, 0, 3, 1]")?.missing[0].rows(), [".Q..", "...Q", "Q...", "..Q."]);
/// assert_eq!(explain(4, "1 3 0 2\n1 3 0 2")?.pattern, Some(Pattern::AllSame));
/// # Ok::<(), nqueens::read::ReadError>(())
/// ```
///
/// # Errors
/// [`ReadError::Size`] for n above 12, and those of [`parse_boards`](crate::read::parse_boards).
pub fn explain(n: usize, text: &str) -> Result<Explanation, ReadError> {
    Ok(grade_pasted(n, text)?.explain(usize::MAX))
}

/// As [`explain`], for the size that most of the boards have. `fallback_n` serves where no board has a row.
///
/// # Errors
/// [`ReadError::Size`] if that size is above 12, and those of [`parse_boards`](crate::read::parse_boards).
pub fn explain_guessing_size(fallback_n: usize, text: &str) -> Result<Explanation, ReadError> {
    Ok(grade_pasted_guessing_size(fallback_n, text)?.explain(usize::MAX))
}

pub(crate) fn grade_pasted(n: usize, text: &str) -> Result<Grade, ReadError> {
    let size = Size::at_most(n, MAX_CHECKED)?;
    Grade::of_text(text, Some(n), None, |_| Ok(size))
}

pub(crate) fn grade_pasted_guessing_size(fallback_n: usize, text: &str) -> Result<Grade, ReadError> {
    let size_for =
        |answer: &Answer| Ok(Size::at_most(answer.output.size().unwrap_or(fallback_n), MAX_CHECKED)?);
    Grade::of_text(text, Some(fallback_n), None, size_for)
}

impl Grade {
    /// The explanation, with each of its lists cut to `limit` entries.
    pub(crate) fn explain(&self, limit: usize) -> Explanation {
        let (output, outcome, totals) = (&self.answer.output, self.outcome, self.totals);
        let (invalid, duplicates) = self.faulty_boards(limit);
        let correct = matches!(outcome, Outcome::Correct | Outcome::FirstAndCount);
        let faults = totals.invalid + totals.duplicates + usize::from(outcome == Outcome::WrongCount);
        let is_wrong = matches!(outcome, Outcome::Wrong | Outcome::WrongCount);
        Explanation {
            n: self.size.get(),
            correct,
            outcome,
            score: if correct { 1.0 } else { totals.right as f64 / (totals.expected + faults).max(1) as f64 },
            expected: totals.expected,
            read: totals.read,
            ignored: self.ignored,
            invalid,
            duplicates,
            missing: self.missing.iter().take(limit).map(Diagram::from).collect(),
            totals,
            pattern: pattern::find(self),
            right_for: is_wrong.then(|| other_size(self.size, output)).flatten(),
            format: output.format,
            rival: output.rival,
            count: self.count(),
            looks_like: output.looks_like,
            skipped: output.skipped.iter().copied().take(limit).collect(),
        }
    }

    fn faulty_boards(&self, limit: usize) -> (Vec<Invalid>, Vec<Duplicate>) {
        let output = &self.answer.output;
        let (mut invalid, mut duplicates) = (Vec::new(), Vec::new());
        for (index, &[line, distinct]) in output.places.iter().enumerate() {
            let (line, board) = (line as usize, &output.distinct[distinct as usize]);
            match self.statuses[distinct as usize] {
                Some(BoardStatus::Solution { first }) if first != index && duplicates.len() < limit => {
                    duplicates.push(Duplicate { index, line, first, board: board.clone() });
                }
                Some(BoardStatus::Invalid { fault, clash }) if invalid.len() < limit => {
                    invalid.push(Invalid { index, line, board: board.clone(), fault, clash });
                }
                _ => {}
            }
        }
        (invalid, duplicates)
    }
}

/// The size, other than the one asked for, of which these are all the solutions or this is the count.
fn other_size(asked: Size, output: &ParsedOutput) -> Option<usize> {
    let has_exactly = |n, count: u64| {
        let size = Size::at_most(n, MAX_CHECKED).ok().filter(|&size| size != asked);
        let enough = usize::try_from(count + 1).unwrap_or(usize::MAX);
        size.is_some_and(|size| Solutions::new(&Filter::All(size)).take(enough).count() as u64 == count)
    };
    if let Some(count) = output.count {
        // The counts below n = 4 are 0 and 1, which a broken program gives for any n.
        return (4..=MAX_CHECKED).find(|&n| has_exactly(n, count));
    }
    let n = output.size()?;
    let mut is_seen = vec![false; output.distinct.len()];
    let are_all_new_solutions = output.places.iter().all(|&[_, index]| {
        let board = &output.distinct[index as usize];
        !std::mem::replace(&mut is_seen[index as usize], true)
            && board.n() == n
            && Solution::try_from(board).is_ok()
    });
    (are_all_new_solutions && has_exactly(n, output.places.len() as u64)).then_some(n)
}
