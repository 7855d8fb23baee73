/** @param {number} n */
// @52 function totalNQueens(n) {
function solveNQueens(n) {
  /** @type {string[][]} */ // @51
  const boards = []; // @52 let total = 0;
  const board = Array.from({ length: n }, () => Array(n).fill(".")); // @51
  // The lines in use. A diagonal is named by
  // row + col if it rises, or row - col if it falls.
  const columns = new Set();
  const sums = new Set();
  const diffs = new Set();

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
      // Prune: skip a square on a line that is in use.
      if (columns.has(col)) continue; // @test @column
      if (sums.has(row + col)) continue; // @test @antidiagonal
      if (diffs.has(row - col)) continue; // @test @diagonal
      // Place the queen, and claim its three lines.
      columns.add(col); // @place
      sums.add(row + col); // @place
      diffs.add(row - col); // @place
      board[row][col] = "Q"; // @place @51
      // Recurse: fill the rows below.
      search(row + 1); // @call
      // Undo: take the queen back, and free its lines.
      board[row][col] = "."; // @undo @51
      columns.delete(col); // @undo
      sums.delete(row + col); // @undo
      diffs.delete(row - col); // @undo
    }
  }

  // Start at the top row.
  search(0); // @start
  return boards; // @52 return total;
}
