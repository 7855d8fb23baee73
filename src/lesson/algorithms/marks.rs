//! `marks`: a matrix says which squares are attacked. A test reads one cell, but each queen costs a copy of the
//! matrix, because its marks cannot be told from those of other queens when it is removed.

use crate::board::{Size, Square};
use crate::lesson::subtree::measure_row_by_row;
use crate::lesson::walk::{Backtracking, Counters, Event, Flow, Visitor, Walk};
use crate::lesson::{AlgorithmState, Marks, StepKind};

pub(super) struct MarkMatrix {
    n: usize,
    marks: Marks,
    /// For each row, the matrix as it was before that row's queen.
    saved: Vec<Marks>,
}

impl Backtracking for MarkMatrix {
    const MAKES_CHECKS: bool = false;

    fn new(size: Size) -> Self {
        Self { n: size.get(), marks: Marks::new(size), saved: vec![Marks::new(size); size.get()] }
    }

    fn search(&mut self, walk: &mut Walk<Self, impl Visitor<Self>>) -> Flow {
        let row = walk.queens().len();
        for column in 0..self.n {
            let square = Square::new(row, column);
            walk.count_operations(1);
            walk.step(self, Event::on_square(StepKind::Test, square))?;
            if self.marks.is_marked(square) {
                continue;
            }
            self.saved[row].copy_from(&self.marks);
            let marked = self.marks.place(square);
            walk.count_operations(self.n * self.n + marked);
            walk.step(self, Event::on_square(StepKind::Place, square))?;

            walk.call(self)?;

            std::mem::swap(&mut self.marks, &mut self.saved[row]);
            walk.step(self, Event::on_square(StepKind::Undo, square))?;
        }
        Flow::Continue(())
    }

    fn state(&self, _: &[Square], _: Option<Event>) -> AlgorithmState {
        AlgorithmState::Marks { marks: self.marks.clone() }
    }

    fn measure(&mut self, size: Size, queens: &[Square]) -> Counters {
        measure_row_by_row(size, queens)
    }
}
