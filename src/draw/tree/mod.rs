//! The search tree as textbooks draw it: a small board at each node.
//!
//! Only small trees fit a page. In a larger one, every finished subtree below some depth is folded
//! into one mark with its counts. That depth is the greatest that leaves the picture narrow enough.

mod picture;

use crate::board::Square;

/// The most boards that stand side by side. The whole tree for n = 6 has 50.
const MAX_LEAVES: usize = 64;

/// What a backtracking search has visited.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SearchTree {
    n: usize,
    root: TreeNode,
}

/// One placement of a queen, as a search reports it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    /// The queen's square.
    pub queen: Square,
    /// The index of the step that places the queen.
    pub place: u32,
    /// The index of the step that removes it.
    pub undo: u32,
    /// The placements in its subtree.
    pub below: u32,
    /// The solutions in its subtree.
    pub solutions: u32,
}

/// One node.
#[derive(Debug, Clone, PartialEq, Eq)]
struct TreeNode {
    /// In the order placed.
    queens: Vec<Square>,
    /// Whether its last queen has yet to be taken back.
    on_path: bool,
    mark: Option<LeafMark>,
    children: Vec<TreeNode>,
}

/// The mark that is drawn under a leaf.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LeafMark {
    DeadEnd,
    Solution,
    /// A subtree that is not drawn, with what it holds.
    Folded {
        boards: u32,
        solutions: u32,
    },
}

impl SearchTree {
    /// The tree after a search's first `steps`. `visits` gives the placements that follow a path,
    /// which is the queens' columns in the order placed.
    pub fn new(n: usize, steps: u32, visits: impl Fn(&[u8]) -> Vec<Visit>) -> Self {
        let folded_at = |depth| TreeBuilder { visits: &visits, steps, depth }.board(Vec::new(), true, None);
        let deeper = (2..=n).map(folded_at).take_while(|root| root.leaves() <= MAX_LEAVES);
        Self { n, root: deeper.last().unwrap_or_else(|| folded_at(1)) }
    }

    /// How many boards are drawn, the empty one among them.
    pub fn boards(&self) -> usize {
        self.root.count(|_| true)
    }

    /// Whether some subtrees are drawn as one mark, to save room.
    pub fn is_folded(&self) -> bool {
        self.root.count(|board| matches!(board.mark, Some(LeafMark::Folded { .. }))) > 0
    }
}

impl TreeNode {
    /// How many boards pass a test, among this one and all below it.
    fn count(&self, test: fn(&Self) -> bool) -> usize {
        usize::from(test(self)) + self.children.iter().map(|child| child.count(test)).sum::<usize>()
    }

    fn leaves(&self) -> usize {
        self.count(|board| board.children.is_empty())
    }

    /// The most queens on any board from here down.
    fn depth(&self) -> usize {
        self.children.iter().map(Self::depth).max().unwrap_or(self.queens.len())
    }
}

/// A walk over what a search has done in its first `steps`, which folds finished subtrees from a `depth` on.
struct TreeBuilder<'a> {
    visits: &'a dyn Fn(&[u8]) -> Vec<Visit>,
    steps: u32,
    depth: usize,
}

impl TreeBuilder<'_> {
    fn board(&self, queens: Vec<Square>, on_path: bool, mark: Option<LeafMark>) -> TreeNode {
        let children = if mark.is_none() { self.children(&queens) } else { Vec::new() };
        TreeNode { queens, on_path, mark, children }
    }

    fn children(&self, above: &[Square]) -> Vec<TreeNode> {
        let path: Vec<_> = above.iter().map(|queen| queen.column as u8).collect();
        let placed = (self.visits)(&path).into_iter().filter(|visit| visit.place < self.steps);
        let child = |visit: Visit| {
            let queens = [above, &[visit.queen]].concat();
            let on_path = visit.undo >= self.steps;
            let mark = self.mark(&visit, queens.len(), on_path);
            self.board(queens, on_path, mark)
        };
        placed.map(child).collect()
    }

    fn mark(&self, visit: &Visit, queens: usize, on_path: bool) -> Option<LeafMark> {
        match visit.below {
            0 if visit.solutions > 0 => Some(LeafMark::Solution),
            _ if on_path => None,
            0 => Some(LeafMark::DeadEnd),
            boards if queens >= self.depth => Some(LeafMark::Folded { boards, solutions: visit.solutions }),
            _ => None,
        }
    }
}
