//! The forms in which a variable shows whole squares, and so tells rows from columns.

use crate::board::Square;
use crate::judge::program::data::Data;

/// What a cell of a grid holds, be it a character of a string or an item of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Symbol(char),
    Number(i64),
    Empty,
}

impl Cell {
    fn of(data: &Data) -> Option<Self> {
        match data {
            Data::Null => Some(Self::Empty),
            Data::Flag(flag) => Some(Self::Number(i64::from(*flag))),
            Data::Int(number) => Some(Self::Number(*number)),
            Data::Text(text) => Some(text.trim().chars().next().map_or(Self::Empty, Self::Symbol)),
            _ => None,
        }
    }
}

/// The cells of a string or a list. A string may have spaces between its n cells.
pub fn cells(row: &Data, n: usize) -> Option<Vec<Cell>> {
    match row {
        Data::Text(text) => {
            let spaced = text.chars().count() > n;
            Some(text.chars().filter(|cell| !(spaced && cell.is_whitespace())).map(Cell::Symbol).collect())
        }
        Data::List(items) => items.iter().map(Cell::of).collect(),
        _ => None,
    }
}

/// The rows of a list of rows, or of one run of n × n cells.
pub fn grid(data: &Data, n: usize) -> Option<Vec<Vec<Cell>>> {
    let flat = cells(data, n).filter(|cells| n > 1 && cells.len() == n * n);
    let rows = |cells: Vec<Cell>| cells.chunks(n).map(<[Cell]>::to_vec).collect();
    flat.map(rows).or_else(|| data.list()?.iter().map(|row| cells(row, n)).collect())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// A grid in which this cell is a queen.
    Grid(Cell),
    /// A grid in which every cell but this is a queen.
    GridBut(Cell),
    /// A list or set of `(row, column)`, or a map with such keys.
    Pairs,
    /// A list or map from rows to columns, with anything else for a row that has no queen.
    Slots,
}

/// A shape, and the number of the first row and column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub shape: Shape,
    pub base: i64,
}

impl Layout {
    /// Every queen that a value holds, if it has this form.
    pub fn queens(self, data: &Data, n: usize) -> Option<Vec<Square>> {
        let index = |number: i64| usize::try_from(number.checked_sub(self.base)?).ok().filter(|&at| at < n);
        let square = |row: i64, column: i64| Some(Square::new(index(row)?, index(column)?));
        let pair = |item: &Data| match item.list()? {
            [row, column] => square(row.int()?, column.int()?),
            _ => None,
        };
        let in_grid = |is_queen: &dyn Fn(Cell) -> bool| {
            let mut queens = Vec::new();
            for (row, cells) in (0..).zip(grid(data, n)?) {
                for (column, _) in (0..).zip(cells).filter(|&(_, cell)| is_queen(cell)) {
                    queens.push(square(row, column)?);
                }
            }
            Some(queens)
        };
        match (self.shape, data) {
            (Shape::Grid(queen), _) => in_grid(&|cell| cell == queen),
            (Shape::GridBut(blank), _) => in_grid(&|cell| cell != blank),
            (Shape::Pairs, Data::Map(entries)) => {
                entries.iter().filter(|(_, value)| value.is_set()).map(|(key, _)| pair(key)).collect()
            }
            (Shape::Pairs, _) => data.items()?.iter().map(pair).collect(),
            (Shape::Slots, Data::Map(entries)) => {
                Some(entries.iter().filter_map(|(row, column)| square(row.int()?, column.int()?)).collect())
            }
            (Shape::Slots, _) => {
                Some((0..).zip(data.list()?).filter_map(|(row, column)| square(row, column.int()?)).collect())
            }
        }
    }
}
