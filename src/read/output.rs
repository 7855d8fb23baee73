//! Puts the steps of the reader together, and says which lines were read and which were skipped.

use super::candidate::Confidence;
use super::choice::choose;
use super::normalise::{ELLIPSIS, is_invisible, normalise};
use super::token::{Token, tokenise};
use super::{Format, Lookalike, ReadError, Reason, check_length, formats, lookalike, remove_terminal_codes};
use crate::board::Diagram;

/// The answer in a text: boards, or else a count, or else nothing that was understood.
#[derive(Default)]
pub struct ParsedOutput {
    pub format: Option<Format>,
    /// Another format that explains the text as well.
    pub rival: Option<Format>,
    /// A lone count. It is 0 for an empty text, an empty list and "no solution".
    pub count: Option<u64>,
    /// A count that follows the boards.
    pub total: Option<u64>,
    pub looks_like: Option<Lookalike>,
    /// The first and the last line of each stretch that holds no part of the answer.
    pub skipped: Vec<[u32; 2]>,
    /// The different boards. Some may come from a format that was not chosen, and then are in no entry of `places`.
    pub distinct: Vec<Diagram>,
    /// For each board as written, its line and its index in `distinct`.
    pub places: Vec<[u32; 2]>,
}

impl ParsedOutput {
    /// Each board with its line, in the order written.
    pub fn boards(&self) -> impl ExactSizeIterator<Item = (usize, &Diagram)> {
        self.places.iter().map(|&[line, index]| (line as usize, &self.distinct[index as usize]))
    }

    /// The size that most of the boards have, if any has a row; of several, the first to get so many.
    pub fn size(&self) -> Option<usize> {
        let mut counts = [0; Diagram::MAX + 1];
        let mut commonest = None;
        for size in self.boards().map(|(_, board)| board.n()).filter(|&size| size > 0) {
            counts[size] += 1;
            commonest = commonest.filter(|&other: &usize| counts[other] >= counts[size]).or(Some(size));
        }
        commonest
    }
}

/// Reads a text. `n` only helps to choose the format: boards of other sizes are kept.
///
/// # Errors
/// As [`parse_boards`](super::parse_boards).
pub fn read(text: &str, n: Option<usize>) -> Result<ParsedOutput, ReadError> {
    check_length(text.len())?;
    let text = remove_terminal_codes(text);
    if text.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol)) {
        return Ok(ParsedOutput { format: Some(Format::Nothing), count: Some(0), ..ParsedOutput::default() });
    }
    let text = normalise(&text);
    let (tokens, unclosed) = tokenise(&text);
    let mut candidates = formats::find_boards(&tokens, n);
    let mut is_read = vec![false; tokens.len()];
    let choice = choose(&mut candidates.all, &tokens, n, &mut is_read);
    let count = if choice.is_none() { formats::find_count(&tokens, n, &mut is_read) } else { None };
    // A total after the boards is no part of the answer, so its line stays skipped.
    let after = candidates
        .all
        .last()
        .and(is_read.iter().rposition(|&is_read| is_read))
        .map(|last| &tokens[last + 1..]);
    let total = after.and_then(|after| formats::find_count(after, n, &mut vec![false; after.len()]));

    let skipped = skipped_lines(&tokens, &is_read);
    let looks_like = lookalike::recognise(&text, &skipped);
    let has_boards = candidates
        .all
        .iter()
        .any(|candidate| candidate.size > 1 && candidate.confidence >= Confidence::Board);
    if looks_like == Some(Lookalike::Code) || (looks_like.is_some() && !has_boards) {
        let skipped = vec![[1, text.lines().count() as u32]];
        return Ok(ParsedOutput { looks_like, skipped, ..ParsedOutput::default() });
    }

    if let Some(at) = (0..tokens.len()).find(|&at| !is_read[at] && is_omission(&tokens[at])) {
        return Err(Reason::Truncated.at(tokens[at].line));
    }
    if let Some(candidate) = candidates.all.iter().find(|candidate| candidate.is_damaged()) {
        return Err(candidates.faults.swap_remove(candidate.index as usize));
    }
    let places: Vec<_> = candidates
        .all
        .iter()
        .map(|candidate| [tokens[candidate.span().start].line, candidate.index])
        .collect();
    if let Some(line) = dots_for_boards(&tokens, &is_read, &places) {
        return Err(Reason::Truncated.at(line));
    }
    // An unclosed bracket is harmless in a remark after the last board.
    let ends_in_words = tokens.last().is_some_and(|token| token.text.contains(char::is_alphabetic));
    if let Some(line) =
        unclosed.filter(|&line| places.last().is_some_and(|last| last[0] >= line || !ends_in_words))
    {
        return Err(Reason::Unclosed.at(line));
    }
    Ok(ParsedOutput {
        format: choice.map(|choice| choice.format).or(count.map(|(format, _)| format)),
        rival: choice.and_then(|choice| choice.rival),
        count: count.map(|(_, count)| count),
        total: total.map(|(_, total)| total),
        looks_like,
        skipped,
        distinct: candidates.into_boards(),
        places,
    })
}

/// The stretches of lines on which nothing was read.
fn skipped_lines(tokens: &[Token], is_read: &[bool]) -> Vec<[u32; 2]> {
    let mut skipped: Vec<[u32; 2]> = Vec::new();
    let (mut start, mut is_skipping) = (0, false);
    for line in tokens.chunk_by(|first, second| first.line == second.line) {
        let was_read = is_read[start..start + line.len()].contains(&true);
        match skipped.last_mut() {
            _ if was_read => {}
            Some([_, last]) if is_skipping => *last = line[0].line,
            _ => skipped.push([line[0].line; 2]),
        }
        is_skipping = !was_read;
        start += line.len();
    }
    skipped
}

/// Whether a list holds what programs print in place of what they leave out: `...`, or Node's `[Array]`.
fn is_omission(token: &Token) -> bool {
    let mut words = token.words().take_while(|word| !word.contains(char::is_alphabetic));
    token.depth > 0 && (words.any(is_ellipsis) || token.text == "Array")
}

/// A line of `...` that stands for boards left out. One between every two boards only separates them.
fn dots_for_boards(tokens: &[Token], is_read: &[bool], places: &[[u32; 2]]) -> Option<u32> {
    let (first, last) = (places.first()?[0], places.last()?[0]);
    let is_dots = |at: usize| {
        let Token { text, line, .. } = tokens[at];
        let is_counted = text.contains(" more") && tokens[at].words().next().is_some_and(is_ellipsis);
        line > first && !is_read[at] && tokens[at - 1].line < line && (is_ellipsis(text) || is_counted)
    };
    let mut lines = (1..tokens.len()).filter(|&at| is_dots(at)).map(|at| tokens[at].line);
    let between = lines.clone().filter(|&line| line < last).count();
    lines.next().filter(|_| between == 0 || between < places.len() - 1)
}

fn is_ellipsis(word: &str) -> bool {
    word == "..." || (word.starts_with(ELLIPSIS) && word.chars().all(|symbol| symbol == ELLIPSIS))
}
