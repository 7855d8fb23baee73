//! Each cause, from a program with just that fault.

use serde_json::{Value, json};

use super::assert_has;
use super::model::{Fault, RETURN_IN_LOOP, ROWS_BUILT_AT, judge_model, rows};

#[track_caller]
fn assert_wrong(fault: Fault, n: usize, finding: Value) {
    let fields = json!({ "verdict": "wrong", "n": n, "score": 0.0, "finding": finding });
    assert_has(&judge_model(fault, rows, None), &fields);
}

#[test]
fn missing_check() {
    let finding = json!({ "cause": "missing-check", "square": [1, 0], "attacker": [0, 1], "along": "antidiagonal", "line": 7 });
    assert_wrong(Fault::IgnoresRisingDiagonals, 2, finding);
}

#[test]
fn too_strict() {
    let finding = json!({ "cause": "too-strict", "square": [2, 0], "line": 6 });
    assert_wrong(Fault::RejectsNeighbouringColumnsTwoRowsApart, 4, finding);
}

#[test]
fn missing_undo_that_blocks_a_square() {
    assert_wrong(
        Fault::NeverFreesAColumn,
        4,
        json!({ "cause": "missing-undo", "variable": "used", "line": 6 }),
    );
}

#[test]
fn missing_undo_that_leaves_a_queen_on_the_board() {
    assert_wrong(
        Fault::NeverLiftsAQueen,
        4,
        json!({ "cause": "missing-undo", "variable": "board", "square": null }),
    );
}

#[test]
fn shared_board() {
    let finding = json!({ "cause": "shared-board", "variable": "found", "board": "board", "line": 3 });
    assert_wrong(Fault::StoresTheBoardItself, 1, finding);
}

#[test]
fn stops_early() {
    let finding = |after_solution| json!({ "cause": "stops-early", "afterSolution": after_solution, "line": RETURN_IN_LOOP });
    assert_wrong(Fault::ReturnsAfterASolution, 4, finding(true));
    assert_wrong(Fault::ReturnsAfterTheFirstSafeSquare, 4, finding(false));
}

#[test]
fn wrong_type() {
    assert_wrong(Fault::ReturnsRowsAsLists, 1, json!({ "cause": "wrong-type", "form": "rows-are-lists" }));
}

#[test]
fn not_returned() {
    assert_wrong(Fault::ReturnsAnEmptyList, 1, json!({ "cause": "not-returned", "variable": "found" }));
}

#[test]
fn repeats() {
    assert_wrong(Fault::TriesEverySquare, 4, json!({ "cause": "repeats", "orders": 24 }));
}

#[test]
fn kept_state() {
    assert_wrong(Fault::KeepsItsResults, 2, json!({ "cause": "kept-state", "variable": "found" }));
}

#[test]
fn shared_rows() {
    assert_wrong(Fault::SharesItsRows, 4, json!({ "cause": "shared-rows", "line": ROWS_BUILT_AT }));
}

#[test]
fn a_fault_outside_the_search_gets_no_cause_but_what_is_missing() {
    let answer = json!({ "expected": 2, "given": 1, "firstMissing": [".Q..", "...Q", "Q...", "..Q."] });
    let fields = json!({ "verdict": "wrong", "n": 4, "finding": null, "answer": answer });
    assert_has(&judge_model(Fault::DropsTheLastSolution, rows, None), &fields);
}
