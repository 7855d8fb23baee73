//! The basic types: sizes, squares, boards and their symmetries.

mod diagram;
mod error;
mod filter;
mod placement;
mod prefix;
mod size;
mod solution;
mod square;
mod symmetry;
mod threats;

pub use diagram::Diagram;
pub use error::Error;
pub use filter::Filter;
pub use placement::Placement;
pub(crate) use prefix::Prefixes;
pub use size::Size;
pub use solution::Solution;
pub(crate) use square::DIRECTIONS;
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
