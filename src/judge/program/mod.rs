//! Reads the snapshots of a student's program as a search, and judges the run.
//!
//! The languages only record; all that is known about queens is here, in these steps:
//!
//! 1. `answer` judges the `content` of what was returned or printed. The verdict rests on that alone.
//! 2. `follow` tries each `reading` of each variable of a `recording`, and keeps the best `search`.
//! 3. `cause` looks for the step that made a wrong answer, among the `passes` and the `ledger`s.
//! 4. `replay` lays the search out as steps.
//!
//! The functions take and give JSON, whose shapes are in `www/runner`. They serve that folder, and are no part of
//! the crate's interface.
#![doc(hidden)]

mod answer;
mod attack_line;
mod board_reader;
mod cause;
mod content;
mod data;
mod explain;
mod follow;
mod layout;
mod pasted;
mod recording;
mod replay;
mod search;
mod skipped;
mod steps;
mod tracker;

use answer::{Status, Submission};
use board_reader::BoardReader;
use content::MAX_COUNTED;
use explain::Judged;
use follow::Run;
use recording::Recording;
use serde::Deserialize;
use serde_json::Result;

use crate::board::Size;

/// A recording's JSON, and its size.
#[derive(Deserialize)]
struct Recorded {
    n: usize,
    recording: String,
}

impl Recorded {
    fn parse(&self) -> Option<(Recording, Size)> {
        Some((Recording::parse(&self.recording)?, Size::new(self.n).ok().filter(|size| size.get() > 0)?))
    }
}

fn as_run((recording, size): &(Recording, Size)) -> Run<'_> {
    (recording, *size)
}

/// Judges one execution's answer.
///
/// # Errors
/// Where the JSON has another shape; so too below.
pub fn assess(submission: &str) -> Result<String> {
    serde_json::to_string(&serde_json::from_str::<Submission>(submission)?.assess())
}

/// How well a recording reads as a search, to choose among recursive functions. 0 is not at all.
pub fn score(recorded: &str) -> Result<usize> {
    let parsed = serde_json::from_str::<Recorded>(recorded)?.parse();
    let Some((recording, size)) = parsed.as_ref().map(as_run) else { return Ok(0) };
    let ranked = follow::rank(&BoardReader::all(recording, size.get()), &[(recording, size)]);
    Ok(ranked.first().map_or(0, |&(_, quality)| quality))
}

/// Judges an answer, follows its search, and names the cause of a wrong one where the run proves it.
pub fn explain(request: &str) -> Result<String> {
    #[derive(Deserialize)]
    struct Request {
        submission: Submission,
        failed: bool,
        run: Option<Recorded>,
        sample: Option<Recorded>,
        variable: Option<String>,
    }
    let Request { submission, failed, run, sample, variable } = serde_json::from_str(request)?;
    let [run, sample] = [run, sample].map(|recorded| recorded?.parse());
    let [run, sample] = [&run, &sample].map(|parsed| parsed.as_ref().map(as_run));
    Judged::new(submission, run, sample, variable.as_deref()).to_json(!failed)
}

/// The same for a text with printed snapshots: at the first size that is wrong, or else the last. `null` if the
/// text has none.
pub fn explain_pasted(text: &str) -> Result<String> {
    let mut sections = pasted::sections(text);
    sections.retain(|section| (1..=MAX_COUNTED).contains(&section.n));
    let richest = sections.iter().max_by_key(|section| section.recording.calls.len());
    let mut chosen = None;
    for section in &sections {
        let sample = richest.filter(|other| other.n != section.n);
        let sample = sample.and_then(|other| Some((&other.recording, Size::new(other.n).ok()?)));
        chosen = Judged::pasted(section, sample);
        if chosen.as_ref().is_some_and(|judged| judged.assessment.standing == Status::Wrong) {
            break;
        }
    }
    chosen.map_or(Ok("null".into()), |judged| judged.to_json(true))
}
