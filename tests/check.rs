//! Checking a program's output against the solutions.

mod common;

use common::{published, size};
use nqueens::board::Solution;
use nqueens::judge::{Outcome, explain, explain_guessing_size};
use nqueens::lesson::solve_plainly;
use nqueens::read::{Format, Lookalike, ReadError, Reason};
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
        let report = explain(n, &leetcode(&solutions)).unwrap();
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
    let explanation = json!(explain(4, text).unwrap());
    for (field, value) in report.as_object().unwrap() {
        assert_eq!(&explanation[field], value, "{field}");
    }
}

#[test]
fn the_size_is_that_of_most_boards() {
    let guess = |text| explain_guessing_size(6, text).map(|report| (report.n, report.invalid.len()));
    assert_eq!(guess("[Q]\n[1, 3, 0, 2]\n[2, 0, 3, 1]"), Ok((4, 1)));
    assert_eq!(guess("[]"), Ok((6, 0)));
    assert_eq!(guess("[[], []]"), Ok((6, 2)));
}

#[test]
fn refusals_name_their_cause() {
    let too_large = ReadError::Size(nqueens::Error::OutOfRange { name: "n", value: 13, max: 12 });
    assert_eq!(explain(13, ""), Err(too_large.clone()));
    assert_eq!(explain_guessing_size(13, ""), Err(too_large.clone()));
    assert_eq!(explain_guessing_size(8, &json!(Vec::from_iter(0..13)).to_string()), Err(too_large));
    assert_eq!(
        explain(4, "\n[[1, 3, 0, 2], ...]"),
        Err(ReadError::Unreadable { line: 2, reason: Reason::Truncated })
    );
}

#[test]
fn crashes_and_code_hold_no_boards() {
    let traceback = "Traceback (most recent call last):\n  File \"q.py\", line 9, in place\n    grid[r][c] = \"Q\"\nIndexError: list index out of range";
    let python = "def solve(n):\n    \"\"\"\n    [[1, 3, 0, 2], [2, 0, 3, 1]]\n    \"\"\"\n    found = []\n    for row in range(n):\n        mark = 'Q'\n    return found";
    let c = "#include <stdio.h>\nint board[2][2] = {{0, 0}, {0, 0}};\nint main() {\n  puts(\"Error: none\");\n  return 0;\n}";
    for (text, lookalike) in [
        (traceback, Lookalike::Crash),
        ("[1] 500 segmentation fault", Lookalike::Crash),
        ("[]\nException in thread \"main\" java.lang.StackOverflowError", Lookalike::Crash),
        ("grid[r][c] = \"Q\"", Lookalike::Code),
        (python, Lookalike::Code),
        ("def solve(n):\n    return []", Lookalike::Code),
        ("int count = 0;", Lookalike::Code),
        (c, Lookalike::Code),
    ] {
        for n in 1..=4 {
            let explanation = explain(n, text).unwrap();
            assert_eq!(
                (explanation.outcome, explanation.looks_like),
                (Outcome::Unread, Some(lookalike)),
                "{text}"
            );
            assert_eq!(
                explain_guessing_size(n, text).map(|report| (report.n, report.read, report.correct)),
                Ok((n, 0, false))
            );
        }
    }
}

