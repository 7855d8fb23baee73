//! The algorithm as it is taught, which is also the oracle for every fast path.

mod marks;
mod plain;

pub use marks::{DIRECTIONS, Marks};
pub use plain::solve_plainly;
