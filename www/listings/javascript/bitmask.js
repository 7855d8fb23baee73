/** @param {number} n */
// @52 function totalNQueens(n) {
function solveNQueens(n) {
  /** @type {string[][]} */ // @51
  const boards = []; // @52 let total = 0;
  const board = Array.from({ length: n }, () => Array(n).fill(".")); // @51
  // A mask with one bit for each of the n columns.
  const full = (1 << n) - 1;

  // Fills this row and all below it, in every way.
  // The masks hold this row's attacked columns.
  /** @param {number} row @param {number} cols @param {number} right @param {number} left */
  function search(row, cols, right, left) {
    // @52 // Base case: every row has a queen. Count it.
    // Base case: every row has a queen. Store a copy.
    if (row === n) {
      boards.push(board.map((line) => line.join(""))); // @solution @52 total++;
      return;
    }
    // Prune: only unattacked columns are free.
    let free = full & ~(cols | right | left); // @free
    while (free !== 0) {
      // Place: take the lowest free bit.
      const bit = free & -free; // @place
      free ^= bit; // @place
      const col = 31 - Math.clz32(bit); // @place @51
      board[row][col] = "Q"; // @place @51
      // One row down, a diagonal moves over one column.
      const toRight = (right | bit) << 1; // @place
      const toLeft = (left | bit) >> 1; // @place
      // Recurse: fill the rows below.
      search(row + 1, cols | bit, toRight, toLeft); // @call
      // @51
      // Undo: take the queen back.
      board[row][col] = "."; // @undo @52 // Nothing to undo: the masks are unchanged.
    }
  }

  // Start at the top row.
  search(0, 0, 0, 0); // @start
  return boards; // @52 return total;
}
