//! Gives every symbol one form, and removes comments. Every line keeps its number.

use unicode_normalization::UnicodeNormalization;

/// Replaces `…`, which NFKC would turn into three dots. Blogs also write it for two.
pub const ELLIPSIS: char = '⋯';

/// The text as the tokeniser expects it.
pub fn normalise(text: &str) -> String {
    let normal = text.chars().map(|symbol| if symbol == '…' { ELLIPSIS } else { symbol }).nfkc();
    let mut plain = String::with_capacity(text.len());
    plain.extend(normal.filter(|&symbol| !is_invisible(symbol)).map(plain_form));
    // Windows writes \r\r\n for a program that prints \r\n itself.
    for line_end in ["\r\r\n", "\r\n", "\r"] {
        if plain.contains(line_end) {
            plain = plain.replace(line_end, "\n");
        }
    }
    let mut result = String::with_capacity(plain.len());
    let mut rest = plain.as_str();
    while let Some(first) = rest.chars().next() {
        let previous = result.chars().next_back().unwrap_or('\n');
        let (length, replacement) =
            rewrite(previous, rest).unwrap_or((first.len_utf8(), &rest[..first.len_utf8()]));
        result.push_str(replacement);
        if replacement.is_empty() {
            result.extend(rest[..length].matches('\n'));
        }
        rest = &rest[length..];
    }
    result
}

/// Whether a character takes no room, as a byte-order mark or the end of a C string.
pub const fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\0' | '\x1a' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}'
    )
}

fn plain_form(symbol: char) -> char {
    match symbol {
        '\n' | '\r' => symbol,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\'' | '`' | '‘'..='‟' | '「' | '」' => '"',
        '♛' | '♕' => 'Q',
        '。' | '·' | '□' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '=',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// How many bytes at the start of `rest` to replace, and by what.
fn rewrite(previous: char, rest: &str) -> Option<(usize, &str)> {
    let line_length = || rest.find('\n').unwrap_or(rest.len());
    if let Some(number) = (previous == '\n').then(|| item_number(&rest[..line_length()])).flatten() {
        return Some((number.len(), "#1:"));
    }
    if previous == '\n' && ends_with_zero_time(&rest[..line_length()]) {
        return Some((line_length(), &rest[..line_length()]));
    }
    Some(match rest.as_bytes() {
        [b'/', b'/', ..] => (line_length(), ""),
        // The smiley `:(` does not open a list.
        [b':', b'(', b'\n', ..] | [b':', b'('] => (2, ""),
        // Escapes, in a string that was printed as source code.
        [b'\\', b'n', ..] => (2, ";"),
        [b'\\', b'"', ..] => (2, "\""),
        // A semicolon ends a row in `0 1; 1 0`, but is a spreadsheet's comma in `1;3;0;2`.
        [b';', ..] if starts_with_field(&rest[1..]) => (1, ","),
        // An empty cell of a table.
        [b'|', b' ', ..] if rest[1..].trim_start_matches(' ').starts_with('|') => (1, "|."),
        // A row drawn as boxes, `[ ][Q][ ][ ]`, becomes a row of a table.
        [b'[', cell, b']', after @ ..] if previous == '|' || matches!(after, [b'[', _, b']', ..]) => {
            match cell {
                b'Q' | b'q' | b'1' => (3, "Q|"),
                b' ' | b'.' | b'#' | b'_' | b'-' | b'0' => (3, ".|"),
                _ => return None,
            }
        }
        _ if is_in_word(previous) => return None,
        // A space for an empty square, as in `["Q", " "]`.
        [b'"', b' ', b'"', ..] if previous != '"' => (3, "\".\""),
        [b'/', b'*', ..] => (rest[2..].find("*/").map_or(rest.len(), |inner| inner + 4), ""),
        [b'#', b' ', b'[' | b'"', ..] => (line_length(), ""),
        [b'#', b' ', a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => (line_length(), ""),
        [b't' | b'T', b'r', b'u', b'e', ..] => (4, "1"),
        [b'f' | b'F', b'a', b'l', b's', b'e', ..] => (5, "0"),
        [b'0'..=b'9', ..] => return rewrite_number(rest),
        _ => return None,
    })
}

/// The number of the item on a line, as in `2. 2 0 3 1` or `(1) Q`. It is a label, not a list.
fn item_number(line: &str) -> Option<&str> {
    let (word, item) = line.split_once(' ')?;
    let digits =
        word.strip_suffix('.').or_else(|| word.strip_prefix(['(', '['])?.strip_suffix([')', ']']))?;
    (digits.parse::<u16>().is_ok() && !item.trim().is_empty()).then_some(word)
}

/// Whether a line is `0.000`, or a count and then that. It is a time, which must not become the number 0.
fn ends_with_zero_time(line: &str) -> bool {
    let line = line.trim();
    let time =
        line.split_once(' ').filter(|(count, _)| count.parse::<u64>().is_ok()).map_or(line, |(_, time)| time);
    time.trim_start().strip_prefix("0.0").is_some_and(|rest| rest.bytes().all(|digit| digit == b'0'))
}

/// Drops the point of a whole number such as `1.`, `1.0` or NumPy's `1.000e+00`.
fn rewrite_number(rest: &str) -> Option<(usize, &str)> {
    let word = rest.split(|symbol| !is_in_word(symbol)).next()?;
    let decimal = word.trim_end_matches("e+00").trim_end_matches("E+00");
    let digits =
        decimal.trim_end_matches('0').strip_suffix('.').filter(|digits| digits.parse::<u16>().is_ok())?;
    // With more digits it may be a row, such as `111.`.
    (digits.len() <= 2).then_some((word.len(), digits))
}

/// Whether one cell or column comes next, alone up to a semicolon or the end of its row.
fn starts_with_field(text: &str) -> bool {
    let field = text.split([';', '\n', ']']).next().unwrap_or_default();
    matches!(field.trim_matches([' ', '"']).chars().count(), 1 | 2)
}

fn is_in_word(symbol: char) -> bool {
    !matches!(symbol, ' ' | '\n' | ',' | ';' | ':' | '|' | '"' | '(' | ')' | '[' | ']' | '{' | '}')
}
