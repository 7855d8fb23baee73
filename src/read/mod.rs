//! Reads boards out of whatever a student's program printed.
//!
//! 1. `terminal` removes colour codes, `normalise` gives every symbol one form, and `token` splits the text.
//! 2. Each parser in `formats` goes over all the tokens, and adds a `candidate` for whatever could be a board in
//!    its format.
//! 3. `choice` ranks the formats by how much of the text they explain, and keeps the best one's boards.
//! 4. `output` says what was read and what was skipped. It asks `lookalike` whether the text is source code or a
//!    crash message instead.

mod candidate;
mod choice;
mod error;
mod formats;
mod lookalike;
mod normalise;
mod output;
mod reason;
mod terminal;
mod token;

pub use error::ReadError;
pub use formats::Format;
pub use lookalike::Lookalike;
pub(crate) use output::{ParsedOutput, read};
pub use reason::Reason;
pub(crate) use terminal::remove_terminal_codes;

use crate::board::Diagram;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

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

/// The text of a file in UTF-8, UTF-16 with a byte-order mark, or an older encoding such as GBK.
///
/// # Errors
/// [`ReadError::TextTooLarge`] above [`MAX_TEXT`], and [`ReadError::NotText`] for a picture or the like.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    check_length(bytes.len())?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A short text fits many encodings. The domain makes the detector prefer that of Chinese Windows.
    let text = detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into_owned();
    // In binary data, about one byte in twelve is a control code that no terminal or editor writes.
    let codes = text.bytes().filter(|byte| matches!(byte, 0x01..=0x06 | 0x0e..=0x19 | 0x1c..=0x1f)).count();
    if codes > 3 + bytes.len() / 50 { Err(ReadError::NotText) } else { Ok(text) }
}

const fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_TEXT { Err(ReadError::TextTooLarge { max: MAX_TEXT }) } else { Ok(()) }
}
