#[derive(Default)]
struct Queens {
    n: usize,
    boards: Vec<Vec<String>>, // @52 total: i32,
    board: Vec<Vec<char>>,    // @51

    // The column of each queen placed so far, by row.
    columns: Vec<usize>,
}

impl Queens {
    // Tests a square against each queen above it.
    fn is_free(&self, row: usize, col: usize) -> bool {
        for (r, &c) in self.columns.iter().enumerate() {
            // Same column, or same diagonal?
            if c == col || c.abs_diff(col) == row - r {
                return false;
            }
        }
        true
    }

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
            // Prune: skip a square that is attacked.
            // @test
            if !self.is_free(row, col) {
                continue;
            }
            // Place the queen.
            self.columns.push(col); // @place
            self.board[row][col] = 'Q'; // @place @51

            // Recurse: fill the rows below.
            self.search(row + 1); // @call

            // Undo: take the queen back.
            self.board[row][col] = '.'; // @undo @51
            self.columns.pop(); // @undo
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
