//! Lays a tree out: leaves side by side in the order visited, and each parent over the middle of its children.

use super::{LeafMark, SearchTree, TreeNode};
use crate::draw::grid::Grid;
use crate::draw::{Drawing, Form, Illustration, Ink, Shape, Text, Theme};

/// Lengths, in pixels.
const BOARD: i32 = 96;
const SMALLEST_SQUARE: i32 = 9;
const BETWEEN_BOARDS: i32 = 14;
const BETWEEN_LEVELS: i32 = 50;
const MARGIN: i32 = 16;

impl SearchTree {
    /// The picture. Under a leaf, a cross marks a dead end and a tick a solution. A triangle stands
    /// for a folded subtree, beside the number of its boards and, after a tick, of its solutions.
    pub fn drawing(&self, theme: Theme) -> Drawing {
        let (side, drawing) = (self.board_side(), Drawing::blank(self.size(), theme));
        let mut painter = TreePainter { n: self.n, side, next_leaf: MARGIN + side / 2, drawing };
        painter.add_tree(&self.root, MARGIN);
        painter.drawing
    }

    /// The picture's width and height.
    pub fn size(&self) -> [i32; 2] {
        let side = self.board_side();
        let width = self.root.leaves() as i32 * (side + BETWEEN_BOARDS) - BETWEEN_BOARDS;
        let height = (self.root.depth() as i32 + 1) * (side + BETWEEN_LEVELS);
        [width + 2 * MARGIN, height + 2 * MARGIN]
    }

    fn board_side(&self) -> i32 {
        let n = self.n.max(1) as i32;
        (BOARD / n).max(SMALLEST_SQUARE) * n
    }
}

struct TreePainter {
    n: usize,
    /// Of one board.
    side: i32,
    /// Where the middle of the next leaf will be.
    next_leaf: i32,
    drawing: Drawing,
}

impl TreePainter {
    /// Draws a board with all that is below it, and gives the x of its middle.
    fn add_tree(&mut self, board: &TreeNode, top: i32) -> i32 {
        let bottom = top + self.side;
        let below = bottom + BETWEEN_LEVELS;
        let middles: Vec<_> = board.children.iter().map(|child| self.add_tree(child, below)).collect();
        let middle = match middles.first().zip(middles.last()) {
            Some((first, last)) => (first + last) / 2,
            None => self.take_leaf(),
        };
        for (child, x) in board.children.iter().zip(middles) {
            self.add_edge([middle, bottom], [x, below], child.on_path);
        }
        self.add_board(board, [middle - self.side / 2, top]);
        if let Some(mark) = board.mark {
            self.add_mark(mark, [middle, bottom]);
        }
        middle
    }

    fn take_leaf(&mut self) -> i32 {
        let middle = self.next_leaf;
        self.next_leaf += self.side + BETWEEN_BOARDS;
        middle
    }

    /// Edges turn at right angles, since slanting ones would merge under a wide parent.
    fn add_edge(&mut self, from: [i32; 2], to: [i32; 2], on_path: bool) {
        let turn = (from[1] + to[1]) / 2;
        let (width, ink) = if on_path { (5, Ink::Accent) } else { (2, Ink::Queen) };
        self.add_strokes([0, 0], &[from, [from[0], turn], [to[0], turn], to], width, ink);
    }

    /// The newest queen takes the accent, and a solution a heavier frame.
    fn add_board(&mut self, board: &TreeNode, corner: [i32; 2]) {
        let (newest, earlier) = match board.queens.split_last() {
            Some((&newest, earlier)) => (Some(newest), earlier),
            None => (None, &[][..]),
        };
        let illustration = Illustration { n: self.n, queens: earlier.to_vec(), ..Default::default() };
        let mut drawing = illustration.drawing(self.side);
        if let Some(square) = newest {
            drawing.add(Grid::new(self.side, [0.0; 2], self.n as f64).queen(square), Ink::Accent, 100);
        }
        let (edge, ink) =
            if board.mark == Some(LeafMark::Solution) { (4, Ink::Accent) } else { (2, Ink::Queen) };
        drawing.add_outline(-edge / 2, edge, ink);
        self.drawing.place(drawing, corner);
    }

    /// Draws under the middle of a board's lower edge.
    fn add_mark(&mut self, mark: LeafMark, [x, y]: [i32; 2]) {
        match mark {
            LeafMark::DeadEnd => self.add_cross([x, y + 22], 9),
            LeafMark::Solution => {
                self.add_strokes([x, y + 25], &[[-12, 0], [-4, 9], [12, -9]], 5, Ink::Accent)
            }
            LeafMark::Folded { boards, solutions } => {
                self.add_strokes([x, y], &[[0, 0], [-46, 38], [46, 38], [0, 0]], 2, Ink::Queen);
                self.write(boards, [x, y + 27], None);
                if solutions == 0 {
                    return self.add_cross([x, y + 53], 6);
                }
                self.add_strokes([x - 22, y + 52], &[[-6, 0], [-2, 5], [6, -5]], 3, Ink::Accent);
                self.write(solutions, [x + 8, y + 52], Some(Ink::Accent));
            }
        }
    }

    fn add_cross(&mut self, centre: [i32; 2], reach: i32) {
        for fall in [reach, -reach] {
            self.add_strokes(centre, &[[-reach, -fall], [reach, fall]], reach / 2, Ink::Danger);
        }
    }

    fn write(&mut self, number: u32, centre: [i32; 2], ink: Option<Ink>) {
        self.drawing.texts.push(Text::centred(number.to_string(), centre, 15, ink));
    }

    /// Joins some points, which are measured from an origin.
    fn add_strokes(&mut self, [left, top]: [i32; 2], points: &[[i32; 2]], width: i32, ink: Ink) {
        for pair in points.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|[x, y]| [left + x, top + y]);
            self.drawing.shapes.push(Shape { form: Form::Line(from, to, width), ink, opacity: 100 });
        }
    }
}
