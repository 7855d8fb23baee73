//! Each way in which a program may hold its board.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::model::{BoardForm, Fault, judge_model, rows};
use super::{assert_has, judge, outline_of, returning};
use crate::board::Square;

fn columns(queens: &[Square]) -> impl DoubleEndedIterator<Item = usize> {
    queens.iter().map(|queen| queen.column)
}

fn grid(n: usize, queens: &[Square], cell: impl Fn(Option<usize>) -> Value) -> Vec<Vec<Value>> {
    let at = |row, column| cell(queens.iter().position(|&queen| queen == Square::new(row, column)));
    (0..n).map(|row| (0..n).map(|column| at(row, column)).collect()).collect()
}

fn mask(queens: &[Square]) -> usize {
    columns(queens).map(|column| 1 << column).sum()
}

const FORMS: [(&str, BoardForm); 16] = [
    ("rows of text", rows),
    ("a grid of flags", |n, queens| grid(n, queens, |queen| queen.is_some().into()).into()),
    ("a grid that numbers its queens", |n, queens| {
        grid(n, queens, |queen| queen.map_or(0, |at| at + 1).into()).into()
    }),
    ("one run of cells", |n, queens| {
        grid(n, queens, |queen| u8::from(queen.is_some()).into()).concat().into()
    }),
    ("a list of pairs", |_, queens| json!(queens)),
    (
        "a set of pairs from 1",
        |_, queens| json!({ "set": Vec::from_iter(queens.iter().map(|queen| [queen.row + 1, queen.column + 1])) }),
    ),
    ("a map from rows to columns", |_, queens| json!({ "map": queens })),
    ("columns by row", |n, queens| {
        (0..n).map(|row| queens.get(row).map_or(-1, |queen| queen.column as i64)).collect()
    }),
    ("columns by row, from 1", |n, queens| {
        [0].into_iter().chain(columns(queens).map(|column| column + 1)).chain(vec![0; n]).collect()
    }),
    ("a growing list", |_, queens| columns(queens).collect()),
    ("a list that grows at its front", |_, queens| columns(queens).rev().collect()),
    ("a growing list of bits", |_, queens| columns(queens).map(|column| 1 << column).collect()),
    ("a string of digits", |_, queens| {
        columns(queens).map(|column| column.to_string()).collect::<String>().into()
    }),
    ("a set of used columns", |_, queens| json!({ "set": Vec::from_iter(columns(queens)) })),
    ("a mask of used columns", |_, queens| mask(queens).into()),
    ("a mask of free columns", |n, queens| ((1 << n) - 1 - mask(queens)).into()),
];

#[test]
fn every_form_gives_the_same_search() {
    for (name, form) in FORMS {
        println!("{name}");
        let replay = json!({ "variable": "board", "complete": true });
        let fields = json!({ "verdict": "correct", "search": { "placed": 53 }, "replay": replay });
        assert_has(&judge_model(Fault::None, form, Some(5)), &fields);
    }
}

#[test]
fn every_form_shows_the_same_wrong_step() {
    for (name, form) in FORMS {
        println!("{name}");
        let finding = json!({ "cause": "missing-check", "square": [1, 0], "attacker": [0, 1] });
        assert_has(&judge_model(Fault::IgnoresRisingDiagonals, form, None), &json!({ "finding": finding }));
    }
}

#[test]
fn the_newest_column_alone_is_enough() {
    let as_argument: BoardForm = |_, queens| json!(columns(queens).next_back());
    let hidden: BoardForm = |_, _| Value::Null;
    for (form, variable) in [(as_argument, "board"), (hidden, "col")] {
        let fields = json!({ "search": { "placed": 53 }, "replay": { "variable": variable } });
        assert_has(&judge_model(Fault::None, form, Some(5)), &fields);
    }
}

fn any_data() -> impl Strategy<Value = Value> {
    let scalars = vec![
        json!(0),
        json!(1),
        json!(2),
        json!(3),
        json!(i64::MIN),
        json!(".Q.."),
        json!(true),
        Value::Null,
    ];
    prop::sample::select(scalars).prop_recursive(2, 16, 5, |item| {
        (prop::collection::vec(item, 0..5), 0..4).prop_map(|(items, kind)| match kind {
            0 => json!({ "set": items }),
            1 => json!({ "map": items }),
            _ => items.into(),
        })
    })
}

/// Calls and lines in any order, over three variables that hold anything.
fn any_recording() -> impl Strategy<Value = String> {
    let event =
        (0..3u8, any::<prop::sample::Index>(), 0..9, prop::option::weighted(0.9, [0..4usize, 0..4, 0..4]));
    (prop::collection::vec(any_data(), 12), prop::collection::vec(event, 0..40)).prop_map(|(data, events)| {
        let values: Vec<_> =
            ["a", "b", "c"].iter().cycle().zip(data).map(|(name, data)| json!([name, "", data])).collect();
        let mut calls = 0;
        let events = events.into_iter().map(|(kind, call, line, choices)| {
            let snapshot = choices.map(|[a, b, c]| [3 * a, 3 * b + 1, 3 * c + 2]);
            let earlier = (calls > 0).then(|| call.index(calls));
            if kind > 0 && calls > 0 {
                return json!([kind, earlier, null, line, snapshot]);
            }
            calls += 1;
            json!([0, calls - 1, earlier, line, snapshot])
        });
        json!({ "name": "f", "values": values, "events": Vec::from_iter(events), "unrecorded": 0 })
            .to_string()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn no_recording_changes_a_verdict(
        recording in any_recording(),
        returned in prop_oneof![Just(json!([])), any_data()],
        name in prop::sample::select(vec!["solveNQueens", "totalNQueens"]),
        n in 1..6usize,
    ) {
        let verdict = |recording: Option<&str>| {
            let mut execution = returning(&returned);
            execution["survey"] = json!({ "recursive": ["f:1"], "integers": [] });
            execution["recording"] = json!(recording);
            judge("", &outline_of(name), Some(n), |_, _| execution.clone())["verdict"].clone()
        };
        prop_assert_eq!(verdict(Some(&recording)), verdict(None));
    }
}
