#[derive(Default)]
struct Queens {
    n: usize,
    boards: Vec<Vec<String>>, // @52 total: i32,
    board: Vec<Vec<char>>,    // @51

    // 1 on each square that a queen holds or attacks.
    marks: Vec<Vec<u8>>,
}

impl Queens {
    // Marks a queen's square and its eight directions.
    fn mark(&mut self, row: i32, col: i32) {
        let inside = 0..self.n as i32;
        self.marks[row as usize][col as usize] = 1;
        for dr in -1..=1 {
            for dc in -1..=1 {
                if (dr, dc) == (0, 0) {
                    continue;
                }
                let (mut r, mut c) = (row + dr, col + dc);
                while inside.contains(&r) && inside.contains(&c) {
                    self.marks[r as usize][c as usize] = 1;
                    (r, c) = (r + dr, c + dc);
                }
            }
        }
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
            if self.marks[row][col] == 1 {
                continue;
            }
            // Place: save the marks, then add this queen's.
            let saved = self.marks.clone(); // @place
            self.mark(row as i32, col as i32); // @place
            self.board[row][col] = 'Q'; // @place @51

            // Recurse: fill the rows below.
            self.search(row + 1); // @call

            // Undo: take the queen back, restore the marks.
            self.board[row][col] = '.'; // @undo @51
            self.marks = saved; // @undo
        }
    }
}

impl Solution {
    // @52 pub fn total_n_queens(n: i32) -> i32 {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut queens = Queens { n, ..Queens::default() };
        queens.board = vec![vec!['.'; n]; n]; // @51
        queens.marks = vec![vec![0; n]; n];
        // Start at the top row.
        queens.search(0); // @start
        queens.boards // @52 queens.total
    }
}
