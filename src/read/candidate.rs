//! Possible boards, as the parsers report them. A text may hold millions, so equal boards are stored once.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Format, ReadError};
use crate::board::{Diagram, Solution};

/// How sure it is that a candidate is a board. The value is its weight when the formats are ranked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// It would be a damaged board, but is more likely something else: `4 2`.
    Unlikely = 0,
    /// It is a wrong board, or something else: `1234`, four lines of `----`.
    Doubtful = 1,
    /// It is surely meant as a board, but cannot be read as one.
    Damaged = 2,
    /// It is surely a board.
    Board = 3,
    /// It is a solution, which does not happen by chance.
    Solution = 4,
}

/// Something that could be a board.
#[derive(Clone)]
pub struct Candidate {
    /// The indexes of its tokens.
    pub tokens: Range<u32>,
    /// Its index in [`Candidates::into_boards`] or, if it is damaged, in [`Candidates::faults`].
    pub index: u32,
    pub format: Format,
    pub size: u8,
    pub confidence: Confidence,
}

impl Candidate {
    pub const fn span(&self) -> Range<usize> {
        self.tokens.start as usize..self.tokens.end as usize
    }

    pub const fn is_damaged(&self) -> bool {
        matches!(self.confidence, Confidence::Unlikely | Confidence::Damaged)
    }
}

/// The candidates of all the parsers.
#[derive(Default)]
pub struct Candidates {
    pub all: Vec<Candidate>,
    pub faults: Vec<ReadError>,
    /// Each different board, with its index.
    boards: BTreeMap<Diagram, u32>,
}

impl Candidates {
    /// Adds a board of `size` rows, or the error that damages it. `is_sure` says that the text can be nothing but a
    /// board.
    pub fn add(
        &mut self,
        format: Format,
        tokens: Range<usize>,
        size: usize,
        is_sure: bool,
        board: Result<Diagram, ReadError>,
    ) {
        let (index, confidence) = match board {
            Ok(board) => {
                let confidence = match is_sure {
                    _ if board.n() > 0 && Solution::try_from(&board).is_ok() => Confidence::Solution,
                    true => Confidence::Board,
                    false => Confidence::Doubtful,
                };
                let next_index = self.boards.len() as u32;
                (*self.boards.entry(board).or_insert(next_index), confidence)
            }
            Err(fault) => {
                self.faults.push(fault);
                (
                    self.faults.len() as u32 - 1,
                    if is_sure { Confidence::Damaged } else { Confidence::Unlikely },
                )
            }
        };
        let size = size.min(Diagram::MAX + 1) as u8;
        self.all.push(Candidate {
            tokens: tokens.start as u32..tokens.end as u32,
            index,
            format,
            size,
            confidence,
        });
    }

    /// The different boards, in the order in which they were first added.
    pub fn into_boards(self) -> Vec<Diagram> {
        drop(self.all);
        let mut boards = vec![Diagram::from_masks(Vec::new()); self.boards.len()];
        self.boards.into_iter().for_each(|(board, index)| boards[index as usize] = board);
        boards
    }
}
