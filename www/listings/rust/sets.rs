use std::collections::HashSet;

#[derive(Default)]
struct Queens {
    n: usize,
    boards: Vec<Vec<String>>, // @52 total: i32,
    board: Vec<Vec<char>>,    // @51

    // The lines in use. A diagonal is named by
    // row + col if it rises, or row - col if it falls.
    columns: HashSet<usize>,
    sums: HashSet<usize>,
    diffs: HashSet<i32>,
}

impl Queens {
    // Fills this row and all below it, in every way.
    fn search(&mut self, row: usize) {
        // @52 // Base case: every row has a queen. Count it.
        // Base case: every row has a queen. Store a copy.
        if row == self.n {
            let rows = self.board.iter().map(String::from_iter); // @solution @51
            self.boards.push(rows.collect()); // @solution @52 self.total += 1;
            return;
        }
        // Try each column of this row.
        for col in 0..self.n {
            let sum = row + col;
            let diff = row as i32 - col as i32;
            // Prune: skip a square on a line that is in use.
            // @test @column
            if self.columns.contains(&col) {
                continue;
            }
            // @test @antidiagonal
            if self.sums.contains(&sum) {
                continue;
            }
            // @test @diagonal
            if self.diffs.contains(&diff) {
                continue;
            }
            // Place the queen, and claim its three lines.
            self.columns.insert(col); // @place
            self.sums.insert(sum); // @place
            self.diffs.insert(diff); // @place
            self.board[row][col] = 'Q'; // @place @51

            // Recurse: fill the rows below.
            self.search(row + 1); // @call

            // Undo: take the queen back, and free its lines.
            self.board[row][col] = '.'; // @undo @51
            self.columns.remove(&col); // @undo
            self.sums.remove(&sum); // @undo
            self.diffs.remove(&diff); // @undo
        }
    }
}

impl Solution {
    // @52 pub fn total_n_queens(n: i32) -> i32 {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut queens = Queens { n, ..Queens::default() };
        queens.board = vec![vec!['.'; n]; n]; // @51

        // Start at the top row.
        queens.search(0); // @start
        queens.boards // @52 queens.total
    }
}
