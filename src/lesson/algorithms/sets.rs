//! `sets`: a column, a `row + column` and a `row - column` each name one line of the board. Three
//! sets hold the lines in use, so a test is three look-ups at most, however many queens there are.

use crate::board::{Size, Square};
use crate::lesson::subtree::measure_row_by_row;
use crate::lesson::walk::{Backtracking, Counters, Event, Flow, Visitor, Walk};
use crate::lesson::{AlgorithmState, AttackLine, StepKind};

/// The sets, in the order that a test looks at them.
const LINES: [AttackLine; 3] = [AttackLine::Column, AttackLine::Antidiagonal, AttackLine::Diagonal];

pub(super) struct Sets {
    n: usize,
    /// For each of [`LINES`], which of its values are in use.
    used: [[bool; 2 * Size::MAX]; 3],
}

impl Sets {
    /// A square's value in each set. The difference is raised by n, to serve as an index.
    const fn values(&self, Square { row, column }: Square) -> [usize; 3] {
        [column, row + column, self.n + row - column]
    }

    fn set(&mut self, queen: Square, in_use: bool) {
        let values = self.values(queen);
        for (set, value) in self.used.iter_mut().zip(values) {
            set[value] = in_use;
        }
    }
}

impl Backtracking for Sets {
    const MAKES_CHECKS: bool = false;

    fn new(size: Size) -> Self {
        Self { n: size.get(), used: [[false; 2 * Size::MAX]; 3] }
    }

    fn search(&mut self, walk: &mut Walk<Self, impl Visitor<Self>>) -> Flow {
        let row = walk.queens().len();
        for column in 0..self.n {
            let square = Square::new(row, column);
            let hit = self.used.iter().zip(self.values(square)).position(|(set, value)| set[value]);
            walk.count_operations(hit.map_or(LINES.len(), |set| set + 1));
            walk.step(self, Event::on_square(StepKind::Test, square))?;
            if hit.is_some() {
                continue;
            }
            self.set(square, true);
            walk.count_operations(LINES.len());
            walk.step(self, Event::on_square(StepKind::Place, square))?;

            walk.call(self)?;

            self.set(square, false);
            walk.count_operations(LINES.len());
            walk.step(self, Event::on_square(StepKind::Undo, square))?;
        }
        Flow::Continue(())
    }

    fn state(&self, queens: &[Square], _: Option<Event>) -> AlgorithmState {
        AlgorithmState::Sets {
            columns: queens.iter().map(|queen| queen.column).collect(),
            sums: queens.iter().map(|queen| queen.row + queen.column).collect(),
            differences: queens.iter().map(|queen| queen.row as isize - queen.column as isize).collect(),
        }
    }

    /// The queen that owns the value in the first set whose look-up fails the test.
    fn attacker(queens: &[Square], square: Square) -> Option<Square> {
        let on =
            |line| queens.iter().copied().find(|&queen| AttackLine::through(queen, square) == Some(line));
        LINES.into_iter().find_map(on)
    }

    fn measure(&mut self, size: Size, queens: &[Square]) -> Counters {
        measure_row_by_row(size, queens)
    }
}
