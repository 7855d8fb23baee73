//! A program's search, as the tree of the queens that it placed.

use super::attack_line::AttackLine;
use super::board_reader::BoardReader;
use crate::board::{Filter, Size, Solution, Square, Symmetry};
use crate::judge::program::data::Data;
use crate::judge::program::fixed_size::names_size;
use crate::judge::program::recording::{Call, Recording};
use crate::search::Solutions;

/// The empty board.
pub const ROOT: usize = 0;

#[derive(Debug, Clone, Default)]
pub struct Node {
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// In the order placed.
    pub queens: Vec<Square>,
    /// The calls that had just this board. There is none where only the answer shows the last queen.
    pub calls: Vec<usize>,
    pub is_valid: bool,
    /// Whether it made a call that could not be read, and so may have more children.
    pub unreadable: bool,
}

impl Node {
    /// The newest queen, and the earliest that attacks her along one of some lines.
    pub fn clash(&self, lines: &[AttackLine]) -> Option<(Square, Square, AttackLine)> {
        let (&queen, earlier) = self.queens.split_last()?;
        earlier.iter().find_map(|&other| {
            AttackLine::between(queen, other)
                .filter(|line| lines.contains(line))
                .map(|line| (queen, other, line))
        })
    }

    /// Whether no queen attacks or holds a square.
    pub fn is_free(&self, square: Square) -> bool {
        self.queens.iter().all(|&queen| AttackLine::between(queen, square).is_none())
    }

    pub fn is_part_of(&self, board: &[Square]) -> bool {
        self.queens.iter().all(|queen| board.contains(queen))
    }
}

#[derive(Debug, Clone)]
pub struct Search<'a> {
    pub size: Size,
    pub recording: &'a Recording,
    pub nodes: Vec<Node>,
    /// Each call's board, where it could be read.
    pub node_of: Vec<Option<usize>>,
    /// The calls whose parent could be read, but not they.
    pub unreadable: usize,
}

impl<'a> Search<'a> {
    /// The search as one reader sees it.
    pub fn read(recording: &'a Recording, reader: &BoardReader, size: Size) -> Self {
        let root = Node { is_valid: true, ..Node::default() };
        let mut search = Self { size, recording, nodes: vec![root], node_of: Vec::new(), unreadable: 0 };
        let n = size.get();
        let outermost = || recording.calls.iter().filter(|call| call.parent.is_none());
        let sizes_differ = outermost().any(|call| shows_size(recording, call, n));
        for (index, call) in recording.calls.iter().enumerate() {
            let start = match call.parent {
                Some(parent) => search.node_of[parent],
                // A script may solve several sizes in turn.
                None => Some(ROOT).filter(|_| !sizes_differ || shows_size(recording, call, n)),
            };
            let node = start.and_then(|start| {
                let placed = reader.placed(recording, call, &search.nodes[start].queens, n);
                search.unreadable += usize::from(placed.is_none());
                search.nodes[start].unreadable |= placed.is_none();
                Some(placed?.into_iter().fold(start, |node, queen| search.place(node, queen)))
            });
            search.node_of.push(node);
            if let Some(node) = node {
                search.nodes[node].calls.push(index);
            }
        }
        search
    }

    /// The node for one more queen. Calls in a row with the same board share one.
    pub fn place(&mut self, parent: usize, queen: Square) -> usize {
        let above = &self.nodes[parent];
        if let Some(&last) = above.children.last().filter(|&&last| self.queen(last) == Some(queen)) {
            return last;
        }
        let queens = [&above.queens[..], &[queen]].concat();
        let is_valid = above.is_valid && above.is_free(queen);
        let node = self.nodes.len();
        self.nodes.push(Node { parent: Some(parent), queens, is_valid, ..Node::default() });
        self.nodes[parent].children.push(node);
        node
    }

    pub fn n(&self) -> usize {
        self.size.get()
    }

    /// The queen that a node adds.
    pub fn queen(&self, node: usize) -> Option<Square> {
        self.nodes[node].queens.last().copied()
    }

