//! The terms in which an answer is graded.

use serde::Serialize;

/// An answer in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// Every solution once, and nothing else.
    Correct,
    /// The first few solutions in order, and the right total: the answer to Luogu P1219.
    FirstAndCount,
    /// One solution of several, which is all that many tasks ask for.
    OneBoard,
    /// The number of solutions, with no board or with one as an example: the answer to LeetCode 52.
    RightCount,
    /// A number that is not that of the solutions, alone or after boards that are right.
    WrongCount,
    /// Boards are invalid, repeated or missing.
    Wrong,
    /// Nothing in the text was understood.
    Unread,
}

impl Outcome {
    /// Whether this is a right answer to one of the usual tasks.
    pub const fn is_right(self) -> bool {
        matches!(self, Self::Correct | Self::FirstAndCount | Self::OneBoard | Self::RightCount)
    }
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

/// What is wrong with a board: the first of these that applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// It is not n × n.
    Size,
    /// Two queens attack each other, as some must where there are more than n.
    Clash,
    /// It holds fewer than n queens.
    TooFewQueens,
}
