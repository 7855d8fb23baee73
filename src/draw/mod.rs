//! Board → scene → SVG. This is the one source of geometry, for the screen and for every export.

mod figure;
mod grid;
mod palette;
mod scene;
mod svg;
mod window;

pub use figure::Figure;
pub use palette::{Ink, Palette};
pub use scene::{Form, QUEEN_BOX, QUEEN_OUTLINE, Scene, Shape};
pub use svg::to_svg;
pub use window::Window;
