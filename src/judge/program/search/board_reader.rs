//! The ways to read one variable as the board: each says which queen a call has placed.

use super::layout::{Cell, Layout, Shape, cells, grid};
use crate::board::Square;
use crate::judge::program::data::Data;
use crate::judge::program::recording::{Call, Recording};

/// A grid with more kinds of cell than this is read only as blank and not blank.
const MAX_SYMBOLS: usize = 5;

/// How one value stands for a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColumnCode {
    /// A number counted from this base, or a row such as `.Q..`.
    From(i64),
    /// A mask with one bit.
    Bit,
}

impl ColumnCode {
    pub const ALL: [Self; 3] = [Self::From(0), Self::From(1), Self::Bit];

    pub fn column(self, data: &Data, n: usize) -> Option<usize> {
        let column = match (self, data) {
            (Self::From(base), Data::Int(number)) => usize::try_from(number.checked_sub(base)?).ok()?,
            (Self::Bit, Data::Int(mask)) if mask.count_ones() == 1 => mask.trailing_zeros() as usize,
            (Self::From(0), row) => {
                let is_queen = |cell: &Cell| matches!(cell, Cell::Symbol('Q' | 'q'));
                let cells = cells(row, n)?;
                cells
                    .iter()
                    .position(is_queen)
                    .filter(|&first| Some(first) == cells.iter().rposition(is_queen))?
            }
            _ => return None,
        };
        (column < n).then_some(column)
    }
}

/// All but a picture give only a column. Its row is then the number of queens before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Layout(Layout),
    /// Columns by row, from index `skip`. What lies past the newest queen is stale, and ignored.
    Columns {
        skip: usize,
        code: ColumnCode,
    },
    /// A list that gains each queen at one end.
    Growing {
        at_front: bool,
        code: ColumnCode,
    },
    /// A set, mask or array of the columns that are used, or of those that are `free`.
    Used {
        base: i64,
        free: bool,
    },
    /// The column as an argument of the call.
    Argument(ColumnCode),
    /// The column as the caller holds it: the variable of its loop.
    Caller(ColumnCode),
}

impl Form {
    /// Where two forms explain a search equally, the lower rank is the one a student calls the board.
    pub const fn rank(self) -> u8 {
        match self {
            Self::Layout(Layout { shape: Shape::Slots, .. }) => 3,
            Self::Layout(_) => 0,
            Self::Columns { .. } => 1,
            Self::Growing { .. } => 2,
            Self::Used { .. } => 4,
            Self::Argument(_) => 5,
            Self::Caller(_) => 6,
        }
    }

    /// Whether this tells rows from columns.
    pub const fn shows_squares(self) -> bool {
        self.rank() == 0
    }

    /// Whether this is one number, which nothing in earlier calls has to agree with.
    pub const fn is_one_number(self) -> bool {
        matches!(self, Self::Argument(_) | Self::Caller(_))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardReader<'a> {
    pub variable: &'a str,
    pub form: Form,
    /// Whether the outermost calls are already given a queen, by a loop outside the search.
    pub starts_with_queen: bool,
}

impl<'a> BoardReader<'a> {
    /// Every way to read each variable that is worth a try.
    pub fn all(recording: &'a Recording, n: usize) -> Vec<Self> {
        let mut readers = Vec::new();
        for variable in recording.variables() {
            let values = recording.values.iter().filter(|value| value.variable == variable);
            for form in forms(&values.map(|value| &value.data).collect::<Vec<_>>(), n) {
                readers.extend([false, true].map(|starts_with_queen| Self {
                    variable,
                    form,
                    starts_with_queen,
                }));
            }
        }
        readers
    }

    /// The queens that the variable holds at an event, where it is a picture.
    pub fn held(&self, recording: &Recording, event: usize, n: usize) -> Option<Vec<Square>> {
        let Form::Layout(layout) = self.form else { return None };
        layout.queens(recording.get(event, self.variable)?, n)
    }

