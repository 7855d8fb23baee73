//! Reading and checking text, which the first board does not need.

mod reader;
