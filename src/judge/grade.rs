//! Compares an answer with the solutions. Pasted output and programs are both graded here, by the same rules.

use serde::Serialize;

use super::answer::Answer;
use super::{Fault, Outcome, Totals, progress};
use crate::board::{Diagram, Filter, Size, Solution, Square, Symmetry};
use crate::read::{Format, ReadError, remove_terminal_codes};
use crate::search::Solutions;

/// The largest size whose solutions are listed. Above it, only single boards can be graded.
pub(crate) const MAX_CHECKED: usize = 12;
/// "The first few" solutions are up to this many, or up to half of them.
const FEW: usize = 10;

pub(crate) struct Grade {
    pub size: Size,
    /// Without the boards that were only steps of the search.
    pub answer: Answer,
    /// How many boards were such steps.
    pub ignored: usize,
    pub outcome: Outcome,
    pub totals: Totals,
    /// One for each of the answer's distinct boards; `None` for a board that is no part of the answer.
    pub statuses: Vec<Option<BoardStatus>>,
    /// The solutions that the answer has, in order.
    pub found: Vec<Solution>,
    pub missing: Vec<Solution>,
}

/// What one board is, however often it was written.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub(crate) enum BoardStatus {
    /// `first` is the index of its first copy.
    Solution {
        first: usize,
    },
    Invalid {
        fault: Fault,
        clash: Option<[Square; 2]>,
    },
}

impl Grade {
    /// Grades a text at the size that `size_for` gives for its answer. `n` only helps to read the text.
    /// `other_total` is a number that the program gave elsewhere, such as the value that it returned.
    pub fn of_text(
        text: &str,
        n: Option<usize>,
        other_total: Option<u64>,
        size_for: impl Fn(&Answer) -> Result<Size, ReadError>,
    ) -> Result<Self, ReadError> {
        let text = &*remove_terminal_codes(text);
        let grade = |text: &str| {
            let mut answer = Answer::from_text(text, n)?;
            answer.possible_totals.extend(other_total);
            Ok(Self::of_printed(size_for(&answer)?, answer))
        };
        let whole = grade(text);
        if whole.as_ref().is_ok_and(|grade: &Self| grade.outcome.is_right()) {
            return whole;
        }
        let asked = size_for(&Answer::default()).ok().map(Size::get);
        let without_lists = [asked, None].into_iter().filter_map(|n| progress::blank_growing_lists(text, n));
        let without_others = std::iter::once_with(|| {
            progress::blank_visited_squares(text)
                .or_else(|| progress::blank_working_array(text, asked.or(n)?))
        });
        let mut sifted = without_lists.chain(without_others.flatten()).filter_map(|text| grade(&text).ok());
        sifted.find(|grade| grade.outcome.is_right()).map_or(whole, Ok)
    }

    /// Grades an answer that was printed, and so may hold steps of the search.
    pub fn of_printed(size: Size, mut answer: Answer) -> Self {
        let solutions = all_solutions(size);
        let ignored = progress::remove_boards(&mut answer, size.get(), solutions.len());
        Self { ignored, ..Self::compare(size, answer, &solutions) }
    }

    /// Grades an answer of which every board counts.
    #[cfg(any(test, feature = "wasm-extras"))]
    pub fn new(size: Size, answer: Answer) -> Self {
        Self::compare(size, answer, &all_solutions(size))
    }

    fn compare(size: Size, answer: Answer, solutions: &[Solution]) -> Self {
        let output = &answer.output;
        let (mut statuses, mut written) = (vec![None; output.distinct.len()], Vec::new());
        let mut totals = Totals { read: output.places.len(), expected: solutions.len(), ..Totals::default() };
        for (index, &[_, distinct]) in output.places.iter().enumerate() {
            let board = &output.distinct[distinct as usize];
            match *statuses[distinct as usize].get_or_insert_with(|| status_of(size, board, index)) {
                BoardStatus::Solution { first } if first == index => {
                    written.extend(Solution::try_from(board))
                }
                BoardStatus::Solution { .. } => totals.duplicates += 1,
                BoardStatus::Invalid { fault, .. } => {
                    totals.invalid += 1;
                    totals.wrong_size += usize::from(fault == Fault::Size);
                }
            }
        }
        let mut found = written.clone();
        found.sort_unstable();
        let missing: Vec<_> =
            solutions.iter().filter(|one| found.binary_search(one).is_err()).copied().collect();
        totals.right = found.len();
        totals.missing = missing.len();
        let outcome = if size.get() > MAX_CHECKED {
            outcome_of_large(totals)
        } else {
            outcome(&answer, totals, are_first(&written, solutions))
        };
        Self { size, answer, ignored: 0, outcome, totals, statuses, found, missing }
    }

    /// The number of solutions that the answer gives, alone or beside its boards.
    pub fn count(&self) -> Option<u64> {
        let right =
            Some(self.totals.expected as u64).filter(|_| self.answer.gives_total(self.totals.expected));
        right.or(self.answer.output.count).or(self.answer.output.total)
    }
}

/// In order; or none, above [`MAX_CHECKED`].
fn all_solutions(size: Size) -> Vec<Solution> {
    if size.get() > MAX_CHECKED { Vec::new() } else { Solutions::new(&Filter::All(size)).collect() }
}

fn status_of(size: Size, board: &Diagram, index: usize) -> BoardStatus {
    if board.n() != size.get() {
        return BoardStatus::Invalid { fault: Fault::Size, clash: None };
    }
    let queens: Vec<_> = board.queens().collect();
    let clash = Square::clashes(&queens).next();
    match clash {
        Some(_) => BoardStatus::Invalid { fault: Fault::Clash, clash },
        None if queens.len() < size.get() => BoardStatus::Invalid { fault: Fault::TooFewQueens, clash },
        None => BoardStatus::Solution { first: index },
    }
}

/// Whether these are the first few solutions, as a search finds them row by row, or column by column.
fn are_first(written: &[Solution], solutions: &[Solution]) -> bool {
    let start_the_list =
        |symmetry: Symmetry| written.iter().zip(solutions).all(|(given, first)| symmetry.of(given) == *first);
    written.len() <= FEW.max(solutions.len() / 2)
        && (start_the_list(Symmetry::Identity) || start_the_list(Symmetry::Diagonal))
}

/// The table of the answers that are accepted. Every board must be right, and so must a total.
fn outcome(answer: &Answer, totals: Totals, are_first: bool) -> Outcome {
    let has_right_total = answer.gives_total(totals.expected);
    let has_wrong_total = !has_right_total && answer.stated_total.is_some();
    match (answer.output.format, totals.read) {
        (None, _) => Outcome::Unread,
        _ if totals.right < totals.read => Outcome::Wrong,
        (Some(Format::Count), _) if !has_right_total => Outcome::WrongCount,
        _ if totals.missing == 0 && has_wrong_total => Outcome::WrongCount,
        _ if totals.missing == 0 => Outcome::Correct,
        (_, 0) if has_right_total => Outcome::RightCount,
        _ if has_right_total && are_first => Outcome::FirstAndCount,
        (_, 1) if has_right_total => Outcome::RightCount,
        (_, 1) if !has_wrong_total => Outcome::OneBoard,
        _ => Outcome::Wrong,
    }
}

/// With no list of the solutions, all that can be told is whether each board is one.
const fn outcome_of_large(totals: Totals) -> Outcome {
    match totals.read {
        0 => Outcome::Unread,
        read if read == totals.right => Outcome::OneBoard,
        _ => Outcome::Wrong,
    }
}
