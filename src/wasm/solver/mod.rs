//! Searching, counting and drawing.

mod catalog;
mod count;
mod draw;
mod marks;
mod puzzle;
mod search;
