use super::Marks;
use crate::board::{Size, Solution, Square};

/// Every solution, in order, by the teaching algorithm. It is meant to be read, and is slow.
pub fn solve_plainly(size: Size) -> Vec<Solution> {
    let mut solutions = Vec::new();
    search(size, &mut Marks::new(size), &mut Vec::new(), &mut solutions);
    solutions
}

fn search(size: Size, marks: &mut Marks, columns: &mut Vec<u8>, solutions: &mut Vec<Solution>) {
    let row = columns.len();
    if row == size.get() {
        solutions.push(Solution::new_unchecked(size, columns));
        return;
    }
    for column in 0..size.get() {
        let square = Square::new(row, column);
        if !marks.is_marked(square) {
            let saved = marks.clone();
            marks.place(square);
            columns.push(column as u8);
            search(size, marks, columns, solutions);
            columns.pop();
            *marks = saved;
        }
    }
}
