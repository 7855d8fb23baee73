//! What the runner and the grader say to each other. The JavaScript types are generated from these.

use serde::{Deserialize, Serialize};

use super::data::Data;
use super::judgement::Judgement;

/// A program, with all that has been done with it so far.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    pub source: String,
    pub outline: Outline,
    /// The one size to try, in place of 1 to 8.
    pub n: Option<usize>,
    /// The size that a script which fixes its own must solve for full marks.
    pub task_size: Option<usize>,
    /// The variable to read as the board, in place of the likeliest.
    pub board_variable: Option<String>,
    /// Each `Execution` is JSON of its own, so that one which the program has spoilt is only a crash.
    pub executions: Vec<(NeededExecution, String)>,
}

/// The grader's answer to a submission.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Needs(NeededExecution),
    Judgement(Box<Judgement>),
}

/// An execution that the grader asks for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NeededExecution {
    pub request: ExecutionRequest,
    /// The source to run in place of the program's own.
    pub altered_source: Option<String>,
}

/// What a language finds in a program without running it.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    /// In the order written.
    pub callables: Vec<Callable>,
    /// The lines of the `return` statements that stand inside a loop of their own function.
    pub loop_returns: Vec<usize>,
    /// Why it cannot be run, such as a syntax error.
    pub failure: Option<Failure>,
}

/// A function that can be called with n alone.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Callable {
    pub name: String,
    /// How the language reaches it. The grader only hands this back.
    pub entry: String,
    pub leet_code_style: LeetCodeStyle,
}

/// How far a function is written as LeetCode wants it, whatever its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum LeetCodeStyle {
    /// LeetCode could not call it.
    Other,
    /// LeetCode could call it, but it is not written like the stub.
    Callable,
    /// It is written like LeetCode's stub, as a method of `class Solution` is.
    Stub,
}

/// One run of a program, as a new process.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExecutionRequest {
    /// The argument of `entry`, the first argument of the script, and its one line of input.
    pub n: usize,
    /// The function to call; without one, the program runs as a script.
    pub entry: Option<String>,
    /// The sizes with which to call `entry` first, in the same process, as LeetCode does.
    pub earlier_sizes: Vec<usize>,
    pub watch: Option<Watch>,
}

/// What to observe in an execution. With `stopsEarly`, the program may be ended once enough has been seen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Watch {
    /// Make a `Survey`.
    #[serde(rename_all = "camelCase")]
    Survey { stops_early: bool },
    /// Record a function, as a survey named it: line by line for `detailedEvents`, and then only its calls.
    #[serde(rename_all = "camelCase")]
    Record { function: String, detailed_events: usize, stops_early: bool },
    /// Give each row of a grid its own copy, where the program builds the grid from one row.
    SeparateRows,
}

/// What came of a request. The program can falsify any of it, so it counts for no more than the program's output.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Execution {
    /// The start of all that it printed, to show to the student.
    pub printed: String,
    /// The standard output of the script, or of the call that is judged.
    pub output: String,
    /// Whether `output` is only the end of a longer text.
    pub is_output_cut: bool,
    /// The length of `output`, in UTF-16 units, when the program first read its input or its argument.
    pub input_read_at: Option<usize>,
    pub returned: Option<Returned>,
    pub failure: Option<Failure>,
    pub survey: Option<Survey>,
    /// JSON, which `recording.rs` describes.
    pub recording: Option<String>,
    /// Under `separate-rows`, the first line that built a grid from one row.
    pub shared_rows_line: Option<usize>,
}

impl Execution {
    /// The output before the program read its input, and after.
    pub fn output_around_input(&self) -> (&str, &str) {
        let mut units = 0;
        let before = self.output.chars().take_while(|symbol| {
            units += symbol.len_utf16();
            units <= self.input_read_at.unwrap_or(0)
        });
        self.output.split_at(before.map(char::len_utf8).sum())
    }

    /// Whether the program printed anything before the call that is judged.
    pub fn has_printed_before_call(&self) -> bool {
        !self.output.starts_with(&self.printed)
    }

    pub fn returned_data(&self) -> Option<&Data> {
        self.returned.as_ref().map(|returned| &returned.data)
    }

    pub fn failure_code(&self) -> Option<FailureCode> {
        self.failure.as_ref().map(|failure| failure.code)
    }
}

/// The value of the entry.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct Returned {
    /// As the language prints it.
    pub text: String,
    #[cfg_attr(feature = "wasm-extras", tsify(type = "unknown"))]
    pub data: Data,
}

/// A first look at a running program.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct Survey {
    /// The functions that re-entered themselves, the busiest first. Each is its name, a colon, and anything else.
    pub recursive: Vec<String>,
    /// The whole numbers among the first calls' arguments and the globals, by name.
    #[cfg_attr(feature = "wasm-extras", tsify(type = "[string, unknown][]"))]
    pub integers: Vec<(String, Data)>,
    /// Its calls and turns of loops, if all were counted.
    pub steps: Option<usize>,
}

/// Why a program gave no answer to grade.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct Failure {
    pub code: FailureCode,
    pub line: Option<usize>,
    /// The language's name for the error; or the missing package, the word of Python 2, or the array.
    pub name: String,
    /// The language's own words.
    pub message: String,
    /// For `bounds`, the index where it is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "wasm-extras", tsify(optional))]
    pub index: Option<i64>,
}

impl Failure {
    pub const fn new(code: FailureCode) -> Self {
        Self { code, line: None, name: String::new(), message: String::new(), index: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum FailureCode {
    /// It does not parse or compile.
    Syntax,
    Exception,
    /// An index is outside its array.
    Bounds,
    Time,
    Recursion,
    /// It printed too much.
    Output,
    Memory,
    /// It asked for more input than n.
    Input,
    /// It needs a package that is not here.
    Import,
    Python2,
    /// It prints nothing, and has no function to call.
    NoProgram,
    /// No answer could be read in its output.
    Unreadable,
    /// The runtime itself gave way.
    Crashed,
}

impl FailureCode {
    /// Whether to run into this again would take long.
    pub const fn is_slow(self) -> bool {
        matches!(self, Self::Time | Self::Memory | Self::Output | Self::Crashed)
    }
}
