//! The search that decides which board a seed gives.
//!
//! Two kinds of backtracking take turns. A *dash* branches on the tightest line, in random order,
//! and nearly always ends within a few dozen nodes. But an unlucky early choice can cost millions, so
//! a dash gives up after a while. The *thorough* search never gives up, which makes "none" a proof.
//! It costs more for each node and needs fewer, and it pauses now and then for a fresh dash.
//!
//! Links store seeds, and every node draws on one random stream. So nothing here may change which
//! nodes are visited, not even to spare a hopeless one.

use std::task::Poll;

use super::diagonal_sums::sums_are_reachable;
use super::random::Random;
use crate::board::Size;
use crate::count::depth_first::DepthFirst;
use crate::count::position::{Allowed, Position};

/// The nodes that the first dash may visit. Later ones get more, as the search drags on.
const FIRST_PROBE_NODES: u64 = 128;

/// The nodes of thorough search after a dash, for each node of that dash.
const EXHAUSTIVE_SHARE: u64 = 8;

#[derive(Debug, Clone)]
pub(super) struct RandomizedSearch {
    start: Position,
    /// The columns of the queens in `start`.
    columns: [u8; Size::MAX],
    random: Random,
    exhaustive: DepthFirst,
    /// The dash, while it has the turn.
    probe: Option<DepthFirst>,
    /// The nodes that the latest dash was given.
    probe_nodes: u64,
    /// The value of `nodes` at which the turn passes to the other kind of search.
    turn_ends: u64,
    nodes: u64,
}

impl RandomizedSearch {
    pub fn new(start: Position, columns: [u8; Size::MAX], seed: u32) -> Self {
        let (random, exhaustive) = (Random::new(seed), DepthFirst::new(start));
        Self { start, columns, random, exhaustive, probe: None, probe_nodes: 0, turn_ends: 0, nodes: 0 }
    }

    /// The positions examined so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Examines one position. In the end it gives a solution's columns, or `None` if there is none.
    pub fn step(&mut self, allowed: &Allowed) -> Poll<Option<[u8; Size::MAX]>> {
        let is_probe = self.probe.is_some();
        let search = self.probe.as_mut().unwrap_or(&mut self.exhaustive);
        let Some(position) = search.current() else { return Poll::Ready(None) };
        if position.rows == 0 {
            let mut columns = self.columns;
            search.queens().for_each(|queen| columns[queen.row] = queen.column as u8);
            return Poll::Ready(Some(columns));
        }
        if self.nodes >= self.turn_ends {
            self.pass_turn();
            return Poll::Pending;
        }
        self.nodes += 1;
        let choices = if is_probe {
            Some(position.tightest(allowed))
        } else {
            sums_are_reachable(&position, allowed).then(|| position.forced_or_edge(allowed))
        };
        search.advance(choices, |untried| self.random.below(untried.len()));
        Poll::Pending
    }

    fn pass_turn(&mut self) {
        if self.probe.take().is_some() {
            self.turn_ends += self.probe_nodes * EXHAUSTIVE_SHARE;
        } else {
            self.probe = Some(DepthFirst::new(self.start));
            self.probe_nodes = FIRST_PROBE_NODES + self.nodes / 64;
            self.turn_ends = self.nodes + self.probe_nodes;
        }
    }
}
