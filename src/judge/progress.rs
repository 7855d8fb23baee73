//! Leaves out the boards that a search printed on its way to an answer.
//!
//! An unfinished board is not excused by itself, since a wrong program may give one as a solution. The text must show
//! a search at work: boards that grow from one to the next.

use super::answer::Answer;
use crate::board::Diagram;
use crate::read::Format;

/// Removes the boards that are steps of a search, and says how many there were.
pub(super) fn remove_boards(answer: &mut Answer, n: usize, expected: usize) -> usize {
    remove_cleared_board(answer, n) + remove_steps(answer, n, expected)
}

/// A program may end by showing its working board, which is empty again. In a list of solutions, that is a fault.
fn remove_cleared_board(answer: &mut Answer, n: usize) -> usize {
    let output = &mut answer.output;
    let queens = |&[_, index]: &[u32; 2]| {
        let board = &output.distinct[index as usize];
        (board.n() == n).then(|| board.queens().count())
    };
    let is_cleared = output.format != Some(Format::Strings)
        && matches!(&output.places[..], [.., before, last] if queens(before) == Some(n) && queens(last) == Some(0));
    usize::from(is_cleared && output.places.pop().is_some())
}

fn remove_steps(answer: &mut Answer, n: usize, expected: usize) -> usize {
    let output = &answer.output;
    let boards = || output.boards().map(|(_, board)| board);
    let pairs = || boards().zip(boards().skip(1));
    let is_unfinished = |board: &Diagram| board.n() == n && board.queens().count() < n;
    // An empty board may be shown before the search starts, but not as an item of the list of solutions.
    let is_a_start =
        |board: &Diagram| board.queens().next().is_some() || output.format != Some(Format::Strings);
    let grows =
        pairs().any(|(board, next)| is_unfinished(board) && is_a_start(board) && extends(next, board));
    // A list of columns that is overwritten in place looks full all the time, and changes in one row at each step.
    let has_right_total = answer.gives_total(expected);
    let is_overwritten = has_right_total
        && output.places.len() > expected.max(n)
        && pairs().all(|(board, next)| rows_changed(board, next) <= 1)
        && pairs().any(|(board, next)| board != next);
    if !grows && !is_overwritten {
        return 0;
    }

    let first = boards().take(1).map(|board| is_overwritten || is_unfinished(board));
    let later = pairs()
        .map(|(before, board)| is_overwritten || is_unfinished(board) || rows_changed(before, board) == 1);
    let mut is_step: Vec<bool> = first.chain(later).collect();
    let has_other_answer = has_right_total || is_step.contains(&false);
    if !has_other_answer {
        // The full boards among the steps are then all that the program gives.
        is_step = boards().map(is_unfinished).collect();
    }
    let before = answer.output.places.len();
    let mut is_step = is_step.into_iter();
    answer.output.places.retain(|_| is_step.next() == Some(false));
    before - answer.output.places.len()
}

/// Whether a board has all the queens of another, and more.
fn extends(board: &Diagram, start: &Diagram) -> bool {
    board.n() == start.n()
        && board != start
        && start.masks().iter().zip(board.masks()).all(|(old, new)| old & !new == 0)
}

fn rows_changed(board: &Diagram, next: &Diagram) -> usize {
    if board.n() != next.n() {
        return usize::MAX;
    }
    board.masks().iter().zip(next.masks()).filter(|(old, new)| old != new).count()
}

/// The text with the lines blanked that show a list of columns as it grows: `[]`, `[1]`, `[1, 3]`. The reader would
/// take them for damaged small boards. `None` if no list grows. Without `n`, the longest list is taken as full.
pub(super) fn blank_growing_lists(text: &str, n: Option<usize>) -> Option<String> {
    let lists = || text.lines().filter_map(only_list);
    let full = n.or_else(|| lists().map(|list| list.len()).max())?;
    let gains_one = |(list, next): (Vec<&str>, Vec<&str>)| {
        list.len() < full && next.len() == list.len() + 1 && next.starts_with(&list)
    };
    let is_growing = |line: &str| only_list(line).is_some_and(|list| list.len() < full);
    let blanked =
        || text.lines().map(|line| if is_growing(line) { "" } else { line }).collect::<Vec<_>>().join("\n");
    lists().zip(lists().skip(1)).any(gains_one).then(blanked)
}

/// The text with the lines blanked that each show a square as the search visits it: `1 3`, or `(1, 3)`. `None` unless
/// their rows move as a search does: down by one at a time, and back by any number, but not just from board to board.
pub(super) fn blank_visited_squares(text: &str) -> Option<String> {
    let squares: Vec<_> = text.lines().filter_map(only_square).collect();
    let steps = |axis: usize| squares.windows(2).map(move |pair| (pair[0][axis], pair[1][axis]));
    let is_search = |axis: usize| {
        let top = squares.iter().map(|square| square[axis]).min();
        let backtracks = |(row, next): (u8, u8)| next == row || (next < row && Some(next) != top);
        steps(axis).all(|(row, next)| next.saturating_sub(row) <= 1) && steps(axis).any(backtracks)
    };
    let blanked = || text.lines().map(|line| if only_square(line).is_some() { "" } else { line });
    (is_search(0) || is_search(1)).then(|| blanked().collect::<Vec<_>>().join("\n"))
}

/// The text with the lines blanked that show an array of columns which is longer than n, as it is overwritten. `None`
/// unless most of those lines differ from the one before in a single place.
pub(super) fn blank_working_array(text: &str, n: usize) -> Option<String> {
    let arrays = || text.lines().filter_map(only_list).filter(|list| list.len() > n);
    let changes = || {
        arrays().zip(arrays().skip(1)).map(|(old, new)| old.iter().zip(&new).filter(|(a, b)| a != b).count())
    };
    let is_array = |line: &str| only_list(line).is_some_and(|list| list.len() > n);
    let blanked =
        || text.lines().map(|line| if is_array(line) { "" } else { line }).collect::<Vec<_>>().join("\n");
    (2 * changes().filter(|&places| places == 1).count() > changes().count()).then(blanked)
}

/// A line that holds two small numbers, and nothing else.
fn only_square(line: &str) -> Option<[u8; 2]> {
    let mut words = line.split([' ', '\t', ',', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let square = [words.next()?.parse().ok()?, words.next()?.parse().ok()?];
    words.next().is_none().then_some(square)
}

/// The numbers of a line's only list in square brackets.
fn only_list(line: &str) -> Option<Vec<&str>> {
    let (inside, after) = line.split_once('[')?.1.split_once(']')?;
    let items: Vec<_> = inside.split([',', ' ']).filter(|item| !item.is_empty()).collect();
    (!after.contains('[') && items.iter().all(|item| item.parse::<u8>().is_ok())).then_some(items)
}
