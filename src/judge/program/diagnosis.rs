//! Explains the attempt that decided a trial: follows its search, and looks for the cause of a wrong answer.
//!
//! Two causes are proved by experiment, by running the program again without the suspected fault: kept state and shared
//! rows. They come first, since either makes the search itself look faulty. `search/cause.rs` proves the others.

use super::assessment::Standing;
use super::attempt::Attempt;
use super::executions::{Executions, Pending};
use super::judgement::{Cause, Finding, Judgement};
use super::protocol::{ExecutionRequest, Watch};
use super::recording::Recording;
use super::search::{self, FollowedSearch};
use super::target::{Target, script_survey};
use super::trial::Trial;
use crate::board::Size;

/// Events that are recorded line by line: all of a usual search for n = 6.
const DETAILED_EVENTS: usize = 8000;
/// Above this size, a right program is replayed queen by queen and not line by line.
const MAX_DETAILED_SIZE: usize = 6;
/// The first size with enough of a search to tell the board from other variables.
const SAMPLE_SIZE: usize = 5;
/// Enough for a usual search of that size.
const SAMPLE_EVENTS: usize = 2000;
/// The most recursive functions that are tried as the search.
const MAX_FUNCTIONS: usize = 4;

pub fn diagnose(executions: &Executions, trial: &Trial) -> Pending<Judgement> {
    let judgement = explain(executions, &trial.target, &trial.last)?;
    Ok(Judgement { passed: trial.passed.clone(), ..judgement })
}

fn explain(executions: &Executions, target: &Target, attempt: &Attempt) -> Pending<Judgement> {
    let mut judgement = attempt.judgement(&target.program);
    let Some(size) = attempt.assessment.as_ref().map(|assessment| assessment.grade.size) else {
        return Ok(judgement);
    };
    if attempt.failure().is_some_and(|failure| failure.code.is_slow()) {
        return Ok(judgement);
    }
    let n = attempt.request.n;
    let recorder = Recorder::find(executions, target, n, size)?;
    if !attempt.is_failed() {
        return follow(executions, target, attempt, recorder.as_ref(), false);
    }
    if !attempt.request.earlier_sizes.is_empty() {
        let alone = target.attempt(executions, n)?;
        if alone.is_failed() {
            return explain(executions, target, &alone);
        }
        judgement.blame(kept_state(executions, &attempt.request, recorder.as_ref())?);
        return Ok(judgement);
    }
    let separated = executions.get(&target.request(n, Some(Watch::SeparateRows)))?;
    if let Some(line) = separated.shared_rows_line {
        if !attempt.did_the_same(separated) {
            judgement.blame(Finding { line: Some(line), ..Cause::SharedRows.into() });
            return Ok(judgement);
        }
        return follow(executions, target, attempt, recorder.as_ref(), false);
    }
    judgement = follow(executions, target, attempt, recorder.as_ref(), true)?;
    if judgement.finding.is_none() && target.shares_process && attempt.failure().is_none() {
        // The program's own top level may have made the earlier call. One more call then changes the answer again.
        let twice = ExecutionRequest { earlier_sizes: vec![n], ..target.request(n, None) };
        let (is_repeatable, second) = (attempt.did_the_same(separated), executions.get(&twice)?);
        let is_too_many = judgement
            .answer
            .as_ref()
            .is_some_and(|answer| answer.expected.is_some_and(|expected| answer.given > expected as u64));
        let has_top_level_call = attempt.execution.has_printed_before_call();
        if has_top_level_call
            && is_too_many
            && is_repeatable
            && second.failure.is_none()
            && !attempt.did_the_same(second)
        {
            judgement.blame(kept_state(executions, &twice, recorder.as_ref())?);
        }
    }
    Ok(judgement)
}

/// Names the variable that differs as the search begins, between a call after earlier ones and a call alone.
fn kept_state(
    executions: &Executions,
    request: &ExecutionRequest,
    recorder: Option<&Recorder>,
) -> Pending<Finding> {
    let Some(recorder) = recorder else { return Ok(Cause::KeptState { variable: None }.into()) };
    let start = |earlier_sizes: Vec<usize>| {
        let request =
            ExecutionRequest { earlier_sizes, watch: Some(recorder.watch(1, true)), ..request.clone() };
        let recording = executions.get(&request)?.recording.as_deref().and_then(Recording::parse);
        Ok(recording.filter(|recording| !recording.events.is_empty()))
    };
    let variable =
        start(request.earlier_sizes.clone())?.zip(start(Vec::new())?).and_then(|(after, alone)| {
            let mut changed = after.snapshot(0).filter(|value| {
                alone.snapshot(0).any(|other| other.variable == value.variable && other.text != value.text)
            });
            changed.next().filter(|_| changed.next().is_none()).map(|value| value.variable.clone())
        });
    Ok(Cause::KeptState { variable }.into())
}

