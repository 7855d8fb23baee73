//! Reaching one step of a backtracking search.
//!
//! The algorithm runs as taught, but skips each subtree that ends before that step.

use super::subtree::SubtreeCounts;
use super::walk::{Backtracking, Counters, Descent, Event, Flow, Progress, Visitor};
use super::{AttackLine, Step, StepKind, UndoReason};

/// Stops a walk at the step that brings one counter to a wanted value.
pub(super) struct Seek<'a> {
    subtrees: &'a SubtreeCounts,
    counter: fn(&Counters) -> u64,
    wanted: u64,
    /// Why the last queen would be taken back, if that were the next step.
    why: Option<UndoReason>,
    /// The step's index, and the step.
    pub reached: Option<(u32, Step)>,
}

impl<'a> Seek<'a> {
    pub fn new(subtrees: &'a SubtreeCounts, counter: fn(&Counters) -> u64, wanted: u64) -> Self {
        Self { subtrees, counter, wanted, why: None, reached: None }
    }

    fn describe<A: Backtracking>(&self, event: Event, progress: &Progress, algorithm: &A) -> Step {
        let Progress { queens, counters } = progress;
        let mut step = Step::new(event, queens.clone(), *counters, algorithm.state(queens, Some(event)));
        step.checks = A::MAKES_CHECKS.then_some(counters.checks);
        match (event.kind, event.square()) {
            (StepKind::Test, Some(square)) => {
                step.attacker = A::attacker(queens, square);
                step.line = step.attacker.and_then(|queen| AttackLine::through(queen, square));
            }
            (StepKind::Undo, _) => step.why = self.why,
            _ => {}
        }
        step
    }
}

impl<A: Backtracking> Visitor<A> for Seek<'_> {
    fn step(&mut self, event: Event, progress: &Progress, algorithm: &A) -> Flow {
        if self.reached.is_some() {
            return Flow::Break(());
        }
        if (self.counter)(&progress.counters) == self.wanted {
            // The walk continues, to learn whether a recursive call comes before the next step.
            self.reached =
                Some((progress.counters.steps as u32 - 1, self.describe(event, progress, algorithm)));
        }
        if event.kind == StepKind::Filter {
            self.why = event.row.map(|row| UndoReason::Emptied { row });
        }
        Flow::Continue(())
    }

    fn call(&mut self, progress: &Progress, algorithm: &mut A) -> Descent {
        if let Some((_, step)) = &mut self.reached {
            step.calls = true;
            return Descent::Stop;
        }
        let below = self.subtrees.under(algorithm, &progress.queens);
        if (self.counter)(&progress.counters) + (self.counter)(&below) >= self.wanted {
            return Descent::Enter;
        }
        self.why = Some(undo_reason(below, || algorithm.next_row(&progress.queens)));
        Descent::Skip(below)
    }
}

/// Why a queen is removed after its recursive call has returned.
fn undo_reason(below: Counters, next_row: impl Fn() -> usize) -> UndoReason {
    match (below.placed, below.found) {
        (0, 0) => UndoReason::DeadEnd { row: next_row() },
        (0, _) => UndoReason::Solution,
        (nodes, solutions) => UndoReason::UsedUp { row: next_row(), nodes, solutions },
    }
}
