//! What the parsers find. A text may hold millions of boards, so a find is small and equal boards are kept once.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Format, ReadError};
use crate::board::{Diagram, Solution};

/// How well a find explains its part of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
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
pub struct Find {
    /// The indexes of its phrases.
    pub phrases: Range<u32>,
    /// Its index in [`Finds::into_boards`] or, if it is damaged, in [`Finds::faults`].
    pub index: u32,
    pub format: Format,
    pub size: u8,
    pub merit: Merit,
}

impl Find {
    pub const fn span(&self) -> Range<usize> {
        self.phrases.start as usize..self.phrases.end as usize
    }

    pub const fn is_damaged(&self) -> bool {
        matches!(self.merit, Merit::Unlikely | Merit::Damaged)
    }
}

/// The finds of all the parsers.
#[derive(Default)]
pub struct Finds {
    pub all: Vec<Find>,
    pub faults: Vec<ReadError>,
    /// Each different board, with its index.
    boards: BTreeMap<Diagram, u32>,
}

impl Finds {
    /// Notes a board of `size` rows, or what spoils it. `is_sure` says that it can be nothing but a board.
    pub fn add(
        &mut self,
        format: Format,
        phrases: Range<usize>,
        size: usize,
        is_sure: bool,
        board: Result<Diagram, ReadError>,
    ) {
        let (index, merit) = match board {
            Ok(board) => {
                let merit = match is_sure {
                    _ if board.n() > 0 && Solution::try_from(&board).is_ok() => Merit::Solution,
                    true => Merit::Board,
                    false => Merit::Doubtful,
                };
                let next_index = self.boards.len() as u32;
                (*self.boards.entry(board).or_insert(next_index), merit)
            }
            Err(fault) => {
                self.faults.push(fault);
                (self.faults.len() as u32 - 1, if is_sure { Merit::Damaged } else { Merit::Unlikely })
            }
        };
        let size = size.min(Diagram::MAX + 1) as u8;
        self.all.push(Find { phrases: phrases.start as u32..phrases.end as u32, index, format, size, merit });
    }

    /// The different boards, in the order in which they were first added.
    pub fn into_boards(self) -> Vec<Diagram> {
        drop(self.all);
        let mut boards = vec![Diagram::from_masks(Vec::new()); self.boards.len()];
        self.boards.into_iter().for_each(|(board, index)| boards[index as usize] = board);
        boards
    }
}
