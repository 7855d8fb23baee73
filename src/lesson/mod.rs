//! The algorithms as they are taught: each one's steps in any order, and its effort.
//!
//! The first of them, in its plainest form, is also the oracle for every fast path.

mod algorithms;
mod effort;
mod marks;
mod plain;
mod run;
mod seek;
mod step;
mod subtree;
mod tree;
mod walk;

pub use algorithms::Algorithm;
pub use effort::{Effort, Goal, Meter, effort};
pub use marks::Marks;
pub use plain::solve_plainly;
pub use run::{Node, Run};
pub use step::{AlgorithmState, AttackLine, Masks, Step, StepKind, UndoReason};
