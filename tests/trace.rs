//! Seeking in the trace against running the teaching algorithm step by step.

mod common;

use std::sync::LazyLock;

use common::{published, seeded, size};
use nqueens::Error;
use nqueens::board::Square;
use nqueens::lesson::{Algorithm, AlgorithmState, Marks, Run, Step, StepKind};
use proptest::prelude::*;

/// What these tests compare of a step.
#[derive(Debug, Clone, PartialEq)]
struct Recorded {
    kind: StepKind,
    square: Option<Square>,
    queens: Vec<Square>,
    marks: Marks,
    /// The squares tested, the queens placed and the solutions found.
    counters: [u64; 3],
}

impl From<Step> for Recorded {
    fn from(Step { kind, row, column, queens, state, tested, placed, found, .. }: Step) -> Self {
        let AlgorithmState::Marks { marks } = state else { panic!("the algorithm keeps a matrix") };
        let square = row.zip(column).map(|(row, column)| Square::new(row, column));
        Self { kind, square, queens, marks, counters: [tested, placed, found] }
    }
}

fn trace(n: usize) -> Run {
    Run::new(n, Algorithm::Marks, 0).unwrap()
}

/// Every step of the search, recorded by running it from the start.
fn record(n: usize) -> Vec<Recorded> {
    fn note(now: &mut Recorded, kind: StepKind, square: Option<Square>, steps: &mut Vec<Recorded>) {
        (now.kind, now.square) = (kind, square);
        for (counter, counted) in
            now.counters.iter_mut().zip([StepKind::Test, StepKind::Place, StepKind::Solution])
        {
            *counter += u64::from(kind == counted);
        }
        steps.push(now.clone());
    }
    fn search(n: usize, now: &mut Recorded, steps: &mut Vec<Recorded>) {
        let row = now.queens.len();
        if row == n {
            return note(now, StepKind::Solution, now.square, steps);
        }
        for square in (0..n).map(|column| Square::new(row, column)) {
            note(now, StepKind::Test, Some(square), steps);
            if !now.marks.is_marked(square) {
                let saved = now.marks.clone();
                now.marks.place(square);
                now.queens.push(square);
                note(now, StepKind::Place, Some(square), steps);
                search(n, now, steps);
                now.queens.pop();
                now.marks = saved;
                note(now, StepKind::Undo, Some(square), steps);
            }
        }
    }
    let marks = Marks::new(size(n));
    let mut now = Recorded { kind: StepKind::Test, square: None, queens: vec![], marks, counters: [0; 3] };
    let mut steps = Vec::new();
    search(n, &mut now, &mut steps);
    steps
}

#[test]
fn seeking_equals_stepping_at_every_step() {
    for n in 0..=8 {
        let (trace, steps) = (trace(n), record(n));
        assert_eq!(trace.length() as usize, steps.len());
        for (index, step) in steps.iter().enumerate() {
            assert_eq!(&Recorded::from(trace.at(index as u64).unwrap()), step, "n = {n}, step {index}");
        }
    }
}

#[test]
fn counters_are_the_published_ones() {
    for n in 1..=10 {
        let trace = trace(n);
        let last = trace.at((trace.length() - 1).into()).unwrap();
        assert_eq!(Some(last.placed + 1), published("nodes", n));
        assert_eq!(Some(last.found), published("solutions", n));
        // Without a solution, the published figure is that of the whole search.
        let first = trace.step_of_solution(0).map_or(last, |index| trace.at(index.into()).unwrap());
        assert_eq!(Some(first.tested), published("tests_to_first", n));
    }
    assert_eq!(record(8).pop().unwrap().counters, [15_720, 2_056, 92]);
}

#[test]
fn an_index_past_the_end_is_refused() {
    let trace = trace(1);
    assert_eq!(trace.at(4), Err(Error::NoSuchIndex { index: 4, length: 4 }));
    assert_eq!(trace.step_of_solution(1), Err(Error::NoSuchIndex { index: 1, length: 1 }));
    assert!(Run::new(13, Algorithm::Marks, 0).is_err());
}

static TWELVE: LazyLock<Run> = LazyLock::new(|| trace(12));

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_step_follows_from_its_neighbour_on_either_side(index in 0..u64::from(TWELVE.length() - 1)) {
        let (before, after) = (TWELVE.at(index).unwrap(), TWELVE.at(index + 1).unwrap());
        let square = Square::new(after.row.unwrap(), after.column.unwrap());
        let (mut forward, mut backward) = (before.queens.clone(), after.queens.clone());
        match after.kind {
            StepKind::Place => { forward.push(square); prop_assert_eq!(backward.pop(), Some(square)); }
            StepKind::Undo => { backward.push(square); prop_assert_eq!(forward.pop(), Some(square)); }
            StepKind::Test => prop_assert_eq!(Recorded::from(after.clone()).marks.is_marked(square), after.attacker.is_some()),
            _ => prop_assert_eq!(after.queens.len(), 12),
        }
        prop_assert_eq!((&forward, &backward), (&after.queens, &before.queens));
        let grew = (after.tested - before.tested, after.placed - before.placed, after.found - before.found);
        let is = |kind| u64::from(after.kind == kind);
        prop_assert_eq!(grew, (is(StepKind::Test), is(StepKind::Place), is(StepKind::Solution)));
    }

    #[test]
    fn branches_point_at_their_own_steps(solution in 0..14_200u32, depth in 0..12usize) {
        let found = TWELVE.at(TWELVE.step_of_solution(solution).unwrap().into()).unwrap();
        prop_assert_eq!((found.kind, found.found), (StepKind::Solution, u64::from(solution) + 1));
        let path: Vec<_> = found.queens[..depth].iter().map(|queen| queen.column as u8).collect();
        for branch in TWELVE.branches(&path) {
            let (place, undo) = (TWELVE.at(branch.place.into()).unwrap(), TWELVE.at(branch.undo.into()).unwrap());
            prop_assert_eq!((place.kind, place.row, place.column), (StepKind::Place, Some(depth), Some(branch.column)));
            prop_assert_eq!((undo.kind, undo.row, undo.column), (StepKind::Undo, Some(depth), Some(branch.column)));
            prop_assert_eq!((undo.placed - place.placed + 1, undo.found - place.found), (branch.nodes.into(), branch.solutions.into()));
        }
    }
}
