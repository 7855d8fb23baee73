//! Finds the board among a program's variables.
//!
//! Every variable is read in every way. The right way gives each call a board of its own, and many of those boards
//! are valid; a way that fits by chance repeats itself, or puts queens on attacked squares.

use std::cmp::Reverse;

use super::attack_line::AttackLine;
use super::board_reader::BoardReader;
use super::tree::{Node, ROOT, Search};
use crate::board::{Size, Square, Symmetry};
use crate::judge::program::assessment::{Assessment, Standing};
use crate::judge::program::recording::Recording;

/// A recording, and the size that it was made at.
pub type RecordedRun<'a> = (&'a Recording, Size);

/// A search with the reader that found it.
pub struct FollowedSearch<'a> {
    pub search: Search<'a>,
    /// The same program at another size. The smallest size that fails is often too small to tell much.
    pub sample: Option<Search<'a>>,
    pub reader: BoardReader<'a>,
    /// The best reader that shows whole squares, which may be the same.
    pub layout: Option<BoardReader<'a>>,
    /// The variables that can be read as a board, the best first.
    pub candidates: Vec<&'a str>,
    /// Whether a call was ever given a full board. Many programs never recurse for the last queen.
    pub recurses_for_last: bool,
}

/// A point for each board that a search had not shown before, and two more if no queens clash on it.
fn quality(search: &Search) -> usize {
    let mut quality = 0;
    let mut open = vec![ROOT];
    while let Some(node) = open.pop() {
        let mut children = search.nodes[node].children.clone();
        children.sort_by_key(|&child| search.queen(child));
        children.dedup_by_key(|child| search.queen(*child));
        quality +=
            children.iter().map(|&child| 1 + 2 * usize::from(search.nodes[child].is_valid)).sum::<usize>();
        open.extend(children);
    }
    quality
}

/// The readers that make sense, each with its quality, the best first.
fn rank<'a>(readers: &[BoardReader<'a>], runs: &[RecordedRun<'a>]) -> Vec<(BoardReader<'a>, usize)> {
    let mut scored = Vec::new();
    for &reader in readers {
        let searches: Vec<_> = runs.iter().map(|&(run, size)| Search::read(run, &reader, size)).collect();
        let nodes = || searches.iter().flat_map(|search| &search.nodes);
        let placed = nodes().count() - searches.len();
        let unreadable: usize = searches.iter().map(|search| search.unreadable).sum();
        let is_tree =
            nodes().any(|node| node.children.len() > 1) && nodes().any(|node| node.queens.len() > 1);
        // Stale queens can hide a new one in a picture; any other form that is often unclear is no board.
        let tolerance = if reader.form.shows_squares() { 1 } else { 4 };
        if placed > 0 && unreadable * tolerance <= placed && (is_tree || !reader.form.is_one_number()) {
            scored.push((reader, searches.iter().map(quality).sum::<usize>(), unreadable, placed));
        }
    }
    // One number that misses queens gives fewer clashes, and so could outscore the true board of a faulty program.
    let clear =
        scored.iter().filter(|(reader, _, unreadable, _)| reader.form.shows_squares() && *unreadable == 0);
    let plainly_placed = clear.map(|&(.., placed)| placed).max().unwrap_or(0);
    scored.retain(|&(reader, .., placed)| !reader.form.is_one_number() || placed >= plainly_placed);
    scored
        .sort_by_key(|&(reader, quality, unreadable, _)| (Reverse(quality), unreadable, reader.form.rank()));
    let best = scored.first().map_or(0, |&(_, quality, ..)| quality);
    let close = scored.into_iter().filter(|&(_, quality, ..)| quality * 2 >= best);
    close.map(|(reader, quality, ..)| (reader, quality)).collect()
}

/// How well a recording reads as a search, to choose among recursive functions. 0 is not at all.
pub fn best_quality(run: RecordedRun) -> usize {
    rank(&BoardReader::all(run.0, run.1.get()), &[run]).first().map_or(0, |&(_, quality)| quality)
}

impl<'a> FollowedSearch<'a> {
    /// Follows a run through the best variable, or through the one that is named.
    pub fn new(
        run: RecordedRun<'a>,
        sample: Option<RecordedRun<'a>>,
        assessment: &Assessment,
        variable: Option<&str>,
    ) -> Option<Self> {
        let runs: Vec<_> = [run].into_iter().chain(sample).collect();
        let (recording, size) = sample.unwrap_or(run);
        let all = BoardReader::all(recording, size.get());
        let sensible = |readers: &[BoardReader<'a>], runs: &[RecordedRun<'a>]| -> Vec<_> {
            rank(readers, runs).into_iter().map(|(reader, _)| reader).collect()
        };
        // The sample is short, so it weeds out most readers cheaply.
        let plausible = sample.map_or_else(|| all.clone(), |sample| sensible(&all, &[sample]));
        let readers = sensible(&plausible, &runs);
        let reader = *readers.iter().find(|reader| variable.is_none_or(|name| reader.variable == name))?;
        let layout = Some(reader).filter(|reader| reader.form.shows_squares());
        let mut candidates = Vec::new();
        for BoardReader { variable, .. } in readers {
            if !candidates.contains(&variable) {
                candidates.push(variable);
            }
        }
        let read = |(recording, size): RecordedRun<'a>| Search::read(recording, &reader, size);
        let (search, sample) = (read(run), sample.map(read));
        let recurses_for_last = [&search].into_iter().chain(&sample).any(|one| one.full().next().is_some());
        let mut followed = Self { search, sample, reader, layout, candidates, recurses_for_last };
        let boards = assessment.boards();
        if layout.is_none() {
            followed.align(&all, &boards);
        }
        let is_right = matches!(assessment.standing, Standing::Right | Standing::WrongForm);
        followed.add_last_queens(&boards, assessment.summary.given, is_right);
        // A right answer shows that solutions were reached, so a reader that sees none has the wrong variable.
        let sees_none = followed.search.solutions().next().is_none() && run.0.unrecorded == 0;
        let is_mistaken = is_right && assessment.summary.given > 0 && sees_none && variable.is_none();
        (!is_mistaken).then_some(followed)
    }

