//! Why an answer is wrong. Each cause needs both a wrong step in the search and its effect in the answer, as a
//! right program may try attacked squares, pass over free ones and leave stale entries.

use super::attack_line::AttackLine;
use super::follow::FollowedSearch;
use super::found_answer;
use super::skipped::{SkippedSquare, skipped_squares};
use super::tracker::{Tracker, leaves_changes};
use super::tree::{Node, Search};
use crate::board::Square;
use crate::judge::program::assessment::Assessment;
use crate::judge::program::data::Data;
use crate::judge::program::judgement::{AnswerScope, AnswerSummary, Cause};

/// Above this size there are too many solutions to look for each in the search.
const MAX_N: usize = 10;

/// The first wrong step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WrongStep {
    Placing { node: usize },
    Passing { event: usize, square: Square },
    Running { event: usize },
}

/// A cause, and the step that shows it if one does.
pub type Proof = (Cause, Option<WrongStep>);

/// The cause of a wrong answer. `loop_returns` are the lines that return from inside a loop.
pub fn prove(followed: &FollowedSearch, assessment: &Assessment, loop_returns: &[usize]) -> Option<Proof> {
    let prover = Prover::new(followed, assessment);
    // The order matters: a queen left on the board also makes clashes, and a stale mark also loses solutions.
    prover
        .not_returned()
        .or_else(|| prover.shared_board())
        .or_else(|| prover.returns_inside_loop(loop_returns))
        .or_else(|| prover.gives_up_after_solution())
        .or_else(|| prover.stays_on_board())
        .or_else(|| prover.still_blocks())
        .or_else(|| prover.stays_in_list())
        .or_else(|| prover.repeats())
        .or_else(|| prover.missing_check())
        .or_else(|| prover.too_strict())
}

/// A wrong answer, beside the search that led to it.
struct Prover<'a> {
    followed: &'a FollowedSearch<'a>,
    search: &'a Search<'a>,
    answer: &'a AnswerSummary,
    /// The answer's boards.
    boards: Vec<Vec<Square>>,
    /// Empty unless the answer is just what the search reached, so that only a skipped square can explain a loss.
    skipped_squares: Vec<SkippedSquare>,
}

impl<'a> Prover<'a> {
    fn new(followed: &'a FollowedSearch<'a>, assessment: &'a Assessment) -> Self {
        let (search, answer) = (&followed.search, &assessment.summary);
        let mut prover =
            Self { followed, search, answer, boards: assessment.boards(), skipped_squares: Vec::new() };
        if search.recording.unrecorded == 0 && search.n() <= MAX_N && prover.gives_what_it_reached() {
            prover.skipped_squares = skipped_squares(search, &prover.boards);
        }
        prover
    }

    fn gives_what_it_reached(&self) -> bool {
        if self.answer.scope == AnswerScope::Count {
            return self.answer.given == self.search.solutions().count() as u64;
        }
        let is_given = |node: &Node| self.boards.iter().any(|board| node.is_part_of(board));
        self.answer.invalid == 0 && self.search.solutions().all(is_given)
    }

    /// The skipped squares that cost a solution.
    fn losses(&self) -> impl Iterator<Item = &SkippedSquare> {
        self.skipped_squares.iter().filter(|skipped| skipped.lost.is_some())
    }

    /// An entry of a list was the board when it was stored, and changed when the board did.
    fn shared_board(&self) -> Option<Proof> {
        let (recording, answer) = (self.search.recording, self.answer);
        if answer.scope == AnswerScope::Count || answer.missing == 0 || answer.given == 0 {
            return None;
        }
        let is_near_the_end = |event: &usize| {
            let node = self.search.node_of[recording.events[*event].call];
            node.is_some_and(|node| self.search.nodes[node].queens.len() + 1 >= self.search.n())
        };
        let entry =
            |event: usize, variable: &str, index: usize| recording.get(event, variable)?.list()?.get(index);
        for event in (0..recording.events.len()).filter(is_near_the_end) {
            let after = recording.after(event);
            for value in recording.snapshot(event) {
                let Some(index) = value.data.list().map(<[Data]>::len) else { continue };
                let variable = value.variable.as_str();
                let Some(stored @ Data::List(_)) = entry(after, variable, index) else { continue };
                let is_changed =
                    |later: &usize| entry(*later, variable, index).is_some_and(|now| now != stored);
                let Some(later) = (after..recording.events.len()).find(is_changed) else { continue };
                let is_shared = |board: &&&str| {
                    [after, later]
                        .iter()
                        .all(|&event| recording.get(event, board) == entry(event, variable, index))
                };
                if let Some(board) = self.followed.candidates.iter().find(is_shared) {
                    return Some((
                        Cause::SharedBoard { variable: variable.into(), board: (*board).into() },
                        Some(WrongStep::Running { event }),
                    ));
                }
            }
        }
        None
    }

