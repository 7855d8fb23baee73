//! Finding boards: all of them in order, the k-th, one that completes a position, one for a huge n.

pub(crate) mod advice;
mod balance;
mod bound;
pub(crate) mod budget;
mod catalog;
pub(crate) mod completion;
mod guided;
mod huge;
mod index;
mod level;
pub mod puzzle;
pub(crate) mod random;
mod seeded;
mod solutions;
mod spread;
mod unique;

pub use advice::{Advice, advise};
pub use catalog::{Catalog, MAX_BOARDS};
pub use completion::complete;
pub use huge::{MAX_HUGE, find_one};
pub use index::Index;
pub use solutions::Solutions;
