//! Grades a script that chooses its own n. The size comes from its boards, or else from its variables.

use std::collections::BTreeSet;

use super::assessment::{Assessment, Standing};
use super::data::Data;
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
    if let Some(assessment) = each_count(output) {
        return Ok(Some(assessment));
    }
    let board_sizes: BTreeSet<_> = answer.output.boards().map(|(_, board)| board.n()).collect();
    if let Some(commonest) = answer.output.size().filter(|_| board_sizes.last() >= Some(&SMALLEST)) {
        let n = named.filter(|n| board_sizes.contains(n)).unwrap_or(commonest);
        let whole = at(n);
        let is_right = whole.as_ref().is_some_and(|whole| whole.standing == Standing::Right);
        // A script may list the boards for 4, and then count those for 8.
        let counts_classic = n < CLASSIC
            && has_number(source, CLASSIC as u64)
            && answer.stated_total == crate::count(CLASSIC).ok();
        let has_several = counts_classic || (board_sizes.len() > 1 && !board_sizes.contains(&0));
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

/// For a script that prints a line with n and its count for several sizes in a row: the first that is wrong, or else
/// the last.
fn each_count(output: &str) -> Option<Assessment> {
    let size_and_count = |line: &str| {
        let words = line.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.');
        let mut numbers = words.filter_map(|word| word.trim_end_matches('.').parse::<u32>().ok());
        let n = numbers.next()? as usize;
        // `8x8` names the size twice.
        let names_size_twice = line.replace(' ', "").contains(&format!("{n}x{n}"));
        Some((n, numbers.nth(usize::from(names_size_twice))?))
    };
    let lines: Vec<_> = output.lines().filter_map(size_and_count).collect();
    let is_table = lines.len() > 2 && lines.windows(2).all(|pair| pair[1].0 == pair[0].0 + 1);
    let is_right = |&&(n, count): &&(usize, u32)| crate::count(n) == Ok(count.into());
    let checked = || lines.iter().filter(|(n, _)| is_table && (1..=MAX_CHECKED).contains(n));
    // Numbered boards and lists of squares have such lines too, but not the telling counts of 10 and more.
    checked().filter(is_right).find(|&&(n, count)| count as usize > n.max(lines.len()))?;
    let &(n, count) = checked().find(|line| !is_right(line)).or(checked().next_back())?;
    Some(Assessment::new(&Program::FIXED_SCRIPT, Size::new(n).ok()?, "", Some(&Data::Int(count.into()))))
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