    /// The queens that a call adds to those of its parent, or `None` where the variable makes no sense.
    pub fn placed(
        &self,
        recording: &Recording,
        call: &Call,
        path: &[Square],
        n: usize,
    ) -> Option<Vec<Square>> {
        if call.parent.is_none() && !self.starts_with_queen {
            return Some(Vec::new());
        }
        let seen = if let Form::Caller(_) = self.form { call.caller? } else { call.enter };
        let now = recording.get(seen, self.variable)?;
        let before = call.before.and_then(|event| recording.get(event, self.variable));
        let row = path.len();
        let column = match self.form {
            Form::Layout(layout) => {
                let stale = || before.and_then(|data| layout.queens(data, n)).unwrap_or_default();
                return new_in_layout(layout.queens(now, n)?, stale, path, call.parent.is_none());
            }
            Form::Columns { skip, code } => {
                let column = |row: usize| code.column(&now.at(row + skip)?, n);
                if path.iter().any(|queen| column(queen.row) != Some(queen.column)) {
                    return None;
                }
                column(row)
            }
            Form::Growing { at_front, code } => {
                let items = now.list()?;
                let newest = if at_front { items.first() } else { items.last() };
                if items.len() > row { Some(code.column(newest?, n)?) } else { None }
            }
            Form::Used { base, free } => {
                let marks = now.marks()?;
                let used = |column: &usize| marks.contains(&(*column as i64 + base)) != free;
                let is_new = |column: &usize| path.iter().all(|queen| queen.column != *column);
                let new: Vec<_> = (0..n).filter(used).filter(is_new).collect();
                if new.len() > 1 || !path.iter().all(|queen| used(&queen.column)) {
                    return None;
                }
                new.first().copied()
            }
            Form::Argument(code) | Form::Caller(code) => code.column(now, n),
        };
        Some(column.filter(|_| row < n).map(|column| Square::new(row, column)).into_iter().collect())
    }
}

/// Picks the new queen out of a picture, which may still hold queens that were never taken off.
fn new_in_layout(
    held: Vec<Square>,
    stale: impl Fn() -> Vec<Square>,
    path: &[Square],
    outermost: bool,
) -> Option<Vec<Square>> {
    if !path.iter().all(|queen| held.contains(queen)) {
        return None;
    }
    let mut new: Vec<_> = held.into_iter().filter(|queen| !path.contains(queen)).collect();
    if new.len() <= 1 || (outermost && Square::clashes(&new).next().is_none()) {
        return Some(new);
    }
    let stale = stale();
    if new.iter().all(|queen| stale.contains(queen)) {
        // She was put where a stale queen already stood.
        new.retain(|&queen| path.iter().all(|other| !other.attacks(queen)));
    } else {
        new.retain(|queen| !stale.contains(queen));
    }
    if new.len() > 1 {
        let is_in_rows = (0..).zip(path).all(|(row, queen)| queen.row == row);
        new.retain(|queen| path.len() == if is_in_rows { queen.row } else { queen.column });
    }
    (new.len() == 1).then_some(new)
}

/// The forms that suit the values which a variable took.
fn forms(values: &[&Data], n: usize) -> Vec<Form> {
    let mut forms = Vec::new();
    if values.iter().any(|value| value.int().is_some()) {
        forms.extend(ColumnCode::ALL.into_iter().flat_map(|code| [Form::Argument(code), Form::Caller(code)]));
    } else {
        let shapes = grid_shapes(values, n).into_iter().chain([Shape::Pairs, Shape::Slots]);
        forms.extend(shapes.flat_map(|shape| [0, 1].map(|base| Form::Layout(Layout { shape, base }))));
        for code in ColumnCode::ALL {
            forms.extend([0, 1].map(|skip| Form::Columns { skip, code }));
            forms.extend([false, true].map(|at_front| Form::Growing { at_front, code }));
        }
    }
    forms.extend([0, 1].into_iter().flat_map(|base| [false, true].map(|free| Form::Used { base, free })));
    forms
}

/// A grid's queen may be any of the cells that it shows.
fn grid_shapes(values: &[&Data], n: usize) -> Vec<Shape> {
    let mut symbols = Vec::new();
    for cell in values.iter().take(n * n + 2).filter_map(|value| grid(value, n)).flatten().flatten() {
        if !symbols.contains(&cell) && symbols.len() < MAX_SYMBOLS {
            symbols.push(cell);
        }
    }
    let blank = symbols.first().filter(|_| symbols.len() > 2).map(|&blank| Shape::GridBut(blank));
    symbols.into_iter().map(Shape::Grid).chain(blank).collect()
}