#[test]
fn each_kind_of_answer_has_its_outcome() {
    use Outcome::*;
    for (n, text, outcome) in [
        (3, "hello world", Unread),
        (3, "// nothing", Unread),
        (3, "Process finished with exit code 0", Unread),
        (3, "", Correct),
        (3, "[]", Correct),
        (3, "Input: n = 3\nOutput: []", Correct),
        (3, "0", Correct),
        (3, "print(solve(3))\n[]", Correct),
        (3, "No solution exists.", Correct),
        (2, "无解", Correct),
        (3, "[[]]", Wrong),
        (3, "1", WrongCount),
        (4, "[]", Wrong),
        (4, "no solution", Wrong),
        (4, "2", RightCount),
        (4, "3", WrongCount),
        (4, "{0: 1, 1: 3, 2: 0, 3: 2}", Unread),
        (4, "1 3 0 2\n2 0 3 1\n2 0 1", Wrong),
        (4, "Solution: 1 3 0 2\nSolution: 2 0 3 1\nSolution: 2 0 1", Wrong),
        (4, "2680\n2413\n3 1 4 2\n2680", Correct),
        (4, "Total time: 2 ms", Unread),
        (3, "Result: 0 errors", Unread),
        (8, "Total: 92\nTotal nodes: 2057", RightCount),
        (1, "[1] 0", Unread),
        (4, "1", WrongCount),
        (4, "4", WrongCount),
        (5, "10", RightCount),
        (6, "6\n4", RightCount),
        (8, "Number of solutions for 8 queens: 92", RightCount),
        (8, "8皇后共有92种解", RightCount),
        (8, "n = 8\nTotal: 92\nTime: 1234", RightCount),
        (8, "91\n92", Unread),
        (11, "2680", RightCount),
        (12, "14200", RightCount),
        (12, "Found 14,200 solutions.", RightCount),
        (1, "1", Correct),
        (1, "Solution: Q", Correct),
        (1, "Input: n = 1\nOutput: [[\"Q\"]]", Correct),
        (1, "see [1] for details", Unread),
        (1, "mark = \"Q\"", Unread),
        (4, "XQXX\nXXXQ\nQXXX\nXXQX", OneBoard),
        (4, "[1,3,0,2]\n[0,2,3,-1]", Wrong),
        (4, "Solution: 2413\nSolution: 3142\nSolution: 1234", Wrong),
        (4, "[1,3,0,2]\n[2,0,3,1]\nQ...\n.Q..\n..Q.\n...Q", Wrong),
    ] {
        let explanation = explain(n, text).unwrap();
        assert_eq!(explanation.outcome, outcome, "n = {n}: {text}");
        assert_eq!(explanation.correct, outcome == Correct);
    }
    assert_eq!(explain(4, "[]").unwrap().missing.len(), 2);
}

const SIX: [&str; 4] = ["2 4 6 1 3 5", "3 6 2 5 1 4", "4 1 5 2 6 3", "5 3 1 6 4 2"];

#[test]
fn every_board_and_the_total_must_be_right() {
    use Outcome::*;
    let [first, second, third, fourth] = SIX;
    for (lines, outcome) in [
        (vec![first, second, third, "4"], FirstAndCount),
        (vec!["Found 4 solutions", first], FirstAndCount),
        (vec![second, "Total: 4"], RightCount),
        (vec![first, second, third, "5"], Wrong),
        (vec![first, second, third], Wrong),
        (vec![first, third, fourth, "4"], Wrong),
        (vec![first, second, "1 2 3 4 5 6", "4"], Wrong),
        (vec![first, first, first, first, "Total: 4"], Wrong),
        (vec![first, second, third, fourth, "Total: 4"], Correct),
        (vec![first, second, third, fourth, "Total: 5"], WrongCount),
        (vec![first, second, third, fourth, "5"], WrongCount),
        (vec![first, second, third, fourth, "Total swaps: 152"], Correct),
        (vec![first, "Total iterations: 31"], OneBoard),
        (vec![first, "31"], OneBoard),
        (vec![first, "Number of solutions: 1"], Wrong),
    ] {
        let explanation = explain(6, &lines.join("\n")).unwrap();
        assert_eq!(explanation.outcome, outcome, "{lines:?}");
        assert_eq!(explanation.score == 1.0, matches!(outcome, Correct | FirstAndCount), "{lines:?}");
    }
}

/// What a search prints if it shows its columns at each call, and then its solutions.
fn progress(n: usize, show: &dyn Fn(&[usize]) -> String, columns: &[usize]) -> String {
    let is_free = |&column: &usize| {
        let distances = (1..=columns.len()).rev();
        columns.iter().zip(distances).all(|(&other, rows)| ![0, rows].contains(&other.abs_diff(column)))
    };
    let deeper = (0..n).filter(is_free).map(|column| progress(n, show, &[columns, &[column]].concat()));
    show(columns) + &deeper.collect::<String>()
}

