use super::{Drawing, Text};

/// How rows and columns are named beside a board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Labels {
    /// Not at all: the squares fill the picture.
    #[default]
    None,
    /// From 0, as code counts.
    FromZero,
    /// From 1.
    FromOne,
    /// Files from `a`, and ranks from 1 upwards.
    Chess,
}

/// With more names than this along an edge, they would touch.
const MAX_NAMES: usize = 32;

impl Labels {
    fn row(self, row: usize, n: usize) -> String {
        match self {
            Self::Chess => n - row,
            Self::FromOne => row + 1,
            Self::FromZero | Self::None => row,
        }
        .to_string()
    }

    /// After `z`, files go on as a spreadsheet's columns do.
    fn column(self, column: usize, n: usize) -> String {
        if self != Self::Chess {
            return self.row(column, n);
        }
        let mut name = if column < 26 { String::new() } else { self.column(column / 26 - 1, n) };
        name.push(char::from(b'a' + (column % 26) as u8));
        name
    }

    /// A picture `side` pixels wide of an n × n board with these labels. `board` draws the squares,
    /// as wide as it is told.
    pub(super) fn around(self, n: usize, side: i32, board: impl Fn(i32) -> Drawing) -> Drawing {
        if self == Self::None || n == 0 {
            return board(side);
        }
        let size = (side / (2 * n.min(MAX_NAMES) as i32 + 2)).min(side / 26);
        let (margin, rim) = (2 * size, size / 2);
        let inner = side - margin - rim;

        let squares = board(inner);
        let mut drawing = Drawing::blank([side; 2], squares.theme);
        drawing.place(squares, [margin; 2]);
        let middle = |line: usize| ((line as f64 + 0.5) * f64::from(inner) / n as f64) as i32;
        let mut write = |name, at| drawing.texts.push(Text::centred(name, at, size, None));
        for line in (0..n).step_by(n.div_ceil(MAX_NAMES)) {
            let row = if self == Self::Chess { n - 1 - line } else { line };
            write(self.row(row, n), [size, margin + middle(row)]);
            write(self.column(line, n), [margin + middle(line), size]);
        }
        drawing
    }
}
