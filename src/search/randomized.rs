//! Backtracking in random order, with restarts. On an empty board it decides which solution a seed gives.
//!
//! Two searches take turns. A *probe* branches on the line with the fewest free squares, and nearly always ends
//! within a few dozen nodes. An unlucky early choice can cost millions, so a probe has a limit, and the next one
//! starts afresh. The *exhaustive* search never restarts, which makes "none" a proof. It prunes more, at a higher
//! cost for each node.
//!
//! Links store seeds, and all nodes draw from one random stream. So no change here may alter which nodes are
//! visited, not even to prune a hopeless one.

use std::task::Poll;

use super::diagonal_sums::sums_are_reachable;
use super::random::Random;
use crate::board::Size;
use crate::count::depth_first::DepthFirst;
use crate::count::position::{Allowed, Position};

/// The nodes that the first probe may visit. Later probes get more.
const FIRST_PROBE_NODES: u64 = 128;

/// After a probe, the exhaustive search visits this many times as many nodes.
const EXHAUSTIVE_SHARE: u64 = 8;

#[derive(Debug, Clone)]
pub(super) struct RandomizedSearch {
    start: Position,
    /// The columns of the queens in `start`.
    columns: [u8; Size::MAX],
    random: Random,
    exhaustive: DepthFirst,
    /// The probe, during its turn.
    probe: Option<DepthFirst>,
    /// The limit of the latest probe.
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
