//! The fast counter against published figures and plain search.

mod common;

use common::{published, size};
use nqueens::board::Filter;
use nqueens::count::count_where;

#[test]
fn counts_are_the_published_ones() {
    for n in 0..=17 {
        assert_eq!(count_where(&Filter::All(size(n))).ok(), published("solutions", n), "n = {n}");
    }
}

#[test]
fn classes_are_the_published_ones() {
    assert_eq!(count_where(&Filter::Unique(size(0))), Ok(1));
    for n in 1..=16 {
        assert_eq!(count_where(&Filter::Unique(size(n))).ok(), published("unique", n), "n = {n}");
    }
}
