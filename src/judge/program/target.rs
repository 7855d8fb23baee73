//! Works out what to run: LeetCode's methods, a lone function of n, or the whole script.

use super::assessment::Standing;
use super::attempt::Attempt;
use super::executions::{Executions, Pending};
use super::judgement::{AnswerScope, Program, ProgramKind};
use super::protocol::{Callable, Execution, ExecutionRequest, FailureCode, LeetCodeStyle, Watch};
use crate::judge::answer::Answer;
use crate::read::Format;

const BOARDS_METHOD: &str = "solveNQueens";
const COUNT_METHOD: &str = "totalNQueens";
/// The smallest size with more than one solution, and so with an answer that is plain to read.
const PROBE_SIZE: usize = 4;
/// The most functions that are tried as the solution.
const MAX_CANDIDATES: usize = 5;

/// The part of a program that is judged.
#[derive(Clone)]
pub struct Target {
    pub program: Program,
    entry: Option<String>,
    /// Whether all sizes are called in one process, as LeetCode calls them.
    pub shares_process: bool,
}

impl Target {
    const fn script(program: Program) -> Self {
        Self { program, entry: None, shares_process: false }
    }

    fn function(callable: &Callable, kind: ProgramKind) -> Self {
        let program = Program { kind, name: Some(callable.name.clone()), fixed: false };
        Self { program, entry: Some(callable.entry.clone()), shares_process: true }
    }

    pub fn request(&self, n: usize, watch: Option<Watch>) -> ExecutionRequest {
        ExecutionRequest { n, entry: self.entry.clone(), earlier_sizes: Vec::new(), watch }
    }

    /// Runs it at one size, in a process of its own.
    pub fn attempt<'a>(&self, executions: &'a Executions, n: usize) -> Pending<Attempt<'a>> {
        Attempt::run(executions, &self.program, self.request(n, None))
    }
}

/// The first run of a program as a script. It is the only one that a script which fixes n needs for its verdict.
pub fn script_survey(executions: &Executions) -> ExecutionRequest {
    let watch = Watch::Survey { stops_early: false };
    Target::script(Program::SCRIPT).request(first_size(executions), Some(watch))
}

fn first_size(executions: &Executions) -> usize {
    executions.submission.n.unwrap_or(1)
}

/// All that must be right. It is empty where there is nothing to run.
pub fn choose(executions: &Executions) -> Pending<Vec<Target>> {
    let count = leet_code_method(executions, COUNT_METHOD, ProgramKind::Count)?;
    let mut boards = leet_code_method(executions, BOARDS_METHOD, ProgramKind::Boards)?;
    let is_helper = count.is_some() && executions.submission.source.matches(BOARDS_METHOD).count() > 1;
    if is_helper && let Some(helper) = &mut boards {
        // A solution of 52 may use that of 51 in any form, or only for its effect. Boards that it gives must be right.
        helper.program.kind = ProgramKind::Function;
        let probe = helper.attempt(executions, PROBE_SIZE)?;
        if probe.failure().is_some() || probe.scope() != AnswerScope::All {
            boards = None;
        }
    }
    let methods: Vec<_> = count.into_iter().chain(boards).collect();
    Ok(if methods.is_empty() { Vec::from_iter(script_or_function(executions)?) } else { methods })
}

/// Tutorials use LeetCode's names for functions that print, or return other forms. So a function is held to
/// LeetCode's rules only if it is written for LeetCode, or answers in its form.
fn leet_code_method(executions: &Executions, name: &str, kind: ProgramKind) -> Pending<Option<Target>> {
    let named = executions.submission.outline.callables.iter().filter(|callable| callable.name == name);
    let Some(callable) = named.max_by_key(|callable| callable.leet_code_style) else { return Ok(None) };
    let mut target = Target::function(callable, kind);
    let first = target.attempt(executions, first_size(executions))?.execution;
    let is_in_script = has_script(executions, first);
    match callable.leet_code_style {
        LeetCodeStyle::Stub => {
            // A function, unlike `class Solution`, may look like the stub by chance.
            let is_function = !executions.submission.source.contains("Solution");
            let prints_for_script =
                is_function && is_in_script && first.returned.is_none() && !first.output.is_empty();
            return Ok((!prints_for_script).then_some(target));
        }
        LeetCodeStyle::Callable if !is_in_script && first.printed.is_empty() => return Ok(Some(target)),
        _ => {}
    }
    let probe = target.attempt(executions, PROBE_SIZE)?;
    let is_in_form = probe.assessment.as_ref().is_some_and(|assessment| assessment.wrong_form.is_none());
    let is_spoilt_by_script = probe.is_failed() && probe.execution.has_printed_before_call();
    // With a script around it, it was written to be called once.
    target.shares_process = !is_in_script;
    Ok((is_in_form && !is_spoilt_by_script).then_some(target))
}

