use super::grid::Grid;
use super::shade::{self, all_squares};
use super::{Drawing, Form, Ink, Labels, Text, Theme};
use crate::board::{DIRECTIONS, Square};

/// Numbers on squares are left out where the board has too many rows, or too few pixels, to read them.
const MAX_NUMBERED_ROWS: usize = 32;
const MIN_NUMBERED_CELL: f64 = 14.0;

/// A whole board, and what to highlight on it.
///
/// ```
/// use nqueens::draw::{Illustration, Labels, Theme};
///
/// let illustration = Illustration { n: 8, labels: Labels::Chess, theme: Theme::Print, ..Default::default() };
/// let svg = illustration.drawing(800).to_svg(&Theme::Print.palette(), 400);
/// assert!(svg.contains(">h</text>"));
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Illustration {
    /// The board's size.
    pub n: usize,
    /// All its queens.
    pub queens: Vec<Square>,
    /// The queens that were given, and cannot be removed.
    pub locked: Vec<Square>,
    /// Whether to shade every square that a queen attacks.
    pub shade: bool,
    /// Pairs of squares to join by a line, as attacking each other.
    pub clashes: Vec<[Square; 2]>,
    /// A square whose eight lines are shown.
    pub attacks: Option<Square>,
    /// How many squares those lines have travelled, if not yet to the edge.
    pub reach: Option<usize>,
    /// A square to frame.
    pub framed: Option<Square>,
    /// A square with a faint queen: one that could come, or has just left.
    pub ghost: Option<Square>,
    /// A square to cross out.
    pub crossed: Option<Square>,
    /// The theme.
    pub theme: Theme,
    /// The names of its rows and columns.
    pub labels: Labels,
    /// The squares to shade, in place of those that [`Illustration::shade`] works out.
    pub shaded: Option<Vec<Square>>,
    /// Squares that a player has crossed out.
    pub excluded: Vec<Square>,
    /// Groups of squares to colour.
    pub tints: Vec<Tint>,
    /// Rows, columns and diagonals to highlight.
    pub bands: Vec<Band>,
    /// A number for each square, row by row.
    pub numbers: Vec<Option<usize>>,
}

/// A translucent colour over some squares.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tint {
    /// The squares.
    pub squares: Vec<Square>,
    /// The colour.
    pub ink: Ink,
    /// In percent.
    pub opacity: u8,
}

/// A stroke along a whole row, column or diagonal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Band {
    /// Any one of its squares.
    pub through: Square,
    /// The step in (row, column) from one of its squares to the next.
    pub along: (isize, isize),
    /// The colour.
    pub ink: Ink,
    /// In percent.
    pub opacity: u8,
}

impl Illustration {
    /// The picture, `side` pixels wide and high with its labels.
    pub fn drawing(&self, side: i32) -> Drawing {
        self.labels.around(self.n, side, |inner| self.board(inner))
    }

    fn board(&self, side: i32) -> Drawing {
        let grid = Grid::new(side, [0.0; 2], self.n as f64);
        let mut drawing = match &self.shaded {
            Some(squares) => shade::board(&grid, self.n, squares, &self.queens, self.theme),
            None if self.shade => shade::board(&grid, self.n, &self.attacked(), &self.queens, self.theme),
            None => grid.board(0..self.n, 0..self.n, self.theme),
        };
        for tint in &self.tints {
            for &square in &tint.squares {
                drawing.add(grid.square(square), tint.ink, tint.opacity);
            }
        }
        for band in &self.bands {
            self.add_band(band, &grid, &mut drawing);
        }
        self.add_pieces(&grid, &mut drawing);
        for &square in &self.excluded {
            for stroke in grid.cross(square, 0.13, 0.05) {
                drawing.add(stroke, Ink::Queen, 70);
            }
        }
        if self.theme == Theme::Print {
            // Without a frame, white squares would merge with the background.
            let half = (side / 500).max(1);
            drawing.add_outline(half, 2 * half, Ink::Queen);
        }
        self.write_numbers(&grid, &mut drawing);
        drawing
    }

    /// The squares that the queens' lines have reached.
    fn attacked(&self) -> Vec<Square> {
        let mut squares = Vec::new();
        for &queen in &self.queens {
            let reach = self.reach.filter(|_| self.attacks == Some(queen)).unwrap_or(self.n);
            for direction in DIRECTIONS {
                squares.extend(queen.ray(self.n, direction).take(reach));
            }
        }
        squares
    }

    /// The queens, and the marks around them.
    fn add_pieces(&self, grid: &Grid, drawing: &mut Drawing) {
        if let Some(queen) = self.attacks {
            self.add_rays(queen, grid, drawing);
        }
        for &square in &self.locked {
            drawing.add(grid.square(square), Ink::Accent, 22);
            add_frame(square, 0.03, grid, drawing);
        }
        if let Some(square) = self.framed {
            add_frame(square, 0.06, grid, drawing);
        }
        for &[from, to] in &self.clashes {
            drawing.add(Form::Line(grid.centre(from), grid.centre(to), grid.stroke(0.07)), Ink::Danger, 85);
        }
        if let Some(square) = self.ghost {
            drawing.add(grid.queen(square), Ink::Accent, 60);
        }
        for &queen in &self.queens {
            let clashes = self.clashes.as_flattened().contains(&queen);
            drawing.add(grid.queen(queen), if clashes { Ink::Danger } else { Ink::Queen }, 100);
        }
        if let Some(square) = self.crossed {
            for stroke in grid.cross(square, 0.22, 0.1) {
                drawing.add(stroke, Ink::Danger, 100);
            }
        }
    }

