/** @param {number} n */
// @52 function totalNQueens(n) {
function solveNQueens(n) {
  /** @type {string[][]} */ // @51
  const boards = []; // @52 let total = 0;
  const board = Array.from({ length: n }, () => Array(n).fill(".")); // @51
  // The column of each queen placed so far, by row.
  /** @type {number[]} */
  const columns = [];

  // Tests a square against each queen above it.
  /** @param {number} row @param {number} col */
  function isFree(row, col) {
    for (const [r, c] of columns.entries()) {
      // Same column, or same diagonal?
      if (c === col || Math.abs(c - col) === row - r) return false;
    }
    return true;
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
      if (!isFree(row, col)) continue; // @test
      // Place the queen.
      columns.push(col); // @place
      board[row][col] = "Q"; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back.
      board[row][col] = "."; // @undo @51
      columns.pop(); // @undo
    }
  }

  // Start at the top row.
  search(0); // @start
  return boards; // @52 return total;
}
