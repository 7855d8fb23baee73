//! A student's LeetCode solution, with one fault or none, that records itself as a language would.
//!
//! ```text
//!  1  def place(row):
//!  2      if row == n:
//!  3          found.append(copy of board)
//!  4          return
//!  5      for col in range(n):
//!  6          if is_safe(row, col):
//!  7              put the queen on the board
//!  8              place(row + 1)
//!  9              take her off
//! 10              return  # only as a fault
//! ```

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{judge, outline_of, returning};
use crate::board::Square;
use crate::judge::program::protocol::{ExecutionRequest, Watch};

/// As a real recorder does, this one stops when it is full, and leaves out large values.
const MAX_EVENTS: usize = 15_000;
const MAX_RESULTS: usize = 10;
pub const RETURN_IN_LOOP: usize = 10;
pub const ROWS_BUILT_AT: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    None,
    IgnoresRisingDiagonals,
    RejectsNeighbouringColumnsTwoRowsApart,
    NeverFreesAColumn,
    NeverLiftsAQueen,
    StoresTheBoardItself,
    ReturnsAfterASolution,
    ReturnsAfterTheFirstSafeSquare,
    ReturnsAnEmptyList,
    ReturnsRowsAsLists,
    DropsTheLastSolution,
    TriesEverySquare,
    KeepsItsResults,
    SharesItsRows,
}

/// How a program holds its queens: the value of its variable `board`, from n and the queens in the order placed.
pub type BoardForm = fn(usize, &[Square]) -> Value;

pub fn rows(n: usize, queens: &[Square]) -> Value {
    let cell = |row, column| if queens.contains(&Square::new(row, column)) { 'Q' } else { '.' };
    (0..n).map(|row| (0..n).map(|column| cell(row, column)).collect::<String>()).collect()
}

pub fn judge_model(fault: Fault, form: BoardForm, n: Option<usize>) -> Value {
    judge("class Solution", &outline_of("solveNQueens"), n, |_, request| execute(fault, form, request))
}

fn execute(fault: Fault, form: BoardForm, request: &ExecutionRequest) -> Value {
    let separates_rows = fault == Fault::SharesItsRows && request.watch == Some(Watch::SeparateRows);
    let run = |n, found| {
        let fault = if separates_rows { Fault::None } else { fault };
        let is_recorded = matches!(request.watch, Some(Watch::Record { .. }));
        let mut run = Run { fault, form, n, found, is_recorded, state: State::default() };
        run.place(None);
        run
    };
    let earlier_sizes = request.earlier_sizes.iter().filter(|_| fault == Fault::KeepsItsResults);
    let run = run(request.n, earlier_sizes.fold(Vec::new(), |found, &n| run(n, found).found));

    let mut execution = returning(&run.answer());
    let State { values, events, steps, unrecorded, .. } = &run.state;
    execution["survey"] = json!({ "recursive": ["place:1"], "integers": [], "steps": steps });
    execution["recording"] =
        json!({ "name": "place", "values": values, "events": events, "unrecorded": unrecorded })
            .to_string()
            .into();
    execution["sharedRowsLine"] = json!(separates_rows.then_some(ROWS_BUILT_AT));
    execution
}

#[derive(Default)]
struct State {
    queens: Vec<Square>,
    /// Queens that should have been taken off the board.
    left_on_board: Vec<Square>,
    /// Columns that should have been freed.
    left_in_use: Vec<usize>,
    calls: usize,
    steps: usize,
    unrecorded: usize,
    /// The index of each value, by its JSON.
    indices: BTreeMap<String, usize>,
    values: Vec<Value>,
    events: Vec<Value>,
}

struct Run {
    fault: Fault,
    form: BoardForm,
    n: usize,
    found: Vec<Value>,
    is_recorded: bool,
    state: State,
}

/// A call's number, its parent's, and its loop's variable.
#[derive(Clone, Copy)]
struct Frame(usize, Option<usize>, Option<usize>);

