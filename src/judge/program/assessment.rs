//! Finds the answer in what a program returned or printed at one size, and has it graded.

use super::data::Data;
use super::judgement::{AnswerScope, AnswerSummary, Program, ProgramKind, Task, WrongForm};
use super::lookup_table::has_number;
use crate::board::{Diagram, Size, Square};
use crate::judge::Outcome;
use crate::judge::answer::Answer;
use crate::judge::grade::{BoardStatus, Grade, MAX_CHECKED};
use crate::read::{Format, ParsedOutput};

/// A program that looks for one board may show it this often: as it is found, and again at the end.
const MAX_SHOWINGS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Right,
    Wrong,
    /// Right, but not in the form that LeetCode takes.
    WrongForm,
    /// No answer could be made out.
    Unread,
}

pub struct Assessment {
    pub grade: Grade,
    pub standing: Standing,
    pub summary: AnswerSummary,
    /// How the answer differs from the form that LeetCode takes, where that is asked for.
    pub wrong_form: Option<WrongForm>,
}

impl Assessment {
    pub fn new(program: &Program, size: Size, output: &str, returned: Option<&Data>) -> Self {
        let answer = returned.map(|data| answer_in(data, size.get())).unwrap_or_default();
        if program.is_leet_code() {
            return Self::of_leet_code(program.kind, Grade::new(size, answer), returned);
        }
        if !answer.output.places.is_empty() {
            return Self::of_any_form(program, Grade::new(size, answer));
        }
        // A function may print its boards, and return their number or a status.
        let printed = Grade::of_text(output, Some(size.get()), answer.output.count, |_| Ok(size));
        let grade = match printed {
            Ok(printed) if printed.totals.read > printed.totals.wrong_size => printed,
            Ok(printed)
                if printed.outcome == Outcome::Unread
                    && answer.output.format.is_none()
                    && states_count(program, output, printed.totals.expected) =>
            {
                Grade::new(size, answer_of_count(printed.totals.expected as u64))
            }
            Ok(printed) if answer.output.format.is_none() && !output.trim().is_empty() => printed,
            _ => Grade::new(size, answer),
        };
        let mut assessment = Self::of_any_form(program, grade);
        let is_silent = output.trim().is_empty() && returned.is_none_or(|data| !data.is_set());
        if is_silent && assessment.standing == Standing::Unread {
            assessment.standing = Standing::Wrong;
        }
        assessment
    }

    /// LeetCode looks only at the returned value, and takes one form of it.
    fn of_leet_code(kind: ProgramKind, grade: Grade, returned: Option<&Data>) -> Self {
        let wrong_form = match (kind, returned) {
            (ProgramKind::Count, Some(Data::Int(_))) => None,
            (ProgramKind::Boards, Some(data)) if leet_code_boards(data).is_some() => None,
            (ProgramKind::Boards, Some(data)) if has_lists_for_rows(data) => Some(WrongForm::RowsAreLists),
            _ => Some(WrongForm::Other),
        };
        let standing = match (grade.outcome, wrong_form) {
            (Outcome::Correct | Outcome::RightCount, None) => Standing::Right,
            (Outcome::Correct | Outcome::RightCount, Some(_)) => Standing::WrongForm,
            _ => Standing::Wrong,
        };
        Self { summary: summarise(&grade, false), grade, standing, wrong_form }
    }

    /// A script or a lone function may answer any of the tasks, in any form that can be read.
    pub fn of_any_form(program: &Program, mut grade: Grade) -> Self {
        let totals = grade.totals;
        // As many copies as there are solutions is what a shared board gives. Other sizes will tell, if there are any.
        let may_be_shared = program.fixed && totals.read == totals.expected;
        if (totals.right, totals.invalid) == (1, 0)
            && totals.read <= MAX_SHOWINGS
            && !may_be_shared
            && totals.missing > 0
        {
            grade.answer.output.places.truncate(1);
            grade = Grade::new(grade.size, grade.answer);
        }
        // Where there is no solution, any words will do to say so, and so will an empty board.
        let output = &grade.answer.output;
        let rightly_finds_none = totals.expected == 0
            && grade.size.get() <= MAX_CHECKED
            && output.boards().all(|(_, board)| board.queens().next().is_none())
            && output.count.is_none_or(|count| count == 0);
        let standing = match grade.outcome {
            outcome if outcome.is_right() || rightly_finds_none => Standing::Right,
            Outcome::Unread => Standing::Unread,
            _ => Standing::Wrong,
        };
        Self { summary: summarise(&grade, true), grade, standing, wrong_form: None }
    }

    /// Takes a single board as too few, for a program that lists them all at another size.
    pub const fn reject_as_incomplete(&mut self) {
        self.standing = Standing::Wrong;
        self.summary.scope = AnswerScope::All;
    }

    pub const fn n(&self) -> usize {
        self.grade.size.get()
    }

