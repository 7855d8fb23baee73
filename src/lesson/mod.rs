//! The algorithms as they are taught. [`Run`] gives any step of one, and [`effort`] measures its work.
//!
//! [`solve_plainly`] is the simplest of them. The tests compare every fast solver with it.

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
