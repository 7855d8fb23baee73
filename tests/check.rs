//! Checking a program's output against the solutions.

mod common;

use common::{published, size};
use nqueens::board::{ReadError, Reason, Solution};
use nqueens::lesson::{check, check_guessing, solve_plainly};
use proptest::prelude::*;
use serde_json::json;

fn leetcode(solutions: &[Solution]) -> String {
    json!(solutions.iter().map(Solution::rows).collect::<Vec<_>>()).to_string()
}

#[test]
fn the_full_list_is_correct_in_any_order() {
    for n in 0..=9 {
        let mut solutions = solve_plainly(size(n));
        solutions.reverse();
        let report = check(n, &leetcode(&solutions)).unwrap();
        assert!(report.correct, "n = {n}");
        assert_eq!(Some(report.expected as u64), published("solutions", n));
        assert_eq!(report.read, report.expected);
    }
}

#[test]
fn the_report_names_every_fault() {
    let text = "[2, 0, 3, 1]\n[0, 2, 3, 1]\n[Q..., ..Q., ...., .Q..]\n\n[2, 0, 3, 1]\n[Q]";
    let report = json!({
        "correct": false,
        "expected": 2,
        "read": 5,
        "invalid": [
            {"index": 1, "line": 2, "board": ["Q...", "..Q.", "...Q", ".Q.."], "fault": "clash", "clash": [[1, 2], [2, 3]]},
            {"index": 2, "line": 3, "board": ["Q...", "..Q.", "....", ".Q.."], "fault": "too-few-queens", "clash": null},
            {"index": 4, "line": 6, "board": ["Q"], "fault": "size", "clash": null},
        ],
        "duplicates": [{"index": 3, "line": 5, "first": 0, "board": ["..Q.", "Q...", "...Q", ".Q.."]}],
        "missing": [[".Q..", "...Q", "Q...", "..Q."]],
    });
    assert_eq!(json!(check(4, text).unwrap()), report);
}

#[test]
fn the_size_is_that_of_most_boards() {
    let guess = |text| check_guessing(6, text).map(|(n, report)| (n, report.invalid.len()));
    assert_eq!(guess("[Q]\n[1, 3, 0, 2]\n[2, 0, 3, 1]"), Ok((4, 1)));
    assert_eq!(guess("[]"), Ok((6, 0)));
    assert_eq!(guess("[[], []]"), Ok((6, 2)));
}

#[test]
fn refusals_name_their_cause() {
    let too_large = ReadError::Size(nqueens::Error::OutOfRange { name: "n", value: 13, max: 12 });
    assert_eq!(check(13, ""), Err(too_large.clone()));
    assert_eq!(check_guessing(13, ""), Err(too_large.clone()));
    assert_eq!(check_guessing(8, &json!(Vec::from_iter(0..13)).to_string()), Err(too_large));
    assert_eq!(check(4, "\n..."), Err(ReadError::Unreadable { line: 2, reason: Reason::Truncated }));
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn every_solution_is_found_repeated_or_missing(picks in prop::collection::vec(0..40usize, 0..60)) {
        let all = solve_plainly(size(7));
        let report = check(7, &leetcode(&picks.iter().map(|&pick| all[pick]).collect::<Vec<_>>())).unwrap();
        let missing = (0..40).filter(|index| !picks.contains(index)).map(|index| (&all[index]).into());
        prop_assert_eq!(&report.missing, &missing.collect::<Vec<_>>());
        prop_assert_eq!(report.duplicates.len(), picks.len() + report.missing.len() - 40);
        for copy in report.duplicates {
            prop_assert_eq!(picks.iter().position(|&pick| pick == picks[copy.index]), Some(copy.first));
        }
        prop_assert!(report.invalid.is_empty());
    }
}
