use super::Ink;

/// The side of the box in which [`QUEEN_OUTLINE`] is drawn.
pub const QUEEN_BOX: i32 = 100;

/// The queen, as SVG path data: a crown of five points with a pearl on each, on a rounded base.
pub const QUEEN_OUTLINE: &str = "M16 36 34 53 32 25 45 50 50 20 55 50 68 25 66 53 84 36 72 70H28z\
    M28 74H72a4.5 4.5 0 0 1 0 9H28a4.5 4.5 0 0 1 0-9z\
    M11 35a5 5 0 0 1 10 0 5 5 0 0 1-10 0M27 25a5 5 0 0 1 10 0 5 5 0 0 1-10 0\
    M45 20a5 5 0 0 1 10 0 5 5 0 0 1-10 0M63 25a5 5 0 0 1 10 0 5 5 0 0 1-10 0\
    M79 35a5 5 0 0 1 10 0 5 5 0 0 1-10 0";

/// Something to paint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// Its outline.
    pub form: Form,
    /// Its colour.
    pub ink: Ink,
    /// How much it covers, in percent.
    pub opacity: u8,
}

/// An outline. Points are `[x, y]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A filled rectangle: its top left corner, and its width and height.
    Rectangle([i32; 2], [i32; 2]),
    /// A line with round ends: from where, to where, and how thick.
    Line([i32; 2], [i32; 2], i32),
    /// A queen: the top left corner of its box, and the side of the box.
    Queen([i32; 2], i32),
}