    /// The program gave nothing, although its search took solutions for what they are, and no other boards.
    fn not_returned(&self) -> Option<Proof> {
        // An empty list may come from a faulty test of full boards. No value at all cannot.
        let searches =
            self.followed.searches().take(if self.answer.scope == AnswerScope::Nothing { 1 } else { 2 });
        let is_sound = searches.flat_map(Search::full).all(|node| node.is_valid);
        let variable = found_answer::holder(self.followed);
        let has_found = variable.is_some() || found_answer::reaches_base_case(self.search);
        let cause = Cause::NotReturned { variable: variable.map(String::from) };
        (self.answer.given == 0 && self.answer.missing > 0 && is_sound && has_found).then_some((cause, None))
    }

    /// Every lost solution needed a square that its call never came to, because a `return` left the loop first.
    fn returns_inside_loop(&self, loop_returns: &[usize]) -> Option<Proof> {
        let search = self.search;
        let exit_from_loop = |skipped: &SkippedSquare| {
            let exit = search.recording.calls[*search.nodes[skipped.node].calls.last()?].exit?;
            loop_returns.contains(&search.recording.events[exit].line?).then_some(exit)
        };
        // A loop over the free squares alone does not show which it came to. But it must sometimes take a second turn.
        let never_branches =
            self.followed.searches().all(|search| search.nodes.iter().all(|node| node.children.len() <= 1));
        let is_cut_off = |skipped: &SkippedSquare| {
            (skipped.untried || never_branches) && exit_from_loop(skipped).is_some()
        };
        let first = self.losses().next().filter(|_| self.losses().all(is_cut_off))?;
        let is_below = |solution: &Node| solution.queens.starts_with(&search.nodes[first.node].queens);
        let cause = Cause::StopsEarly { after_solution: search.solutions().any(is_below) };
        Some((cause, Some(WrongStep::Running { event: exit_from_loop(first)? })))
    }

    /// Whether, at each size, the search reached one solution and then went no deeper anywhere.
    fn ends_at_first_solution(&self) -> bool {
        self.followed.searches().all(|search| {
            // A last queen that only the answer shows has no call of her own.
            let found = search.solutions().next();
            let last_call =
                found.and_then(|node| node.calls.first().or(search.nodes[node.parent?].calls.first()));
            let goes_on = |node: &Node| node.calls.first() > last_call && !node.children.is_empty();
            search.solutions().count() == 1 && !search.nodes.iter().any(goes_on)
        })
    }

    fn gives_up_after_solution(&self) -> Option<Proof> {
        // At n = 4, half a search ends at its first solution too.
        let is_telling = self.followed.searches().any(|search| search.n() > 4);
        let first = self.losses().next().filter(|_| is_telling && self.ends_at_first_solution())?;
        Some((Cause::StopsEarly { after_solution: true }, Some(WrongStep::Running { event: first.event })))
    }

    /// The search placed the same queens in several orders, and the answer has each order.
    fn repeats(&self) -> Option<Proof> {
        let search = self.search;
        let is_each_given = match self.answer.scope {
            AnswerScope::Count => self.answer.given == search.solutions().count() as u64,
            _ => self.answer.duplicates > 0 && self.answer.invalid == 0,
        };
        let first = search.solutions().next().filter(|_| is_each_given)?;
        let is_reordered = |node: &Node| {
            node.queens.len() == search.n() && node.queens != first.queens && node.is_part_of(&first.queens)
        };
        let node = search.nodes.iter().position(is_reordered)?;
        let orders = 1 + search.nodes.iter().filter(|node| is_reordered(node)).count();
        Some((Cause::Repeats { orders }, Some(WrongStep::Placing { node })))
    }

    /// A board of the answer is a full board of the search, with lifted queens besides.
    fn stays_on_board(&self) -> Option<Proof> {
        let layout = self.followed.layout?;
        let crowded = self.boards.iter().filter(|board| board.len() > self.search.n());
        let board =
            crowded.into_iter().find(|board| self.search.full().any(|node| node.is_part_of(board)))?;
        let mut placed = Vec::new();
        for (node, queen, call) in self.search.placements() {
            let held = layout.held(self.search.recording, call.enter, self.search.n())?;
            let is_left = |old: &&Square| {
                held.contains(old) && board.contains(old) && !self.search.nodes[node].queens.contains(old)
            };
            if let Some(&lifted) = placed.iter().find(is_left) {
                let cause = Cause::MissingUndo {
                    square: None,
                    variable: layout.variable.into(),
                    lifted,
                    holds: None,
                };
                return Some((cause, Some(WrongStep::Placing { node })));
            }
            placed.push(queen);
        }
        None
    }

