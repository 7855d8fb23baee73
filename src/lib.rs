//! Lists, counts, checks and draws solutions of the N-Queens puzzle.

pub mod board;
pub mod lesson;
pub mod search;

pub use board::Error;
