//! Finding boards: all of them in order, one that completes a position, one for a huge n.

mod advice;
mod balance;
mod completion;
mod completions;
mod huge;
mod level;
mod position;
mod random;
mod solutions;
mod unique;

pub use advice::{Advice, advise};
pub use completion::complete;
pub use completions::{Completions, count_within};
pub use huge::{MAX_HUGE, find_one};
pub use solutions::Solutions;
