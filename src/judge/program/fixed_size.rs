//! Grades a script that chooses its own n. The size comes from its boards, or else from its variables.

use std::collections::BTreeSet;

use super::assessment::{Assessment, Standing};
use super::executions::{Executions, Pending};
use super::judgement::Program;
use super::lookup_table::has_number;
use super::protocol::Execution;
use super::target::script_survey;
use crate::board::{Diagram, Size};
use crate::judge::answer::Answer;
use crate::judge::grade::{Grade, MAX_CHECKED};

/// No script is written for a smaller board alone.
const SMALLEST: usize = 4;
/// The size of the classic puzzle, which many scripts spell out in each loop.
const CLASSIC: usize = 8;

/// Whether a variable is named as the board's size usually is.
pub fn names_size(variable: &str) -> bool {
    let name = variable.rsplit('.').next().unwrap_or(variable).to_lowercase().replace('_', "");
    ["n", "size", "boardsize", "dimension", "queens", "nqueens", "numqueens"].contains(&name.as_str())
}

/// `None` where nothing tells the size.
pub fn assess(executions: &Executions, execution: &Execution) -> Pending<Option<Assessment>> {
    let survey = executions.get(&script_survey(executions))?.survey.as_ref();
    let integers = survey.iter().flat_map(|survey| &survey.integers);
    let sizes = integers.filter_map(|(name, data)| Some((name, usize::try_from(data.int()?).ok()?)));
    let sizes = sizes.filter(|(_, n)| (SMALLEST..=MAX_CHECKED).contains(n));
    let named = sizes.clone().find(|(name, _)| names_size(name)).map(|(_, n)| n);

    let (source, output) = (&executions.submission.source, &execution.output);
    let answer = Answer::from_text(output, named).unwrap_or_default();
    let at = |n: usize| Some(Assessment::new(&Program::FIXED_SCRIPT, Size::new(n).ok()?, output, None));
    let board_sizes: BTreeSet<_> = answer.output.boards().map(|(_, board)| board.n()).collect();
    if let Some(commonest) = answer.output.size() {
        let whole = at(named.filter(|n| board_sizes.contains(n)).unwrap_or(commonest));
        let is_right = whole.as_ref().is_some_and(|whole| whole.standing == Standing::Right);
        let has_several = board_sizes.len() > 1 && !board_sizes.contains(&0);
        return Ok(if is_right || !has_several { whole } else { each_size(output, &board_sizes).or(whole) });
    }
    // From 92 on, no count is right by chance. `N` may be the length of the arrays, and not the board's size.
    let is_likely = |n: &usize| named.is_none_or(|named| named == *n) || has_number(source, *n as u64);
    let is_counted = |n: &usize| answer.output.count.is_some_and(|count| crate::count(*n) == Ok(count));
    let counted = (CLASSIC..=MAX_CHECKED).filter(is_likely).find(is_counted);
    let classic = has_number(source, CLASSIC as u64).then_some(CLASSIC);
    let written = sizes.map(|(_, n)| n).find(|&n| has_number(source, n as u64));
    Ok(counted.or(named).or(written).or(classic).and_then(at))
}

/// For a script that solves several sizes in turn: the smallest that fails, or else the largest.
fn each_size(output: &str, sizes: &BTreeSet<usize>) -> Option<Assessment> {
    let mut chosen = None;
    for &n in sizes.range(SMALLEST..) {
        let mut answer = Answer::from_text(output, Some(n)).ok()?;
        let is_of_size: Vec<_> =
            answer.output.distinct.iter().map(Diagram::n).map(|size| size == n).collect();
        answer.output.places.retain(|&[_, index]| is_of_size[index as usize]);
        // The closing total may be that of another size.
        answer.stated_total = None;
        let grade = Grade::of_printed(Size::new(n).ok()?, answer);
        if chosen.insert(Assessment::of_any_form(&Program::FIXED_SCRIPT, grade)).standing != Standing::Right {
            break;
        }
    }
    chosen
}
