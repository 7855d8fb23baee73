//! Splits a text into tokens. A token is all the words between two brackets, labels or line ends.

/// What stands between the words of a token.
pub const SPACING: [char; 5] = [' ', '\n', ',', '|', '"'];

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
/// What ends a label, as in `Output:`, `n =`, `>>>` or, outside brackets, `1)`.
const LABEL_ENDS: [char; 4] = [':', '=', '>', ')'];

/// One token. Only the token of an empty list, `[]`, has no words.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    /// The line on which it starts, from 1.
    pub line: u32,
    /// How many brackets are open around it.
    pub depth: u8,
    /// The least depth since the token before, which shows whether a list has ended between them.
    pub min_depth: u8,
    pub role: Role,
}

/// What a token is in relation to its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is followed by `:`, `=` or the like, and so names the next token.
    Label,
    /// It follows a label that has no number in it. `Solution 2:` always introduces a board, but `Time:` may not.
    Value,
    /// It is all that a pair of brackets holds.
    Enclosed,
    Plain,
}

impl<'a> Token<'a> {
    pub fn words(&self) -> impl DoubleEndedIterator<Item = &'a str> + Clone + use<'a> {
        self.text.split(SPACING).filter(|word| !word.is_empty())
    }

    pub fn is_enclosed(&self) -> bool {
        self.role == Role::Enclosed
    }

    /// The depth of the list of which it is an item.
    pub fn list_depth(&self) -> u8 {
        self.depth - u8::from(self.is_enclosed())
    }
}

/// The tokens of a normalised text, and the line of a `[` or `{` that never closes.
pub fn tokenise(text: &str) -> (Vec<Token<'_>>, Option<u32>) {
    let mut tokens: Vec<Token> = Vec::with_capacity(text.lines().count());
    let (mut line, mut depth, mut min_depth) = (1, 0u8, 0);
    let mut unclosed = None;
    // The last bracket, label end or line end.
    let mut delimiter = '\n';
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        if !is_delimiter(first) && !SPACING.contains(&first) || (first == ']' && delimiter == '[') {
            let (text, after) = rest.split_at(token_length(rest, depth > 0));
            let role = match after.chars().next().unwrap_or('\n') {
                end if CLOSERS.contains(&end) && OPENERS.contains(&delimiter) => Role::Enclosed,
                end if LABEL_ENDS.contains(&end) && (end != ')' || depth == 0) => Role::Label,
                _ if LABEL_ENDS.contains(&delimiter) && tokens.last().is_some_and(is_plain_label) => {
                    Role::Value
                }
                _ => Role::Plain,
            };
            tokens.push(Token { text: text.trim_end_matches(SPACING), line, depth, min_depth, role });
            line += text.matches('\n').count() as u32;
            (rest, min_depth, delimiter) = (after, depth, ' ');
            continue;
        }
        if OPENERS.contains(&first) {
            unclosed = unclosed.or((first != '(').then_some(line));
            depth = depth.saturating_add(1);
        } else if CLOSERS.contains(&first) {
            depth = depth.saturating_sub(1);
            min_depth = min_depth.min(depth);
            unclosed = unclosed.filter(|_| depth > 0);
        }
        if is_delimiter(first) && !(first == '\n' && OPENERS.contains(&delimiter)) {
            delimiter = first;
        }
        line += u32::from(first == '\n');
        rest = &rest[1..];
    }
    (tokens, unclosed)
}

/// In brackets a token may be wrapped over lines: at a comma, before they close or, in a list
/// without commas, after a string.
fn token_length(text: &str, is_in_brackets: bool) -> usize {
    let mut rest = text;
    loop {
        let (words, after) = rest.split_at(rest.find(is_delimiter).unwrap_or(rest.len()));
        rest = after.trim_start();
        let last = if words.contains(',') { ',' } else { '"' };
        let may_wrap = words.trim_end().ends_with(last) || rest.starts_with(',') || rest.starts_with(CLOSERS);
        if !(is_in_brackets && after.starts_with('\n') && may_wrap) {
            return text.len() - after.len();
        }
    }
}

fn is_plain_label(token: &Token) -> bool {
    token.role == Role::Label && !token.text.contains(|symbol: char| symbol.is_ascii_digit())
}

fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, '\n' | ';')
        || OPENERS.contains(&symbol)
        || CLOSERS.contains(&symbol)
        || LABEL_ENDS.contains(&symbol)
}