    pub fn searches(&self) -> impl Iterator<Item = &Search<'a>> {
        [&self.search].into_iter().chain(&self.sample)
    }

    /// The variable that a student would say a queen is put into.
    pub fn board(&self) -> &'a str {
        self.layout.unwrap_or(self.reader).variable
    }

    /// A list of numbers does not say whether they are columns or rows, nor from which side they count. So the
    /// search is laid the way that agrees most with the program's own grid, and with the boards that it gave.
    fn align(&mut self, readers: &[BoardReader<'a>], boards: &[Vec<Square>]) {
        let layouts = || {
            readers.iter().copied().filter(|reader| reader.form.shows_squares() && !reader.starts_with_queen)
        };
        // Of equals, the earlier wins. Rows and columns are changed far more often than a board is turned.
        let likely = [Symmetry::Identity, Symmetry::Diagonal].into_iter().chain(Symmetry::ALL);
        let ways = likely.map(|symmetry| {
            let layout =
                layouts().find(|layout| self.searches().all(|search| shows(search, symmetry, layout)));
            let mut turned = self.search.clone();
            turned.turn(symmetry);
            (symmetry, layout, boards.iter().filter(|board| turned.reached(board)).count())
        });
        let best = ways.min_by_key(|&(_, layout, reached)| Reverse((layout.is_some(), reached)));
        let Some((symmetry, layout, _)) = best else { return };
        self.layout = layout;
        for search in [&mut self.search].into_iter().chain(&mut self.sample) {
            search.turn(symmetry);
        }
    }

    /// Whether the whole search was seen, and it reached no solution.
    pub fn finds_nothing(&self) -> bool {
        self.search.is_complete() && !self.hides_solutions() && self.search.solutions().next().is_none()
    }

    /// The full boards of the search, unless the program may test them afterwards, add their images, or have others.
    pub fn evident_answer(&self) -> Option<Vec<Vec<Square>>> {
        let search = &self.search;
        let unchecked = search.unchecked();
        let tests_later =
            [AttackLine::Diagonal, AttackLine::Antidiagonal].iter().all(|line| unchecked.contains(line));
        let may_have_others = self.hides_solutions()
            || (search.unreadable > 0 && search.recording.depth() >= search.n())
            || search.recording.unrecorded > 0;
        let is_evident = !tests_later && !may_have_others && !search.uses_symmetry();
        is_evident.then(|| search.full().map(|node| node.queens.clone()).collect())
    }

    /// Whether the program may have reached solutions that no call shows.
    fn hides_solutions(&self) -> bool {
        !self.recurses_for_last && !endings(&self.search, &AttackLine::ALL).is_empty()
    }

    /// For a program that never recurses for its last queen, adds those that its answer shows it placed.
    fn add_last_queens(&mut self, boards: &[Vec<Square>], count: u64, is_right: bool) {
        if self.recurses_for_last {
            return;
        }
        let unchecked: Vec<_> = self.searches().flat_map(Search::unchecked).collect();
        let checked: Vec<_> = AttackLine::ALL.into_iter().filter(|line| !unchecked.contains(line)).collect();
        let mut last = endings(&self.search, if is_right { &AttackLine::ALL } else { &checked });
        if !boards.is_empty() {
            last = endings(&self.search, &[self.search.fills()]);
            last.retain(|&(node, queen)| {
                let is_this = |board: &Vec<Square>| {
                    board.len() == self.search.n()
                        && board.contains(&queen)
                        && self.search.nodes[node].is_part_of(board)
                };
                boards.iter().any(is_this)
            });
        } else if !is_right && last.len() as u64 != count {
            last.clear();
        }
        for (node, queen) in last {
            self.search.place(node, queen);
        }
        if let Some(sample) = &mut self.sample {
            for (node, queen) in endings(sample, &checked) {
                sample.place(node, queen);
            }
        }
    }
}

/// Whether a picture starts empty and holds each queen as she is placed, whatever else it holds by then.
fn shows(search: &Search, symmetry: Symmetry, layout: &BoardReader) -> bool {
    let held = |event| layout.held(search.recording, event, search.n());
    let starts_empty =
        search.call(ROOT).is_none_or(|call| held(call.enter).is_some_and(|queens| queens.is_empty()));
    starts_empty
        && search.placements().all(|(_, queen, call)| {
            held(call.enter).is_some_and(|queens| queens.contains(&symmetry.of_square(search.size, queen)))
        })
}

/// Each way to add the last queen that keeps clear of the others along some lines.
fn endings(search: &Search, lines: &[AttackLine]) -> Vec<(usize, Square)> {
    let n = search.n();
    let mut endings = Vec::new();
    for (index, Node { queens, .. }) in
        search.nodes.iter().enumerate().filter(|(_, node)| node.queens.len() + 1 == n)
    {
        let is_clear = |square: &Square| {
            queens.iter().all(|&queen| lines.iter().all(|line| line.key(queen) != line.key(*square)))
        };
        let squares = (0..n * n).map(|at| Square::new(at / n, at % n));
        endings.extend(squares.filter(is_clear).map(|square| (index, square)));
    }
    endings
}
