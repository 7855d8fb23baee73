use super::grid::Grid;
use super::{Drawing, Form, Ink, Theme};
use crate::board::Square;

/// More dots than this would merge into grey, and take more than a frame to paint.
const MAX_DOTS: f64 = 6000.0;

/// The part of a huge board that is in view, in squares.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Viewport {
    /// The distance from the board's left edge.
    pub left: f64,
    /// The distance from its top edge.
    pub top: f64,
    /// The width and height.
    pub span: f64,
}

impl Viewport {
    /// 1 where every queen in view is drawn, or k where only those of every k-th row are.
    pub fn stride(self, n: usize) -> usize {
        ((self.span * self.span / n as f64 / MAX_DOTS).ceil() as usize).next_power_of_two()
    }

    /// The picture of this part of a board, `side` pixels wide, with one row's queen pointed out.
    pub fn drawing(self, columns: &[u32], selected: usize, side: i32, theme: Theme) -> Drawing {
        let n = columns.len();
        let grid = Grid::new(side, [self.left, self.top], self.span);
        let lines = |from: f64| from as usize..((from + self.span).ceil() as usize).min(n);
        let (rows, in_view) = (lines(self.top), lines(self.left));
        let chequered = self.span <= 128.0;
        let mut drawing = grid.board(if chequered { rows.clone() } else { 0..0 }, in_view.clone(), theme);
        let queen = |row: usize| Square::new(row, columns[row] as usize);

        if selected < n {
            let [x, y] = grid.point(queen(selected), 0.0, 0.0);
            let band = grid.stroke(1.0).max(side / 300);
            let opacity = if chequered { 22 } else { 70 };
            drawing.add(Form::Rectangle([x, 0], [band, side]), Ink::Accent, opacity);
            drawing.add(Form::Rectangle([0, y], [side, band]), Ink::Accent, opacity);
        }

        let stride = self.stride(n);
        // The fewer the queens in view, the larger a dot must be to be found.
        let dot = side / if self.span * self.span > 300.0 * n as f64 { 300 } else { 120 };
        let dot = grid.stroke(1.0).max(dot).max(2);
        for queen in (rows.start.next_multiple_of(stride)..rows.end).step_by(stride).map(queen) {
            if in_view.contains(&queen.column) {
                let block = || Form::Rectangle(grid.centre(queen).map(|at| at - dot / 2), [dot; 2]);
                drawing.add(if chequered { grid.queen(queen) } else { block() }, Ink::Queen, 100);
            }
        }
        drawing
    }
}
