//! The seven algorithms against independent figures, the plain oracle and the rules of chess.

mod common;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use common::{published, seeded, size};
use nqueens::Error;
use nqueens::board::Square;
use nqueens::lesson::Algorithm::{Bitmask, Fewest, Forward, Marks, MinConflicts, Scan, Sets};
use nqueens::lesson::{Algorithm, AlgorithmState, AttackLine, Goal, Run, Step, StepKind, UndoReason};
use nqueens::lesson::{Effort, Meter, effort, solve_plainly};
use proptest::prelude::*;

const BACKTRACKING: [Algorithm; 6] = [Marks, Scan, Sets, Bitmask, Forward, Fewest];

fn steps_of(run: &Run) -> Vec<Step> {
    (0..run.length()).map(|index| run.at(index.into()).unwrap()).collect()
}

fn within(n: usize, algorithm: Algorithm, goal: Goal, budget: u64) -> Effort {
    Meter::new(n, algorithm, goal, 0).unwrap().with_budget(budget).finish()
}

fn square(step: &Step) -> Square {
    Square::new(step.row.unwrap(), step.column.unwrap())
}

fn free_in(row: usize, n: usize, queens: &[Square]) -> Vec<usize> {
    (0..n).filter(|&column| queens.iter().all(|queen| !queen.attacks(Square::new(row, column)))).collect()
}

#[test]
fn efforts_are_those_of_an_independent_program() {
    let table = [
        (4, Goal::All, [(84, 16), (76, 16), (76, 16)]),
        (6, Goal::All, [(2_016, 152), (964, 130), (956, 118)]),
        (8, Goal::All, [(46_752, 2_056), (13_024, 1_724), (12_066, 1_360)]),
        (20, Goal::First, [(25_428_842, 199_635), (2_398_022, 145_151), (4_144, 145)]),
    ];
    for (n, goal, row) in table {
        for (algorithm, (checks, placed)) in [Scan, Forward, Fewest].into_iter().zip(row) {
            let work = effort(n, algorithm, goal, 0).unwrap();
            assert_eq!(
                (work.checks, work.placed, work.over),
                (Some(checks), placed, false),
                "{algorithm:?} {n}"
            );
        }
    }
}

#[test]
fn four_walk_one_tree_at_different_costs() {
    for n in 4..=10 {
        let works = [Marks, Scan, Sets, Bitmask].map(|algorithm| effort(n, algorithm, Goal::All, 0).unwrap());
        for work in works {
            assert_eq!(Some(work.placed + 1), published("nodes", n));
        }
        assert_eq!(works.map(|work| work.checks.is_some()), [false, true, false, false]);
    }
    // One test, one cell copied and one marked; no queen to compare; three look-ups, three values in
    // and three out; the free mask and four for the queen.
    let costs = [Marks, Scan, Sets, Bitmask].map(|algorithm| effort(1, algorithm, Goal::All, 0).unwrap());
    assert_eq!(costs.map(|work| work.operations), [3, 0, 9, 5]);
}

#[test]
fn each_search_finds_the_plain_solutions() {
    for algorithm in BACKTRACKING {
        for n in 0..=9 {
            let run = Run::new(n, algorithm, 0).unwrap();
            let steps = (0..).map_while(|solution| run.step_of_solution(solution).ok());
            let mut found: Vec<Vec<u8>> = steps
                .map(|index| {
                    let mut step = run.at(index.into()).unwrap();
                    assert_eq!(step.kind, StepKind::Solution);
                    step.queens.sort();
                    step.queens.iter().map(|queen| queen.column as u8).collect()
                })
                .collect();
            if algorithm == Fewest {
                found.sort();
            }
            let plain: Vec<_> = solve_plainly(size(n)).iter().map(|board| board.columns().to_vec()).collect();
            assert_eq!(found, plain, "{algorithm:?} {n}");
        }
    }
}

/// `effort` takes every step, so with a budget it is the twin of a seek that never leaps.
fn assert_seek_equals_stepping(run: &Run, n: usize, algorithm: Algorithm, index: u64) {
    let (step, work) = (run.at(index).unwrap(), within(n, algorithm, Goal::All, index));
    assert_eq!(
        (index + 1, step.checks, step.placed, step.found, true),
        (work.steps, work.checks, work.placed, work.found, work.over),
        "{algorithm:?} {n}"
    );
}

#[test]
fn seeking_equals_stepping() {
    for algorithm in BACKTRACKING.into_iter().chain([MinConflicts]) {
        for (n, stride) in [(0, 1), (1, 1), (5, 1), (6, 1), (8, 97), (10, 49_999)] {
            let run = Run::new(n, algorithm, 0).unwrap();
            let length = u64::from(run.length());
            (0..length).step_by(stride).for_each(|at| assert_seek_equals_stepping(&run, n, algorithm, at));
            let whole = within(n, algorithm, Goal::All, length);
            assert_eq!((whole.steps, whole.over), (length, false));
            assert_eq!(run.at(length), Err(Error::NoSuchIndex { index: length, length }));
        }
    }
}

