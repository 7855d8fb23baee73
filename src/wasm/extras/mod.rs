//! What a page's first board does not need: reading text, and the library's synchronous lists.

mod catalog;
mod reader;
