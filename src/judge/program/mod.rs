//! Grades a student's program. The runner in `www/runner` only executes and records; every rule is here.
//!
//! The grader keeps no state. It is shown the `executions` so far, and starts again from the top each time: where it
//! comes to an execution that it has not been shown, it asks for it. The `protocol` has those requests.
//!
//! 1. `target` works out what to run: a LeetCode method, a function of n, or the whole script.
//! 2. `trial` tries each size until one fails. Each `attempt` holds an `assessment` of its answer.
//! 3. `diagnosis` follows the `search` in a `recording`, and names the cause of a wrong answer where it can prove one.
//! 4. `lookup_table` finds out whether a right answer was only written down.
//! 5. `judgement` is the result.
//!
//! `pasted` does the same for the `snapshots` that a program in another language printed.

mod assessment;
mod attempt;
mod data;
mod diagnosis;
mod executions;
mod fixed_size;
mod judgement;
mod lookup_table;
mod pasted;
mod protocol;
mod recording;
mod search;
mod snapshots;
mod target;
#[cfg(test)]
mod tests;
mod trial;

use executions::{Executions, Pending};
use judgement::{Deduction, Judgement, Program, Task};
pub use pasted::grade_snapshots;
use protocol::{Failure, FailureCode, Reply, Submission};
use trial::Trial;

/// The judgement, or the next execution that it needs.
pub fn grade_program(submission: &Submission) -> Reply {
    match judge(&Executions::new(submission)) {
        Ok(judgement) => Reply::Judgement(Box::new(judgement)),
        Err(needed) => Reply::Needs(needed),
    }
}

fn judge(executions: &Executions) -> Pending<Judgement> {
    let submission = executions.submission;
    if let Some(failure) = &submission.outline.failure {
        return Ok(Judgement::failed(Program::SCRIPT, failure));
    }
    let mut trial = None;
    for target in target::choose(executions)? {
        if trial.insert(Trial::run(executions, target)?).last.is_failed() {
            break;
        }
    }
    let Some(trial) = trial else {
        return Ok(Judgement::failed(Program::SCRIPT, &Failure::new(FailureCode::NoProgram)));
    };
    let mut judgement = diagnosis::diagnose(executions, &trial)?;
    if !trial.last.is_failed() {
        let is_other_size =
            trial.target.program.fixed && submission.task_size.is_some_and(|n| Some(n) != judgement.n);
        judgement.award(if lookup_table::is_used(executions, &trial)? {
            Some(Deduction::NoSearch)
        } else if judgement.task == Some(Task::One) {
            Some(Deduction::OneBoard)
        } else {
            is_other_size.then_some(Deduction::OtherSize)
        });
    }
    Ok(judgement)
}
