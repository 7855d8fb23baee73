//! One board for any n up to a million.

use nqueens::Error;
use nqueens::search::{MAX_HUGE, find_one};

fn board(n: usize, seed: u32) -> Vec<u32> {
    find_one(n, seed).unwrap().unwrap()
}

fn assert_solution(n: usize, columns: &[u32]) {
    assert_eq!(columns.len(), n);
    let mut held = [vec![false; n], vec![false; 2 * n], vec![false; 2 * n]];
    for (row, &column) in columns.iter().enumerate() {
        let column = column as usize;
        for (lines, line) in held.iter_mut().zip([column, row + column, n + row - column]) {
            assert!(!std::mem::replace(&mut lines[line], true), "n = {n}: row {row} is attacked");
        }
    }
}

fn checksum(columns: &[u32]) -> u32 {
    columns.iter().fold(0, |sum, &column| sum.wrapping_mul(31).wrapping_add(column))
}

#[test]
fn every_size_but_two_and_three_has_a_board() {
    for n in (0..=400).chain([1023, 1024, 1025, 65_537]) {
        for seed in [0, 1, 2, 1850, u32::MAX] {
            match n {
                2 | 3 => assert_eq!(find_one(n, seed), Ok(None)),
                _ => assert_solution(n, &board(n, seed)),
            }
        }
    }
}

#[test]
fn a_million_queens_are_at_peace_and_spread_over_the_board() {
    let columns = board(MAX_HUGE, 0);
    assert_solution(MAX_HUGE, &columns);
    let mut blocks = vec![0; 100 * 100];
    for (row, &column) in columns.iter().enumerate() {
        blocks[row / 10_000 * 100 + column as usize / 10_000] += 1;
    }
    assert!(blocks.iter().all(|queens| (25..200).contains(queens)));
}

#[test]
fn seeds_give_different_boards() {
    for n in [33, 100, 1000] {
        let boards: std::collections::BTreeSet<_> = (0..50).map(|seed| board(n, seed)).collect();
        assert_eq!(boards.len(), 50, "n = {n}");
    }
}

/// Links store seeds, so these boards must never change.
#[test]
fn a_seed_keeps_its_board() {
    let sums = [32, 33, 1000, MAX_HUGE].map(|n| checksum(&board(n, 1850)));
    assert_eq!(sums, [1268784960, 914480712, 1695821658, 1741727220]);
    // Some of these take more than one probe or attempt, so the later ones are pinned too.
    let sums: Vec<_> = (20..50).flat_map(|n| (0..100).map(move |seed| checksum(&board(n, seed)))).collect();
    assert_eq!(checksum(&sums), 3067252802);
}

#[test]
fn more_than_a_million_is_refused() {
    let error = Error::OutOfRange { name: "n", value: 1_000_001, max: 1_000_000 };
    assert_eq!(find_one(MAX_HUGE + 1, 0), Err(error));
}
