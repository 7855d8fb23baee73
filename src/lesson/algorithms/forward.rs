//! `forward`: forward checking. Each open row keeps the squares that no queen attacks. A new queen removes the
//! squares that it attacks from every open row, so a row with none left is noticed at once, however far down it is.

use std::marker::PhantomData;
use std::ops::ControlFlow;

use super::attacked;
use crate::board::{Size, Square, bits};
use crate::lesson::walk::{Backtracking, Event, Flow, Visitor, Walk};
use crate::lesson::{AlgorithmState, StepKind};

/// The rows that have no queen yet, and the squares left to them.
#[derive(Clone, Copy)]
pub(super) struct OpenRows {
    /// One bit for each open row.
    open: u32,
    /// For each row, one bit for each remaining column.
    remaining: [u32; Size::MAX],
}

impl OpenRows {
    /// From the top.
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.open)
    }

    /// How many squares a row has left.
    pub const fn squares_in(&self, row: usize) -> usize {
        self.remaining[row].count_ones() as usize
    }
}

/// The rule for which open row is filled next.
pub(super) trait RowOrder {
    /// Whether choosing is a step of its own.
    const SHOWS_CHOICE: bool;

    fn next_row(open: &OpenRows) -> Option<usize>;
}

/// Fills the rows from the top.
pub(super) struct Topmost;

impl RowOrder for Topmost {
    const SHOWS_CHOICE: bool = false;

    fn next_row(open: &OpenRows) -> Option<usize> {
        open.rows().next()
    }
}

pub(super) struct Forward<O> {
    order: PhantomData<O>,
    n: usize,
    rows: OpenRows,
    /// The columns that the latest filter step removed.
    removed: u32,
}

impl<O: RowOrder> Forward<O> {
    /// Removes the squares that a queen attacks from each open row. Gives `false` at the first row left with none.
    fn filter(&mut self, queen: Square, walk: &mut Walk<Self, impl Visitor<Self>>) -> ControlFlow<(), bool> {
        for row in self.rows.rows() {
            // The lesson's code compares each remaining square with the queen. A mask does all those checks at
            // once.
            walk.count_checks(self.rows.squares_in(row));
            self.removed = self.rows.remaining[row] & attacked(queen, row);
            self.rows.remaining[row] &= !self.removed;
            walk.step(self, Event::on_row(StepKind::Filter, row))?;
            if self.rows.remaining[row] == 0 {
                return ControlFlow::Continue(false);
            }
        }
        ControlFlow::Continue(true)
    }
}

impl<O: RowOrder> Backtracking for Forward<O> {
    const MAKES_CHECKS: bool = true;

    fn new(size: Size) -> Self {
        let rows = OpenRows { open: size.mask(), remaining: [size.mask(); Size::MAX] };
        Self { order: PhantomData, n: size.get(), rows, removed: 0 }
    }

    fn search(&mut self, walk: &mut Walk<Self, impl Visitor<Self>>) -> Flow {
        let row = self.next_row(walk.queens());
        if O::SHOWS_CHOICE {
            walk.step(self, Event::on_row(StepKind::Choose, row))?;
        }
        let saved = self.rows;
        for column in bits(saved.remaining[row]) {
            let square = Square::new(row, column);
            self.rows.open &= !(1 << row);
            walk.step(self, Event::on_square(StepKind::Place, square))?;

            if self.filter(square, walk)? {
                walk.call(self)?;
            }

            self.rows = saved;
            walk.step(self, Event::on_square(StepKind::Undo, square))?;
        }
        Flow::Continue(())
    }

    fn state(&self, _: &[Square], last: Option<Event>) -> AlgorithmState {
        let mut remaining = vec![None; self.n];
        for row in self.rows.rows() {
            remaining[row] = Some(bits(self.rows.remaining[row]).collect());
        }
        let filtered = last.is_some_and(|event| event.kind == StepKind::Filter);
        AlgorithmState::Remaining {
            remaining,
            removed: if filtered { bits(self.removed).collect() } else { Vec::new() },
        }
    }

    fn next_row(&self, _: &[Square]) -> usize {
        O::next_row(&self.rows).expect("a board that is not full has an open row")
    }
}
