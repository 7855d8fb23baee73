//! Tries a program at each size, until one fails. The verdict rests on these answers alone.

use super::assessment::Standing;
use super::attempt::Attempt;
use super::executions::{Executions, Pending};
use super::judgement::{AnswerScope, Task};
use super::protocol::{ExecutionRequest, FailureCode};
use super::target::{Target, script_survey};
use crate::read::Format;

const LARGEST_TRIED: usize = 8;
/// What a program raises on purpose, to refuse a size.
const REFUSALS: [&str; 5] = ["ValueError", "AssertionError", "Exception", "Error", "RangeError"];

pub struct Trial<'a> {
    pub target: Target,
    /// The attempt at the smallest size that fails, or else at the largest.
    pub last: Attempt<'a>,
    /// The sizes at which the program was right.
    pub passed: Vec<usize>,
}

impl<'a> Trial<'a> {
    pub fn run(executions: &'a Executions, target: Target) -> Pending<Self> {
        let (last, earlier) = match executions.submission.n {
            _ if target.program.fixed => {
                (Attempt::run(executions, &target.program, script_survey(executions))?, Vec::new())
            }
            Some(n) => (target.attempt(executions, n)?, Vec::new()),
            None => try_each_size(executions, &target)?,
        };
        let passed = earlier.iter().chain([&last]).filter(|attempt| !attempt.is_failed());
        let passed = passed.filter_map(Attempt::n).filter(|&n| Some(n) <= last.n()).collect();
        Ok(Self { target, last, passed })
    }
}

/// The attempt that decides, and the others that were made.
fn try_each_size<'a>(
    executions: &'a Executions,
    target: &Target,
) -> Pending<(Attempt<'a>, Vec<Attempt<'a>>)> {
    let mut earlier: Vec<Attempt> = Vec::new();
    loop {
        // A function that only prints may end the process after its answer.
        let can_share = |attempt: &&Attempt| {
            target.shares_process && !attempt.is_failed() && attempt.execution.returned.is_some()
        };
        let earlier_sizes = earlier.iter().filter(can_share).map(|attempt| attempt.request.n).collect();
        let request = ExecutionRequest { earlier_sizes, ..target.request(earlier.len() + 1, None) };
        let mut attempt = Attempt::run(executions, &target.program, request)?;

        if earlier.iter().chain([&attempt]).any(lists_several) {
            if let Some(index) = earlier.iter().position(|other| other.scope() == AnswerScope::One) {
                attempt = earlier.remove(index);
            }
            if let Some(lone) = attempt.assessment.as_mut().filter(|one| one.task() == Some(Task::One)) {
                lone.reject_as_incomplete();
            }
        }
        if attempt.is_failed() && !is_excused(target, &attempt) {
            // A doubtful answer at a small size was truly wrong, if a larger size is wrong in the same way.
            let same = earlier.iter().position(|other| is_wrong_alike(other, &attempt));
            return Ok((same.map_or(attempt, |index| earlier.remove(index)), earlier));
        }
        if attempt.request.n == LARGEST_TRIED {
            return Ok((attempt, earlier));
        }
        earlier.push(attempt);
    }
}

/// Whether an answer shows that the program means to list more boards than one.
fn lists_several(attempt: &Attempt) -> bool {
    attempt.assessment.as_ref().is_some_and(|assessment| assessment.summary.right > 1)
}

/// Outside LeetCode, many programs refuse the sizes below 4, and what they print for those is often ambiguous.
fn is_excused(target: &Target, attempt: &Attempt) -> bool {
    let (n, execution) = (attempt.request.n, attempt.execution);
    if n > 3 || target.program.is_leet_code() {
        return false;
    }
    if let Some(failure) = attempt.failure() {
        return failure.code == FailureCode::Input || REFUSALS.contains(&failure.name.as_str());
    }
    let count = attempt.assessment.as_ref().and_then(|assessment| assessment.grade.answer.output.count);
    let is_returned_count = execution.returned_data().is_some_and(|data| data.int().is_some());
    // `1`, `0` or `[0]` may be a board of one square, a list of columns or a count.
    let is_ambiguous =
        n == 1 && !(is_returned_count && execution.output.is_empty()) && !denies_any_solution(attempt);
    // A sentence such as "Solutions for 3 queens:" reads as a count of 3.
    let is_heading = count == Some(n as u64) && execution.output.contains(char::is_alphabetic);
    is_ambiguous || is_heading
}

/// Whether it says "no solution" as its answer. With a limit, as in "no solution below 4", it refuses the size.
fn denies_any_solution(attempt: &Attempt) -> bool {
    let words = attempt.execution.output_around_input().1;
    let format = attempt.assessment.as_ref().and_then(|assessment| assessment.grade.answer.output.format);
    format == Some(Format::Nothing) && !words.contains(['[', '3', '4'])
}

fn is_wrong_alike(one: &Attempt, other: &Attempt) -> bool {
    let is_wrong = |attempt: &Attempt| attempt.standing() == Standing::Wrong && attempt.failure().is_none();
    let has_invalid =
        |attempt: &Attempt| attempt.assessment.as_ref().is_some_and(|it| it.summary.invalid > 0);
    let is_silent = |attempt: &Attempt| attempt.scope() == AnswerScope::Nothing;
    let both = |holds: &dyn Fn(&Attempt) -> bool| holds(one) && holds(other);
    both(&is_wrong) && (both(&has_invalid) || both(&is_silent))
}
