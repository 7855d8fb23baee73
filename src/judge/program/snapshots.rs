//! Snapshots that a program in any language printed itself, one at each call: `@queens n=4 row=2 [1, 3]`.

use super::data::Data;
use super::recording::{Event, Kind, Recording, Value};

const MARK: &str = "@queens ";
/// As many as a recorder keeps, near enough.
const MAX_CALLS: usize = 20_000;
const MAX_NESTING: usize = 4;

struct Snapshot<'a> {
    n: usize,
    row: i64,
    board: &'a str,
}

impl<'a> Snapshot<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (n, rest) = text.strip_prefix("n=")?.split_once(" row=")?;
        let (row, board) = rest.split_once(' ')?;
        Some(Self { n: n.parse().ok()?, row: row.parse::<i32>().ok()?.into(), board: board.trim() })
    }
}

/// The snapshots of one size, and what else was printed meanwhile.
pub struct Section {
    pub n: usize,
    pub recording: Recording,
    pub output: String,
}

/// Splits a text wherever the size changes.
pub fn sections(text: &str) -> Vec<Section> {
    let mut parts: Vec<(Vec<Snapshot>, String)> = Vec::new();
    for line in text.lines() {
        let (before, marked) = line.split_once(MARK).unwrap_or((line, ""));
        match (Snapshot::parse(marked), parts.last_mut()) {
            (Some(snapshot), Some((snapshots, _))) if snapshots[0].n == snapshot.n => {
                snapshots.push(snapshot)
            }
            (Some(snapshot), _) => parts.push((vec![snapshot], String::new())),
            (None, Some((_, output))) if before == line => *output += &format!("{line}\n"),
            (None, _) => {}
        }
    }
    let section = |(snapshots, output): (Vec<Snapshot>, String)| {
        Some(Section { n: snapshots[0].n, recording: record(&snapshots)?, output })
    };
    parts.into_iter().filter_map(section).collect()
}

/// Nests the calls by how far their row is from the first one's, which may count up or down, from 0 or 1.
fn record(snapshots: &[Snapshot]) -> Option<Recording> {
    let mut recording =
        Recording { unrecorded: snapshots.len().saturating_sub(MAX_CALLS), ..Recording::default() };
    let mut open: Vec<(usize, u64)> = Vec::new();
    let event = |kind, call, parent, snapshot| Event { kind, call, parent, line: None, snapshot };
    for (call, snapshot) in snapshots.iter().enumerate().take(MAX_CALLS) {
        let depth = snapshot.row.abs_diff(snapshots[0].row);
        while let Some((ended, _)) = open.pop_if(|(_, above)| *above >= depth) {
            recording.events.push(event(Kind::Exit, ended, None, None));
        }
        let data = unwrap(nested(&mut snapshot.board.chars(), MAX_NESTING));
        recording.values.push(Value { variable: "board".into(), text: snapshot.board.into(), data });
        let parent = open.last().map(|&(parent, _)| parent);
        recording.events.push(event(Kind::Enter, call, parent, Some(vec![call])));
        open.push((call, depth));
    }
    recording.events.extend(open.iter().rev().map(|&(call, _)| event(Kind::Exit, call, None, None)));
    recording.with_calls()
}

/// The one item of a list of one.
fn unwrap(mut items: Vec<Data>) -> Data {
    if items.len() == 1 { items.remove(0) } else { Data::List(items) }
}

/// The items up to a closing bracket, between commas.
fn nested(text: &mut std::str::Chars, depth: usize) -> Vec<Data> {
    let (mut items, mut word) = (Vec::new(), String::new());
    loop {
        match text.next() {
            Some('[') if depth > 0 => items.push(Data::List(nested(text, depth - 1))),
            end @ (None | Some(',' | ']')) => {
                let item = word.trim().trim_matches(['"', '\'']);
                match item {
                    "" => {}
                    "true" | "false" => items.push(Data::Flag(item == "true")),
                    _ => items.push(item.parse().map_or_else(|_| Data::Text(item.into()), Data::Int)),
                }
                if end != Some(',') {
                    return items;
                }
                word.clear();
            }
            Some(other) => word.push(other),
        }
    }
}
