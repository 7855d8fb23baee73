//! The fast counter against published figures and plain search.

mod common;

use common::{published, size};
use nqueens::Error;
use nqueens::board::Filter;
use nqueens::count::{Job, count_where};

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
