//! One step of any algorithm, with all that a lesson shows of it.

use serde::Serialize;

use super::Marks;
use super::walk::{Counters, Event};
use crate::board::Square;

/// What a step does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    /// Asks whether a square is attacked.
    Test,
    /// Puts a queen on a square.
    Place,
    /// Records a full board. In a backtracking search, its square is the last queen's.
    Solution,
    /// Takes the last queen back.
    Undo,
    /// `bitmask` works out the free squares of a row.
    Free,
    /// `forward` and `fewest` remove from an open row the squares that the last queen attacks.
    Filter,
    /// `fewest` chooses the row to fill next.
    Choose,
    /// `min-conflicts` puts a queen at random in each row.
    Scatter,
    /// `min-conflicts` picks an attacked queen.
    Pick,
    /// `min-conflicts` moves that queen to a least attacked square of its row, which may be where it stands.
    Move,
    /// `min-conflicts` has reached its limit of restarts.
    GiveUp,
}

/// The line along which one queen attacks a square of another row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttackLine {
    /// Both have the same column.
    Column,
    /// Both have the same `row - column`.
    Diagonal,
    /// Both have the same `row + column`.
    Antidiagonal,
}

impl AttackLine {
    pub(super) fn through(one: Square, other: Square) -> Option<Self> {
        if one.column == other.column {
            Some(Self::Column)
        } else if one.row + one.column == other.row + other.column {
            Some(Self::Antidiagonal)
        } else if one.row + other.column == other.row + one.column {
            Some(Self::Diagonal)
        } else {
            None
        }
    }
}

/// Why a queen is taken back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum UndoReason {
    /// The next row had no free square.
    DeadEnd {
        /// That row.
        row: usize,
    },
    /// Every free square of the next row has been tried.
    UsedUp {
        /// That row.
        row: usize,
        /// The queens placed in the subtree.
        nodes: u64,
        /// The solutions found in the subtree.
        solutions: u64,
    },
    /// The queen completed a solution, which is now recorded.
    Solution,
    /// Forward checking left a row with no square.
    Emptied {
        /// That row.
        row: usize,
    },
}

/// The variables of one call of `bitmask`. Bit c stands for column c.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Masks {
    /// The row that the call fills.
    pub row: usize,
    /// Its squares attacked from straight above.
    pub columns: u32,
    /// Those attacked along a diagonal that runs down to the right.
    pub rightward: u32,
    /// Those attacked along a diagonal that runs down to the left.
    pub leftward: u32,
    /// Its free squares that are still to be tried.
    pub free: u32,
}

/// An algorithm's data structures.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum AlgorithmState {
    /// The state of `marks`.
    Marks {
        /// The matrix.
        marks: Marks,
    },
    /// The state of `scan`.
    Columns {
        /// The column of each row's queen.
        columns: Vec<usize>,
    },
    /// The state of `sets`, each set in the order of the queens.
    Sets {
        /// The columns in use.
        columns: Vec<usize>,
        /// The values of `row + column` in use.
        sums: Vec<usize>,
        /// The values of `row - column` in use.
        differences: Vec<isize>,
    },
    /// The state of `bitmask`.
    Masks {
        /// Those of the call that takes the step.
        masks: Masks,
        /// When a queen is placed, those of the next row.
        next: Option<Masks>,
    },
    /// The state of `forward` and `fewest`.
    Remaining {
        /// The columns left to each row that has no queen yet.
        remaining: Vec<Option<Vec<usize>>>,
        /// The columns that this step removed from its row.
        removed: Vec<usize>,
    },
    /// The state of `min-conflicts`.
    Conflicts {
        /// For each square, how many queens of other rows attack it.
        conflicts: Vec<Vec<usize>>,
        /// The pairs of queens that attack each other.
        total: usize,
        /// The total after each step so far.
        totals: Vec<usize>,
        /// Which random board this is, from 1.
        board: usize,
        /// The moves made on it.
        moves: usize,
        /// The least attacked columns in the row of the queen that is picked or moved.
        least: Vec<usize>,
        /// The column that a moved queen left.
        from: Option<usize>,
    },
}

/// One step, and the state after it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Step {
    /// What happened.
    pub kind: StepKind,
    /// The row where it happened, unless it concerns the whole board.
    pub row: Option<usize>,
    /// The column where it happened, unless it concerns a whole row.
    pub column: Option<usize>,
    /// The queens on the board, in the order placed.
    pub queens: Vec<Square>,
    /// The squares tested so far.
    pub tested: u64,
    /// The comparisons of one square with one queen so far, for an algorithm that makes them.
    pub checks: Option<u64>,
    /// The queens placed so far.
    pub placed: u64,
    /// The solutions found so far.
    pub found: u64,
    /// Whether the recursive call comes next. It has no step of its own.
    pub calls: bool,
    /// For a test that fails, the queen that makes it fail.
    pub attacker: Option<Square>,
    /// The line along which that queen attacks.
    pub line: Option<AttackLine>,
    /// For a queen taken back, the reason.
    pub why: Option<UndoReason>,
    /// The algorithm's data structures.
    #[serde(flatten)]
    pub state: AlgorithmState,
}

impl Step {
    /// A step that has no check, call, attacker or reason.
    pub(super) fn new(event: Event, queens: Vec<Square>, counters: Counters, state: AlgorithmState) -> Self {
        Self {
            kind: event.kind,
            row: event.row,
            column: event.column,
            queens,
            tested: counters.tested,
            checks: None,
            placed: counters.placed,
            found: counters.found,
            calls: false,
            attacker: None,
            line: None,
            why: None,
            state,
        }
    }
}
