//! Seeking in the trace against running the teaching algorithm step by step.

mod common;

use std::sync::LazyLock;

use common::{published, seeded, size};
use nqueens::Error;
use nqueens::board::Square;
use nqueens::lesson::{Marks, Step, StepKind, Trace};
use proptest::prelude::*;

/// Every step of the search, recorded without a single leap.
fn record(n: usize) -> Vec<Step> {
    fn note(now: &mut Step, kind: StepKind, at: Square, steps: &mut Vec<Step>) {
        (now.kind, now.row, now.column) = (kind, at.row, at.column);
        now.tested += u32::from(kind == StepKind::Test);
        now.placed += u32::from(kind == StepKind::Place);
        now.found += u32::from(kind == StepKind::Solution);
        steps.push(now.clone());
    }
    fn search(n: usize, now: &mut Step, steps: &mut Vec<Step>) {
        let row = now.queens.len();
        if row == n {
            return note(now, StepKind::Solution, Square::new(now.row, now.column), steps);
        }
        for square in (0..n).map(|column| Square::new(row, column)) {
            note(now, StepKind::Test, square, steps);
            if !now.marks.is_marked(square) {
                let saved = now.marks.clone();
                now.marks.place(square);
                now.queens.push(square);
                note(now, StepKind::Place, square, steps);
                search(n, now, steps);
                now.queens.pop();
                now.marks = saved;
                note(now, StepKind::Undo, square, steps);
            }
        }
    }
    let marks = Marks::new(size(n));
    let mut now = Step {
        kind: StepKind::Test,
        row: 0,
        column: 0,
        queens: vec![],
        marks,
        tested: 0,
        placed: 0,
        found: 0,
    };
    let mut steps = Vec::new();
    search(n, &mut now, &mut steps);
    steps
}

#[test]
fn seeking_equals_stepping_at_every_step() {
    for n in 0..=8 {
        let (trace, steps) = (Trace::new(n).unwrap(), record(n));
        assert_eq!(trace.length() as usize, steps.len());
        for (index, step) in steps.iter().enumerate() {
            assert_eq!(&trace.at(index as u64).unwrap(), step, "n = {n}, step {index}");
        }
    }
}

#[test]
fn counters_are_the_published_ones() {
    for n in 1..=10 {
        let trace = Trace::new(n).unwrap();
        let last = trace.at((trace.length() - 1).into()).unwrap();
        assert_eq!(Some(u64::from(last.placed) + 1), published("nodes", n));
        assert_eq!(Some(last.found.into()), published("solutions", n));
        // Without a solution, the published figure is that of the whole search.
        let first = trace.step_of_solution(0).map_or(last, |index| trace.at(index.into()).unwrap());
        assert_eq!(Some(first.tested.into()), published("tests_to_first", n));
    }
    let eight = record(8).pop().unwrap();
    assert_eq!((eight.tested, eight.placed, eight.found), (15_720, 2_056, 92));
}

#[test]
fn an_index_past_the_end_is_refused() {
    let trace = Trace::new(1).unwrap();
    assert_eq!(trace.at(4), Err(Error::NoSuchIndex { index: 4, length: 4 }));
    assert_eq!(trace.step_of_solution(1), Err(Error::NoSuchIndex { index: 1, length: 1 }));
    assert!(Trace::new(13).is_err());
}

static TWELVE: LazyLock<Trace> = LazyLock::new(|| Trace::new(12).unwrap());

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_step_follows_from_its_neighbour_on_either_side(index in 0..u64::from(TWELVE.length() - 1)) {
        let (before, after) = (TWELVE.at(index).unwrap(), TWELVE.at(index + 1).unwrap());
        let square = Square::new(after.row, after.column);
        let (mut forward, mut backward) = (before.queens.clone(), after.queens.clone());
        match after.kind {
            StepKind::Place => { forward.push(square); prop_assert_eq!(backward.pop(), Some(square)); }
            StepKind::Undo => { backward.push(square); prop_assert_eq!(forward.pop(), Some(square)); }
            StepKind::Test => prop_assert_eq!(after.marks.is_marked(square), after.attacker().is_some()),
            StepKind::Solution => prop_assert_eq!(after.queens.len(), 12),
        }
        prop_assert_eq!((&forward, &backward), (&after.queens, &before.queens));
        let grew = (after.tested - before.tested, after.placed - before.placed, after.found - before.found);
        let is = |kind| u32::from(after.kind == kind);
        prop_assert_eq!(grew, (is(StepKind::Test), is(StepKind::Place), is(StepKind::Solution)));
    }

    #[test]
    fn branches_point_at_their_own_steps(solution in 0..14_200u32, depth in 0..12usize) {
        let found = TWELVE.at(TWELVE.step_of_solution(solution).unwrap().into()).unwrap();
        prop_assert_eq!((found.kind, found.found), (StepKind::Solution, solution + 1));
        let path: Vec<_> = found.queens[..depth].iter().map(|queen| queen.column as u8).collect();
        for branch in TWELVE.branches(&path) {
            let (place, undo) = (TWELVE.at(branch.place.into()).unwrap(), TWELVE.at(branch.undo.into()).unwrap());
            prop_assert_eq!((place.kind, place.row, place.column), (StepKind::Place, depth, branch.column.into()));
            prop_assert_eq!((undo.kind, undo.row, undo.column), (StepKind::Undo, depth, branch.column.into()));
            prop_assert_eq!((undo.placed - place.placed + 1, undo.found - place.found), (branch.nodes, branch.solutions));
        }
    }
}