/// Whether a script surrounds the function that an execution called.
fn has_script(executions: &Executions, execution: &Execution) -> bool {
    let source = &executions.submission.source;
    execution.has_printed_before_call()
        || ["__main__", "require.main", "main("].iter().any(|sign| source.contains(sign))
}

fn script_or_function(executions: &Executions) -> Pending<Option<Target>> {
    let request = script_survey(executions);
    let execution = executions.get(&request)?;
    if execution.input_read_at.is_some() && !reads_only_to_pause(executions, execution)? {
        return Ok(Some(Target::script(Program::SCRIPT)));
    }
    let script = Target::script(Program::FIXED_SCRIPT);
    if execution.failure.is_some()
        || Attempt::run(executions, &script.program, request)?.scope() != AnswerScope::Nothing
    {
        return Ok(Some(script));
    }
    // The script gave no answer. A function that it searched with takes a row, and not n.
    let recursive = execution.survey.as_ref().map_or(&[][..], |survey| &survey.recursive);
    let is_search =
        |callable: &&Callable| recursive.iter().any(|label| label.split(':').next() == Some(&callable.name));
    let callables =
        executions.submission.outline.callables.iter().rev().filter(|callable| !is_search(callable));
    let candidates: Vec<_> = callables
        .take(MAX_CANDIDATES)
        .map(|callable| Target::function(callable, ProgramKind::Function))
        .collect();
    if let ([only], []) = (&candidates[..], recursive) {
        return Ok(Some(only.clone()));
    }
    let has_printed = !execution.output.trim().is_empty();
    let needed = match (recursive, has_printed) {
        ([], _) => Likelihood::Fails,
        (_, false) => Likelihood::WrongAnswer,
        (_, true) => Likelihood::OneBoard,
    };
    Ok(match likeliest(executions, candidates)? {
        Some((likelihood, function)) if likelihood >= needed => {
            Some(Target { shares_process: recursive.is_empty(), ..function })
        }
        _ => (has_printed || !recursive.is_empty()).then_some(script),
    })
}

/// Whether the script gives its answer first, and then waits for a key.
fn reads_only_to_pause(executions: &Executions, first: &Execution) -> Pending<bool> {
    let has_answer = |text: &str| {
        let format = Answer::from_text(text, None).ok().and_then(|answer| answer.output.format);
        format.is_some_and(|format| format != Format::Nothing)
    };
    if !has_answer(first.output_around_input().0) {
        return Ok(false);
    }
    let probe = executions.get(&Target::script(Program::SCRIPT).request(PROBE_SIZE, None))?;
    Ok(!has_answer(probe.output_around_input().1))
}

/// How surely a call was of the program's solution, and not of a helper.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Fails,
    NoAnswer,
    /// It gives nothing, but calls a recursive function on the way.
    Searches,
    WrongAnswer,
    OneBoard,
    RightAnswer,
}

/// The function that does best when it is tried; of equals, the first.
fn likeliest(executions: &Executions, candidates: Vec<Target>) -> Pending<Option<(Likelihood, Target)>> {
    let mut best: Option<(Likelihood, Target)> = None;
    for target in candidates {
        let request = target.request(PROBE_SIZE, Some(Watch::Survey { stops_early: false }));
        let probe = Attempt::run(executions, &target.program, request)?;
        let searches = probe.execution.survey.as_ref().is_some_and(|survey| !survey.recursive.is_empty());
        let likelihood = match (probe.failure().map(|failure| failure.code), probe.standing(), probe.scope())
        {
            // What never ends is the search, and no other is worth the wait.
            (Some(FailureCode::Time), ..) => return Ok(Some((Likelihood::RightAnswer, target))),
            (Some(_), ..) | (_, _, AnswerScope::Nothing) if searches => Likelihood::Searches,
            (Some(_), ..) => Likelihood::Fails,
            (_, _, AnswerScope::Nothing) => Likelihood::NoAnswer,
            (_, Standing::Right, AnswerScope::One) => Likelihood::OneBoard,
            (_, Standing::Right, _) => Likelihood::RightAnswer,
            _ if searches => Likelihood::WrongAnswer,
            // A helper such as `empty_board(n)` gives a wrong answer too.
            _ => Likelihood::NoAnswer,
        };
        if best.as_ref().is_none_or(|(other, _)| likelihood > *other) {
            best = Some((likelihood, target));
        }
    }
    Ok(best)
}