    /// The first call that had a node's board.
    pub fn call(&self, node: usize) -> Option<&'a Call> {
        self.nodes[node].calls.first().map(|&call| &self.recording.calls[call])
    }

    /// Each queen placed, with her node and the call that she was given to.
    pub fn placements(&self) -> impl DoubleEndedIterator<Item = (usize, Square, &'a Call)> {
        (0..self.nodes.len()).filter_map(|node| Some((node, self.queen(node)?, self.call(node)?)))
    }

    /// The nodes with n queens.
    pub fn full(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.queens.len() == self.n())
    }

    pub fn solutions(&self) -> impl Iterator<Item = &Node> {
        self.full().filter(|node| node.is_valid)
    }

    /// The deepest node on the way to a board.
    pub fn nearest(&self, board: &[Square]) -> usize {
        let mut open = vec![ROOT];
        let mut deepest = ROOT;
        while let Some(node) = open.pop() {
            if self.nodes[node].queens.len() > self.nodes[deepest].queens.len() {
                deepest = node;
            }
            let on_the_way = |child: &&usize| self.queen(**child).is_some_and(|queen| board.contains(&queen));
            open.extend(self.nodes[node].children.iter().rev().filter(on_the_way));
        }
        deepest
    }

    /// Whether the program placed just these queens.
    pub fn reached(&self, board: &[Square]) -> bool {
        self.nodes[self.nearest(board)].queens.len() == board.len()
    }

    /// What the search fills one at a time: rows, unless its choices run down columns.
    pub fn fills(&self) -> AttackLine {
        let keeps_to = |line: AttackLine| {
            let in_step = |node: &&Node| {
                node.queens.last().is_some_and(|&queen| line.key(queen) + 1 == node.queens.len() as i64)
            };
            self.nodes.iter().filter(in_step).count()
        };
        if keeps_to(AttackLine::Column) > keeps_to(AttackLine::Row) {
            AttackLine::Column
        } else {
            AttackLine::Row
        }
    }

    /// The lines along which the program placed a queen on an attacked square.
    pub fn unchecked(&self) -> Vec<AttackLine> {
        let is_crossed = |line: &AttackLine| self.nodes.iter().any(|node| node.clash(&[*line]).is_some());
        AttackLine::ALL.into_iter().filter(is_crossed).collect()
    }

    /// How many queens were placed. Calls past the end of a recording are queens if every recorded call was one.
    pub fn placed(&self) -> Option<usize> {
        let unrecorded = self.recording.unrecorded;
        let one_each = self.nodes.iter().all(|node| node.calls.len() == 1);
        (self.unreadable == 0 && (unrecorded == 0 || one_each))
            .then(|| (self.nodes.len() - 1).saturating_add(unrecorded))
    }

    /// Whether every call was recorded and understood.
    pub const fn is_complete(&self) -> bool {
        self.unreadable == 0 && self.recording.unrecorded == 0
    }

    /// Whether the search reached only some solutions, of which all the others are images.
    pub fn uses_symmetry(&self) -> bool {
        let reached = |solution: &Solution| self.reached(&solution.queens().collect::<Vec<_>>());
        let has_image =
            |solution: &Solution| Symmetry::ALL.iter().any(|symmetry| reached(&symmetry.of(solution)));
        let missed = || Solutions::new(&Filter::All(self.size)).filter(|solution| !reached(solution));
        self.solutions().count() > 1
            && missed().next().is_some()
            && missed().all(|solution| has_image(&solution))
    }

    /// Lays the whole search another way on the board.
    pub fn turn(&mut self, symmetry: Symmetry) {
        for queen in self.nodes.iter_mut().flat_map(|node| &mut node.queens) {
            *queen = symmetry.of_square(self.size, *queen);
        }
    }
}

/// Whether a call has n among its variables: as a number with such a name, or as a grid's side.
fn shows_size(recording: &Recording, call: &Call, n: usize) -> bool {
    recording.snapshot(call.enter).any(|value| match &value.data {
        Data::Int(number) => names_size(&value.variable) && *number == n as i64,
        Data::List(rows) => {
            rows.len() == n && rows.iter().all(|row| row.list().is_some_and(|row| row.len() == n))
        }
        _ => false,
    })
}
