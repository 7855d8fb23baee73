//! The fast counter against published figures and plain search.

mod common;
mod naive;

use common::{published, seeded, size};
use naive::{placement, squares};
use nqueens::Error;
use nqueens::board::{Filter, Placement};
use nqueens::count::{Job, count_where};
use nqueens::search::Solutions;
use proptest::prelude::*;

#[test]
fn counts_are_the_published_ones() {
    for n in 0..=17 {
        assert_eq!(count_where(&Filter::All(size(n))).ok(), published("solutions", n), "n = {n}");
    }
}

#[test]
fn classes_are_the_published_ones() {
    assert_eq!(count_where(&Filter::Unique(size(0))), Ok(1));
    for n in 1..=17 {
        assert_eq!(count_where(&Filter::Unique(size(n))).ok(), published("unique", n), "n = {n}");
    }
}

#[test]
fn a_count_is_the_same_however_it_is_cut() {
    for (n, stretch) in [(11, 1), (12, 7), (13, 100), (14, 33)] {
        for (filter, sequence) in [(Filter::All(size(n)), "solutions"), (Filter::Unique(size(n)), "unique")] {
            // A new job for each stretch stands for a new worker.
            let plan = Job::new(&filter).unwrap();
            let run = |from| Job::new(&filter).unwrap().run(from..from + stretch);
            let sum = (0..plan.units()).step_by(stretch).map(run).sum();
            assert_eq!(Some(plan.total(sum)), published(sequence, n));
        }
    }
}

#[test]
fn what_would_take_too_long_is_refused() {
    assert_eq!(nqueens::count(22), Err(Error::OutOfRange { name: "n", value: 22, max: 21 }));
    assert_eq!(count_where(&Filter::Unique(size(22))), Err(Error::TooManyRows { rows: 22, max: 21 }));
}

/// Every solution has one queen in each row, and in each column.
#[test]
fn the_squares_of_a_line_add_up_to_the_published_count() {
    for (n, line) in [(14, 0), (14, 6), (15, 1), (15, 7)] {
        let holding = |row, column| count_where(&Filter::Holding(placement(n, &[(row, column)]))).unwrap();
        assert_eq!(Some((0..n).map(|column| holding(line, column)).sum()), published("solutions", n));
        assert_eq!(Some((0..n).map(|row| holding(row, line)).sum()), published("solutions", n));
    }
}

#[test]
fn queens_that_clash_leave_nothing_to_count() {
    for queens in [[(0, 0), (16, 16)], [(8, 1), (8, 9)], [(0, 3), (3, 0)]] {
        assert_eq!(count_where(&Filter::Holding(placement(17, &queens))), Ok(0));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn the_join_around_given_queens_agrees_with_search(
        (n, queens) in prop_oneof![
            5 => (14..=15usize).prop_flat_map(|n| (Just(n), squares(n, 1..=1))),
            1 => (Just(17), squares(17, 2..=2)),
        ],
        cut in 0..2000usize,
    ) {
        let given = Placement::new(size(n), &queens).unwrap();
        let mut job = Job::new(&Filter::Holding(given.clone())).unwrap();
        let sum = job.run(0..cut) + job.run(cut..job.units());
        prop_assert_eq!(job.total(sum), Solutions::new(&Filter::Holding(given)).count() as u64);
    }
}