#[test]
fn boards_printed_during_the_search_are_left_out() {
    for n in 4..=6 {
        let list = |columns: &[usize]| format!("{columns:?}\n");
        let grid = |columns: &[usize]| {
            let cell = |row, column| if columns.get(row) == Some(&column) { 'Q' } else { '.' };
            (0..n)
                .flat_map(|row| (0..n).map(move |column| cell(row, column)).chain(['\n']))
                .chain(['\n'])
                .collect::<String>()
        };
        let solutions = solve_plainly(size(n));
        let grids = |solutions: &[Solution]| {
            solutions.iter().map(|one| one.rows().join("\n") + "\n\n").collect::<String>()
        };
        let outcome = |text: &str| explain(n, text).unwrap().outcome;
        assert_eq!(outcome(&progress(n, &list, &[])), Outcome::Correct, "n = {n}");
        let square = |columns: &[usize]| {
            columns.last().map_or(String::new(), |column| format!("{} {column}\n", columns.len() - 1))
        };
        let squares = progress(n, &square, &[]);
        assert_eq!(outcome(&(squares.clone() + &grids(&solutions))), Outcome::Correct, "n = {n}");
        assert!(
            !explain(n, &(squares + &grids(&solutions[1..]))).is_ok_and(|report| report.correct),
            "n = {n}"
        );
        let array = |columns: &[usize]| format!("{:?}\n", &[columns, &[9; 20]].concat()[..20]);
        let arrays = progress(n, &array, &[]);
        assert_eq!(outcome(&(arrays + &grids(&solutions))), Outcome::Correct, "n = {n}");
        let shown_last = grids(&solutions) + &grid(&[]);
        assert_eq!(outcome(&shown_last), Outcome::Correct, "n = {n}");
        let search = progress(n, &grid, &[]);
        assert_eq!(outcome(&search), Outcome::Correct, "n = {n}");
        assert_eq!(outcome(&(search.clone() + &grids(&solutions))), Outcome::Correct, "n = {n}");
        assert_eq!(
            outcome(&(search.clone() + &grids(&solutions) + &grid(&vec![0; n]))),
            Outcome::Wrong,
            "n = {n}"
        );
    }
    // A board that is unfinished, and leads to no other, was given as a solution.
    assert_eq!(explain(4, "Q...\n..Q.\n....\n....\n\n1 3 0 2\n2 0 3 1").unwrap().outcome, Outcome::Wrong);
}

#[test]
fn a_right_answer_for_another_n_says_so() {
    let right_for = |n, text: &str| explain(n, text).map(|found| (found.correct, found.right_for));
    let six = solve_plainly(size(6));
    assert_eq!(right_for(8, &leetcode(&six)), Ok((false, Some(6))));
    assert_eq!(right_for(8, &leetcode(&six[1..])), Ok((false, None)));
    assert_eq!(right_for(8, &leetcode(&[six[0], six[0], six[1], six[2]])), Ok((false, None)));
    assert_eq!(right_for(4, "92"), Ok((false, Some(8))));
    assert_eq!(right_for(4, "91"), Ok((false, None)));
}

#[test]
fn the_explanation_says_what_was_read() {
    let found = explain(4, "n = 4\nSolving\n\nFirst: 2 4 1 3\nand\n3 1 4 2\nTotal: 2").unwrap();
    assert_eq!((found.format, found.rival), (Some(Format::Columns), None));
    assert_eq!(found.skipped, [[1, 2], [5, 5], [7, 7]]);
    assert_eq!(found.count, Some(2));
    let found = explain(4, "第1种：2413\n第2种：3142\n共 92 种").unwrap();
    assert_eq!((found.outcome, found.count, found.right_for), (Outcome::WrongCount, Some(92), None));
    // One empty board, or four lists of zeros.
    let found = explain(4, &json!(vec![[0; 4]; 4]).to_string()).unwrap();
    assert_eq!((found.format, found.rival), (Some(Format::Grid), Some(Format::Columns)));
}

/// Pieces of real outputs. They lack the row `...Q` and the column 3, which a full answer needs.
const PIECES: [&str; 28] = [
    "[",
    "]",
    "(",
    ")",
    ",",
    " ",
    "\n",
    "\n",
    "\"",
    ":",
    ".Q..",
    "Q...",
    "..Q.",
    "....",
    "----",
    "0 ",
    "2 ",
    "92",
    "10",
    "1 2 2 1",
    "[]",
    "[\"Q\"]",
    "no solution",
    "Total",
    "…",
    "-1",
    "false.",
    "Error: ",
];

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn no_text_without_a_solution_is_correct(n in 4..=6usize, pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..40)) {
        if let Ok(found) = explain(n, &pieces.join(" ")) {
            prop_assert!(!found.correct);
            prop_assert_eq!(found.totals.right + found.totals.invalid + found.totals.duplicates, found.read);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn every_solution_is_found_repeated_or_missing(picks in prop::collection::vec(0..40usize, 0..60)) {
        let all = solve_plainly(size(7));
        let report = explain(7, &leetcode(&picks.iter().map(|&pick| all[pick]).collect::<Vec<_>>())).unwrap();
        let missing = (0..40).filter(|index| !picks.contains(index)).map(|index| (&all[index]).into());
        prop_assert_eq!(&report.missing, &missing.collect::<Vec<_>>());
        prop_assert_eq!(report.duplicates.len(), picks.len() + report.missing.len() - 40);
        for copy in report.duplicates {
            prop_assert_eq!(picks.iter().position(|&pick| pick == picks[copy.index]), Some(copy.first));
        }
        prop_assert!(report.invalid.is_empty());
    }
}
