//! Reading text and grading programs, which the first board does not need.

mod grader;
mod reader;
