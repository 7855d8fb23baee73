//! Branch and bound: a search that tests each position with the linear programme of [`LpBound`].
//!
//! A node costs hundreds of plain ones, but a crowded position needs few. Where the bound proves nothing, the
//! programme's fractional solution shows which square to try first.

use std::task::Poll;

use super::diagonal_squares::square_sum_is_reachable;
use super::diagonal_sums::sums_are_reachable;
use super::lp_bound::LpBound;
use crate::board::{Size, Square, bits};
use crate::count::position::{Allowed, Choices, Diagonals, Position};

/// With this many empty rows, or fewer, searching is cheaper than the bound.
const PLAIN_ROWS: u32 = 12;

/// A diagonal is undecided if its load is more than this far from both 0 and 1.
const UNDECIDED: f32 = 0.1;

/// Queens that crowd a corner almost determine which diagonals the others take. [`Branching::DiagonalsFirst`]
/// applies when at most this many are undecided.
const FEW_UNDECIDED: usize = 10;

/// About how many updates of a fraction take as long as a node without the bound.
const ADJUSTMENTS_PER_NODE: u64 = 64;

/// How a position is split into subproblems. Each way is hundreds of times faster than the other on some positions.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Branching {
    /// By whether a diagonal has a queen, where few are undecided. This is best at proving that there is no solution.
    DiagonalsFirst,
    /// By where the queen of a row or column stands. This is best at finding a solution.
    QueensOnly,
}

#[derive(Debug, Clone)]
pub(super) struct BranchAndBound {
    branching: Branching,
    /// The subproblems still to examine, with the next one last.
    stack: Vec<Subproblem>,
    bound: LpBound,
    nodes: u64,
}

#[derive(Debug, Clone, Copy)]
struct Subproblem {
    position: Position,
    /// The diagonals that must get a queen.
    required: Diagonals,
    columns: [u8; Size::MAX],
}

impl Subproblem {
    const fn with(mut self, queen: Square) -> Self {
        self.position = self.position.with(queen);
        self.required &= !self.position.diagonals();
        self.columns[queen.row] = queen.column as u8;
        self
    }
}

impl BranchAndBound {
    /// `columns` has those of the queens in `position`.
    pub fn new(position: Position, columns: [u8; Size::MAX], branching: Branching) -> Self {
        Self {
            branching,
            stack: vec![Subproblem { position, required: 0, columns }],
            bound: LpBound::new(),
            nodes: 0,
        }
    }

    /// The work so far, in nodes without the bound.
    pub const fn work(&self) -> u64 {
        self.nodes + self.bound.adjustments / ADJUSTMENTS_PER_NODE
    }

    /// Examines one subproblem. In the end it gives a solution's columns, or `None` if there is no solution.
    pub fn step(&mut self, allowed: &Allowed) -> Poll<Option<[u8; Size::MAX]>> {
        let Some(problem) = self.stack.pop() else { return Poll::Ready(None) };
        if problem.position.rows == 0 {
            return Poll::Ready(Some(problem.columns));
        }
        self.nodes += 1;
        if sums_are_reachable(&problem.position, allowed) {
            self.branch(problem, allowed);
        }
        Poll::Pending
    }

    fn branch(&mut self, problem: Subproblem, allowed: &Allowed) {
        let position = &problem.position;
        let choices = position.forced_or_edge(allowed);
        if choices.len() <= 1 || position.rows.count_ones() <= PLAIN_ROWS {
            return self.branch_on_line(problem, choices);
        }
        // The sum of squares is too slow to test at every node, and is most useful at the first real choice.
        let is_first = self.bound.adjustments == 0;
        if is_first && !square_sum_is_reachable(position, allowed)
            || self.bound.refutes(position, allowed, problem.required)
        {
            return;
        }
        match self.diagonal_to_branch_on(&problem) {
            Some(diagonal) => self.branch_on_diagonal(problem, diagonal),
            None => self.branch_on_line(problem, self.clearest_line(position, allowed).unwrap_or(choices)),
        }
    }