#[test]
fn slices_add_up_to_the_whole() {
    for algorithm in BACKTRACKING {
        for (n, goal, budget) in
            [(7, Goal::All, u64::MAX), (12, Goal::First, u64::MAX), (9, Goal::All, 5_000)]
        {
            for steps in [0, 1, 50] {
                let mut meter = Meter::new(n, algorithm, goal, 0).unwrap().with_budget(budget);
                assert_eq!(meter.advance(steps), None);
                let sliced = (0..).find_map(|_| meter.advance(steps));
                assert_eq!(sliced, Some(within(n, algorithm, goal, budget)), "{algorithm:?} {n} {steps}");
            }
        }
    }
}

/// Checks what a step of a backtracking search says against the board alone.
fn assert_true_to_the_board(n: usize, before: &Step, now: &Step) {
    let mut queens = before.queens.clone();
    match now.kind {
        StepKind::Place => queens.push(square(now)),
        StepKind::Undo => assert_eq!(queens.pop(), Some(square(now))),
        _ => {}
    }
    assert_eq!(now.queens, queens);
    assert_eq!(Square::clashes(&queens).count(), 0);

    if now.kind == StepKind::Test {
        assert_eq!(
            now.attacker.is_none(),
            free_in(square(now).row, n, &queens).contains(&square(now).column)
        );
    }
    if let Some(queen) = now.attacker {
        let Square { row, column } = square(now);
        assert!(queens.contains(&queen));
        match now.line.unwrap() {
            AttackLine::Column => assert_eq!(queen.column, column),
            AttackLine::Diagonal => assert_eq!(queen.row + column, row + queen.column),
            _ => assert_eq!(queen.row + queen.column, row + column),
        }
    }

    assert_eq!(now.why.is_some(), now.kind == StepKind::Undo);
    match now.why {
        Some(UndoReason::DeadEnd { row } | UndoReason::Emptied { row }) => {
            assert!(free_in(row, n, &before.queens).is_empty())
        }
        Some(UndoReason::UsedUp { row, .. }) => assert!(!free_in(row, n, &before.queens).is_empty()),
        Some(_) => assert_eq!(before.kind, StepKind::Solution),
        None => {}
    }

    let enters_a_call = match now.kind {
        StepKind::Solution | StepKind::Free | StepKind::Choose => true,
        StepKind::Test => now.column == Some(0),
        StepKind::Place => before.kind == StepKind::Filter,
        _ => false,
    };
    assert_eq!(before.calls, enters_a_call);
    assert_state(n, now);
}

fn assert_state(n: usize, now: &Step) {
    let queens = &now.queens;
    match &now.state {
        AlgorithmState::Masks { masks, next, .. } => {
            assert_eq!(next.is_some(), now.kind == StepKind::Place);
            let masks = next.unwrap_or(*masks);
            let attacked = masks.columns | masks.rightward | masks.leftward;
            let free: Vec<_> = (0..n).filter(|column| attacked >> column & 1 == 0).collect();
            assert_eq!((masks.row, free, attacked >> n), (queens.len(), free_in(masks.row, n, queens), 0));
        }
        AlgorithmState::Remaining { remaining, removed, .. } => {
            for (row, columns) in remaining.iter().enumerate() {
                let unfiltered =
                    now.kind == StepKind::Place || now.kind == StepKind::Filter && Some(row) > now.row;
                let seen = &queens[..queens.len() - usize::from(unfiltered)];
                let open = queens.iter().all(|queen| queen.row != row);
                assert_eq!(columns, &open.then(|| free_in(row, n, seen)));
            }
            for &column in removed {
                assert!(queens.last().unwrap().attacks(Square::new(now.row.unwrap(), column)));
            }
        }
        AlgorithmState::Sets { columns, sums, differences, .. } => {
            for (i, queen) in queens.iter().enumerate() {
                assert_eq!((columns[i], sums[i]), (queen.column, queen.row + queen.column));
                assert_eq!(differences[i], queen.row as isize - queen.column as isize);
            }
        }
        _ => {}
    }
}

#[test]
fn every_step_is_true_to_the_board() {
    for algorithm in BACKTRACKING {
        for n in 1..=7 {
            for pair in steps_of(&Run::new(n, algorithm, 0).unwrap()).windows(2) {
                assert_true_to_the_board(n, &pair[0], &pair[1]);
            }
        }
    }
}

#[test]
fn the_first_queens_taken_back_at_four_say_why() {
    let reasons = |algorithm| -> Vec<_> {
        steps_of(&Run::new(4, algorithm, 0).unwrap()).iter().filter_map(|step| step.why).take(5).collect()
    };
    let used_up = |row, nodes| UndoReason::UsedUp { row, nodes, solutions: 0 };
    let rest = [used_up(2, 1), used_up(1, 3), UndoReason::Solution];
    assert_eq!(
        reasons(Marks),
        [&[UndoReason::DeadEnd { row: 2 }, UndoReason::DeadEnd { row: 3 }], &rest[..]].concat()
    );
    assert_eq!(
        reasons(Forward),
        [&[UndoReason::Emptied { row: 2 }, UndoReason::Emptied { row: 3 }], &rest[..]].concat()
    );
}

