//! The one grader: it compares an answer with the solutions, and explains what is wrong with it.
//!
//! 1. `answer` takes the boards and the total from a text, without the `progress` that a search printed on the way.
//! 2. `grade` compares them with the solutions, and gives an [`Outcome`].
//! 3. `pattern` looks for what the faults have in common, and `explanation` puts it all together for a pasted text.
//!
//! `program` grades a whole program. It sends what the program gave at each size through the same first two steps.

mod answer;
mod explanation;
mod grade;
mod outcome;
mod pattern;
#[cfg(any(test, feature = "wasm-extras"))]
pub(crate) mod program;
mod progress;

pub use explanation::{Duplicate, Explanation, Invalid, explain, explain_guessing_size};
#[cfg(feature = "wasm-extras")]
pub(crate) use explanation::{grade_pasted, grade_pasted_guessing_size};
#[cfg(feature = "wasm-extras")]
pub(crate) use grade::Grade;
pub use outcome::{Fault, Outcome, Totals};
pub use pattern::{Direction, Pattern};
