//! Finding boards: all of them in order, the k-th, one that completes a position, one for a huge n.

pub(crate) mod advice;
mod branch_and_bound;
pub(crate) mod budget;
mod catalog;
pub(crate) mod completion;
mod diagonal_squares;
mod diagonal_sums;
mod huge;
mod index;
mod lp_bound;
pub mod puzzle;
pub(crate) mod random;
mod randomized;
mod row_state;
mod solutions;
mod unique;

pub use advice::{Advice, advise};
pub use catalog::{Catalog, MAX_BOARDS};
pub use completion::complete;
pub use huge::{MAX_HUGE, find_one};
pub use index::Index;
pub use solutions::Solutions;
