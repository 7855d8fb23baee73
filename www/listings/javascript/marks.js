/** @param {number} n */
// @52 function totalNQueens(n) {
function solveNQueens(n) {
  /** @type {string[][]} */ // @51
  const boards = []; // @52 let total = 0;
  const board = Array.from({ length: n }, () => Array(n).fill(".")); // @51
  // 1 on each square that a queen holds or attacks.
  let marks = Array.from({ length: n }, () => Array(n).fill(0));

  // Marks a queen's square and its eight directions.
  /** @param {number} row @param {number} col */
  function mark(row, col) {
    marks[row][col] = 1;
    for (const dr of [-1, 0, 1]) {
      for (const dc of [-1, 0, 1]) {
        if (dr === 0 && dc === 0) continue;
        let r = row + dr;
        let c = col + dc;
        while (0 <= r && r < n && 0 <= c && c < n) {
          marks[r][c] = 1;
          r += dr;
          c += dc;
        }
      }
    }
  }

  // Fills this row and all below it, in every way.
  /** @param {number} row */
  function search(row) {
    // @52 // Base case: every row has a queen. Count it.
    // Base case: every row has a queen. Store a copy.
    if (row === n) {
      boards.push(board.map((line) => line.join(""))); // @solution @52 total++;
      return;
    }
    // Try each column of this row.
    for (let col = 0; col < n; col++) {
      // Prune: skip a square that is attacked.
      if (marks[row][col] === 1) continue; // @test
      // Place: save the marks, then add this queen's.
      const saved = marks.map((line) => [...line]); // @place
      mark(row, col); // @place
      board[row][col] = "Q"; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back, restore the marks.
      board[row][col] = "."; // @undo @51
      marks = saved; // @undo
    }
  }

  // Start at the top row.
  search(0); // @start
  return boards; // @52 return total;
}
