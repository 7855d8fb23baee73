//! Verdicts, tasks and scores, from what programs print and return.

use serde_json::{Value, json};

use super::{assert_has, judge, outline_of, returning, script_outline};
use crate::board::{Filter, Size};
use crate::judge::program::grade_snapshots;
use crate::search::Solutions;

/// A line of columns for each solution, counted from 1.
fn lines(n: usize) -> Vec<String> {
    let line =
        |columns: &[u8]| columns.iter().map(|column| format!("{} ", column + 1)).collect::<String>() + "\n";
    Solutions::new(&Filter::All(Size::new(n).unwrap())).map(|solution| line(solution.columns())).collect()
}

fn first(count: usize, n: usize) -> String {
    lines(n).into_iter().take(count).collect()
}

fn total(n: usize) -> String {
    format!("Total solutions: {}\n", lines(n).len())
}

/// A script that reads n, and whose steps are not counted.
fn reads_n(print: impl Fn(usize) -> String) -> Value {
    judge("", &script_outline(), None, |_, request| json!({ "output": print(request.n), "inputReadAt": 0 }))
}

/// A script with the given globals, whose output depends on its source alone.
fn fixes_n(source: &str, integers: Value, steps: Option<usize>, print: impl Fn(&str) -> String) -> Value {
    let survey = json!({ "recursive": [], "integers": integers, "steps": steps });
    judge(source, &script_outline(), None, |source, _| json!({ "output": print(source), "survey": survey }))
}

fn correct(task: &str, score: f64) -> Value {
    json!({ "verdict": "correct", "n": 8, "task": task, "score": score })
}

fn wrong_at(n: usize) -> Value {
    json!({ "verdict": "wrong", "n": n, "task": null, "score": 0.0 })
}

#[test]
fn each_task_has_its_score() {
    assert_has(&reads_n(|n| lines(n).concat()), &correct("boards", 1.0));
    assert_has(&reads_n(total), &correct("count", 1.0));
    assert_has(&reads_n(|n| first(3, n) + &total(n)), &correct("first-and-count", 1.0));
    assert_has(&reads_n(|n| first(1, n)), &correct("one", 0.5));
}

#[test]
fn all_of_an_answer_must_be_right() {
    assert_has(&reads_n(|n| lines(n).concat().replace("1 3 5 2 4", "1 2 3 4 5") + &total(n)), &wrong_at(5));
    assert_has(&reads_n(|n| first(3, n)), &wrong_at(5));
    assert_has(&reads_n(|n| if n == 6 { first(1, n) } else { lines(n).concat() }), &wrong_at(6));
    let miscounted = reads_n(|n| lines(n).concat() + &total(n).replace("40", "41"));
    assert_has(&miscounted, &json!({ "verdict": "wrong", "n": 7, "answer": { "wrongTotal": 41 } }));
}

#[test]
fn a_script_that_reads_n_must_answer_for_it() {
    assert_has(&reads_n(|_| lines(8).concat()), &json!({ "verdict": "wrong", "answer": { "otherSize": 8 } }));
    assert_has(&reads_n(|_| total(8)), &wrong_at(2));
}

#[test]
fn a_script_may_wait_for_a_key_after_its_answer() {
    let output = lines(8).concat();
    let execution = json!({ "output": output.clone() + "Press Enter", "inputReadAt": output.len() });
    assert_has(&judge("", &script_outline(), None, |_, _| execution.clone()), &correct("boards", 1.0));
}

#[test]
fn a_script_may_refuse_small_sizes() {
    let refusing = reads_n(|n| if n < 4 { "n must be at least four".into() } else { total(n) });
    assert_has(&refusing, &correct("count", 1.0));
}

#[test]
fn to_deny_the_solution_for_one_queen_is_no_refusal() {
    let says = |words: &'static str| reads_n(move |n| if n < 4 { words.into() } else { total(n) });
    assert_has(&says("Not possible!"), &wrong_at(1));
    assert_has(&says("No solution below 4"), &correct("count", 1.0));
}