static TWELVE: LazyLock<[Run; 6]> =
    LazyLock::new(|| BACKTRACKING.map(|algorithm| Run::new(12, algorithm, 0).unwrap()));

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn steps_at_twelve_are_true_to_the_board(which in 0..6usize, at: prop::sample::Index) {
        let run = &TWELVE[which];
        let index = at.index(run.length() as usize - 1) as u64;
        assert_true_to_the_board(12, &run.at(index).unwrap(), &run.at(index + 1).unwrap());
    }

    #[test]
    fn nodes_point_at_their_own_steps(which in 0..6usize, solution in 0..14_200u32, depth in 0..12usize) {
        let run = &TWELVE[which];
        let found = run.at(run.step_of_solution(solution).unwrap().into()).unwrap();
        prop_assert_eq!((found.kind, found.found), (StepKind::Solution, u64::from(solution) + 1));
        let above = &found.queens[..depth];
        let nodes = run.branches(&above.iter().map(|queen| queen.column as u8).collect::<Vec<_>>());
        let columns: Vec<_> = nodes.iter().map(|node| node.column).collect();
        prop_assert_eq!(columns, free_in(found.queens[depth].row, 12, above));
        for node in nodes {
            let (place, undo) = (run.at(node.place.into()).unwrap(), run.at(node.undo.into()).unwrap());
            let queen = Square::new(node.row, node.column);
            prop_assert_eq!((place.kind, square(&place), &place.queens[..depth]), (StepKind::Place, queen, above));
            prop_assert_eq!((undo.kind, square(&undo), &undo.queens[..]), (StepKind::Undo, queen, above));
            prop_assert_eq!(undo.placed - place.placed + 1, u64::from(node.nodes));
            prop_assert_eq!(undo.found - place.found, u64::from(node.solutions));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn min_conflicts_moves_attacked_queens_to_least_attacked_squares(n in 4..=20usize, seed: u32) {
        let steps = steps_of(&Run::new(n, MinConflicts, seed).unwrap());
        for pair in steps.windows(2).filter(|pair| pair[1].kind == StepKind::Move) {
            let (picked, moved) = (square(&pair[0]), square(&pair[1]));
            let others: Vec<_> = pair[0].queens.iter().filter(|queen| **queen != picked).collect();
            let on = |column| others.iter().filter(|queen| queen.attacks(Square::new(picked.row, column))).count();
            prop_assert!(on(picked.column) > 0 && moved.row == picked.row);
            prop_assert_eq!(Some(on(moved.column)), (0..n).map(on).min());
            let AlgorithmState::Conflicts { conflicts, total, totals, least, from, .. } = &pair[1].state else { panic!() };
            prop_assert_eq!(&conflicts[picked.row], &(0..n).map(on).collect::<Vec<_>>());
            prop_assert_eq!((*total, totals.last()), (Square::clashes(&pair[1].queens).count(), Some(total)));
            prop_assert!(least.contains(&moved.column) && *from == Some(picked.column));
        }
    }
}

#[test]
fn min_conflicts_ends_on_a_solution_or_gives_up() {
    for n in (0..=12).chain([33, 64]) {
        let mut boards = BTreeSet::new();
        for seed in 0..20 {
            let run = Run::new(n, MinConflicts, seed).unwrap();
            let last = run.at(u64::from(run.length()) - 1).unwrap();
            let solvable = !matches!(n, 2 | 3);
            assert_eq!(last.kind, if solvable { StepKind::Solution } else { StepKind::GiveUp }, "{n} {seed}");
            assert_eq!((last.queens.len(), Square::clashes(&last.queens).count() == 0), (n, solvable));
            assert_eq!(run.step_of_solution(0).ok(), solvable.then(|| run.length() - 1));
            boards.insert(last.queens);
        }
        assert!(n < 4 || boards.len() > 1);
    }
}

/// Links hold a seed and a step.
#[test]
fn a_seed_always_gives_the_same_run() {
    let run = Run::new(8, MinConflicts, 0).unwrap();
    let last = run.at(u64::from(run.length()) - 1).unwrap();
    let columns: Vec<_> = last.queens.iter().map(|queen| queen.column).collect();
    assert_eq!((run.length(), columns), (142, vec![2, 5, 1, 6, 0, 3, 7, 4]));
}

#[test]
fn sizes_above_the_limits_are_refused() {
    let refusal = |value, max| Some(Error::OutOfRange { name: "n", value, max });
    assert_eq!(Run::new(13, Fewest, 0).err(), refusal(13, 12));
    assert_eq!(Run::new(65, MinConflicts, 0).err(), refusal(65, 64));
    assert_eq!(effort(15, Bitmask, Goal::All, 0).err(), refusal(15, 14));
    assert_eq!(effort(33, Fewest, Goal::First, 0).err(), refusal(33, 32));
    for algorithm in BACKTRACKING {
        let work = within(32, algorithm, Goal::First, 100_000);
        assert_eq!(work.over, algorithm != Fewest);
    }
}
