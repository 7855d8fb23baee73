//! Why an answer is wrong. Each cause needs both a wrong step in the search and its effect in the answer, as a
//! right program may try attacked squares, pass over free ones and leave stale entries.

use serde::Serialize;

use super::answer::{Assessment, Task};
use super::attack_line::AttackLine;
use super::content::Scope;
use super::data::Data;
use super::follow::FollowedSearch;
use super::search::{Node, Search};
use super::skipped::{SkippedSquare, skipped_squares};
use super::tracker::{Tracker, leaves_changes};
use crate::board::Square;

/// Above this size there are too many solutions to look for each in the search.
const MAX_N: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub(super) enum Cause<'a> {
    MissingCheck { square: Square, attacker: Square, along: AttackLine },
    TooStrict { square: Square, lost: Vec<Square> },
    MissingUndo { square: Option<Square>, variable: &'a str, lifted: Square, holds: Option<i64> },
    SharedBoard { variable: &'a str, board: &'a str },
    StopsEarly,
    WrongType { form: &'static str },
}

/// The first wrong step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum WrongStep {
    Placing { node: usize },
    Passing { event: usize, square: Square },
    Running { event: usize },
}

type Proof<'a> = Option<(Cause<'a>, WrongStep)>;

/// A wrong answer, beside the search that led to it.
pub(super) struct Prover<'a, 'b> {
    followed: &'b FollowedSearch<'a>,
    search: &'b Search<'a>,
    assessment: &'b Assessment,
    /// Empty unless the answer is just what the search reached, so that only a pass can explain a loss.
    skipped_squares: Vec<SkippedSquare>,
}

impl<'a, 'b> Prover<'a, 'b> {
    pub fn new(followed: &'b FollowedSearch<'a>, assessment: &'b Assessment) -> Self {
        let search = &followed.search;
        let mut case = Self { followed, search, assessment, skipped_squares: Vec::new() };
        if search.recording.unrecorded == 0 && search.n() <= MAX_N && case.gives_what_it_reached() {
            case.skipped_squares = skipped_squares(search, &assessment.given.boards);
        }
        case
    }

    /// The order matters: a queen left on the board also makes clashes, and a stale mark also loses solutions.
    pub fn prove(&self, task: Task) -> Proof<'a> {
        self.shared_board()
            .or_else(|| self.stops_early().filter(|_| matches!(task, Task::Boards | Task::Count)))
            .or_else(|| self.stays_on_board())
            .or_else(|| self.still_blocks())
            .or_else(|| self.stays_in_pile())
            .or_else(|| self.missing_check())
            // A search that stops on purpose passes over free squares too.
            .or_else(|| self.too_strict().filter(|_| self.stops_early().is_none()))
    }

    fn gives_what_it_reached(&self) -> bool {
        let (answer, boards) = (&self.assessment.answer, &self.assessment.given.boards);
        if answer.scope == Scope::Count {
            return answer.given == self.search.solutions().count() as u64;
        }
        let is_given = |node: &Node| boards.iter().any(|board| node.is_part_of(board));
        answer.invalid == 0 && self.search.solutions().all(is_given)
    }

    fn losses(&self) -> impl Iterator<Item = &SkippedSquare> {
        self.skipped_squares.iter().filter(|skipped| skipped.lost.is_some())
    }

    /// An entry of a list was the board when it was stored, and changed when the board did.
    fn shared_board(&self) -> Proof<'a> {
        let (recording, answer) = (self.search.recording, &self.assessment.answer);
        if answer.scope == Scope::Count || answer.missing == 0 || answer.given == 0 {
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
                    return Some((Cause::SharedBoard { variable, board }, WrongStep::Running { event }));
                }
            }
        }
        None
    }

    /// At both sizes the search reached one solution, and then went no deeper anywhere.
    fn stops_early(&self) -> Proof<'a> {
        let gives_up = |search: &Search| {
            let found = search.nodes.iter().find(|node| node.is_valid && node.queens.len() == search.n());
            // A last queen that only the answer shows has no call of her own.
            let last_call =
                found.and_then(|node| node.calls.first().or(search.nodes[node.parent?].calls.first()));
            let goes_on = |node: &Node| node.calls.first() > last_call && !node.children.is_empty();
            search.solutions().count() == 1 && !search.nodes.iter().any(goes_on)
        };
        let first = self.losses().next().filter(|_| self.followed.searches().all(gives_up))?;
        Some((Cause::StopsEarly, WrongStep::Running { event: first.event }))
    }

    /// A board of the answer is a full board of the search, with lifted queens besides.
    fn stays_on_board(&self) -> Proof<'a> {
        let layout = self.followed.layout?;
        let crowded = self.assessment.given.boards.iter().filter(|board| board.len() > self.search.n());
        let board =
            crowded.into_iter().find(|board| self.search.full().any(|node| node.is_part_of(board)))?;
        let mut placed = Vec::new();
        for (node, queen, call) in self.search.placements() {
            let held = layout.held(self.search.recording, call.enter, self.search.n())?;
            let is_left = |old: &&Square| {
                held.contains(old) && board.contains(old) && !self.search.nodes[node].queens.contains(old)
            };
            if let Some(&lifted) = placed.iter().find(is_left) {
                let cause =
                    Cause::MissingUndo { square: None, variable: layout.variable, lifted, holds: None };
                return Some((cause, WrongStep::Placing { node }));
            }
            placed.push(queen);
        }
        None
    }

    /// Every lost solution was blocked by what a lifted queen left behind.
    fn still_blocks(&self) -> Proof<'a> {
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
                variable: tracker.variable,
                lifted,
                holds,
            };
            Some((cause, WrongStep::Passing { event: skipped.event, square: skipped.square }))
        };
        self.losses()
            .all(|skipped| explain(skipped).is_some())
            .then(|| self.skipped_squares.iter().find_map(explain))?
    }

    /// The board is a list that kept a lifted queen when the next was added, and nothing went wrong before.
    fn stays_in_pile(&self) -> Proof<'a> {
        let variable = Tracker::pile(self.followed)?.variable;
        let nodes = &self.search.nodes;
        let (node, _, call) = self.search.placements().find(|&(node, ..)| nodes[node].queens.len() < node)?;
        let was_sound = nodes[..node].iter().all(|node| node.is_valid)
            && self.losses().all(|skipped| skipped.event > call.enter);
        let cause =
            Cause::MissingUndo { square: None, variable, lifted: self.search.queen(node - 1)?, holds: None };
        was_sound.then_some((cause, WrongStep::Placing { node }))
    }

    /// The program kept or counted a full board on which two queens attack each other.
    fn missing_check(&self) -> Proof<'a> {
        let (answer, boards) = (&self.assessment.answer, &self.assessment.given.boards);
        let accepted: Vec<&Node> = if answer.scope == Scope::Count {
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
                WrongStep::Placing { node: index },
            ))
        })
    }

    /// A solution was lost at a square, and nothing that an earlier queen left behind can be the reason.
    fn too_strict(&self) -> Proof<'a> {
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
        let is_sure = self.search.unreadable == 0
            && (!self.followed.reader.form.is_one_number()
                || self.followed.searches().all(|search| search.nodes.iter().all(|node| node.is_valid)));
        let cause = Cause::TooStrict { square, lost: lost? };
        (is_seen && is_sure && (untried || !leaves_changes(self.followed, event)))
            .then_some((cause, WrongStep::Passing { event, square }))
    }
}
