//! Chooses among the candidates: the format and size that explain most of the text come first.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Format;
use super::candidate::{Candidate, Confidence};
use super::token::{Role, Token};

/// The format that best explains a text.
#[derive(Clone, Copy)]
pub struct Choice {
    pub format: Format,
    /// Another format that explains the same text as well, with other boards.
    pub rival: Option<Format>,
}

/// Leaves in `candidates` those that are read, in the order written, and sets `is_read` for their tokens.
pub fn choose(
    candidates: &mut Vec<Candidate>,
    tokens: &[Token],
    n: Option<usize>,
    is_read: &mut [bool],
) -> Option<Choice> {
    candidates.retain(|candidate| candidate.size != 1 || stands_alone(candidate, tokens, n));
    let key = |candidate: &Candidate| (candidate.format, candidate.size);
    let mut scores = BTreeMap::new();
    for candidate in candidates.iter() {
        *scores.entry(key(candidate)).or_insert(0) += score(candidate, tokens, n);
    }
    candidates.sort_unstable_by_key(|candidate| {
        (Reverse(scores[&key(candidate)]), key(candidate), candidate.tokens.start)
    });
    let Some(best) = candidates.first().filter(|candidate| scores[&key(candidate)] > 0).cloned() else {
        candidates.clear();
        return None;
    };
    let mut rival = None;
    let mut seen = BTreeSet::new();
    candidates.retain(|candidate| {
        // Programs often print a board both as a list and as a grid, which counts once.
        let is_repeated =
            !candidate.is_damaged() && candidate.format != best.format && seen.contains(&candidate.index);
        if is_read[candidate.span()].contains(&true) {
            if scores[&key(candidate)] == scores[&key(&best)] && !is_repeated {
                rival = Some(candidate.format);
            }
            return false;
        }
        if !belongs(candidate, &best) {
            return false;
        }
        is_read[candidate.span()].fill(true);
        if candidate.format == best.format && !candidate.is_damaged() {
            seen.insert(candidate.index);
        }
        !is_repeated
    });
    candidates.sort_unstable_by_key(|candidate| candidate.tokens.start);
    Some(Choice { format: best.format, rival })
}

/// The length of a candidate's text, weighed by its confidence and by whether it has the size that was asked for.
fn score(candidate: &Candidate, tokens: &[Token], n: Option<usize>) -> u64 {
    let is_asked_for = candidate.confidence != Confidence::Unlikely && n == Some(candidate.size.into());
    let length: usize = tokens[candidate.span()].iter().map(|token| token.text.len() + 1).sum();
    length as u64 * (candidate.confidence as u64 + u64::from(is_asked_for))
}

/// Whether a candidate is kept along with the best one. A certain board always is, so that no wrong board is
/// overlooked.
fn belongs(candidate: &Candidate, best: &Candidate) -> bool {
    let (has_format, has_size) = (candidate.format == best.format, candidate.size == best.size);
    match candidate.confidence {
        Confidence::Board => true,
        // A lone number may be a solution of another size by chance: `1`, or `2413` among boards of 8.
        Confidence::Solution => {
            has_size
                || (candidate.format != Format::Digits
                    && (candidate.size > 1 || candidate.format < Format::Columns))
        }
        Confidence::Damaged => has_format || has_size,
        Confidence::Doubtful | Confidence::Unlikely => has_format && has_size,
    }
}

/// A single symbol is a 1 × 1 board only if its line has nothing else but a label. `[1] 500 killed` is none.
fn stands_alone(candidate: &Candidate, tokens: &[Token], n: Option<usize>) -> bool {
    let (before, [token, after @ ..]) = tokens.split_at(candidate.span().start) else { return false };
    let is_beside = |other: &&Token| other.line == token.line && other.text != token.text;
    (token.role != Role::Value || n.is_none_or(|n| n == 1))
        && before.last().filter(is_beside).is_none_or(|other| other.role == Role::Label)
        && after.first().filter(is_beside).is_none_or(|other| other.role == Role::Label && other.depth > 0)
}
