//! What to tell a student who is placing queens by hand.

use super::completion::{complete, complete_queens};
use crate::board::{Error, Placement, Solution, Square};

/// Where a game stands, and the move to offer as a hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Advice {
    /// The queens are a solution.
    Solved,
    /// The position can be completed.
    Open {
        /// An empty square of `completion`.
        next: Square,
        /// A solution that holds every queen on the board.
        completion: Solution,
    },
    /// The position cannot be completed until the student takes something back.
    DeadEnd {
        /// The newest queen whose removal is enough. Where no single one is, the newest of a set
        /// whose removal is enough, and in which none could stay.
        lift: Square,
    },
    /// The locked queens alone have no completion.
    Impossible,
}

/// Judges a game. `placed` is the student's queens, oldest first; they may attack each other.
///
/// A square named twice counts once, and a locked one stays locked.
///
/// # Errors
/// [`Error::OffBoard`] for the first placed square outside the board.
pub fn advise(locked: &Placement, placed: &[Square]) -> Result<Advice, Error> {
    let size = locked.size();
    let board = Placement::new(size, &[locked.queens(), placed].concat())?;
    let queens = board.queens();
    if let Some(completion) = complete(&board, 0) {
        let next = completion.queens().find(|square| !queens.contains(square));
        return Ok(next.map_or(Advice::Solved, |next| Advice::Open { next, completion }));
    }
    if complete(locked, 0).is_none() {
        return Ok(Advice::Impossible);
    }

    let is_open = |queens: &[Square]| complete_queens(size, queens, 0).is_some();
    let movable = locked.queens().len()..queens.len();
    for index in movable.clone().rev() {
        if is_open(&[&queens[..index], &queens[index + 1..]].concat()) {
            return Ok(Advice::DeadEnd { lift: queens[index] });
        }
    }

    // Replay the game, and leave out each move that would spoil it. Lifting one of those changes
    // nothing for the others, so further hints name them in turn and no queen goes needlessly.
    let mut kept = locked.queens().to_vec();
    let mut spoiler = None;
    for &queen in &queens[movable] {
        kept.push(queen);
        if !is_open(&kept) {
            spoiler = kept.pop();
        }
    }
    Ok(spoiler.map_or(Advice::Impossible, |lift| Advice::DeadEnd { lift }))
}