    fn add_rays(&self, queen: Square, grid: &Grid, drawing: &mut Drawing) {
        drawing.add(grid.square(queen), Ink::Accent, 35);
        for direction in DIRECTIONS {
            let mut end = None;
            for square in queen.ray(self.n, direction).take(self.reach.unwrap_or(self.n)) {
                drawing.add(grid.square(square), Ink::Accent, 24);
                end = Some(square);
            }
            let Some(end) = end else { continue };
            let (down, right) = (direction.0 as f64, direction.1 as f64);
            let (tip, width) = (grid.centre(end), grid.stroke(0.04));
            let tail = grid.point(queen, 0.5 + 0.5 * right, 0.5 + 0.5 * down);
            drawing.add(Form::Line(tail, tip, width), Ink::Accent, 100);
            // A diagonal's vector is √2 times longer, but its arrowhead must have the same size.
            let barb = if down * right == 0.0 { 0.12 } else { 0.085 };
            for turn in [-1.0, 1.0] {
                let from =
                    grid.point(end, 0.5 - barb * (right + turn * down), 0.5 - barb * (down - turn * right));
                drawing.add(Form::Line(from, tip, width), Ink::Accent, 100);
            }
        }
    }

    fn add_band(&self, band: &Band, grid: &Grid, drawing: &mut Drawing) {
        let end = |sign: isize| {
            let (down, right) = (sign * band.along.0, sign * band.along.1);
            let last = band.through.ray(self.n, (down, right)).last().unwrap_or(band.through);
            grid.point(last, 0.5 + 0.4 * right as f64, 0.5 + 0.4 * down as f64)
        };
        drawing.add(Form::Line(end(-1), end(1), grid.stroke(0.09)), band.ink, band.opacity);
    }

    fn write_numbers(&self, grid: &Grid, drawing: &mut Drawing) {
        if self.n > MAX_NUMBERED_ROWS || grid.cell < MIN_NUMBERED_CELL {
            return;
        }
        for (square, number) in all_squares(self.n).zip(&self.numbers) {
            let Some(number) = number else { continue };
            let is_taken = self.queens.contains(&square) || self.ghost == Some(square);
            let (at, size) = if is_taken {
                (grid.point(square, 0.87, 0.84), grid.stroke(0.26))
            } else {
                (grid.centre(square), grid.stroke(0.4))
            };
            drawing.texts.push(Text::centred(number.to_string(), at, size, Some(Ink::Queen)));
        }
    }
}

fn add_frame(square: Square, share: f64, grid: &Grid, drawing: &mut Drawing) {
    let ([left, top], [right, bottom]) = (grid.point(square, 0.0, 0.0), grid.point(square, 1.0, 1.0));
    let edge = grid.stroke(share);
    for y in [top, bottom - edge] {
        drawing.add(Form::Rectangle([left, y], [right - left, edge]), Ink::Accent, 100);
    }
    for x in [left, right - edge] {
        drawing.add(Form::Rectangle([x, top], [edge, bottom - top]), Ink::Accent, 100);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_queen() -> Illustration {
        Illustration { n: 4, queens: vec![Square::new(1, 1)], ..Default::default() }
    }

    fn dots(illustration: &Illustration) -> usize {
        let is_dot = |form| matches!(form, Form::Rectangle(_, [10, 10]));
        illustration.drawing(400).shapes.iter().filter(|shape| is_dot(shape.form)).count()
    }

    #[test]
    fn shade_spreads_with_the_lines_unless_its_squares_are_named() {
        let mut illustration = one_queen();
        illustration.shade = true;
        assert_eq!(dots(&illustration), 11);
        illustration.attacks = Some(Square::new(1, 1));
        illustration.reach = Some(1);
        assert_eq!(dots(&illustration), 8);
        illustration.shaded = Some(vec![Square::new(3, 3), Square::new(0, 9)]);
        assert_eq!(dots(&illustration), 1);
    }

    #[test]
    fn a_band_runs_from_edge_to_edge() {
        let band = Band { through: Square::new(1, 1), along: (-1, 1), ink: Ink::Danger, opacity: 60 };
        let drawing = Illustration { bands: vec![band], ..one_queen() }.drawing(400);
        let band = drawing.shapes.iter().find(|shape| shape.ink == Ink::Danger).unwrap();
        assert_eq!(band.form, Form::Line([10, 290], [290, 10], 9));
    }

    #[test]
    fn numbers_stand_on_their_squares_where_they_can_be_read() {
        let illustration = Illustration { numbers: vec![None, None, Some(7)], ..one_queen() };
        let expected = Text::centred("7".into(), [250, 50], 40, Some(Ink::Queen));
        assert_eq!(illustration.drawing(400).texts, [expected]);
        assert!(illustration.drawing(40).texts.is_empty());
    }
}
