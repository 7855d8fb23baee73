//! Judges what a program returned or printed at one size.

use serde::{Deserialize, Serialize};

use super::content::{Answer, Content, Scope};
use super::data::Data;
use crate::board::{Size, Square};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Task {
    /// LeetCode 51.
    Boards,
    /// LeetCode 52.
    Count,
    /// Any other program may give all the boards, one of them, or their number, in any form.
    #[serde(other)]
    Free,
}

/// What one execution gave.
#[derive(Debug, Clone, Deserialize)]
pub(super) struct Submission {
    pub task: Task,
    /// `None` for a script that fixes its own.
    pub n: Option<usize>,
    /// Whether it gave several boards at another size, so that one board is too few.
    #[serde(default, rename = "listsAll")]
    pub lists_all: bool,
    pub output: String,
    pub returned: Option<Data>,
    /// The script's first arguments and its globals, by name.
    #[serde(default)]
    pub integers: Vec<(String, Data)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Status {
    Right,
    Wrong,
    /// Right, but not as LeetCode takes it.
    WrongForm,
    /// No answer could be made out.
    Unread,
}

/// The boards of size n in an answer, as their queens in reading order.
#[derive(Debug, Clone, Default)]
pub(super) struct Given {
    pub boards: Vec<Vec<Square>>,
}

#[derive(Debug, Clone, Serialize)]
pub(super) struct Assessment {
    /// `None` where nothing tells which size a script chose.
    pub n: Option<usize>,
    pub standing: Status,
    pub answer: Answer,
    /// The size of the answer's boards, which a script that ignores its input may have chosen itself.
    pub size: Option<usize>,
    /// Whether the answer has the form that its task asks for.
    #[serde(rename = "inForm")]
    pub in_form: bool,
    #[serde(skip)]
    pub given: Given,
}

/// Whether a variable is named as the board's size usually is.
pub(super) fn names_size(variable: &str) -> bool {
    let name = variable.rsplit('.').next().unwrap_or(variable).to_lowercase().replace('_', "");
    ["n", "size", "boardsize", "dimension", "queens", "nqueens", "numqueens"].contains(&name.as_str())
}

impl Submission {
    /// The answer, and whether it has the form that the task asks for.
    fn content(&self) -> (Content, bool) {
        let of_value = |data: &Data| match data {
            Data::Int(count) => Content { boards: vec![], counts: Vec::from_iter(u64::try_from(*count)) },
            Data::Flag(_) => Content::default(),
            Data::Text(text) => Content::of_text(text, self.n),
            _ => Content::of_text(&data.to_string(), self.n),
        };
        let returned = self.returned.as_ref().map(of_value).unwrap_or_default();
        let strings = self.returned.as_ref().and_then(Content::of_strings);
        match self.task {
            Task::Boards => match strings {
                Some(strings) if strings.boards.iter().all(Option::is_some) => (strings, true),
                Some(strings) if returned.boards.is_empty() => (strings, true),
                _ => (returned, false),
            },
            Task::Count => (returned, self.returned.as_ref().is_some_and(|data| data.int().is_some())),
            Task::Free => {
                // A function may return a status or a total, and print its boards.
                let printed = Content::of_text(&self.output, self.n);
                let prefers_print =
                    returned.boards.is_empty() && (returned.is_empty() || !printed.boards.is_empty());
                if prefers_print {
                    let counts = [printed.counts, returned.counts].concat();
                    return (Content { boards: printed.boards, counts }, true);
                }
                (returned, true)
            }
        }
    }

    /// Whether it was asked for a size and said nothing. A script that fixes its own may have nothing to print.
    fn is_silent(&self) -> bool {
        self.n.is_some()
            && self.output.trim().is_empty()
            && matches!(self.returned, None | Some(Data::Flag(false)))
    }

    fn sizes_seen(&self) -> impl Iterator<Item = (&str, usize)> {
        let numbers =
            self.integers.iter().filter_map(|(name, data)| Some((&**name, data.int()?.try_into().ok()?)));
        numbers.filter(|(_, n)| (1..=Size::MAX).contains(n))
    }

    fn named_size(&self) -> Option<usize> {
        self.sizes_seen().find(|(name, _)| names_size(name)).map(|(_, n)| n)
    }

