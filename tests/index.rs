//! Jumping to a board against walking to it.

mod common;

use std::sync::LazyLock;

use common::{published, seeded, size};
use nqueens::Error;
use nqueens::board::{Filter, Solution};
use nqueens::search::{Catalog, Index, MAX_BOARDS, Solutions};
use proptest::prelude::*;

fn filter(n: usize, unique: bool) -> Filter {
    if unique { Filter::Unique(size(n)) } else { Filter::All(size(n)) }
}

#[test]
fn an_index_holds_the_plain_list() {
    for (n, unique) in (0..=14).flat_map(|n| [(n, false), (n, true)]) {
        let (index, all): (_, Vec<_>) =
            (Index::new(n, unique).unwrap(), Solutions::new(&filter(n, unique)).collect());
        assert_eq!(index.total(), all.len() as u64);
        assert!(index.starting_at(0).eq(all.iter().copied()), "n = {n}");
        for (at, solution) in (0..).zip(&all).step_by(all.len() / 200 + 1) {
            assert_eq!((index.get(at), index.position(solution)), (Ok(*solution), Some(at)));
        }
        assert_eq!(
            index.get(index.total()),
            Err(Error::NoSuchIndex { index: index.total(), length: index.total() })
        );
    }
}

static LARGE: LazyLock<Vec<(usize, bool, Index)>> = LazyLock::new(|| {
    [(15, true), (16, false), (16, true), (17, false)]
        .map(|(n, unique)| (n, unique, Index::new(n, unique).unwrap()))
        .into()
});

#[test]
fn large_indexes_hold_the_published_counts() {
    for (n, unique, index) in &*LARGE {
        assert_eq!(Some(index.total()), published(if *unique { "unique" } else { "solutions" }, *n));
    }
}

#[test]
fn a_list_that_is_too_long_is_refused() {
    let too_many = Err(Error::TooManyBoards { max: MAX_BOARDS });
    for n in [15, 17, 18, 32] {
        assert_eq!(Catalog::new().list(&filter(n, false), 0, None), too_many);
    }
    assert_eq!(Catalog::new().list(&filter(15, false), 2_279_180, None).unwrap().len(), 4);
    assert!(Catalog::new().list(&filter(18, false), 400_001, Some(1)).is_err());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn jumps_invert_and_agree_with_walking(which in 0..4usize, draw: u64) {
        let (n, unique, index) = &LARGE[which];
        let at = draw % (index.total() - 200);
        let solution = index.get(at).unwrap();
        prop_assert_eq!(Solution::new(solution.columns()), Ok(solution));
        prop_assert_eq!(index.position(&solution), Some(at));
        prop_assert_eq!(Solutions::after(&filter(*n, *unique), &solution).nth(199), index.get(at + 200).ok());
    }
}
