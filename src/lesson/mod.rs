//! The algorithm as it is taught, which is also the oracle for every fast path.

mod check;
mod marks;
mod plain;
mod subtree;
mod trace;

pub use check::{Duplicate, Fault, Invalid, Report, check, check_guessing};
pub use marks::{DIRECTIONS, Marks};
pub use plain::solve_plainly;
pub use trace::{Branch, Step, StepKind, Trace};