    /// The size that a script chose: a number with such a name, or else the first that is worth solving.
    fn guess_size(&self) -> Option<usize> {
        self.named_size().or_else(|| self.sizes_seen().map(|(_, n)| n).find(|&n| n >= 4))
    }

    /// A script that fixes its own n may show several sizes: the smallest that fails counts, or else the largest.
    pub fn assess(&self) -> Assessment {
        let (content, in_form) = self.content();
        let sizes = content.sizes();
        // Shorter lists than the script's own n are its progress.
        let least = self.named_size().filter(|n| sizes.contains(n)).unwrap_or(0);
        if self.n.is_some() || sizes.len() < 2 {
            let n = self.n.or(sizes.first().copied()).or_else(|| self.guess_size());
            return self.assess_kindly(n, &content, in_form);
        }
        let each = sizes.range(least..).map(|&n| {
            let boards =
                content.boards.iter().filter(|board| board.as_ref().is_some_and(|board| board.n() == n));
            let part = Content { boards: boards.cloned().collect(), counts: content.counts.clone() };
            self.assess_kindly(Some(n), &part, in_form)
        });
        let chosen = each.reduce(|chosen, next| if chosen.standing == Status::Right { next } else { chosen });
        chosen.unwrap_or_else(|| self.assess_at(None, &content, in_form))
    }

    /// Printed progress does not spoil an answer that is right without it.
    fn assess_kindly(&self, n: Option<usize>, content: &Content, in_form: bool) -> Assessment {
        let whole = self.assess_at(n, content, in_form);
        let is_printed = self.task == Task::Free && !self.output.is_empty();
        let Some(n) = n.filter(|_| is_printed && whole.standing != Status::Right) else { return whole };
        // A closing total that is not the number of boards printed shows that those were never its solutions.
        let last_line = self.output.trim_end().lines().last().unwrap_or_default();
        let total = Some(Content::of_text(last_line, Some(n))).filter(|total| {
            let has_number = last_line.contains(|symbol: char| symbol.is_ascii_digit());
            has_number
                && total.boards.is_empty()
                && total
                    .counts
                    .first()
                    .is_some_and(|&count| count < whole.answer.given || whole.standing == Status::Unread)
        });
        let sifted = [content.without_progress(n).without_echoes()].into_iter().chain(total);
        let mut verdicts = sifted.map(|content| self.assess_at(Some(n), &content, in_form));
        let size = whole.size;
        verdicts
            .find(|sifted| sifted.standing == Status::Right)
            .map_or(whole, |right| Assessment { size, ..right })
    }

    fn assess_at(&self, n: Option<usize>, content: &Content, in_form: bool) -> Assessment {
        let size = n.and_then(|n| Size::new(n).ok());
        let mut answer = match size {
            Some(size) => content.totals(size, self.task == Task::Free && !self.lists_all),
            None => Answer {
                scope: Scope::Nothing,
                expected: None,
                given: 0,
                right: 0,
                invalid: 0,
                duplicates: 0,
                missing: 0,
            },
        };
        if self.task == Task::Count && content.boards.is_empty() {
            answer.scope = Scope::Count;
        }
        if content.is_empty() {
            answer.scope = Scope::Nothing;
        }
        let is_unknown = answer.expected.is_none() && matches!(answer.scope, Scope::Count | Scope::Nothing);
        let standing = match (answer.is_right(), self.task) {
            (true, _) if in_form => Status::Right,
            (true, _) => Status::WrongForm,
            // Where there is no solution, any words will do to say so, and so will an empty board.
            (false, Task::Free) if content.shows_no_queen() && answer.expected == Some(0) => Status::Right,
            (false, Task::Free) if is_unknown || (content.is_empty() && !self.is_silent()) => Status::Unread,
            (false, _) => Status::Wrong,
        };
        let of_size = content.boards.iter().flatten().filter(|board| Some(board.n()) == n);
        let given = Given { boards: of_size.map(|board| board.queens().collect()).collect() };
        let n = size.map(Size::get);
        Assessment { n, standing, answer, size: content.sizes().last().copied(), in_form, given }
    }
}
