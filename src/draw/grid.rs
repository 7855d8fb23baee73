use std::ops::Range;

use super::{Drawing, Form, Ink, Theme};
use crate::board::Square;

/// Where squares fall in a drawing.
pub struct Grid {
    side: i32,
    /// The side of a square, in pixels.
    pub cell: f64,
    /// The board's position at the drawing's top left corner, in squares.
    origin: [f64; 2],
}

impl Grid {
    /// Fits `span` squares across `side` pixels.
    pub fn new(side: i32, origin: [f64; 2], span: f64) -> Self {
        Self { side, cell: f64::from(side) / span, origin }
    }

    /// The pixel that lies `right` and `down` squares from a square's top left corner.
    pub fn point(&self, square: Square, right: f64, down: f64) -> [i32; 2] {
        let pixel = |line: usize, more: f64, origin: f64| {
            ((line as f64 + more - origin) * self.cell + 0.5).floor() as i32
        };
        [pixel(square.column, right, self.origin[0]), pixel(square.row, down, self.origin[1])]
    }

    pub fn centre(&self, square: Square) -> [i32; 2] {
        self.point(square, 0.5, 0.5)
    }

    /// A share of a square's side, but never less than a pixel.
    pub fn stroke(&self, share: f64) -> i32 {
        ((self.cell * share + 0.5) as i32).max(1)
    }

    pub fn square(&self, square: Square) -> Form {
        let ([left, top], [right, bottom]) = (self.point(square, 0.0, 0.0), self.point(square, 1.0, 1.0));
        Form::Rectangle([left, top], [right - left, bottom - top])
    }

    /// A queen, or a solid block where the square is too small for its outline.
    pub fn queen(&self, square: Square) -> Form {
        if self.cell < 9.0 {
            return self.square(square);
        }
        Form::Queen(self.point(square, 0.0, 0.0), self.stroke(1.0))
    }

    /// The two strokes of a cross. How far it reaches from the centre and how thick it is are shares of a side.
    pub fn cross(&self, square: Square, reach: f64, thickness: f64) -> [Form; 2] {
        [reach, -reach].map(|fall| {
            let from = self.point(square, 0.5 - reach, 0.5 - fall);
            Form::Line(from, self.point(square, 0.5 + reach, 0.5 + fall), self.stroke(thickness))
        })
    }

    /// A drawing of chequered squares. Row 0 starts with a light one.
    pub fn board(&self, rows: Range<usize>, columns: Range<usize>, theme: Theme) -> Drawing {
        let mut drawing = Drawing { has_background: false, ..Drawing::blank([self.side; 2], theme) };
        drawing.add(Form::Rectangle([0, 0], [self.side; 2]), Ink::Light, 100);
        for row in rows {
            for column in columns.clone().filter(|column| (row + column) % 2 == 1) {
                drawing.add(self.square(Square::new(row, column)), Ink::Dark, 100);
            }
        }
        drawing
    }
}
