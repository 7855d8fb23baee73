//! Draws boards and search trees. This is the one source of geometry, for the screen and for every export.
//!
//! An [`Illustration`] (a board), a [`Viewport`] (part of a huge board) and a [`SearchTree`] each make a
//! [`Drawing`]: a list of plain shapes, which can be painted on a canvas or written as SVG.

mod axes;
mod drawing;
mod grid;
mod illustration;
mod palette;
mod shade;
mod shape;
mod svg;
mod theme;
mod tree;
mod viewport;

pub use axes::Labels;
pub use drawing::Drawing;
pub(crate) use drawing::{FONT, Text};
pub use illustration::{Band, Illustration, Tint};
pub use palette::{Ink, Palette};
pub use shape::{Form, Shape};
pub(crate) use shape::{QUEEN_BOX, QUEEN_OUTLINE};
pub use theme::Theme;
pub use tree::{SearchTree, Visit};
pub use viewport::Viewport;