impl Run {
    /// Whether it found a solution.
    fn place(&mut self, parent: Option<usize>) -> bool {
        let mut frame = Frame(self.state.calls, parent, None);
        self.state.calls += 1;
        self.note(0, frame, 1);
        self.note(1, frame, 2);
        let (n, row) = (self.n, self.state.queens.len());
        if row == n {
            self.note(1, frame, 3);
            self.found.push(rows(n, &self.on_board()));
            self.note(1, frame, 4);
            self.note(2, frame, 4);
            return true;
        }
        let rows = if self.fault == Fault::TriesEverySquare { 0..n } else { row..row + 1 };
        for square in rows.flat_map(|row| (0..n).map(move |column| Square::new(row, column))) {
            self.note(1, frame, 5);
            frame.2 = Some(square.column);
            self.note(1, frame, 6);
            if !self.is_safe(square) {
                continue;
            }
            self.note(1, frame, 7);
            self.state.queens.push(square);
            self.note(1, frame, 8);
            let has_found = self.place(Some(frame.0));
            self.note(1, frame, 9);
            self.lift(square);
            if self.fault == Fault::ReturnsAfterTheFirstSafeSquare
                || (self.fault == Fault::ReturnsAfterASolution && has_found)
            {
                self.note(1, frame, RETURN_IN_LOOP);
                self.note(2, frame, RETURN_IN_LOOP);
                return has_found;
            }
        }
        self.note(1, frame, 5);
        self.note(2, frame, 5);
        false
    }

    fn is_safe(&self, square: Square) -> bool {
        let blocks = |queen: &Square| match self.fault {
            Fault::IgnoresRisingDiagonals if queen.row + queen.column == square.row + square.column => false,
            Fault::RejectsNeighbouringColumnsTwoRowsApart
                if (square.row - queen.row, square.column.abs_diff(queen.column)) == (2, 1) =>
            {
                true
            }
            _ => *queen == square || queen.attacks(square),
        };
        !self.state.queens.iter().any(blocks) && !self.state.left_in_use.contains(&square.column)
    }

    fn lift(&mut self, queen: Square) {
        self.state.queens.pop();
        match self.fault {
            Fault::NeverFreesAColumn => self.state.left_in_use.push(queen.column),
            Fault::NeverLiftsAQueen => self.state.left_on_board.push(queen),
            _ => {}
        }
    }

    fn on_board(&self) -> Vec<Square> {
        let queens = self.state.queens.iter().chain(&self.state.left_on_board);
        let rows = |queen: &Square| {
            if self.fault == Fault::SharesItsRows { 0..self.n } else { queen.row..queen.row + 1 }
        };
        queens.flat_map(|queen| rows(queen).map(|row| Square::new(row, queen.column))).collect()
    }

    fn results(&self) -> Vec<Value> {
        match self.fault {
            Fault::StoresTheBoardItself => vec![rows(self.n, &self.on_board()); self.found.len()],
            _ => self.found.clone(),
        }
    }

    fn answer(&self) -> Value {
        let cells = |row: &Value| row.as_str().unwrap().chars().map(String::from).collect::<Value>();
        let as_lists = |board: &Value| board.as_array().unwrap().iter().map(cells).collect::<Value>();
        match self.fault {
            Fault::ReturnsAnEmptyList => json!([]),
            Fault::ReturnsRowsAsLists => self.found.iter().map(as_lists).collect(),
            Fault::DropsTheLastSolution if self.found.len() > 1 => self.found[1..].into(),
            _ => self.results().into(),
        }
    }

    /// Adds an event to the recording.
    fn note(&mut self, kind: u8, Frame(call, parent, column): Frame, line: usize) {
        self.state.steps += 1;
        if !self.is_recorded || self.state.events.len() >= MAX_EVENTS {
            self.state.unrecorded += usize::from(kind == 0);
            return;
        }
        let found = (self.found.len() <= MAX_RESULTS).then(|| self.results());
        let mut variables = vec![("board", (self.form)(self.n, &self.on_board())), ("found", found.into())];
        variables.extend(column.map(|column| ("col", column.into())));
        if self.fault == Fault::NeverFreesAColumn {
            let used = self.state.queens.iter().map(|queen| &queen.column).chain(&self.state.left_in_use);
            variables.push(("used", json!({ "set": Vec::from_iter(used) })));
        }
        let State { values, events, indices, .. } = &mut self.state;
        let index_of = |(name, data): (&str, Value)| {
            let value = json!([name, data.to_string(), data]);
            *indices.entry(value.to_string()).or_insert_with(|| {
                values.push(value);
                values.len() - 1
            })
        };
        let snapshot: Vec<_> = variables.into_iter().map(index_of).collect();
        events.push(json!([kind, call, parent.filter(|_| kind == 0), line, snapshot]));
    }
}
