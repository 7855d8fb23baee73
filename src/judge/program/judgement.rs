//! All that is said of a program. The JavaScript types are generated from these.

use serde::Serialize;

use super::assessment::{Assessment, Standing};
use super::protocol::{Failure, FailureCode};
use super::search::{AttackLine, ReplayData};
use crate::board::{Diagram, Square};

/// The most characters of a returned value, or of an error's message, that are shown.
const MAX_SHOWN: usize = 2000;

/// The result for one program.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct Judgement {
    pub verdict: Verdict,
    /// The smallest size that failed, or the largest that was tried.
    pub n: Option<usize>,
    /// The line of the error, or else of the finding.
    pub line: Option<usize>,
    /// The task that a right program answers.
    pub task: Option<Task>,
    /// 0, 0.5 or 1.
    pub score: f64,
    /// Why a right program scores less than 1.
    pub deduction: Option<Deduction>,
    /// The sizes at which it was right.
    pub passed: Vec<usize>,
    pub program: Program,
    pub answer: Option<AnswerSummary>,
    pub returned: Option<String>,
    pub printed: String,
    pub failure: Option<Failure>,
    pub finding: Option<Finding>,
    /// Present where a search was found.
    pub search: Option<SearchSummary>,
    pub replay: Option<ReplayData>,
}

impl Judgement {
    /// For a program that gave no answer to grade.
    pub fn failed(program: Program, failure: &Failure) -> Self {
        let shortened =
            Failure { name: shorten(&failure.name), message: shorten(&failure.message), ..*failure };
        let verdict = if failure.code == FailureCode::Time { Verdict::Timeout } else { Verdict::Error };
        Self { line: failure.line, failure: Some(shortened), ..Self::new(verdict, program) }
    }

    /// For an answer, before anything is known of its search or its marks.
    pub fn of_answer(program: Program, assessment: &Assessment) -> Self {
        let verdict = match assessment.standing {
            Standing::Right => Verdict::Correct,
            Standing::Wrong | Standing::WrongForm => Verdict::Wrong,
            Standing::Unread => Verdict::Undecided,
        };
        let answer = (verdict != Verdict::Undecided).then(|| assessment.summary.clone());
        Self { n: Some(assessment.n()), task: assessment.task(), answer, ..Self::new(verdict, program) }
    }

    fn new(verdict: Verdict, program: Program) -> Self {
        Self {
            verdict,
            n: None,
            line: None,
            task: None,
            score: 0.0,
            deduction: None,
            passed: Vec::new(),
            program,
            answer: None,
            returned: None,
            printed: String::new(),
            failure: None,
            finding: None,
            search: None,
            replay: None,
        }
    }

    /// Turns "no answer could be read" into "wrong", where the search shows that there can be no right one.
    pub fn overrule_as_wrong(&mut self, assessment: &Assessment) {
        self.verdict = Verdict::Wrong;
        self.failure = None;
        self.answer = Some(assessment.summary.clone());
    }

    pub fn blame(&mut self, finding: Finding) {
        self.line = self.line.or(finding.line);
        self.finding = Some(finding);
    }

    /// Gives a right program its marks.
    pub const fn award(&mut self, deduction: Option<Deduction>) {
        self.deduction = deduction;
        self.score = match deduction {
            None => 1.0,
            Some(Deduction::OneBoard | Deduction::OtherSize) => 0.5,
            Some(Deduction::NoSearch) => 0.0,
        };
    }
}

/// The start of a text that may be too long to show.
pub fn shorten(text: &str) -> String {
    text.chars().take(MAX_SHOWN).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Correct,
    Wrong,
    Error,
    Timeout,
    /// Pasted snapshots that come without an answer.
    Undecided,
}

/// The answers that are accepted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Boards,
    Count,
    FirstAndCount,
    One,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Deduction {
    /// The answer is a constant, or comes from a table.
    NoSearch,
    OneBoard,
    /// The script fixes an n that is not the task's.
    OtherSize,
}

/// What a program was taken for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct Program {
    pub kind: ProgramKind,
    /// The function that was called.
    pub name: Option<String>,
    /// Whether it chooses its own n.
    pub fixed: bool,
}

impl Program {
    pub const SCRIPT: Self = Self { kind: ProgramKind::Script, name: None, fixed: false };
    pub const FIXED_SCRIPT: Self = Self { kind: ProgramKind::Script, name: None, fixed: true };
    pub const PASTED: Self = Self { kind: ProgramKind::Pasted, name: None, fixed: true };

    pub const fn is_leet_code(&self) -> bool {
        matches!(self.kind, ProgramKind::Boards | ProgramKind::Count)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ProgramKind {
    /// LeetCode 51.
    Boards,
    /// LeetCode 52.
    Count,
    /// Any other function of n.
    Function,
    Script,
    /// Only the snapshots that it printed are known.
    Pasted,
}

/// What the program gave at one size. The numbers count boards.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AnswerSummary {
    pub scope: AnswerScope,
    /// Unknown above n = 12.
    pub expected: Option<usize>,
    /// For a count, the number itself.
    pub given: u64,
    pub right: usize,
    pub invalid: usize,
    pub duplicates: usize,
    pub missing: usize,
    /// A wrong total that stands beside the boards.
    pub wrong_total: Option<u64>,
    /// The size of the boards, where none has the size that was asked for.
    pub other_size: Option<usize>,
    #[cfg_attr(feature = "wasm-extras", tsify(type = "string[] | null"))]
    pub first_invalid: Option<Diagram>,
    #[cfg_attr(feature = "wasm-extras", tsify(type = "string[] | null"))]
    pub first_missing: Option<Diagram>,
}

/// What an answer sets out to give, rightly or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AnswerScope {
    All,
    One,
    Count,
    Nothing,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct SearchSummary {
    /// The queens that it placed, if all were seen.
    pub placed: Option<usize>,
}

/// A cause that the run proves, and where it shows.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
pub struct Finding {
    // Named here, so that the generated type is an intersection. An interface cannot extend a union.
    #[cfg_attr(feature = "wasm-extras", tsify(type = "Cause"))]
    #[serde(flatten)]
    pub cause: Cause,
    pub line: Option<usize>,
    /// The step of the replay.
    pub step: Option<usize>,
}

impl From<Cause> for Finding {
    fn from(cause: Cause) -> Self {
        Self { cause, line: None, step: None }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(tag = "cause", rename_all = "kebab-case")]
pub enum Cause {
    /// A queen was placed on an attacked square, and such a board was kept or counted.
    MissingCheck { square: Square, attacker: Square, along: AttackLine },
    /// A free square was passed over, and the solution `lost` with it.
    TooStrict { square: Square, lost: Vec<Square> },
    /// `variable` still has the `lifted` queen, or `holds` her line's number. That blocks `square`, if one is given.
    MissingUndo { square: Option<Square>, variable: String, lifted: Square, holds: Option<i64> },
    /// `variable` was given `board` itself, and not a copy.
    SharedBoard { variable: String, board: String },
    /// A call ends before its loop has tried every square.
    #[serde(rename_all = "camelCase")]
    StopsEarly { after_solution: bool },
    /// The answer is right, but LeetCode wants another form.
    WrongType { form: WrongForm },
    /// Results of an earlier call are still there.
    KeptState { variable: Option<String> },
    /// The board's rows are one object.
    SharedRows,
    /// The search found the answer, and the program gave none.
    NotReturned { variable: Option<String> },
    /// A solution is reached in this many orders.
    Repeats { orders: usize },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-extras", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum WrongForm {
    RowsAreLists,
    Other,
}
