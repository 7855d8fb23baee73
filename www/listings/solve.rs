type Marks = Vec<Vec<u8>>;

fn mark(marks: &mut Marks, row: i32, col: i32) {
    let inside = 0..marks.len() as i32;
    marks[row as usize][col as usize] = 1;
    for dr in -1..=1 {
        for dc in -1..=1 {
            let (mut r, mut c) = (row + dr, col + dc);
            while (dr, dc) != (0, 0) && inside.contains(&r) && inside.contains(&c) {
                marks[r as usize][c as usize] = 1;
                (r, c) = (r + dr, c + dc);
            }
        }
    }
}

fn search(marks: &mut Marks, row: usize, board: &mut Vec<String>, boards: &mut Vec<Vec<String>>) {
    let n = marks.len();
    if row == n {
        boards.push(board.clone()); // @solution
        return;
    }
    for col in 0..n {
        let free = marks[row][col] == 0; // @test
        if free {
            let saved = marks.clone(); // @place
            mark(marks, row as i32, col as i32); // @place
            board.push(".".repeat(col) + "Q" + &".".repeat(n - col - 1)); // @place
            search(marks, row + 1, board, boards);
            board.pop(); // @undo
            *marks = saved; // @undo
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut marks = vec![vec![0; n as usize]; n as usize];
        let mut boards = Vec::new();
        search(&mut marks, 0, &mut Vec::new(), &mut boards);
        boards
    }
}
