//! What a search costs, counted by running it.

use serde::Serialize;

use super::walk::{Backtracking, Counters, Descent, Event, Flow, Progress, Visitor, Walk};
use super::{Algorithm, StepKind};
use crate::board::{Error, Size, Square};

/// How far a search goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// To its first solution, or to its end if it finds none. It takes n ≤ 32.
    First,
    /// To its end, which for `min-conflicts` is its one solution. It takes n ≤ 14.
    All,
}

impl Goal {
    const fn max_size(self) -> usize {
        match self {
            Self::First => Size::MAX,
            Self::All => 14,
        }
    }
}

/// The work of one search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Effort {
    /// The comparisons of one square with one queen, for an algorithm that makes them.
    pub checks: Option<u64>,
    /// The queens placed.
    pub placed: u64,
    /// The solutions found.
    pub found: u64,
    /// The steps taken, as a [`Run`](super::Run) counts them.
    pub steps: u64,
    /// The basic operations: a check, a cell of the matrix read, copied or marked, a look-up or a
    /// change in a set, or a mask worked out. They compare the algorithms that make no checks.
    pub operations: u64,
    /// Whether the budget ran out before the goal. The counters then say how far the search came.
    pub over: bool,
}

impl Effort {
    /// The steps that [`effort`] allows. Every whole search to n = 14 fits.
    pub const BUDGET: u64 = 500_000_000;
}

/// Runs an algorithm to its goal, or for [`Effort::BUDGET`] steps. Only `min-conflicts` uses the seed.
///
/// ```
/// use nqueens::lesson::{Algorithm, Goal, effort};
///
/// assert_eq!(effort(20, Algorithm::Fewest, Goal::First, 0)?.placed, 145);
/// # Ok::<(), nqueens::Error>(())
/// ```
///
/// # Errors
/// [`Error::OutOfRange`] above the largest n of the [`Goal`].
pub fn effort(n: usize, algorithm: Algorithm, goal: Goal, seed: u32) -> Result<Effort, Error> {
    Ok(Meter::new(n, algorithm, goal, seed)?.finish())
}

/// Measures an [`Effort`] in short slices, so that a thread stays responsive.
pub struct Meter {
    algorithm: Algorithm,
    pub(super) size: Size,
    goal: Goal,
    pub(super) seed: u32,
    pub(super) budget: u64,
    /// The queens before the recursive call at which the last slice ended.
    paused: Vec<Square>,
    counters: Counters,
    operations: u64,
}

impl Meter {
    /// Prepares to do as [`effort`] does.
    ///
    /// # Errors
    /// As for [`effort`].
    pub fn new(n: usize, algorithm: Algorithm, goal: Goal, seed: u32) -> Result<Self, Error> {
        Ok(Self {
            algorithm,
            size: Size::at_most(n, goal.max_size())?,
            goal,
            seed,
            budget: Effort::BUDGET,
            paused: Vec::new(),
            counters: Counters::default(),
            operations: 0,
        })
    }

    /// Allows another number of steps than [`Effort::BUDGET`].
    #[must_use]
    pub fn with_budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Takes about `steps` more steps, and gives the effort if the search ends within them.
    pub fn advance(&mut self, steps: u64) -> Option<Effort> {
        self.algorithm.runner().advance(self, steps)
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Effort {
        self.advance(u64::MAX).expect("a slice without end never pauses")
    }

    /// [`Meter::advance`] for a backtracking algorithm.
    pub(super) fn backtrack<A: Backtracking>(&mut self, steps: u64) -> Option<Effort> {
        let slice = SliceVisitor {
            meter: self,
            ends_after: self.counters.steps.saturating_add(steps),
            is_replaying: !self.paused.is_empty(),
            operations: self.operations,
            paused: false,
        };
        let walk = Walk::run(&mut A::new(self.size), self.size, &[], slice);
        let (Progress { queens, counters }, SliceVisitor { operations, paused, .. }) =
            (walk.progress, walk.visitor);
        if paused {
            *self = Self { paused: queens, counters, operations, ..*self };
            return None;
        }
        Some(Effort {
            checks: A::MAKES_CHECKS.then_some(counters.checks),
            placed: counters.placed,
            found: counters.found,
            steps: counters.steps,
            operations,
            over: counters.steps > self.budget,
        })
    }
}

/// Replays the path to where the last slice ended, and counts on from there. It stops at the goal, at the first
/// step past the budget, or at the first recursive call past `ends_after`.
struct SliceVisitor<'a> {
    meter: &'a Meter,
    ends_after: u64,
    is_replaying: bool,
    operations: u64,
    paused: bool,
}

impl SliceVisitor<'_> {
    fn replay_to_pause(&mut self, queens: &[Square]) -> Descent {
        if queens == self.meter.paused {
            self.is_replaying = false;
            self.operations = self.meter.operations;
            Descent::Resume(self.meter.counters)
        } else if self.meter.paused.starts_with(queens) {
            Descent::Enter
        } else {
            Descent::Skip(Counters::default())
        }
    }
}

impl<A> Visitor<A> for SliceVisitor<'_> {
    fn step(&mut self, event: Event, progress: &Progress, _: &A) -> Flow {
        // Neither stop can happen during the replay, which meets no solution and counts fewer steps than before.
        let has_arrived = event.kind == StepKind::Solution && self.meter.goal == Goal::First;
        if has_arrived || progress.counters.steps > self.meter.budget {
            return Flow::Break(());
        }
        Flow::Continue(())
    }

    fn call(&mut self, progress: &Progress, _: &mut A) -> Descent {
        if self.is_replaying {
            return self.replay_to_pause(&progress.queens);
        }
        self.paused = progress.counters.steps > self.ends_after;
        if self.paused { Descent::Stop } else { Descent::Enter }
    }

    fn count_operations(&mut self, operations: usize) {
        self.operations += operations as u64;
    }
}
