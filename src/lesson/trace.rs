//! Every step of the teaching algorithm, reached by number and never stored.
//!
//! To reach a step, the algorithm runs as taught, except that it leaps over each subtree that ends
//! before that step. All it needs for a leap is the subtree's size.

use serde::Serialize;

use super::Marks;
use super::subtree::{Subtree, Subtrees};
use crate::board::{Error, Size, Square};

/// What a step does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// Looks at a square's mark.
    Test,
    /// Saves the marks, and puts a queen on the square just tested.
    Place,
    /// Records a full board. Its square is the last queen's.
    Solution,
    /// Lifts a queen, and restores the marks.
    Undo,
}

/// One step, and the state after it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Step {
    /// What happened.
    pub kind: StepKind,
    /// The row where it happened.
    pub row: usize,
    /// The column where it happened.
    pub column: usize,
    /// The queens on the board, from the top row down.
    pub queens: Vec<Square>,
    /// The mark matrix.
    pub marks: Marks,
    /// The squares tested so far.
    pub tested: u32,
    /// The queens placed so far.
    pub placed: u32,
    /// The solutions found so far.
    pub found: u32,
}

impl Step {
    /// For a test that fails, the highest queen that attacks the square.
    pub fn attacker(&self) -> Option<Square> {
        let square = Square::new(self.row, self.column);
        self.queens.iter().copied().find(|queen| self.kind == StepKind::Test && queen.attacks(square))
    }
}

/// A node of the search tree: one placement of a queen, and all that is tried under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Branch {
    /// The queen's column.
    pub column: u8,
    /// The index of the step that places her.
    pub place: u32,
    /// The index of the step that lifts her.
    pub undo: u32,
    /// The placements in this subtree, hers included.
    pub nodes: u32,
    /// The solutions in it.
    pub solutions: u32,
}

/// The whole search for one n.
///
/// ```
/// let trace = nqueens::lesson::Trace::new(8)?;
/// let first = trace.at(trace.step_of_solution(0)?.into())?;
/// assert_eq!((first.tested, first.found), (876, 1));
/// # Ok::<(), nqueens::Error>(())
/// ```
pub struct Trace {
    size: Size,
    subtrees: Subtrees,
}

impl Trace {
    /// The largest size.
    pub const MAX: usize = 12;

    /// Measures the search.
    ///
    /// # Errors
    /// [`Error::OutOfRange`] above [`Trace::MAX`].
    pub fn new(n: usize) -> Result<Self, Error> {
        let size = Size::at_most(n, Self::MAX)?;
        Ok(Self { size, subtrees: Subtrees::new(size) })
    }

    /// How many steps there are.
    pub fn length(&self) -> u32 {
        self.subtrees.under(&[]).steps()
    }

    /// The step at `index`, from 0.
    ///
    /// # Errors
    /// [`Error::NoSuchIndex`] past the last one.
    pub fn at(&self, index: u64) -> Result<Step, Error> {
        let length = self.length().into();
        if index >= length {
            return Err(Error::NoSuchIndex { index, length });
        }
        let marks = Marks::new(self.size);
        let step = Step {
            kind: StepKind::Test,
            row: 0,
            column: 0,
            queens: Vec::new(),
            marks,
            tested: 0,
            placed: 0,
            found: 0,
        };
        let mut seek = Seek { trace: self, columns: Vec::new(), step, left: index as u32 };
        seek.search();
        Ok(seek.step)
    }

    /// The queens that can follow those in `columns`, left to right. A path that the search never
    /// takes has none.
    pub fn branches(&self, columns: &[u8]) -> Vec<Branch> {
        let mut next = match columns.split_last() {
            None => 0,
            Some((&last, above)) => match self.branches(above).iter().find(|branch| branch.column == last) {
                Some(parent) => parent.place + 1,
                None => return Vec::new(),
            },
        };
        let mut tested = 0;
        let mut branches = Vec::new();
        for column in self.subtrees.free_columns(columns) {
            let below = self.subtrees.under(&[columns, &[column]].concat());
            let place = next + u32::from(column + 1 - tested);
            let undo = place + below.steps() + 1;
            branches.push(Branch { column, place, undo, nodes: below.placed + 1, solutions: below.found });
            (next, tested) = (undo + 1, column + 1);
        }
        branches
    }

    /// The index of the step that records a solution, itself counted from 0.
    ///
    /// # Errors
    /// [`Error::NoSuchIndex`] past the last solution.
    pub fn step_of_solution(&self, solution: u32) -> Result<u32, Error> {
        let length = self.subtrees.under(&[]).found;
        if solution >= length {
            return Err(Error::NoSuchIndex { index: solution.into(), length: length.into() });
        }
        let (mut columns, mut left, mut step) = (Vec::new(), solution, 0);
        while columns.len() < self.size.get() {
            for branch in self.branches(&columns) {
                if left < branch.solutions {
                    columns.push(branch.column);
                    step = branch.place + 1;
                    break;
                }
                left -= branch.solutions;
            }
        }
        Ok(step)
    }
}

/// The teaching algorithm on its way to one step.
struct Seek<'a> {
    trace: &'a Trace,
    columns: Vec<u8>,
    step: Step,
    /// The steps still to pass.
    left: u32,
}

impl Seek<'_> {
    /// Searches the next row. `None` means that the wanted step has been reached.
    fn search(&mut self) -> Option<()> {
        let (n, row) = (self.trace.size.get(), self.columns.len());
        if row == n {
            self.step.found += 1;
            return self.take(StepKind::Solution, Square::new(self.step.row, self.step.column));
        }
        for column in 0..n {
            let square = Square::new(row, column);
            self.step.tested += 1;
            self.take(StepKind::Test, square)?;
            if self.step.marks.is_marked(square) {
                continue;
            }
            let saved = self.step.marks.clone();
            self.step.marks.place(square);
            self.step.queens.push(square);
            self.columns.push(column as u8);
            self.step.placed += 1;
            self.take(StepKind::Place, square)?;

            let below = self.trace.subtrees.under(&self.columns);
            if self.left < below.steps() {
                self.search()?
            } else {
                self.leap(below)
            }

            self.columns.pop();
            self.step.queens.pop();
            self.step.marks = saved;
            self.take(StepKind::Undo, square)?;
        }
        Some(())
    }

    fn take(&mut self, kind: StepKind, square: Square) -> Option<()> {
        (self.step.kind, self.step.row, self.step.column) = (kind, square.row, square.column);
        self.left = self.left.checked_sub(1)?;
        Some(())
    }

    const fn leap(&mut self, over: Subtree) {
        self.left -= over.steps();
        self.step.tested += over.tested;
        self.step.placed += over.placed;
        self.step.found += over.found;
    }
}
