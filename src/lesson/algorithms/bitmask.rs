//! `bitmask`: three words hold the attacked squares of one row, and a shift carries the diagonals to
//! the next. The free squares come out together, so no attacked square is ever looked at.

use crate::board::{Size, Square, Threats};
use crate::lesson::walk::{Backtracking, Event, Flow, Visitor, Walk};
use crate::lesson::{AlgorithmState, Masks, StepKind};

/// The masks computed for each queen: the free squares that remain, and three for the next row.
const MASKS_PER_QUEEN: usize = 4;

/// The variables of one call.
#[derive(Clone, Copy)]
pub(super) struct Bitmask {
    /// One bit for each column.
    all: u32,
    row: usize,
    threats: Threats,
    /// The free squares still to be tried.
    free: u32,
}

impl Bitmask {
    /// The variables of the next call, after a queen in `column`.
    const fn below(self, column: usize) -> Self {
        let threats = self.threats.below(1 << column);
        Self { all: self.all, row: self.row + 1, threats, free: threats.free(self.all) }
    }

    const fn masks(self) -> Masks {
        let Threats { columns, rightward, leftward } = self.threats;
        Masks { row: self.row, columns, rightward: rightward & self.all, leftward, free: self.free }
    }
}

impl Backtracking for Bitmask {
    const MAKES_CHECKS: bool = false;

    fn new(size: Size) -> Self {
        Self { all: size.mask(), row: 0, threats: Threats::default(), free: size.mask() }
    }

    fn search(&mut self, walk: &mut Walk<Self, impl Visitor<Self>>) -> Flow {
        self.free = self.threats.free(self.all);
        walk.count_operations(1);
        walk.step(self, Event::on_row(StepKind::Free, self.row))?;
        while self.free != 0 {
            let square = Square::new(self.row, self.free.trailing_zeros() as usize);
            self.free &= self.free - 1;
            walk.count_operations(MASKS_PER_QUEEN);
            walk.step(self, Event::on_square(StepKind::Place, square))?;

            walk.call(&mut self.below(square.column))?;

            walk.step(self, Event::on_square(StepKind::Undo, square))?;
        }
        Flow::Continue(())
    }

    fn state(&self, _: &[Square], last: Option<Event>) -> AlgorithmState {
        let placed = last.filter(|event| event.kind == StepKind::Place).and_then(Event::square);
        AlgorithmState::Masks {
            masks: self.masks(),
            next: placed.map(|queen| self.below(queen.column).masks()),
        }
    }
}
