//! What a text or a returned value offers as its answer: boards, a total, or both.

use crate::read::{Format, ParsedOutput, ReadError, read};

/// A total stands within this many lines of the start or the end of a text.
const LINES_NEAR_AN_END: usize = 4;
/// Words that make the number on their line a number of solutions.
const NAMES_FOR_SOLUTIONS: [&str; 5] = ["solutions", "ways", "解", "种", "方案"];
/// Words that do so only if the line names nothing else: `Total: 92`, but not `Total swaps: 92`.
const NAMES_FOR_A_TOTAL: [&str; 6] = ["total", "count", "answer", "number", "is", "the"];

#[derive(Default)]
pub(crate) struct Answer {
    pub output: ParsedOutput,
    /// The numbers beside the boards that may be their total. A right one is credited.
    pub possible_totals: Vec<u64>,
    /// The number after the boards that is plainly their total. Only this one can be held against the answer.
    pub stated_total: Option<u64>,
}

impl Answer {
    /// `n` only helps to choose among the ways to read the text.
    pub fn from_text(text: &str, n: Option<usize>) -> Result<Self, ReadError> {
        let output = read(text, n)?;
        if output.places.is_empty() {
            return Ok(Self { output, ..Self::default() });
        }
        let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
        let last_lines = || lines().rev().take(LINES_NEAR_AN_END);
        let labelled =
            lines().take(LINES_NEAR_AN_END).chain(last_lines()).filter(|line| !is_bare_number(line));
        let possible_totals = labelled.filter_map(|line| count_on(line, n)).chain(output.total).collect();

        let is_plainly_the_total = |line: &str| {
            if is_bare_number(line) {
                // After a single board it may count steps, and one that is repeated is a separator.
                output.places.len() > 1 && lines().filter(|other| *other == line).count() == 1
            } else {
                names_the_total(line)
            }
        };
        let is_stated = |total: &u64| {
            last_lines().any(|line| count_on(line, n) == Some(*total) && is_plainly_the_total(line))
        };
        let stated_total = output.total.filter(is_stated);
        Ok(Self { output, possible_totals, stated_total })
    }

    /// Whether the number is given as the total, alone or beside boards.
    pub fn gives_total(&self, total: usize) -> bool {
        self.output.count.iter().chain(&self.possible_totals).any(|&given| given == total as u64)
    }
}

fn is_bare_number(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit())
}

/// The count that one line gives. A heading such as `第2种` numbers a board, and gives none.
fn count_on(line: &str, n: Option<usize>) -> Option<u64> {
    if is_bare_number(line) {
        return line.parse().ok();
    }
    // A list of boards may be megabytes long, and need not be read again.
    let is_sentence = line.len() < 200 && !line.contains('第');
    let output = is_sentence.then(|| read(line, n).ok())??;
    output.count.filter(|_| output.format == Some(Format::Count))
}

fn names_the_total(line: &str) -> bool {
    let line = line.to_lowercase();
    let mut words = line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    NAMES_FOR_SOLUTIONS.iter().any(|name| line.contains(name))
        || words.all(|word| NAMES_FOR_A_TOTAL.contains(&word))
}
