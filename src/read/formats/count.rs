//! An answer without boards: how many solutions there are, or that there are none.

use super::Format;
use crate::read::token::{Role, Token};

/// Names for solutions, which may stand before or after their number.
const SOLUTIONS: [&str; 5] = ["solution", "ways", "解", "种", "方案"];
/// Words that make a number on their line a count of solutions.
const COUNTED: [&str; 14] = [
    "solutions",
    "possibilities",
    "arrangements",
    "configurations",
    "total",
    "count",
    "output",
    "answer",
    "result",
    "ways",
    "解",
    "种",
    "方案",
    "输出",
];
/// Words that make the next number a measurement, as in `Total time: 15`.
const MEASURED: [&str; 12] =
    ["time", "took", "elapsed", "cost", "node", "step", "call", "error", "用时", "耗时", "时间", "次"];
/// Units that make the number before them a measurement, as in `15 ms`.
const SHORT_UNITS: [&str; 5] = ["s", "ms", "us", "μs", "ns"];
/// The same, by how they begin.
const LONG_UNITS: [&str; 15] = [
    "sec", "milli", "micro", "nano", "min", "node", "step", "call", "times", "error", "秒", "毫秒", "微秒",
    "次", "步",
];
const NONE: [&str; 8] =
    ["no solution", "no valid", "not exist", "not possible", "impossible", "无解", "没有解", "不存在"];

/// JavaScript holds no larger whole number exactly.
const MAX_COUNT: u64 = 1 << 53;

/// The count that a text gives, unless it gives several that differ. Sets `is_read` for the tokens of its line.
pub fn find_count(tokens: &[Token], n: Option<usize>, is_read: &mut [bool]) -> Option<(Format, u64)> {
    let mut counts = Vec::new();
    let mut start = 0;
    for line in tokens.chunk_by(|first, second| first.line == second.line) {
        let (span, text) = (start..start + line.len(), lowercase_text(line));
        let has_empty_list = line.iter().any(|token| token.text.is_empty())
            && (line.len() <= 2 || (has_any(&text, &COUNTED) && !has_any(&text, &MEASURED)));
        if has_any(&text, &NONE) || has_empty_list {
            counts.push((span, Format::Nothing, 0));
        } else {
            counts.extend(
                counts_in(&text, line.len()).into_iter().map(|count| (span.clone(), Format::Count, count)),
            );
        }
        start += line.len();
    }
    // A program may repeat the n that it was given.
    if let Some(echo) =
        counts.iter().position(|count| Some(count.2) == n.map(|n| n as u64)).filter(|_| counts.len() > 1)
    {
        counts.remove(echo);
    }
    let &(_, format, count) = counts.first().filter(|first| counts.iter().all(|other| other.2 == first.2))?;
    counts.dedup();
    counts.into_iter().for_each(|(span, ..)| is_read[span].fill(true));
    Some((format, count))
}

/// A line's tokens, with `:` after each label and `,` after each of the others.
fn lowercase_text(line: &[Token]) -> String {
    let end = |token: &Token| if token.role == Role::Label { ": " } else { ", " };
    line.iter().map(|token| token.text.to_lowercase() + end(token)).collect()
}

/// The numbers on a line that may count solutions.
fn counts_in(line: &str, tokens: usize) -> Vec<u64> {
    let has_measurement = numbers(line).any(|number| number.is_measurement());
    let is_bare = tokens == 1 && line.chars().all(|symbol| symbol.is_ascii_digit() || " ,".contains(symbol));
    let is_counted = is_bare || has_any(line, &COUNTED);
    let (mut counts, mut is_announced, mut is_after_words) = (Vec::new(), false, false);
    for number in numbers(line) {
        // In `Total time: 0:15`, "total" belongs to the time, and announces no later number.
        is_announced = !number.is_measurement() && (is_announced || has_any(number.before, &COUNTED));
        is_after_words |= number.is_measurement() || has_letters(number.before);
        // As in `92 (15 ms)` or `92 time: 15`.
        let is_unnamed =
            !is_after_words && (!has_letters(number.suffix()) || has_any(number.suffix(), &MEASURED));
        let is_count = match has_measurement {
            true => is_announced || is_unnamed || has_any(number.suffix(), &SOLUTIONS),
            false => is_counted,
        };
        if is_count && !number.is_measurement() && !number.is_size() && !number.is_in_heading() {
            counts.extend(number.value());
        }
    }
    counts
}

/// A number on a line, with the text between it and the numbers on either side.
struct Number<'a> {
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

impl Number<'_> {
    /// `14,200` has a value, but `0.5`, `-1` and `4-12` have none.
    fn value(&self) -> Option<u64> {
        let is_whole =
            self.text.split(',').skip(1).all(|group| group.len() == 3) && !self.before.ends_with('-');
        self.text.replace(',', "").parse().ok().filter(|&count| is_whole && count < MAX_COUNT)
    }

    /// The words before it, back to a comma.
    fn prefix(&self) -> &str {
        self.before.rsplit(',').next().unwrap_or_default().trim()
    }

    /// The words after it, up to a comma.
    fn suffix(&self) -> &str {
        self.after.split(',').next().unwrap_or_default().trim()
    }

    /// Whether it is a time, or counts something other than solutions.
    fn is_measurement(&self) -> bool {
        let word = self.suffix().split(' ').next().unwrap_or_default().trim_end_matches(['.', '!']);
        // In `92 nodes: 2057`, the word is the label of the next number.
        let has_unit = !word.ends_with(':')
            && (SHORT_UNITS.contains(&word) || LONG_UNITS.iter().any(|unit| word.starts_with(unit)));
        has_unit || self.text.contains('.') || has_any(self.prefix(), &MEASURED)
    }

    /// As in `n = 8`, `8 queens` or `8x8`.
    fn is_size(&self) -> bool {
        let last_word = self.prefix().trim_end_matches(':').rsplit(' ').next();
        let suffix = self.suffix().trim_start_matches(['-', '个']);
        matches!(last_word, Some("n" | "x" | "×"))
            || matches!(suffix, "x" | "×")
            || ["queen", "皇后"].iter().any(|name| suffix.starts_with(name))
    }

    /// As in `Solution 2:` or `第2种`. The label in `92 time:` is the next number's.
    fn is_in_heading(&self) -> bool {
        self.before.ends_with('第') || (self.suffix().contains(':') && !has_any(self.suffix(), &MEASURED))
    }
}

fn numbers(line: &str) -> impl Iterator<Item = Number<'_>> {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let mut rest = line;
    std::iter::from_fn(move || {
        let (before, from_digit) = rest.split_at(rest.find(is_digit)?);
        let run = from_digit.split(|symbol| !is_digit(symbol) && !".,-".contains(symbol)).next()?;
        let text = run.trim_end_matches(['.', ',', '-']);
        rest = &from_digit[text.len()..];
        Some(Number { before, text, after: rest.split(is_digit).next()? })
    })
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}
