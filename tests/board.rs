//! The vocabulary, and the teaching algorithm that the other tests trust.

mod common;

use common::{published, size};
use nqueens::Error;
use nqueens::board::{Diagram, Placement, Size, Solution, Square, Symmetry};
use nqueens::lesson::{Marks, solve_plainly};

#[test]
fn the_teaching_algorithm_finds_the_published_counts_in_order() {
    for n in 0..=9 {
        let all = solve_plainly(size(n));
        assert_eq!(Some(all.len() as u64), published("solutions", n));
        assert!(all.is_sorted());
        assert!(all.iter().all(|found| Solution::new(found.columns()) == Ok(*found)));
    }
}

#[test]
fn symmetries_give_the_published_classes() {
    for n in 1..=9 {
        let all = solve_plainly(size(n));
        let fixed = |turn: Symmetry| all.iter().filter(|found| turn.of(found) == **found).count() as u64;
        let firsts = all.iter().filter(|found| Symmetry::is_first(found)).count() as u64;
        assert_eq!(Some(firsts), published("unique", n));
        assert_eq!(Some(fixed(Symmetry::HalfTurn)), published("half_turn", n));
        assert_eq!(Some(fixed(Symmetry::QuarterTurn)), published("quarter_turn", n));
    }
}

#[test]
fn marks_cover_a_queens_lines() {
    let queen = Placement::new(size(4), &[Square::new(1, 1)]).unwrap();
    assert_eq!(Marks::from(&queen).rows(), [[1, 1, 1, 0], [1, 1, 1, 1], [1, 1, 1, 0], [0, 1, 0, 1]]);
}

#[test]
fn rows_read_back() {
    let rows = [".Q..", "...Q", "Q...", "..Q."];
    let solution = Solution::try_from(&Diagram::from_rows(&rows).unwrap()).unwrap();
    assert_eq!(solution.columns(), [1, 3, 0, 2]);
    assert_eq!(solution.rows(), rows);
}

#[test]
fn unchecked_input_is_refused_with_its_cause() {
    let square = Square::new(0, 4);
    assert_eq!(Size::new(33), Err(Error::OutOfRange { name: "n", value: 33, max: 32 }));
    assert_eq!(Placement::new(size(4), &[square]), Err(Error::OffBoard { square, n: 4 }));
    assert_eq!(Diagram::from_rows(&["Q.", "x."]), Err(Error::InvalidBoard { row: 1, n: 2 }));
    assert_eq!(Solution::new(&[0, 1]), Err(Error::NotASolution { n: 2 }));
    assert_eq!(Solution::new(&[1]), Err(Error::NotASolution { n: 1 }));
}