    /// Every lost solution was blocked by what a lifted queen left behind.
    fn still_blocks(&self) -> Option<Proof> {
        self.losses().next()?;
        let trackers = Tracker::all(self.followed);
        let explain = |skipped: &SkippedSquare| {
            // Pasted snapshots show no end of a call, so its start has to serve.
            let has_snapshot = self.search.recording.events[skipped.event].snapshot.is_some();
            let event = if has_snapshot { skipped.event } else { self.search.call(skipped.node)?.enter };
            let (tracker, (lifted, holds)) =
                trackers.iter().filter(|_| !skipped.untried).find_map(|tracker| {
                    Some((tracker, tracker.blocks(self.search, skipped.node, skipped.square, event)?))
                })?;
            let cause = Cause::MissingUndo {
                square: Some(skipped.square),
                variable: tracker.variable.into(),
                lifted,
                holds,
            };
            Some((cause, Some(WrongStep::Passing { event: skipped.event, square: skipped.square })))
        };
        self.losses()
            .all(|skipped| explain(skipped).is_some())
            .then(|| self.skipped_squares.iter().find_map(explain))?
    }

    /// The board is a list that kept a lifted queen when the next was added, and nothing went wrong before.
    fn stays_in_list(&self) -> Option<Proof> {
        let variable = Tracker::growing_list(self.followed)?.variable.into();
        let nodes = &self.search.nodes;
        let (node, _, call) = self.search.placements().find(|&(node, ..)| nodes[node].queens.len() < node)?;
        let was_sound = nodes[..node].iter().all(|node| node.is_valid)
            && self.losses().all(|skipped| skipped.event > call.enter);
        let cause =
            Cause::MissingUndo { square: None, variable, lifted: self.search.queen(node - 1)?, holds: None };
        was_sound.then_some((cause, Some(WrongStep::Placing { node })))
    }

    /// The program kept or counted a full board on which two queens attack each other.
    fn missing_check(&self) -> Option<Proof> {
        let (answer, boards) = (self.answer, &self.boards);
        let accepted: Vec<&Node> = if answer.scope == AnswerScope::Count {
            let counts_all = answer.given == self.search.full().count() as u64;
            self.search.full().filter(|_| counts_all).collect()
        } else {
            let nearest = boards.iter().map(|board| (board, &self.search.nodes[self.search.nearest(board)]));
            nearest.filter(|(board, node)| node.queens.len() == board.len()).map(|(_, node)| node).collect()
        };
        let clashes = accepted.iter().flat_map(|node| Square::clashes(&node.queens));
        let lines: Vec<_> = clashes.filter_map(|[one, other]| AttackLine::between(one, other)).collect();
        let lines: Vec<_> = AttackLine::ALL.into_iter().filter(|line| lines.contains(line)).collect();
        self.search.nodes.iter().enumerate().find_map(|(index, node)| {
            let (square, attacker, along) = node.clash(&lines)?;
            let goes_on = !node.children.is_empty() || accepted.iter().any(|full| full.queens == node.queens);
            goes_on.then_some((
                Cause::MissingCheck { square, attacker, along },
                Some(WrongStep::Placing { node: index }),
            ))
        })
    }

    /// A solution was lost at a square, and nothing that an earlier queen left behind can be the reason.
    fn too_strict(&self) -> Option<Proof> {
        let SkippedSquare { node, square, event, untried, lost } = self.losses().next()?.clone();
        let is_last = |search: &Search, node: usize| search.nodes[node].queens.len() + 1 == search.n();
        // Where no last queen is ever seen, the program may have found the solution and dropped it.
        let loses_sooner = |search: &Search| {
            skipped_squares(search, &[])
                .iter()
                .any(|skipped| skipped.lost.is_some() && !is_last(search, skipped.node))
        };
        let is_seen = !is_last(self.search, node)
            || self.followed.recurses_for_last
            || self.followed.searches().any(loses_sooner);
        // A call that an exception cut short did not reject the square.
        if self.search.call(node).is_some_and(|call| call.exit.is_none()) {
            return None;
        }
        // A search that stops on purpose passes over free squares too.
        let is_sure = self.search.unreadable == 0
            && !self.ends_at_first_solution()
            && (!self.followed.reader.form.is_one_number()
                || self.followed.searches().all(|search| search.nodes.iter().all(|node| node.is_valid)));
        let cause = Cause::TooStrict { square, lost: lost? };
        let is_all_put_back =
            || !self.search.recording.has_hidden_state && !leaves_changes(self.followed, event);
        (is_seen && is_sure && (untried || is_all_put_back()))
            .then_some((cause, Some(WrongStep::Passing { event, square })))
    }
}
