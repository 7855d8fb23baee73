//! The grader of programs. Both functions use JSON, which crosses between threads faster than many small objects.

use wasm_bindgen::prelude::*;

use crate::judge::program;

#[wasm_bindgen(typescript_custom_section)]
const SQUARE: &str = "export type Square = [row: number, column: number];";

/// Takes a `Submission`, and gives a `Reply`.
#[wasm_bindgen(js_name = gradeProgram)]
pub fn grade_program(submission: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&program::grade_program(&serde_json::from_str(submission)?))?)
}

/// Gives a `Judgement`, or `null` for a text without snapshots.
#[wasm_bindgen(js_name = gradeSnapshots)]
pub fn grade_snapshots(text: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&program::grade_snapshots(text))?)
}
