//! Searching, counting, tracing and drawing.

mod count;
mod draw;
mod lesson;
mod paint;
mod search;
