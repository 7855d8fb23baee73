//! Completing a position, counting its completions, and advising on it.

mod common;
mod naive;

use std::collections::BTreeSet;
use std::task::Poll;

use common::{seeded, size};
use naive::{backtrack, holding, holds, placement, plain_list, small_placement, squares, wide_placement};
use nqueens::Error;
use nqueens::board::{Filter, Placement, Solution, Square};
use nqueens::count::{Job, MAX_EMPTY_ROWS, count_where};
use nqueens::search::{Advice, Solutions, advise, complete};
use proptest::prelude::*;

fn nauck() -> Placement {
    Placement::new(size(8), &[Square::new(4, 1), Square::new(3, 3)]).unwrap()
}

/// Checks completing and counting against the full list of a position's completions.
fn assert_agrees(given: &Placement, expected: &[Solution], seed: u32) {
    match complete(given, seed) {
        Some(board) => assert!(expected.contains(&board)),
        None => assert_eq!(expected, []),
    }
    if given.empty_rows() <= MAX_EMPTY_ROWS {
        assert_eq!(count_where(&Filter::Holding(given.clone())), Ok(expected.len() as u64));
    }
}

/// Follows the hints to the end, and checks each against `is_open`.
fn follow_advice(locked: &Placement, mut placed: Vec<Square>, is_open: impl Fn(&Placement) -> bool) {
    let board =
        |placed: &[Square]| Placement::new(locked.size(), &[locked.queens(), placed].concat()).unwrap();
    let without =
        |placed: &[Square], lift| placed.iter().copied().filter(|&queen| queen != lift).collect::<Vec<_>>();
    loop {
        let now = board(&placed);
        match advise(locked, &placed).unwrap() {
            Advice::Impossible => return assert!(!is_open(locked)),
            Advice::Solved => return assert!(now.is_non_attacking() && now.empty_rows() == 0),
            Advice::Open { next, completion } => {
                assert!(Solution::new(completion.columns()).is_ok());
                assert!(holds(&completion, now.queens()) && holds(&completion, &[next]));
                assert!(!now.queens().contains(&next));
                placed.push(next);
            }
            Advice::DeadEnd { lift } => {
                assert!(is_open(locked) && !is_open(&now));
                let movable = &now.queens()[locked.queens().len()..];
                assert!(movable.contains(&lift));
                let enough = movable.iter().rfind(|&&queen| is_open(&board(&without(&placed, queen))));
                assert_eq!(lift, *enough.unwrap_or(&lift));
                placed = without(&placed, lift);
            }
        }
    }
}

#[test]
fn naucks_puzzle_has_two_completions() {
    assert_eq!(holding(&nauck()).len(), 2);
    assert_agrees(&nauck(), &holding(&nauck()), 0);
}

#[test]
fn empty_boards_agree_with_the_plain_list() {
    for n in 0..=10 {
        assert_agrees(&Placement::empty(size(n)), plain_list(n), 0);
    }
}

#[test]
fn seeds_give_different_boards() {
    let boards: BTreeSet<_> = (0..100).map(|seed| complete(&Placement::empty(size(32)), seed)).collect();
    assert_eq!(boards.len(), 100);
}

/// Links store seeds, so these boards must never change.
#[test]
fn a_seed_keeps_its_board() {
    assert_eq!(complete(&Placement::empty(size(8)), 1).unwrap().columns(), [4, 6, 3, 0, 2, 7, 5, 1]);
}

/// `tests/node/library.test.js` expects the same of the wasm. The later positions need branch and bound.
#[test]
fn given_queens_lead_to_the_same_board_on_every_platform() {
    for line in include_str!("data/completions.txt").lines().filter(|line| !line.starts_with('#')) {
        let (n, seed, queens, board): (_, _, Vec<_>, Option<Vec<u8>>) = serde_json::from_str(line).unwrap();
        let given = placement(n, &queens);
        let found = complete(&given, seed);
        assert_eq!(found.map(|found| found.columns().to_vec()), board, "{line}");
        assert!(
            found.is_none_or(|found| Solution::new(found.columns()).is_ok() && holds(&found, given.queens()))
        );
    }
}

/// Search alone needs tens of millions of nodes for each of these. Fractions of queens could
/// complete the first, but not the others.
#[test]
fn the_bounds_end_a_hopeless_list_within_one_slice() {
    let crowds = [
        (28, &[(4, 0), (5, 3), (3, 2), (0, 6), (6, 7), (2, 5), (7, 4), (1, 1)][..]),
        (30, &[(11, 11), (12, 13), (13, 15), (14, 17), (15, 12), (16, 14), (17, 16)]),
        (32, &[(12, 16), (13, 13), (14, 17), (15, 14), (16, 18), (17, 15), (18, 12)]),
    ];
    for (n, queens) in crowds {
        let given = placement(n, queens);
        assert_eq!(Solutions::new(&Filter::Holding(given.clone())).advance(400_000), Poll::Ready(None));
        assert_eq!(complete(&given, 0), None);
        assert_eq!(advise(&given, &[]), Ok(Advice::Impossible));
    }
}

/// These queens crowd one corner, so that no probe is enough and the exhaustive search decides.
#[test]
fn crowded_positions_agree_with_naive_backtracking() {
    for sixth in [8, 9, 10, 11, 12, 13, 19] {
        let queens: Vec<_> = [0, 2, 4, 1, 3, sixth]
            .iter()
            .enumerate()
            .map(|(row, &column)| Square::new(row, column))
            .collect();
        let given = Placement::new(size(20), &queens).unwrap();
        let expected = backtrack(&given, usize::MAX);
        (0..10).for_each(|seed| assert_agrees(&given, &expected, seed));
    }
}

#[test]
fn long_counts_have_many_units() {
    let queens = [(0, 0), (1, 2), (2, 4)];
    for n in 21..=24 {
        assert!(Job::new(&Filter::Holding(placement(n, &queens))).unwrap().units() > 10_000, "n = {n}");
    }
}

#[test]
fn advice_refuses_a_square_off_the_board() {
    let square = Square::new(0, 8);
    assert_eq!(advise(&nauck(), &[square]), Err(Error::OffBoard { square, n: 8 }));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn small_positions_agree_with_the_plain_list(given in small_placement(), seed: u32) {
        assert_agrees(&given, &holding(&given), seed);
    }

    #[test]
    fn hints_lead_to_a_solution(
        (n, locked, placed) in (1..=10usize).prop_flat_map(|n| (Just(n), squares(n, 0..=2), squares(n, 0..=8)))
    ) {
        follow_advice(&Placement::new(size(n), &locked).unwrap(), placed, |given| !holding(given).is_empty());
    }

    #[test]
    fn hints_lead_to_a_solution_on_a_wide_board(game in wide_placement(4..=12)) {
        let (locked, placed) = game.queens().split_at(3);
        follow_advice(&Placement::new(game.size(), locked).unwrap(), placed.to_vec(), |given| complete(given, 1).is_some());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn wide_positions_agree_with_naive_backtracking(given in wide_placement(6..=14), seed: u32) {
        assert_agrees(&given, &backtrack(&given, usize::MAX), seed);
    }
}
