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

fn search(marks: &mut Marks, row: usize, total: &mut i32) {
    let n = marks.len();
    if row == n {
        *total += 1; // @solution
        return;
    }
    for col in 0..n {
        let free = marks[row][col] == 0; // @test
        if free {
            let saved = marks.clone(); // @place
            mark(marks, row as i32, col as i32); // @place
            search(marks, row + 1, total);
            *marks = saved; // @undo
        }
    }
}

impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let mut marks = vec![vec![0; n as usize]; n as usize];
        let mut total = 0;
        search(&mut marks, 0, &mut total);
        total
    }
}