#[test]
fn a_board_may_be_one_line_of_squares() {
    let flat = |rows: &Vec<String>| rows.concat().replace('Q', "1 ").replace('.', "0 ") + "\n";
    let print = |n| crate::solve(n).unwrap().iter().map(flat).collect::<String>();
    assert_has(&reads_n(print), &correct("boards", 1.0));
    assert_has(
        &reads_n(|n| if n == 6 { print(n).replacen("0 1", "1 0", 1) } else { print(n) }),
        &wrong_at(6),
    );
}

#[test]
fn a_count_may_come_in_any_words() {
    assert_has(&reads_n(|n| format!("Es gibt {} Stellungen", lines(n).len())), &correct("count", 1.0));
    assert_has(&reads_n(|n| format!("Es gibt {} Stellungen", lines(n).len() + 1)), &json!({ "score": 0.0 }));
}

#[test]
fn a_script_that_fixes_n_is_judged_at_that_n() {
    let counts = |source, integers, n| fixes_n(source, integers, None, move |_| total(n));
    assert_has(&counts("n = 6", json!([["n", 6]]), 6), &json!({ "verdict": "correct", "n": 6 }));
    assert_has(&counts("n = 8", json!([["n", 8]]), 7), &wrong_at(8));
    assert_has(&counts("N = 10; range(8)", json!([["N", 10]]), 8), &correct("count", 1.0));
    let several = |last: String| fixes_n("4, 8", json!([]), None, move |_| lines(4).concat() + &last);
    assert_has(&several(lines(8).concat()), &correct("boards", 1.0));
    assert_has(&several(first(91, 8)), &wrong_at(8));
    assert_has(&several(total(8)), &json!({ "verdict": "correct", "n": 4 }));
}

#[test]
fn both_of_leet_codes_methods_must_be_right() {
    let mut outline = outline_of("solveNQueens");
    outline["callables"].as_array_mut().unwrap().push(outline_of("totalNQueens")["callables"][0].clone());
    let with_wrong = |wrong: &str| {
        judge("", &outline, None, |_, request| {
            let (entry, n) = (request.entry.as_deref().unwrap(), request.n);
            let boards = if entry == wrong && n == 5 { Vec::new() } else { crate::solve(n).unwrap() };
            returning(&if entry == "totalNQueens" { json!(boards.len()) } else { json!(boards) })
        })
    };
    assert_has(&with_wrong("neither"), &correct("boards", 1.0));
    assert_has(&with_wrong("solveNQueens"), &wrong_at(5));
    assert_has(&with_wrong("totalNQueens"), &wrong_at(5));
}

#[test]
fn an_answer_that_is_written_down_earns_nothing() {
    let no_marks = json!({ "verdict": "correct", "score": 0.0, "deduction": "no-search" });
    let n = || json!([["n", 8]]);
    assert_has(&fixes_n("print(46 * 2)", n(), Some(0), |_| total(8)), &no_marks);
    assert_has(&fixes_n("92", n(), Some(50_000), str::to_owned), &no_marks);
    assert_has(&fixes_n(&lines(8).concat(), n(), None, str::to_owned), &no_marks);
    assert_has(&fixes_n(&first(1, 8), n(), None, str::to_owned), &no_marks);
}

#[test]
fn an_answer_in_a_comment_costs_nothing() {
    let source = format!("/* 92\n{} */", lines(8).concat());
    assert_has(&fixes_n(&source, json!([["n", 8]]), None, |_| total(8)), &correct("count", 1.0));
    assert_has(&fixes_n(&source, json!([]), None, |_| lines(8).concat()), &correct("boards", 1.0));
}

#[test]
fn a_spoilt_execution_is_a_crash() {
    let judgement = judge("", &script_outline(), None, |_, _| json!({ "output": 7 }));
    assert_has(&judgement, &json!({ "verdict": "error", "failure": { "code": "crashed" } }));
}

#[test]
fn pasted_snapshots_stand_for_the_answer_and_earn_nothing() {
    let text =
        "@queens n=2 row=0 []\n@queens n=2 row=1 [0]\n@queens n=2 row=1 [1]\n@queens n=2 row=2 [1, 0]\n";
    let judgement = serde_json::to_value(grade_snapshots(text)).unwrap();
    assert_has(
        &judgement,
        &json!({ "verdict": "wrong", "score": 0.0, "finding": { "cause": "missing-check" } }),
    );
    assert!(grade_snapshots("[1, 3, 0, 2]").is_none());
}
