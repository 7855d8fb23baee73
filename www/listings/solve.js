/** @param {number} n */
function solveNQueens(n) {
  let marks = Array.from({ length: n }, () => Array(n).fill(0));
  /** @type {string[]} */
  const board = [];
  /** @type {string[][]} */
  const boards = [];

  /** @param {number} row @param {number} col */
  function mark(row, col) {
    marks[row][col] = 1;
    for (const dr of [-1, 0, 1]) {
      for (const dc of [-1, 0, 1]) {
        let [r, c] = [row + dr, col + dc];
        while ((dr || dc) && 0 <= r && r < n && 0 <= c && c < n) {
          marks[r][c] = 1;
          [r, c] = [r + dr, c + dc];
        }
      }
    }
  }

  /** @param {number} row */
  function search(row) {
    if (row === n) {
      boards.push([...board]); // @solution
      return;
    }
    for (let col = 0; col < n; col++) {
      const free = marks[row][col] === 0; // @test
      if (!free) continue; // @test
      const saved = marks.map((line) => [...line]); // @place
      mark(row, col); // @place
      board[row] = "Q".padStart(col + 1, ".").padEnd(n, "."); // @place
      search(row + 1);
      marks = saved; // @undo
    }
  }

  search(0);
  return boards;
}
