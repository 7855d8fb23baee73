//! The variables in which a program keeps track of its queens, and what they hold after one is lifted.
//!
//! A stale entry proves nothing by itself, as many right programs leave some. A variable is blamed only for a
//! square that it blocks, and only if the program never placed a queen on a square that it blocked.

use std::collections::BTreeSet;

use super::attack_line::AttackLine;
use super::board_reader::{BoardReader, Form};
use super::follow::FollowedSearch;
use super::layout::grid;
use super::tree::{ROOT, Search};
use crate::board::Square;
use crate::judge::program::data::Data;
use crate::judge::program::recording::{Call, Value};

#[derive(Debug, Clone, Copy)]
enum Kind<'a> {
    /// A key for each used line, such as `row - column + n`, as an item of a list or else as a mark.
    Lines { line: AttackLine, sign: i64, offset: i64, as_items: bool },
    /// The queens themselves, of which the program may look only at those in the rows already filled.
    Queens { layout: BoardReader<'a>, only_filled: bool },
    /// A grid of the attacked squares.
    Attacks,
    /// The board as a list that only ever grows.
    GrowingList,
}

#[derive(Debug, Clone, Copy)]
pub struct Tracker<'a> {
    pub variable: &'a str,
    kind: Kind<'a>,
}

/// A lifted queen that still counts, and the key that she left behind.
pub type Leftover = (Square, Option<i64>);

impl<'a> Tracker<'a> {
    /// The trackers that agree with every queen that the program placed, the most exact first.
    pub fn all(followed: &FollowedSearch<'a>) -> Vec<Self> {
        let search = &followed.search;
        let variables = search.recording.variables();
        let mut trackers: Vec<_> =
            variables.iter().flat_map(|variable| Self::of_lines(search, variable)).collect();
        if let Some(layout) = followed.layout {
            let kinds = [true, false].map(|only_filled| Kind::Queens { layout, only_filled });
            trackers.extend(kinds.map(|kind| Self { variable: layout.variable, kind }));
        }
        trackers.extend(variables.iter().map(|&variable| Self { variable, kind: Kind::Attacks }));
        trackers.retain(|tracker| match tracker.kind {
            // Keys depend on n, so they hold for one size only.
            Kind::Lines { .. } => tracker.is_obeyed(search),
            _ => followed.searches().all(|search| tracker.is_obeyed(search)),
        });
        trackers.extend(Self::growing_list(followed));
        trackers
    }

    /// The board, if it is a list that gained an item with each queen and lost none.
    pub fn growing_list(followed: &FollowedSearch<'a>) -> Option<Self> {
        let list = Self { variable: followed.board(), kind: Kind::GrowingList };
        let grows = |search: &Search| {
            (1..)
                .zip(search.placements())
                .all(|(count, (_, _, call))| list.length(search, call.enter) == Some(count))
        };
        followed.searches().all(grows).then_some(list)
    }

    /// The ways in which a variable gained the key of each queen's line as she was placed.
    fn of_lines(search: &Search, variable: &'a str) -> Vec<Self> {
        let Some((_, first, call)) = search.placements().next() else { return Vec::new() };
        let mut trackers = Vec::new();
        for as_items in [false, true] {
            let Some(&[key]) = gained(search, variable, call.enter, as_items).as_deref() else { continue };
            for line in AttackLine::ALL.into_iter().filter(|&line| line != search.fills()) {
                for sign in [1, -1] {
                    let offset = key.wrapping_sub(sign * line.key(first));
                    trackers.push(Self { variable, kind: Kind::Lines { line, sign, offset, as_items } });
                }
            }
        }
        trackers.retain(|tracker| tracker.holds_only_keys(search));
        trackers
    }

    /// Whether the variable held each queen's key as she was placed, and never anything but such keys.
    fn holds_only_keys(&self, search: &Search) -> bool {
        let Kind::Lines { as_items, .. } = self.kind else { return false };
        let mut keys = BTreeSet::new();
        search.placements().all(|(_, queen, call)| {
            let Some(key) = self.key_held(search, call.enter, queen) else { return false };
            keys.insert(key);
            gained(search, self.variable, call.enter, as_items)
                .is_some_and(|held| held.iter().all(|key| keys.contains(key)))
        })
    }

    /// The key of a square's line, if the variable holds it at an event.
    fn key_held(&self, search: &Search, event: usize, square: Square) -> Option<i64> {
        let Kind::Lines { line, sign, offset, as_items } = self.kind else { return None };
        let key = offset.wrapping_add(sign * line.key(square));
        // Python counts a negative index from the end.
        let length = self.length(search, event).filter(|_| !as_items && key < 0);
        let is_list = search.recording.get(event, self.variable)?.list().is_some();
        let key = length.filter(|_| is_list).map_or(key, |length| key + length as i64);
        gained(search, self.variable, event, as_items)?.contains(&key).then_some(key)
    }

