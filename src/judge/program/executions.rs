//! The executions that the grader has been shown, and the way to ask for another.

use super::protocol::{
    Execution, ExecutionRequest, Failure, FailureCode, NeededExecution, Submission, Watch,
};

/// A value, or the execution without which it cannot be known. `?` passes the request up to the runner.
pub type Pending<T> = Result<T, NeededExecution>;

pub struct Executions<'a> {
    pub submission: &'a Submission,
    done: Vec<(&'a NeededExecution, Execution)>,
}

impl<'a> Executions<'a> {
    pub fn new(submission: &'a Submission) -> Self {
        let crashed =
            |_| Execution { failure: Some(Failure::new(FailureCode::Crashed)), ..Execution::default() };
        let done = submission.executions.iter();
        let done = done.map(|(needed, json)| (needed, serde_json::from_str(json).unwrap_or_else(crashed)));
        Self { submission, done: done.collect() }
    }

    /// What the program did for a request.
    pub fn get(&self, request: &ExecutionRequest) -> Pending<&Execution> {
        // Nobody should wait twice for the same endless loop. Only a recording slows a program enough to be the cause.
        let timed_out = self.done.iter().find(|(earlier, execution)| {
            execution.failure_code() == Some(FailureCode::Time)
                && earlier.altered_source.is_none()
                && (earlier.request.n, &earlier.request.entry) == (request.n, &request.entry)
                && matches!(earlier.request.watch, None | Some(Watch::Survey { .. }))
        });
        self.find(NeededExecution { request: request.clone(), altered_source: None })
            .or_else(|needed| timed_out.map(|(_, execution)| execution).ok_or(needed))
    }

    /// What an altered copy of the program did.
    pub fn get_altered(&self, source: String, request: &ExecutionRequest) -> Pending<&Execution> {
        self.find(NeededExecution { request: request.clone(), altered_source: Some(source) })
    }

    fn find(&self, needed: NeededExecution) -> Pending<&Execution> {
        self.done.iter().find(|(done, _)| **done == needed).map(|(_, execution)| execution).ok_or(needed)
    }
}