    /// The task that a right answer solves.
    pub fn task(&self) -> Option<Task> {
        (self.standing == Standing::Right).then_some(match (self.grade.outcome, self.summary.scope) {
            (Outcome::FirstAndCount, _) => Task::FirstAndCount,
            (Outcome::OneBoard, _) => Task::One,
            (_, AnswerScope::Count) => Task::Count,
            _ => Task::Boards,
        })
    }

    /// The different boards of size n in the answer, each as its queens in reading order.
    pub fn boards(&self) -> Vec<Vec<Square>> {
        let given = self.grade.answer.output.distinct.iter().zip(&self.grade.statuses);
        let of_size = given.filter(|(board, status)| status.is_some() && board.n() == self.n());
        of_size.map(|(board, _)| board.queens().collect()).collect()
    }
}

/// Whether a line or two hold the right count, in words that the reader does not know. That is no chance where it
/// happens at every size, or where the count is large.
fn states_count(program: &Program, output: &str, expected: usize) -> bool {
    let is_short = output.lines().filter(|line| !line.trim().is_empty()).count() <= 2;
    let is_telling = expected >= if program.fixed { 40 } else { 1 };
    is_short && is_telling && has_number(output, expected as u64)
}

/// The answer in a returned value.
fn answer_in(data: &Data, n: usize) -> Answer {
    let read = |text: &str| Answer::from_text(text, Some(n)).unwrap_or_default();
    match data {
        Data::Null | Data::Flag(_) => Answer::default(),
        Data::Int(count) => u64::try_from(*count).map(answer_of_count).unwrap_or_default(),
        Data::Text(text) => read(text),
        _ => leet_code_boards(data).map(answer_of_boards).unwrap_or_else(|| {
            let answer = read(&data.to_string());
            // Rows that cannot be read are still meant as boards, and so are wrong ones.
            let spoilt = lists_of_strings(data).filter(|_| answer.output.places.is_empty());
            let board =
                |rows: &Vec<&str>| Diagram::from_rows(rows).unwrap_or(Diagram::from_masks(Vec::new()));
            spoilt.map_or(answer, |lists| answer_of_boards(lists.iter().map(board).collect()))
        }),
    }
}

fn answer_of_count(count: u64) -> Answer {
    let output = ParsedOutput { format: Some(Format::Count), count: Some(count), ..ParsedOutput::default() };
    Answer { output, ..Answer::default() }
}

fn answer_of_boards(boards: Vec<Diagram>) -> Answer {
    let mut output = ParsedOutput { format: Some(Format::Strings), ..ParsedOutput::default() };
    let mut indices = std::collections::BTreeMap::new();
    for board in boards {
        let index = *indices.entry(board.masks().to_vec()).or_insert_with(|| {
            output.distinct.push(board);
            output.distinct.len() as u32 - 1
        });
        output.places.push([1, index]);
    }
    Answer { output, ..Answer::default() }
}

fn lists_of_strings(data: &Data) -> Option<Vec<Vec<&str>>> {
    data.list()?.iter().map(|board| board.list()?.iter().map(Data::text).collect()).collect()
}

/// LeetCode's own form: a list of boards, each a list of strings of `Q` and `.`.
fn leet_code_boards(data: &Data) -> Option<Vec<Diagram>> {
    lists_of_strings(data)?.iter().map(|rows| Diagram::from_rows(rows).ok()).collect()
}

fn has_lists_for_rows(boards: &Data) -> bool {
    let first_cell = || boards.list()?.first()?.list()?.first()?.list()?.first()?.text();
    first_cell().is_some()
}

fn summarise(grade: &Grade, may_give_one: bool) -> AnswerSummary {
    let (output, totals) = (&grade.answer.output, grade.totals);
    let scope = match (grade.outcome, output.format) {
        (_, None) => AnswerScope::Nothing,
        (Outcome::RightCount | Outcome::FirstAndCount, _) | (_, Some(Format::Count)) => AnswerScope::Count,
        (Outcome::OneBoard, _) if may_give_one => AnswerScope::One,
        _ => AnswerScope::All,
    };
    let is_invalid = |index: &usize| matches!(grade.statuses[*index], Some(BoardStatus::Invalid { .. }));
    let first_invalid = output.places.iter().map(|&[_, index]| index as usize).find(is_invalid);
    AnswerSummary {
        scope,
        expected: (grade.size.get() <= MAX_CHECKED).then_some(totals.expected),
        given: grade.count().filter(|_| scope == AnswerScope::Count).unwrap_or(totals.read as u64),
        right: totals.right,
        invalid: totals.invalid,
        duplicates: totals.duplicates,
        missing: totals.missing,
        wrong_total: grade.answer.stated_total.filter(|_| !grade.answer.gives_total(totals.expected)),
        other_size: output.size().filter(|_| totals.wrong_size == totals.read),
        first_invalid: first_invalid.map(|index| output.distinct[index].clone()),
        first_missing: grade.missing.first().filter(|_| scope == AnswerScope::All).map(Diagram::from),
    }
}
