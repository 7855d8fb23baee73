//! The vocabulary: sizes, squares, boards, their symmetries and their written forms.

mod diagram;
mod error;
mod filter;
mod opening;
mod placement;
mod read;
mod size;
mod solution;
mod square;
mod symmetry;
mod threats;

pub use diagram::Diagram;
pub use error::Error;
pub use filter::Filter;
pub(crate) use opening::Openings;
pub use placement::Placement;
pub(crate) use read::{Located, locate_boards};
pub use read::{MAX_TEXT, ReadError, Reason, decode, parse_boards};
pub use size::Size;
pub use solution::Solution;
pub use square::Square;
pub use symmetry::Symmetry;
pub(crate) use threats::Threats;

/// The positions of a mask's set bits, lowest first.
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}