    fn length(&self, search: &Search, event: usize) -> Option<usize> {
        Some(search.recording.get(event, self.variable)?.items()?.len())
    }

    fn is_obeyed(&self, search: &Search) -> bool {
        search.placements().all(|(node, queen, _)| {
            let parent = search.nodes[node].parent.unwrap_or(ROOT);
            search.call(parent).is_none_or(|call| self.blocks(search, parent, queen, call.enter).is_none())
        })
    }

    /// The lifted queen for whom the variable, at an event, rules out a square of a node's board.
    pub fn blocks(&self, search: &Search, node: usize, square: Square, event: usize) -> Option<Leftover> {
        let path = &search.nodes[node].queens;
        let earlier = search.placements().rev().filter(|(_, _, call)| call.enter < event);
        let mut lifted = earlier.map(|(_, queen, _)| queen).filter(|queen| !path.contains(queen));
        let reaches = |queen: &Square| AttackLine::between(*queen, square).is_some();
        match self.kind {
            Kind::Lines { line, .. } => {
                let key = self.key_held(search, event, square)?;
                Some((lifted.find(|&queen| line.key(queen) == line.key(square))?, Some(key)))
            }
            Kind::Queens { layout, only_filled } => {
                let mut stale = layout.held(search.recording, event, search.n())?;
                stale.retain(|queen| !path.contains(queen) && reaches(queen));
                if only_filled && !stale.is_empty() {
                    let fills = search.fills();
                    stale.retain(|&queen| path.iter().any(|&other| fills.key(other) == fills.key(queen)));
                }
                stale.first()?;
                Some((lifted.find(|queen| stale.contains(queen))?, None))
            }
            Kind::Attacks => {
                let cell = |event: usize| {
                    let rows = grid(search.recording.get(event, self.variable)?, search.n())?;
                    rows.get(square.row)?.get(square.column).copied()
                };
                (cell(event)? != cell(search.call(ROOT)?.enter)?).then_some(())?;
                Some((lifted.find(reaches)?, None))
            }
            Kind::GrowingList => {
                (self.length(search, event)? > path.len()).then_some(())?;
                Some((lifted.next()?, None))
            }
        }
    }
}

/// The numbers that a variable marks or lists at an event, but did not at the start; or the other way round.
fn gained(search: &Search, variable: &str, event: usize, as_items: bool) -> Option<Vec<i64>> {
    let numbers = |event: usize| {
        let data = search.recording.get(event, variable)?;
        if as_items { data.list()?.iter().map(Data::int).collect() } else { data.marks() }
    };
    let (start, now): (Vec<_>, Vec<_>) = (numbers(search.call(ROOT)?.enter)?, numbers(event)?);
    Some(now.iter().chain(&start).copied().filter(|key| now.contains(key) != start.contains(key)).collect())
}

/// Whether, before an event, the program failed to put something back, in any variable.
pub fn leaves_changes(followed: &FollowedSearch, event: usize) -> bool {
    let FollowedSearch { search, reader, layout, .. } = followed;
    let recording = search.recording;
    // Pasted snapshots show no end of a call, but the next one shows what stayed on the board.
    let is_crowded = |(node, _, call): (usize, Square, &Call)| {
        let held = layout.and_then(|layout| layout.held(recording, call.enter, search.n()));
        call.enter <= event && held.is_some_and(|held| held.len() > search.nodes[node].queens.len())
    };
    // Counters are meant to change, and columns by row are overwritten and never taken back.
    let should_return = |value: &&Value| {
        let is_overwritten = matches!(reader.form, Form::Columns { .. }) && value.variable == reader.variable;
        value.data.int().is_none() && !is_overwritten && recording.get(0, &value.variable).is_some()
    };
    // So is the list of results, from the first solution on.
    let first_solution = search.solutions().find_map(|node| node.calls.first());
    let until = first_solution.map_or(event, |&call| event.min(recording.calls[call].enter));
    let drifts = |call: &Call| {
        let Some(exit) = call.exit.filter(|&exit| exit <= until) else { return false };
        let differs =
            |value: &Value| recording.get(exit, &value.variable).is_some_and(|now| *now != value.data);
        recording.snapshot(call.enter).filter(should_return).any(differs)
    };
    search.placements().any(is_crowded) || recording.calls.iter().any(drifts)
}
