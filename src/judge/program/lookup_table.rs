//! Finds out whether a right answer was written down, as a constant or a table, and not searched for.
//!
//! There are two proofs. The program took too few steps to have searched; or its answer changes when a copy of that
//! answer in its source is changed. A copy in a comment or in a self-test changes nothing, and so proves nothing.

use super::assessment::Standing;
use super::attempt::Attempt;
use super::executions::{Executions, Pending};
use super::judgement::Task;
use super::protocol::Watch;
use super::trial::Trial;
use crate::board::{Diagram, Solution};

/// A survey counts at least this many steps before it ends a program.
const SURVEYED_STEPS: usize = 2000;
/// A smaller count may be in the source for another reason, as the 2 that doubles half a search is.
const SMALLEST_TELLING_COUNT: u64 = 10;
/// The source is searched for this many of the answer's boards.
const MAX_BOARDS: usize = 100;

pub fn is_used(executions: &Executions, trial: &Trial) -> Pending<bool> {
    let Some(assessment) = &trial.last.assessment else { return Ok(false) };
    let (source, target, n) = (&executions.submission.source, &trial.target, trial.last.request.n);
    let expected = assessment.grade.totals.expected;
    if assessment.task() != Some(Task::One) {
        // At n = 8 this is 368 calls and turns of loops. Half a search with bit masks takes over 2,000.
        let fewest_steps = (expected * assessment.n() / 2).min(SURVEYED_STEPS);
        let survey = &executions.get(&target.request(n, Some(Watch::Survey { stops_early: true })))?.survey;
        if survey.as_ref().and_then(|survey| survey.steps).is_some_and(|steps| steps < fewest_steps) {
            return Ok(true);
        }
    }
    let run_altered = |source: String| {
        let request = target.request(n, None);
        let attempt =
            Attempt::of(executions, &target.program, executions.get_altered(source, &request)?, request)?;
        Ok(if attempt.failure().is_none() { attempt.assessment } else { None })
    };
    let count = expected as u64;
    if matches!(assessment.task(), Some(Task::Count | Task::FirstAndCount))
        && count >= SMALLEST_TELLING_COUNT
        && has_number(source, count)
    {
        let altered = run_altered(replace_number(source, count, count + 1))?;
        if altered.is_some_and(|altered| altered.grade.count() == Some(count + 1)) {
            return Ok(true);
        }
    }
    let Some(source) = spoil_boards(source, &assessment.grade.found) else { return Ok(false) };
    Ok(run_altered(source)?.is_some_and(|altered| altered.standing == Standing::Wrong))
}

/// Splits a source into its words and numbers, each with the one character that ends it.
fn words(source: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_separator = |symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_';
    source
        .split_inclusive(is_separator)
        .map(move |piece| piece.split_at(piece.trim_end_matches(is_separator).len()))
}

pub fn has_number(source: &str, number: u64) -> bool {
    let number = number.to_string();
    words(source).any(|(word, _)| word == number)
}

fn replace_number(source: &str, old: u64, new: u64) -> String {
    let (old, new) = (old.to_string(), new.to_string());
    words(source).flat_map(|(word, end)| [if word == old { &new } else { word }, end]).collect()
}

/// The source with a clash put on each of these boards that it spells out; `None` if it spells out none.
fn spoil_boards(source: &str, boards: &[Solution]) -> Option<String> {
    // Punctuation and the `\n` of strings are left out, so that a board is one run of characters in any language.
    let mut bytes = source.as_bytes().to_vec();
    let is_kept = |&at: &usize| {
        let is_escape = at > 0 && bytes[at - 1] == b'\\';
        !is_escape && !b" \t\n,\"'`[](){}\\".contains(&bytes[at])
    };
    let positions: Vec<_> = (0..bytes.len()).filter(is_kept).collect();
    let as_ascii = |&at: &usize| if bytes[at].is_ascii() { char::from(bytes[at]) } else { '?' };
    let compact: String = positions.iter().map(as_ascii).collect();
    for spelling in boards.iter().filter(|board| board.size().get() > 1).take(MAX_BOARDS).flat_map(spellings)
    {
        let change = spelling.as_bytes().windows(2).position(|pair| pair[0] != pair[1])?;
        for (start, _) in compact.match_indices(&spelling) {
            let [one, other] = [0, 1].map(|next| positions[start + change + next]);
            // This adds a queen to a row, or gives two rows the same column.
            [bytes[one], bytes[other]] = [bytes[one].max(bytes[other]); 2];
        }
    }
    String::from_utf8(bytes).ok().filter(|altered| altered != source)
}

/// A board as rows of `Q` and `.`, as rows of 1 and 0, and as columns from 0 and from 1.
fn spellings(board: &Solution) -> [String; 4] {
    let rows = Diagram::from(board).rows().concat();
    let columns = |first: u8| board.columns().iter().map(|column| (column + first).to_string()).collect();
    [rows.replace('Q', "1").replace('.', "0"), rows, columns(0), columns(1)]
}
