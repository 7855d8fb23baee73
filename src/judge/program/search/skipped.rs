//! The free squares that a search passed over.

use super::attack_line::AttackLine;
use super::board_reader::ColumnCode;
use super::tree::Search;
use crate::board::{Filter, Square};
use crate::search::Solutions;

/// A free square on which the program placed no queen.
#[derive(Debug, Clone)]
pub struct SkippedSquare {
    pub node: usize,
    pub square: Square,
    /// When it was given up.
    pub event: usize,
    /// Whether the program's loop goes over squares one by one, and never came to this one.
    pub untried: bool,
    /// A solution that needed it, and that the answer lacks.
    pub lost: Option<Vec<Square>>,
}

/// Every skipped square, in the order of the run. `kept` are the boards that the program gave, by whatever means.
pub fn skipped_squares(search: &Search, kept: &[Vec<Square>]) -> Vec<SkippedSquare> {
    let mut lost = vec![Vec::new(); search.nodes.len()];
    for solution in Solutions::new(&Filter::All(search.size)) {
        let queens: Vec<_> = solution.queens().collect();
        if !kept.contains(&queens) {
            lost[search.nearest(&queens)].push(queens);
        }
    }
    let fills = search.fills();
    let counter = LoopVariable::find(search, fills);
    let mut skipped_squares = Vec::new();
    for (node, lost) in lost.iter().enumerate() {
        for square in passed_over(search, node, fills) {
            let tried = counter.as_ref().and_then(|counter| counter.tried(search, node, square));
            let untried = tried.is_none() && counter.as_ref().is_some_and(|counter| counter.scans);
            let lost = lost.iter().find(|queens| queens.contains(&square)).cloned();
            let event = tried.or_else(|| end_of(search, node));
            skipped_squares.extend(event.map(|event| SkippedSquare { node, square, event, untried, lost }));
        }
    }
    skipped_squares.sort_by_key(|skipped| skipped.event);
    skipped_squares
}

/// The free squares without a child, in the row or column that a node went on to fill.
fn passed_over(search: &Search, node: usize, fills: AttackLine) -> Vec<Square> {
    let (n, here) = (search.n(), &search.nodes[node]);
    let taken: Vec<_> = here.children.iter().filter_map(|&child| search.queen(child)).collect();
    let is_open = |key: &i64| here.queens.iter().all(|&queen| fills.key(queen) != *key);
    // A search that began at the far side goes on from there.
    let backward = here.queens.first().is_some_and(|&first| n > 1 && fills.key(first) + 1 == n as i64);
    let mut open = (0..n as i64).filter(is_open);
    let next = taken.first().map(|&queen| fills.key(queen)).or(if backward {
        open.next_back()
    } else {
        open.next()
    });
    let squares = (0..n * n).map(|at| Square::new(at / n, at % n));
    let is_passed = |square: &Square| {
        Some(fills.key(*square)) == next && here.is_free(*square) && !taken.contains(square)
    };
    squares.filter(is_passed).filter(|_| here.is_valid && !here.unreadable).collect()
}

/// The last event of the last call that had a node's board, or of the whole run.
fn end_of(search: &Search, node: usize) -> Option<usize> {
    let calls = search.nodes[node].calls.iter().map(|&call| &search.recording.calls[call]);
    calls.map(|call| call.exit.unwrap_or(call.enter)).max().or(search.recording.events.len().checked_sub(1))
}

/// The variable of the loop over a row's squares.
struct LoopVariable<'a> {
    variable: &'a str,
    code: ColumnCode,
    /// What it counts: columns, where the search fills rows.
    across: AttackLine,
    /// Whether it also stops at squares that get no queen, unlike a loop over the free ones.
    scans: bool,
}

impl<'a> LoopVariable<'a> {
    fn find(search: &Search<'a>, fills: AttackLine) -> Option<Self> {
        let across = if fills == AttackLine::Row { AttackLine::Column } else { AttackLine::Row };
        let variables = search.recording.variables().into_iter();
        let mut counters = variables
            .flat_map(|variable| ColumnCode::ALL.map(|code| Self { variable, code, across, scans: false }));
        let mut counter = counters.find(|counter| counter.fits(search))?;
        counter.scans = (0..search.nodes.len()).any(|node| {
            let children = &search.nodes[node].children;
            let taken: Vec<_> = children.iter().filter_map(|&child| search.queen(child)).collect();
            let mut visited = lines_of(search, node).filter_map(|event| counter.at(search, event));
            visited.any(|key| taken.iter().all(|&queen| across.key(queen) != key))
        });
        Some(counter)
    }

    fn at(&self, search: &Search, event: usize) -> Option<i64> {
        let value = search.recording.get(event, self.variable).filter(|value| value.int().is_some())?;
        self.code.column(value, search.n()).map(|key| key as i64)
    }

    /// Whether it pointed at every queen as she was placed.
    fn fits(&self, search: &Search) -> bool {
        let mut made =
            search.placements().filter_map(|(_, queen, call)| Some((queen, call.caller?))).peekable();
        made.peek().is_some()
            && made.all(|(queen, event)| self.at(search, event) == Some(self.across.key(queen)))
    }

    /// The last line of the loop's turn for a square.
    fn tried(&self, search: &Search, node: usize, square: Square) -> Option<usize> {
        let is_there = |event: &usize| self.at(search, *event) == Some(self.across.key(square));
        let first = lines_of(search, node).find(is_there)?;
        search.recording.straight_on(first).take_while(is_there).last()
    }
}

fn lines_of<'a>(search: &'a Search, node: usize) -> impl Iterator<Item = usize> + 'a {
    search.nodes[node].calls.iter().flat_map(|&call| search.recording.calls[call].lines.iter().copied())
}
