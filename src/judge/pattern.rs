//! Finds what all the faults of an answer have in common. Each pattern is the mark of a usual bug,
//! and is claimed only on more evidence than chance would give.

use std::collections::BTreeSet;

use serde::Serialize;

use super::grade::Grade;
use super::{Outcome, Totals};
use crate::board::{Diagram, Size, Solution, Square, Symmetry};
use crate::read::{Format, ParsedOutput};

/// Any one clash has a direction, and two often share theirs.
const CONVINCING_CLASHES: usize = 3;

/// A fact about all the boards of an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// No board has a queen: the program stored its one working board, and then cleared it.
    AllEmpty,
    /// The same, where the working board is not cleared.
    AllSame,
    /// Each board keeps the queens of the one before: none is ever lifted.
    PileUp,
    /// The test for one direction is missing or wrong.
    OneDirection {
        /// Where all the clashes lie.
        direction: Direction,
    },
    /// Half the first row was searched, and the boards were not mirrored.
    MirrorsMissing,
    /// Only the solutions that differ under turns and reflections were kept.
    OneOfEachClass,
    /// Exactly the solutions whose first queen is in this column are missing.
    FirstColumnMissing {
        /// The column, from 0.
        column: usize,
    },
    /// The rows were not joined into strings.
    RowsAreLists,
}

/// The lines along which queens clash.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Direction {
    /// →
    Row,
    /// ↓
    Column,
    /// ↘
    Falling,
    /// ↙
    Rising,
    /// Both of those.
    Diagonals,
}

/// The first pattern that holds.
pub(super) fn find(grade: &Grade) -> Option<Pattern> {
    let (output, totals) = (&grade.answer.output, grade.totals);
    let pattern = match grade.outcome {
        Outcome::Wrong if totals.invalid + totals.duplicates == 0 => {
            among_missing(&grade.found, &grade.missing)
        }
        Outcome::Wrong => among_boards(grade.size, output, totals),
        _ => None,
    };
    pattern.or((output.format == Some(Format::CellLists)).then_some(Pattern::RowsAreLists))
}

fn among_boards(size: Size, output: &ParsedOutput, totals: Totals) -> Option<Pattern> {
    let boards = || output.boards().map(|(_, board)| board);
    let steps = || boards().zip(boards().skip(1));
    let is_of_size = |board: &Diagram| board.n() == size.get();
    if totals.read > 1 && steps().all(|(board, next)| board == next) {
        let board = boards().next().filter(|board| board.n() == 0 || is_of_size(board))?;
        return Some(if board.queens().next().is_none() { Pattern::AllEmpty } else { Pattern::AllSame });
    }
    if totals.wrong_size > 0 {
        return None;
    }
    let is_kept = |(board, next): (&Diagram, &Diagram)| {
        board.masks().iter().zip(next.masks()).all(|(old, new)| old & !new == 0)
    };
    if totals.read > 1 && steps().all(is_kept) && boards().last()?.queens().count() > size.get() {
        return Some(Pattern::PileUp);
    }
    // A missing test lets clashes through, but leaves n queens on every board.
    let written: BTreeSet<_> = output.places.iter().map(|&[_, index]| index as usize).collect();
    let (mut directions, mut clashes) = (BTreeSet::new(), 0);
    for index in written {
        let queens: Vec<_> = output.distinct[index].queens().collect();
        if queens.len() != size.get() {
            return None;
        }
        for clash in Square::clashes(&queens) {
            directions.insert(direction_of(clash));
            clashes += 1;
        }
    }
    let direction = match Vec::from_iter(directions)[..] {
        [only] => only,
        [Direction::Falling, Direction::Rising] => Direction::Diagonals,
        _ => return None,
    };
    (clashes >= CONVINCING_CLASHES).then_some(Pattern::OneDirection { direction })
}

/// The line between two queens in reading order.
const fn direction_of([upper, lower]: [Square; 2]) -> Direction {
    if upper.row == lower.row {
        Direction::Row
    } else if upper.column == lower.column {
        Direction::Column
    } else if upper.column < lower.column {
        Direction::Falling
    } else {
        Direction::Rising
    }
}

fn among_missing(found: &[Solution], missing: &[Solution]) -> Option<Pattern> {
    if found.len() < 2 || missing.len() < 2 {
        return None;
    }
    let is_found = |solution: &Solution| found.binary_search(solution).is_ok();
    let first_column = |solution: &Solution| usize::from(solution.columns()[0]);
    let column = first_column(&missing[0]);
    if missing.iter().all(|lost| first_column(lost) == column)
        && found.iter().all(|kept| first_column(kept) != column)
    {
        return Some(Pattern::FirstColumnMissing { column });
    }
    // An odd board's middle column mirrors onto itself, so half a search finds both images there.
    let is_central = |solution: &Solution| 2 * first_column(solution) + 1 == solution.size().get();
    let is_halved = |solution: &Solution| is_found(solution) != is_found(&Symmetry::Mirror.of(solution));
    if missing.iter().all(is_halved) && found.iter().all(|kept| is_halved(kept) || is_central(kept)) {
        return Some(Pattern::MirrorsMissing);
    }
    let images_found =
        |solution| Symmetry::class(solution).iter().filter(|(_, image)| is_found(image)).count();
    found.iter().chain(missing).all(|solution| images_found(solution) == 1).then_some(Pattern::OneOfEachClass)
}
