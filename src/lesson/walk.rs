//! How a backtracking algorithm is run.
//!
//! Each algorithm is written once, as it is taught, and reports its steps and recursive calls to a [`Walk`]. The
//! walk counts them, and asks a [`Visitor`] how to go on. One visitor counts to the end, another stops at a wanted
//! step, and a third lists a node's children.

use std::marker::PhantomData;
use std::ops::{AddAssign, ControlFlow};

use super::{AlgorithmState, StepKind};
use crate::board::{Size, Square};

/// `Break` ends the search at once, without restoring the algorithm's state.
pub(super) type Flow = ControlFlow<()>;

/// An algorithm that places queens one by one, and takes them back.
pub(super) trait Backtracking: Sized {
    /// Whether it compares squares with queens.
    const MAKES_CHECKS: bool;

    /// The algorithm before its first step.
    fn new(size: Size) -> Self;

    /// Tries each square for one more queen, and then restores its state. It is never called on a full board.
    fn search(&mut self, walk: &mut Walk<Self, impl Visitor<Self>>) -> Flow;

    /// Its data structures, after the step `last` if there has been one.
    fn state(&self, queens: &[Square], last: Option<Event>) -> AlgorithmState;

    /// The row that it fills after these queens.
    fn next_row(&self, queens: &[Square]) -> usize {
        queens.len()
    }

    /// The queen that makes the test of a square fail.
    fn attacker(queens: &[Square], square: Square) -> Option<Square> {
        queens.iter().copied().find(|queen| queen.attacks(square))
    }

    /// Counts the steps of the recursive call after these queens.
    fn measure(&mut self, size: Size, queens: &[Square]) -> Counters {
        Walk::run(self, size, queens, VisitAll).progress.counters
    }
}

/// What a step does, and where.
#[derive(Debug, Clone, Copy)]
pub(super) struct Event {
    pub kind: StepKind,
    pub row: Option<usize>,
    pub column: Option<usize>,
}

impl Event {
    pub const fn on_square(kind: StepKind, square: Square) -> Self {
        Self { kind, row: Some(square.row), column: Some(square.column) }
    }

    pub const fn on_row(kind: StepKind, row: usize) -> Self {
        Self { kind, row: Some(row), column: None }
    }

    pub const fn on_board(kind: StepKind) -> Self {
        Self { kind, row: None, column: None }
    }

    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.row?, self.column?))
    }
}

/// The counters of a range of steps.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Counters {
    pub steps: u64,
    pub tested: u64,
    pub checks: u64,
    pub placed: u64,
    pub found: u64,
}

impl AddAssign for Counters {
    fn add_assign(&mut self, other: Self) {
        self.steps += other.steps;
        self.tested += other.tested;
        self.checks += other.checks;
        self.placed += other.placed;
        self.found += other.found;
    }
}

/// How far a walk has come.
pub(super) struct Progress {
    /// The queens on the board, in the order placed.
    pub queens: Vec<Square>,
    pub counters: Counters,
}

/// What to do at a recursive call.
pub(super) enum Descent {
    Enter,
    /// Count these steps as taken, and return at once.
    Skip(Counters),
    /// Enter, with the counters set to those of an earlier walk that stopped here.
    Resume(Counters),
    Stop,
}

/// Observes a walk, and decides whether it goes on.
pub(super) trait Visitor<A> {
    /// Sees each step once it is taken and counted.
    fn step(&mut self, _event: Event, _progress: &Progress, _algorithm: &A) -> Flow {
        Flow::Continue(())
    }

    /// Decides on each recursive call.
    fn call(&mut self, _progress: &Progress, _algorithm: &mut A) -> Descent {
        Descent::Enter
    }

    /// Is told of basic operations; see [`Effort::operations`](super::Effort::operations).
    fn count_operations(&mut self, _operations: usize) {}
}

/// Takes every step.
struct VisitAll;

impl<A> Visitor<A> for VisitAll {}

/// One run of an algorithm, with its visitor.
pub(super) struct Walk<A, V> {
    algorithm: PhantomData<A>,
    size: Size,
    pub progress: Progress,
    pub visitor: V,
}

impl<A: Backtracking, V: Visitor<A>> Walk<A, V> {
    /// Runs the recursive call that follows `queens`, which `algorithm` must have just placed.
    pub fn run(algorithm: &mut A, size: Size, queens: &[Square], visitor: V) -> Self {
        let progress = Progress { queens: queens.to_vec(), counters: Counters::default() };
        let mut walk = Self { algorithm: PhantomData, size, progress, visitor };
        // A visitor that stops the walk records the reason itself.
        let _ = walk.enter(algorithm);
        walk
    }

    /// The queens on the board, in the order placed.
    pub fn queens(&self) -> &[Square] {
        &self.progress.queens
    }

    /// Reports a step. Placing or removing a queen also changes [`Walk::queens`].
    #[inline(always)]
    pub fn step(&mut self, algorithm: &A, event: Event) -> Flow {
        let Progress { queens, counters } = &mut self.progress;
        counters.steps += 1;
        match event.kind {
            StepKind::Test => counters.tested += 1,
            StepKind::Solution => counters.found += 1,
            StepKind::Place => {
                counters.placed += 1;
                queens.extend(event.square());
            }
            StepKind::Undo => {
                queens.pop();
            }
            _ => {}
        }
        self.visitor.step(event, &self.progress, algorithm)
    }

    /// Makes the recursive call.
    pub fn call(&mut self, algorithm: &mut A) -> Flow {
        match self.visitor.call(&self.progress, algorithm) {
            Descent::Enter => {}
            Descent::Resume(counters) => self.progress.counters = counters,
            Descent::Skip(over) => {
                self.progress.counters += over;
                return Flow::Continue(());
            }
            Descent::Stop => return Flow::Break(()),
        }
        self.enter(algorithm)
    }

    /// Reports comparisons of one square with one queen.
    pub fn count_checks(&mut self, checks: usize) {
        self.progress.counters.checks += checks as u64;
        self.count_operations(checks);
    }

    /// Reports basic operations other than checks.
    pub fn count_operations(&mut self, operations: usize) {
        self.visitor.count_operations(operations);
    }

    fn enter(&mut self, algorithm: &mut A) -> Flow {
        if self.queens().len() < self.size.get() {
            return algorithm.search(self);
        }
        let event = match self.queens().last() {
            Some(&queen) => Event::on_square(StepKind::Solution, queen),
            None => Event::on_board(StepKind::Solution),
        };
        self.step(algorithm, event)
    }
}
