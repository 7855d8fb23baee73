//! `scan`: keeps nothing but the queens, and compares a square with each of them from the top.

use super::attacked;
use crate::board::{Size, Square, bits};
use crate::lesson::subtree::measure_row_by_row;
use crate::lesson::walk::{Backtracking, Counters, Event, Flow, Visitor, Walk};
use crate::lesson::{AlgorithmState, StepKind};

pub(super) struct Scan {
    n: usize,
}

impl Backtracking for Scan {
    const MAKES_CHECKS: bool = true;

    fn new(size: Size) -> Self {
        Self { n: size.get() }
    }

    fn search(&mut self, walk: &mut Walk<Self, impl Visitor<Self>>) -> Flow {
        let row = walk.queens().len();
        for column in 0..self.n {
            let square = Square::new(row, column);
            let clash = walk
                .queens()
                .iter()
                .position(|queen| queen.column == column || queen.column.abs_diff(column) == row - queen.row);
            walk.count_checks(clash.map_or(row, |earlier| earlier + 1));
            walk.step(self, Event::on_square(StepKind::Test, square))?;
            if clash.is_none() {
                walk.step(self, Event::on_square(StepKind::Place, square))?;
                walk.call(self)?;
                walk.step(self, Event::on_square(StepKind::Undo, square))?;
            }
        }
        Flow::Continue(())
    }

    fn state(&self, queens: &[Square], _: Option<Event>) -> AlgorithmState {
        AlgorithmState::Columns { columns: queens.iter().map(|queen| queen.column).collect() }
    }

    fn measure(&mut self, size: Size, queens: &[Square]) -> Counters {
        Counters { checks: checks_under(size, &mut queens.to_vec()), ..measure_row_by_row(size, queens) }
    }
}

/// Counts the checks of a whole row: each queen is compared with the squares that no earlier queen attacks.
fn checks_under(size: Size, queens: &mut Vec<Square>) -> u64 {
    let row = queens.len();
    if row == size.get() {
        return 0;
    }
    let (mut checks, mut unattacked) = (0, size.mask());
    for &queen in queens.iter() {
        checks += u64::from(unattacked.count_ones());
        unattacked &= !attacked(queen, row);
    }
    for column in bits(unattacked) {
        queens.push(Square::new(row, column));
        checks += checks_under(size, queens);
        queens.pop();
    }
    checks
}
