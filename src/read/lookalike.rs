//! Recognises what students paste in place of an answer.

use serde::Serialize;

/// What a text seems to be, where it is no answer or not only one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lookalike {
    /// The message of a program that failed.
    Crash,
    /// The program itself.
    Code,
}

const CRASHES: [&str; 12] = [
    "traceback (most",
    "segmentation fault",
    "core dumped",
    "exception in thread",
    "terminate called",
    "panicked at",
    "error: ",
    "exception: ",
    "runtime error",
    "stack overflow",
    "limit exceeded",
    "段错误",
];

const KEYWORDS: [&str; 20] = [
    "def", "class", "import", "#include", "public", "private", "function", "fn", "func", "void", "int",
    "bool", "let", "const", "var", "if", "for", "while", "return", "print",
];

/// What a text seems to be, given the stretches of lines in which no answer was found.
pub fn recognise(text: &str, skipped: &[[u32; 2]]) -> Option<Lookalike> {
    let (mut code_lines, mut answer_lines, mut has_crashed) = (0, 0, false);
    let mut stretches = skipped.iter().peekable();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        stretches.next_if(|[_, last]| *last < number);
        let is_skipped = stretches.peek().is_some_and(|[first, _]| *first <= number);
        // A solver may print its answer as a call, but not as a statement.
        if is_statement(line) || (is_skipped && (line.contains("self.") || line.ends_with(");"))) {
            code_lines += 1;
        } else if is_skipped {
            // Text in quotes may be a message in source code, so it is no sign of a crash.
            let said = line.split('"').next().unwrap_or_default().to_lowercase();
            has_crashed |= CRASHES.iter().any(|sign| said.contains(sign));
        } else if line.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '[') {
            answer_lines += 1;
        }
    }
    // A crash message often quotes code, so it takes precedence.
    if has_crashed { Some(Lookalike::Crash) } else { (code_lines > answer_lines).then_some(Lookalike::Code) }
}

fn is_statement(line: &str) -> bool {
    let first_word = line.split([' ', '(', '<']).next().unwrap_or_default();
    let has_syntax = first_word == "return" || line.contains(['(', '=', '<', ':', ';', '{']);
    (KEYWORDS.contains(&first_word) && has_syntax) || line.contains("= \"Q\"")
}
