//! Signs that a search had the answer in hand, although the program gave none.

use std::collections::BTreeSet;

use super::follow::FollowedSearch;
use super::tree::{Node, Search};
use crate::judge::program::data::Data;

/// The variable that went from nothing to as many items as there are solutions, or to their number, at every size.
pub fn holder<'a>(followed: &FollowedSearch<'a>) -> Option<&'a str> {
    let searches: Vec<_> = followed.searches().filter(|search| search.recording.unrecorded == 0).collect();
    // One solution is too few to tell the results from any other variable.
    let is_telling =
        followed.search.recording.unrecorded == 0 && searches.iter().any(|search| search.n() > 1);
    let collects = |search: &Search, variable: &str| {
        let recording = search.recording;
        let mut amounts =
            (0..recording.events.len()).filter_map(|event| recording.get(event, variable)).map(amount);
        amounts.next() == Some(Some(0)) && amounts.next_back() == Some(crate::count(search.n()).ok())
    };
    let mut variables = followed.search.recording.variables().into_iter();
    variables.find(|variable| is_telling && searches.iter().all(|search| collects(search, variable)))
}

fn amount(data: &Data) -> Option<u64> {
    match data {
        Data::Int(count) => u64::try_from(*count).ok(),
        _ => data.items().map(|items| items.len() as u64),
    }
}

/// Whether calls with a full board take a branch of their own, so that the program knows a solution when it has one.
pub fn reaches_base_case(search: &Search) -> bool {
    let recording = search.recording;
    let lines_of = |node: &Node| -> BTreeSet<_> {
        let events = node.calls.iter().flat_map(|&call| &recording.calls[call].lines);
        events.map(|&event| recording.events[event].line).collect()
    };
    let Some(full) = search.solutions().next().map(lines_of).filter(|lines| !lines.is_empty()) else {
        return false;
    };
    let others: Vec<_> =
        search.nodes.iter().filter(|node| node.queens.len() < search.n()).map(lines_of).collect();
    let has_own_line = full.iter().any(|line| others.iter().all(|lines| !lines.contains(line)));
    let is_always_run = |line| others.iter().all(|lines| lines.is_empty() || lines.contains(line));
    let skips_the_loop = others.iter().flatten().any(|line| !full.contains(line) && is_always_run(line));
    has_own_line || skips_the_loop
}