/// Runs the attempt again under the recorder, and judges it together with its search.
fn follow(
    executions: &Executions,
    target: &Target,
    attempt: &Attempt,
    recorder: Option<&Recorder>,
    may_blame_search: bool,
) -> Pending<Judgement> {
    let is_brief = !attempt.is_failed() && attempt.n() > Some(MAX_DETAILED_SIZE);
    let watch = recorder.map(|recorder| recorder.watch(if is_brief { 0 } else { DETAILED_EVENTS }, false));
    let request = watch.map(|watch| target.request(attempt.request.n, Some(watch)));
    let again = request.map(|request| Attempt::run(executions, &target.program, request)).transpose()?;
    // A program that uses chance may do otherwise the second time, and a slow one may run out of time.
    let outcome = |attempt: &Attempt| (attempt.n(), attempt.standing(), attempt.execution.failure_code());
    let mut again =
        again.filter(|again| outcome(again) == outcome(attempt) || again.did_the_same(attempt.execution));
    if let Some(assessment) = again.as_mut().and_then(|again| again.assessment.as_mut())
        && (assessment.standing, attempt.standing()) == (Standing::Right, Standing::Wrong)
    {
        assessment.reject_as_incomplete();
    }
    let shown = again.as_ref().unwrap_or(attempt);
    let mut judgement = shown.judgement(&target.program);
    let Some(assessment) = &shown.assessment else { return Ok(judgement) };

    let has_ended_well = shown.failure().is_none();
    let recording = shown.execution.recording.as_deref().and_then(Recording::parse);
    let sample = recorder.and_then(|recorder| recorder.sample.as_ref()).map(|(sample, size)| (sample, *size));
    let variable = executions.submission.board_variable.as_deref();
    let followed = recording.as_ref().and_then(|recording| {
        FollowedSearch::new((recording, assessment.grade.size), sample, assessment, variable)
    });
    if let Some(followed) = &followed {
        // The search found no solution, so unreadable output must be wrong too.
        let is_surely_wrong =
            assessment.standing == Standing::Unread && has_ended_well && followed.finds_nothing();
        if is_surely_wrong {
            judgement.overrule_as_wrong(assessment);
        }
        let is_wrong = is_surely_wrong || (assessment.standing == Standing::Wrong && has_ended_well);
        let loop_returns = &executions.submission.outline.loop_returns;
        let proof = (is_wrong && may_blame_search).then(|| search::prove(followed, assessment, loop_returns));
        search::report(&mut judgement, followed, proof.flatten());
    }
    if let Some(form) =
        assessment.wrong_form.filter(|_| assessment.standing == Standing::WrongForm && has_ended_well)
    {
        judgement.blame(Cause::WrongType { form }.into());
    }
    Ok(judgement)
}

/// The function that is the program's search.
struct Recorder {
    function: String,
    /// Its start at another size. The smallest size that fails is often too small to tell much.
    sample: Option<(Recording, Size)>,
}

impl Recorder {
    /// Of the functions that re-enter themselves, the one that reads best as a search.
    fn find(executions: &Executions, target: &Target, n: usize, size: Size) -> Pending<Option<Self>> {
        let fixed = target.program.fixed;
        let sample_n = if fixed { n } else { SAMPLE_SIZE + usize::from(n == SAMPLE_SIZE) };
        let sample_size = if fixed { size } else { Size::new(sample_n).unwrap_or(size) };
        let watch = Watch::Survey { stops_early: true };
        let survey = if fixed { script_survey(executions) } else { target.request(sample_n, Some(watch)) };
        let recursive = executions.get(&survey)?.survey.as_ref().map_or(&[][..], |survey| &survey.recursive);
        let mut best: Option<(usize, Self)> = None;
        for function in recursive.iter().take(MAX_FUNCTIONS) {
            let mut recorder = Self { function: function.clone(), sample: None };
            let execution =
                executions.get(&target.request(sample_n, Some(recorder.watch(SAMPLE_EVENTS, true))))?;
            let Some(sample) = execution.recording.as_deref().and_then(Recording::parse) else { continue };
            let quality = if recursive.len() > 1 { search::best_quality((&sample, sample_size)) } else { 1 };
            if quality > best.as_ref().map_or(0, |(quality, _)| *quality) {
                recorder.sample = (!fixed).then_some((sample, sample_size));
                best = Some((quality, recorder));
            }
        }
        Ok(best.map(|(_, recorder)| recorder))
    }

    fn watch(&self, detailed_events: usize, stops_early: bool) -> Watch {
        Watch::Record { function: self.function.clone(), detailed_events, stops_early }
    }
}
