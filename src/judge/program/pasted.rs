//! Judges a program that does not run here, from the snapshots that it printed.

use super::assessment::{Assessment, Standing};
use super::data::Data;
use super::judgement::{AnswerScope, Judgement, Program, Verdict};
use super::search::{self, FollowedSearch, RecordedRun};
use super::snapshots::{Section, sections};
use crate::board::{Size, Square};
use crate::judge::grade::MAX_CHECKED;

/// The judgement at the first size that is wrong, or else at the last. `None` if the text has no snapshots.
pub fn grade_snapshots(text: &str) -> Option<Judgement> {
    let sections = sections(text);
    let size_of =
        |section: &Section| Size::at_most(section.n, MAX_CHECKED).ok().filter(|size| size.get() > 0);
    let sized: Vec<_> = sections.iter().filter_map(|section| Some((section, size_of(section)?))).collect();
    let longest = sized.iter().max_by_key(|(section, _)| section.recording.calls.len());
    let mut chosen = None;
    for &(section, size) in &sized {
        let sample =
            longest.filter(|(_, other)| *other != size).map(|(other, size)| (&other.recording, *size));
        if chosen.insert(grade_section(section, size, sample)).verdict == Verdict::Wrong {
            break;
        }
    }
    chosen
}

fn grade_section(section: &Section, size: Size, sample: Option<RecordedRun>) -> Judgement {
    let run = (&section.recording, size);
    let mut assessment = Assessment::new(&Program::PASTED, size, &section.output, None);
    let mut followed = FollowedSearch::new(run, sample, &assessment, None);
    if assessment.summary.scope == AnswerScope::Nothing {
        // Snapshots often come without the answer. The full boards that they show may then stand for it.
        if let Some(boards) = followed.as_ref().and_then(FollowedSearch::evident_answer) {
            let boards = Data::List(boards.iter().map(|queens| as_rows(queens, size.get())).collect());
            assessment = Assessment::new(&Program::PASTED, size, "", Some(&boards));
            followed = FollowedSearch::new(run, sample, &assessment, None);
        } else {
            assessment.standing = Standing::Unread;
        }
    }
    let mut judgement = Judgement::of_answer(Program::PASTED, &assessment);
    judgement.passed.extend(judgement.n.filter(|_| assessment.standing == Standing::Right));
    if let Some(followed) = &followed {
        let proof =
            (assessment.standing == Standing::Wrong).then(|| search::prove(followed, &assessment, &[]));
        search::report(&mut judgement, followed, proof.flatten());
    }
    judgement
}

fn as_rows(queens: &[Square], n: usize) -> Data {
    let cell = |row, column| if queens.contains(&Square::new(row, column)) { 'Q' } else { '.' };
    Data::List((0..n).map(|row| Data::Text((0..n).map(|column| cell(row, column)).collect())).collect())
}
