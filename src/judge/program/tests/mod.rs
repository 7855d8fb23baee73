//! The grader, driven as the runner drives it. A `model` of a student's program takes the place of a language.

mod boards;
mod causes;
mod model;
mod verdicts;

use serde_json::{Value, json};

use super::grade_program;
use super::protocol::{ExecutionRequest, NeededExecution, Reply, Submission};

/// An outline with one function, which is written as LeetCode's stub is.
fn outline_of(name: &str) -> Value {
    let callables = json!([{ "name": name, "entry": name, "leetCodeStyle": "stub" }]);
    json!({ "callables": callables, "loopReturns": [model::RETURN_IN_LOOP], "failure": null })
}

fn script_outline() -> Value {
    json!({ "callables": [], "loopReturns": [], "failure": null })
}

/// The judgement as JSON. `execute` is given a source and a request, and may leave out fields that are empty.
fn judge(
    source: &str,
    outline: &Value,
    n: Option<usize>,
    execute: impl Fn(&str, &ExecutionRequest) -> Value,
) -> Value {
    let submission = json!({ "source": source, "outline": outline, "n": n, "executions": [] });
    let mut submission: Submission = serde_json::from_value(submission).unwrap();
    loop {
        let needed = match grade_program(&submission) {
            Reply::Judgement(judgement) => return serde_json::to_value(judgement).unwrap(),
            Reply::Needs(needed) => needed,
        };
        let NeededExecution { request, altered_source } = &needed;
        let mut execution = json!({ "printed": "", "output": "", "isOutputCut": false });
        for (field, value) in
            execute(altered_source.as_deref().unwrap_or(source), request).as_object().unwrap()
        {
            execution[field] = value.clone();
        }
        assert!(submission.executions.len() < 40, "the grader never finishes");
        submission.executions.push((needed, execution.to_string()));
    }
}

fn returning(data: &Value) -> Value {
    json!({ "returned": { "text": data.to_string(), "data": data } })
}

/// Asserts that a value has the given fields, at any depth.
#[track_caller]
fn assert_has(value: &Value, fields: &Value) {
    fn picked(value: &Value, fields: &Value) -> Value {
        let Some(fields) = fields.as_object().filter(|_| value.is_object()) else { return value.clone() };
        fields.iter().map(|(name, inner)| (name.clone(), picked(&value[name], inner))).collect()
    }
    assert_eq!(&picked(value, fields), fields);
}
