//! Reads boards out of whatever a student's program printed.
//!
//! 1. `spelling` gives every symbol one form, and `phrase` cuts the result into tokens, once.
//! 2. Each parser in `formats` goes over all the tokens, and notes whatever could be a board in
//!    its format. None knows of the others.
//! 3. `choice` ranks the formats by how much of the text they explain, and keeps the best one's boards.
//! 4. `output` says what was read and what was skipped, and asks `lookalike` whether the text was
//!    a program's output at all.

mod choice;
mod error;
mod find;
mod formats;
mod lookalike;
mod output;
mod phrase;
mod reason;
mod spelling;
mod terminal;

pub use error::ReadError;
pub use formats::Format;
pub use lookalike::Lookalike;
pub(crate) use output::{ParsedOutput, read};
pub use reason::Reason;
pub(crate) use terminal::remove_terminal_codes;

use crate::board::Diagram;

/// The longest text that is read, in bytes: 16 MiB.
pub const MAX_TEXT: usize = 16 << 20;

/// The boards in a text, right or wrong, in the order written.
///
/// ```
/// let boards = nqueens::read::parse_boards("Solution 1: [1, 3, 0, 2]\nTotal: 1")?;
/// assert_eq!(boards[0].rows(), [".Q..", "...Q", "Q...", "..Q."]);
/// # Ok::<(), nqueens::read::ReadError>(())
/// ```
///
/// # Errors
/// [`ReadError::TextTooLarge`] above [`MAX_TEXT`], and [`ReadError::Unreadable`] for a damaged board.
pub fn parse_boards(text: &str) -> Result<Vec<Diagram>, ReadError> {
    Ok(read(text, None)?.boards().map(|(_, board)| board.clone()).collect())
}

/// The text of a file: UTF-8, unless a byte-order mark says UTF-16.
///
/// Bytes that make no sense become U+FFFD, so a heading in another encoding does no harm. NULs are
/// dropped, which keeps ASCII readable in UTF-16 without a mark.
///
/// # Errors
/// [`ReadError::TextTooLarge`] above [`MAX_TEXT`], and [`ReadError::NotText`] for a picture or the like.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    check_length(bytes.len())?;
    let text = encoding_rs::UTF_8.decode(bytes).0.replace('\0', "");
    // Of random bytes, one in twelve is a control code that no terminal or editor writes.
    let codes = text.bytes().filter(|byte| matches!(byte, 0x01..=0x06 | 0x0e..=0x19 | 0x1c..=0x1f)).count();
    if codes > 3 + bytes.len() / 50 { Err(ReadError::NotText) } else { Ok(text) }
}

const fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_TEXT { Err(ReadError::TextTooLarge { max: MAX_TEXT }) } else { Ok(()) }
}
