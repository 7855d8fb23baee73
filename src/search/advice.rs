//! What to tell a student who is placing queens by hand.

use std::task::{Poll, ready};

use super::budget::{Budget, finish};
use super::completion::Completion;
use crate::board::{Error, Placement, Size, Solution, Square};
use crate::count::position::ANYWHERE;

/// The state of a game, and the move to offer as a hint.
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
        /// The queen to remove: the newest one whose removal makes the position solvable. If no single one does,
        /// the newest of a minimal set that does.
        lift: Square,
    },
    /// The locked queens alone have no completion.
    Impossible,
}

/// Gives advice on a game. `placed` is the student's queens, oldest first; they may attack each other.
///
/// A square named twice counts once, and a locked one stays locked.
///
/// # Errors
/// [`Error::OffBoard`] for the first placed square outside the board.
pub fn advise(locked: &Placement, placed: &[Square]) -> Result<Advice, Error> {
    let mut adviser = Adviser::new(locked, placed)?;
    Ok(finish(|budget| adviser.advance(budget)))
}

/// The work of [`advise`], which can run in slices.
pub(crate) struct Adviser {
    /// The locked queens, and then the student's.
    board: Placement,
    locked: usize,
    cache: CompletionCache,
}

impl Adviser {
    pub fn new(locked: &Placement, placed: &[Square]) -> Result<Self, Error> {
        let board = Placement::new(locked.size(), &[locked.queens(), placed].concat())?;
        let cache = CompletionCache { size: locked.size(), known: Vec::new(), unfinished: None };
        Ok(Self { board, locked: locked.queens().len(), cache })
    }

    /// Each call starts again from the top. Finished searches are cached, so it soon reaches the unfinished one.
    pub fn advance(&mut self, budget: &mut Budget) -> Poll<Advice> {
        let mut complete = |queens: &[Square]| self.cache.complete(queens, budget);
        let queens = self.board.queens();
        if let Some(completion) = ready!(complete(queens)) {
            let next = completion.queens().find(|square| !queens.contains(square));
            return Poll::Ready(next.map_or(Advice::Solved, |next| Advice::Open { next, completion }));
        }
        let (locked, movable) = queens.split_at(self.locked);
        if ready!(complete(locked)).is_none() {
            return Poll::Ready(Advice::Impossible);
        }

        for &lift in movable.iter().rev() {
            let others: Vec<_> = queens.iter().copied().filter(|&queen| queen != lift).collect();
            if ready!(complete(&others)).is_some() {
                return Poll::Ready(Advice::DeadEnd { lift });
            }
        }

        // Replay the game, and leave out each move that would make it unsolvable. Removing one of those queens does
        // not affect the others, so later hints name them in turn, and no queen is removed needlessly.
        let mut kept = locked.to_vec();
        let mut last_bad_move = None;
        for &queen in movable {
            kept.push(queen);
            if ready!(complete(&kept)).is_none() {
                last_bad_move = kept.pop();
            }
        }
        Poll::Ready(last_bad_move.map_or(Advice::Impossible, |lift| Advice::DeadEnd { lift }))
    }
}

/// The completions found so far, and the search for the next.
struct CompletionCache {
    size: Size,
    known: Vec<(Vec<Square>, Option<Solution>)>,
    unfinished: Option<Completion>,
}

impl CompletionCache {
    /// After `Pending`, the next call that misses the cache must have the same queens.
    fn complete(&mut self, queens: &[Square], budget: &mut Budget) -> Poll<Option<Solution>> {
        if let Some((_, answer)) = self.known.iter().find(|(known, _)| known == queens) {
            return Poll::Ready(*answer);
        }
        let plan = || Completion::new(self.size, queens, ANYWHERE, 0);
        let answer = ready!(self.unfinished.get_or_insert_with(plan).advance(budget));
        self.unfinished = None;
        self.known.push((queens.to_vec(), answer));
        Poll::Ready(answer)
    }
}

#[test]
fn advice_is_the_same_in_the_smallest_slices() {
    let game = [(0, 0), (1, 2), (2, 4), (3, 1), (4, 3), (5, 8), (6, 10), (7, 12), (8, 5), (9, 7)];
    let game = game.map(|(row, column)| Square::new(row, column));
    for (n, locked) in [(13, 0), (14, 2), (15, 9), (20, 0), (32, 5)] {
        let (locked, placed) = game.split_at(locked);
        let locked = Placement::new(Size::new(n).unwrap(), locked).unwrap();
        let mut adviser = Adviser::new(&locked, placed).unwrap();
        let mut slices = 0;
        let sliced = finish(|_| {
            slices += 1;
            adviser.advance(&mut Budget::new(0))
        });
        assert_eq!(Ok(sliced), advise(&locked, placed));
        assert!(slices > 1, "n = {n}");
    }
}
