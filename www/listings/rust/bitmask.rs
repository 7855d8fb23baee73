#[derive(Default)]
struct Queens {
    n: usize,
    boards: Vec<Vec<String>>, // @52 total: i32,
    board: Vec<Vec<char>>,    // @51
    full: i32,
}

impl Queens {
    // Fills this row and all below it, in every way.
    // The masks hold this row's attacked columns.
    fn search(&mut self, row: usize, cols: i32, right: i32, left: i32) {
        // @52 // Base case: every row has a queen. Count it.
        // Base case: every row has a queen. Store a copy.
        if row == self.n {
            let rows = self.board.iter().map(String::from_iter); // @solution @51
            self.boards.push(rows.collect()); // @solution @52 self.total += 1;
            return;
        }
        // Prune: only unattacked columns are free.
        let mut free = self.full & !(cols | right | left); // @free
        while free != 0 {
            // Place: take the lowest free bit.
            let bit = free & -free; // @place
            free ^= bit; // @place
            let col = bit.trailing_zeros() as usize; // @place @51
            self.board[row][col] = 'Q'; // @place @51

            // One row down, a diagonal moves over one column.
            let to_right = (right | bit) << 1; // @place
            let to_left = (left | bit) >> 1; // @place

            // Recurse: fill the rows below.
            self.search(row + 1, cols | bit, to_right, to_left); // @call

            // @51
            // Undo: take the queen back.
            self.board[row][col] = '.'; // @undo @52 // Nothing to undo: the masks are unchanged.
        }
    }
}

impl Solution {
    // @52 pub fn total_n_queens(n: i32) -> i32 {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut queens = Queens { n, ..Queens::default() };
        queens.board = vec![vec!['.'; n]; n]; // @51

        // A mask with one bit for each of the n columns.
        queens.full = (1 << n) - 1;
        // Start at the top row.
        queens.search(0, 0, 0, 0); // @start
        queens.boards // @52 queens.total
    }
}
