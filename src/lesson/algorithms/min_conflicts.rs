//! `min-conflicts`: local search. It starts from a random queen in each row, and moves an attacked queen to the
//! least attacked square of its row until none is attacked. It can get stuck, so after a limited number of moves it
//! restarts from a new random board.
//!
//! A run is short, so its steps are stored. Links hold seeds and step numbers, so neither the limits
//! below nor the order in which random numbers are drawn may change.

use super::Runner;
use crate::board::{Error, Square};
use crate::lesson::run::StepSource;
use crate::lesson::walk::{Counters, Event};
use crate::lesson::{AlgorithmState, Effort, Meter, Node, Step, StepKind};
use crate::search::random::Random;

const MAX_SIZE: u64 = 64;
/// A board gets this many moves for each of its rows.
const MOVES_PER_ROW: usize = 4;
/// After this many boards it gives up, as it must at n = 2 and 3.
const BOARDS: usize = 50;

pub(super) struct MinConflicts;

impl Runner for MinConflicts {
    fn steps(&self, n: usize, seed: u32) -> Result<Box<dyn StepSource + Send + Sync>, Error> {
        Error::at_most("n", n as u64, MAX_SIZE)?;
        Ok(Box::new(MinConflictsRun::run(n, seed)))
    }

    /// A whole run is short, so it never pauses.
    fn advance(&self, meter: &mut Meter, _steps: u64) -> Option<Effort> {
        let log = MinConflictsRun::run(meter.size.get(), meter.seed).log;
        let past_budget = log.iter().find(|record| record.counters.steps > meter.budget);
        let counters = past_budget.or(log.last()).map(|record| record.counters).unwrap_or_default();
        Some(Effort {
            checks: Some(counters.checks),
            placed: counters.placed,
            found: counters.found,
            steps: counters.steps,
            operations: counters.checks,
            over: past_budget.is_some(),
        })
    }
}

/// The queens of other rows that attack a square.
fn conflicts(queens: &[Square], square: Square) -> usize {
    queens.iter().filter(|queen| queen.row != square.row && queen.attacks(square)).count()
}

fn conflicts_in_row(queens: &[Square], n: usize, row: usize) -> Vec<usize> {
    (0..n).map(|column| conflicts(queens, Square::new(row, column))).collect()
}

fn least_attacked(queens: &[Square], row: usize) -> Vec<usize> {
    let counts = conflicts_in_row(queens, queens.len(), row);
    let least = counts.iter().min();
    (0..counts.len()).filter(|&column| Some(&counts[column]) == least).collect()
}

/// A step, and the board after it.
struct Record {
    event: Event,
    counters: Counters,
    queens: Vec<Square>,
    /// The pairs of queens that attack each other.
    total: usize,
    board: usize,
    moves: usize,
}

/// One run.
struct MinConflictsRun {
    n: usize,
    random: Random,
    queens: Vec<Square>,
    counters: Counters,
    board: usize,
    moves: usize,
    log: Vec<Record>,
}

impl MinConflictsRun {
    fn run(n: usize, seed: u32) -> Self {
        let mut run = Self {
            n,
            random: Random::new(seed),
            queens: Vec::new(),
            counters: Counters::default(),
            board: 0,
            moves: 0,
            log: Vec::new(),
        };
        let solved = (0..BOARDS).any(|_| run.try_a_board());
        run.counters.found = solved.into();
        run.record(Event::on_board(if solved { StepKind::Solution } else { StepKind::GiveUp }));
        run
    }

    /// Whether a new random board is repaired in time.
    fn try_a_board(&mut self) -> bool {
        self.scatter();
        loop {
            let attacked = self.attacked();
            if attacked.is_empty() {
                return true;
            }
            if self.moves == MOVES_PER_ROW * self.n {
                return false;
            }
            let queen = attacked[self.random.below(attacked.len())];
            self.improve(queen);
        }
    }

    fn scatter(&mut self) {
        self.queens = (0..self.n).map(|row| Square::new(row, self.random.below(self.n))).collect();
        self.board += 1;
        self.moves = 0;
        self.counters.placed += self.n as u64;
        self.record(Event::on_board(StepKind::Scatter));
    }

    fn attacked(&mut self) -> Vec<Square> {
        self.count_checks_of_n_squares();
        self.queens.iter().copied().filter(|&queen| conflicts(&self.queens, queen) > 0).collect()
    }

    fn improve(&mut self, queen: Square) {
        self.count_checks_of_n_squares();
        let least = least_attacked(&self.queens, queen.row);
        self.record(Event::on_square(StepKind::Pick, queen));

        let target = Square::new(queen.row, least[self.random.below(least.len())]);
        self.queens[queen.row] = target;
        self.moves += 1;
        self.counters.placed += 1;
        self.record(Event::on_square(StepKind::Move, target));
    }

    /// Each square is compared with the queen of every other row.
    fn count_checks_of_n_squares(&mut self) {
        self.counters.checks += (self.n * self.n.saturating_sub(1)) as u64;
    }

    fn record(&mut self, event: Event) {
        self.counters.steps += 1;
        self.log.push(Record {
            event,
            counters: self.counters,
            queens: self.queens.clone(),
            total: Square::clashes(&self.queens).count(),
            board: self.board,
            moves: self.moves,
        });
    }

    /// The state after the steps in `log`.
    fn state(&self, log: &[Record]) -> AlgorithmState {
        let last = log.last();
        let queens = last.map_or(&[][..], |record| &record.queens);
        let row = last.and_then(|record| record.event.row);
        AlgorithmState::Conflicts {
            conflicts: (0..self.n).map(|row| conflicts_in_row(queens, self.n, row)).collect(),
            total: last.map_or(0, |record| record.total),
            totals: log.iter().map(|record| record.total).collect(),
            board: last.map_or(0, |record| record.board),
            moves: last.map_or(0, |record| record.moves),
            least: row.map(|row| least_attacked(queens, row)).unwrap_or_default(),
            from: match log {
                [.., picked, moved] if moved.event.kind == StepKind::Move => picked.event.column,
                _ => None,
            },
        }
    }
}

impl StepSource for MinConflictsRun {
    fn length(&self) -> u32 {
        self.log.len() as u32
    }

    fn solutions(&self) -> u32 {
        self.counters.found as u32
    }

    fn start(&self) -> AlgorithmState {
        self.state(&[])
    }

    fn at(&self, index: u64) -> Option<Step> {
        let index = usize::try_from(index).ok()?;
        let Record { event, counters, queens, .. } = self.log.get(index)?;
        let step = Step::new(*event, queens.clone(), *counters, self.state(&self.log[..=index]));
        Some(Step { checks: Some(counters.checks), ..step })
    }

    fn step_of_solution(&self, solution: u32) -> Option<u32> {
        (solution < self.solutions()).then(|| self.length() - 1)
    }

    fn branches(&self, _path: &[u8]) -> Vec<Node> {
        Vec::new()
    }
}