    /// The row or column with the fewest squares that have a fraction of a queen.
    fn clearest_line(&self, position: &Position, allowed: &Allowed) -> Option<Choices> {
        let rows = bits(position.rows).map(|row| position.in_row(row, allowed));
        let columns = bits(position.columns).map(|column| position.in_column(column, allowed));
        let likely =
            |line: &Choices| line.squares().filter(|&square| self.bound.fraction(square) > 0.0).count();
        rows.chain(columns).min_by_key(|line| (likely(line), line.len()))
    }

    /// The diagonal whose load is nearest to a half, if the search is to branch on one.
    fn diagonal_to_branch_on(&self, problem: &Subproblem) -> Option<usize> {
        let settled = problem.required | problem.position.diagonals();
        let undecided = self.bound.diagonal_loads().iter().map(|load| load.min(1.0 - load)).enumerate();
        let undecided =
            undecided.filter(|&(diagonal, distance)| distance > UNDECIDED && settled >> diagonal & 1 == 0);
        if self.branching == Branching::QueensOnly || undecided.clone().count() > FEW_UNDECIDED {
            return None;
        }
        undecided.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(diagonal, _)| diagonal)
    }

    fn branch_on_diagonal(&mut self, problem: Subproblem, diagonal: usize) {
        let used = Subproblem { required: problem.required | 1 << diagonal, ..problem };
        let unused = Subproblem { position: problem.position.without_diagonal(diagonal), ..problem };
        let is_likely_used = self.bound.diagonal_loads()[diagonal] > 0.5;
        self.stack.extend(if is_likely_used { [unused, used] } else { [used, unused] });
    }

    /// The square with the largest fraction is tried first.
    fn branch_on_line(&mut self, problem: Subproblem, mut choices: Choices) {
        let least_likely = |choices: &Choices| {
            let fractions = choices.squares().map(|square| self.bound.fraction(square)).enumerate();
            fractions.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
        };
        while let Some(queen) = least_likely(&choices).and_then(|index| choices.take(index)) {
            self.stack.push(problem.with(queen));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Placement, Solution};
    use crate::count::position::ANYWHERE;
    use crate::search::budget::finish;
    use crate::search::random::Random;
    use crate::search::randomized::RandomizedSearch;

    /// Up to nine non-attacking queens, in an area that is hardly larger than they need.
    fn crowded(random: &mut Random) -> Placement {
        let (n, side) = (17 + random.below(5), 5 + random.below(5));
        let [top, left] = [(); 2].map(|()| random.below(3) * (n - side) / 2);
        let mut queens: Vec<Square> = Vec::new();
        for _ in 0..100 {
            let offer = Square::new(top + random.below(side), left + random.below(side));
            if !queens.iter().any(|queen| queen.attacks(offer)) {
                queens.push(offer);
            }
        }
        Placement::new(Size::new(n).unwrap(), &queens).unwrap()
    }

    /// In a [`Completion`](crate::search::completion::Completion) the randomized search usually ends first, so here
    /// this one runs alone.
    #[test]
    fn it_agrees_with_the_search_that_has_no_bound() {
        let mut random = Random::new(1850);
        let mut dead = 0;
        for _ in 0..300 {
            let given = crowded(&mut random);
            let start = Position::of(given.size(), given.queens()).unwrap();
            let mut columns = [0; Size::MAX];
            given.queens().iter().for_each(|queen| columns[queen.row] = queen.column as u8);
            let mut randomized = RandomizedSearch::new(start, columns, 0);
            let has_solution = finish(|_| randomized.step(&ANYWHERE)).is_some();
            dead += usize::from(!has_solution);
            for branching in [Branching::DiagonalsFirst, Branching::QueensOnly] {
                let mut search = BranchAndBound::new(start, columns, branching);
                let found = finish(|_| search.step(&ANYWHERE));
                assert_eq!(found.is_some(), has_solution, "{given:?}");
                assert!(found.is_none_or(|columns| Solution::new(&columns[..given.size().get()]).is_ok()));
            }
        }
        assert!((30..270).contains(&dead), "{dead} of 300 are dead");
    }
}
