//! Removes the codes with which programs colour their output in a terminal.
//!
//! Pasted text has often lost the escape character that starts each code, or shows it in another way.
//! Libraries for terminals recognise only the real one.

use std::borrow::Cow;

const ESCAPE: char = '\x1b';
/// How consoles, editors and printed string literals show the escape character.
const VISIBLE_ESCAPES: [&str; 8] = ["←", "␛", "\u{fffd}", "^[", "\\x1b", "\\033", "\\u001b", "\\e"];
/// The codes that end a colour. They show that a text without escape characters has lost them.
const RESETS: [&str; 2] = ["[0m", "[39m"];

/// The text as a terminal shows it, but for the colours. Every line keeps its number.
pub fn remove_terminal_codes(text: &str) -> Cow<'_, str> {
    if !text.contains(ESCAPE) && !RESETS.iter().any(|reset| text.contains(reset)) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let after_code = match rest.strip_prefix(ESCAPE) {
            Some(code) => skip_code(code),
            None => skip_visible_colour(rest),
        };
        if after_code.is_none() {
            plain.push(first);
        }
        rest = after_code.unwrap_or(&rest[first.len_utf8()..]);
    }
    Cow::Owned(plain)
}

/// The text after the code that follows an escape character.
fn skip_code(text: &str) -> Option<&str> {
    let is_letter = |symbol: char| symbol.is_ascii_alphabetic();
    match text.split_at_checked(1)? {
        // A colour, or a move of the cursor.
        ("[", code) => skip_parameters(code).strip_prefix(is_letter),
        // The window's title, which ends with a bell or with the next code.
        ("]", title) => Some(title[title.find(['\x07', ESCAPE, '\n', '\r'])?..].trim_start_matches('\x07')),
        // A character set, which `tput sgr0` selects.
        ("(", name) => name.strip_prefix(is_letter),
        ("c" | "\\", rest) => Some(rest),
        _ => None,
    }
}

/// The text after a colour code whose escape character is visible or lost: `←[31m` or `[31m`.
fn skip_visible_colour(text: &str) -> Option<&str> {
    let code = VISIBLE_ESCAPES.iter().find_map(|escape| text.strip_prefix(escape)).unwrap_or(text);
    let parameters =
        code.strip_prefix('[').filter(|rest| rest.starts_with(|symbol: char| symbol.is_ascii_digit()))?;
    skip_parameters(parameters).strip_prefix('m')
}

fn skip_parameters(text: &str) -> &str {
    text.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || ";:?".contains(symbol))
}
