//! What the Rust integration tests share.
#![allow(dead_code, reason = "each test binary uses its own part")]

use nqueens::board::Size;
use proptest::test_runner::{Config, RngSeed};

/// The published value of a sequence in `tests/data/published.json` at n, if it goes that far.
pub fn published(sequence: &str, n: usize) -> Option<u64> {
    let data: serde_json::Value = serde_json::from_str(include_str!("../data/published.json")).unwrap();
    let first = data[sequence]["first_n"].as_u64().unwrap() as usize;
    data[sequence]["values"][n.checked_sub(first)?].as_u64()
}

pub fn size(n: usize) -> Size {
    Size::new(n).unwrap()
}

/// Property tests draw the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1850), failure_persistence: None, ..Config::default() }
}
