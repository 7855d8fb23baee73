/** The lesson's own search, with switches for the mistakes that it shows. Its pictures and its table come from here. */

/**
 * @param {number} n
 * @param {object} [options]
 * @param {boolean} [options.restoresMarks]
 * @param {boolean} [options.erasesQueen]
 * @param {boolean} [options.copiesBoard]
 * @param {(columns: number[], isFree: boolean) => void} [options.onTry] gets the path to each square that is tried
 * @returns {{ solutions: boolean[][][], board: boolean[][] }} what was stored, and the board at the end
 */
export function runSearch(n, { restoresMarks = true, erasesQueen = true, copiesBoard = true, onTry } = {}) {
  const board = Array.from({ length: n }, () => Array(n).fill(false));
  /** The queens whose marks are in the matrix. @type {[number, number][]} */
  const marking = [];
  /** @type {boolean[][][]} */
  const solutions = [];

  /** @param {number[]} columns */
  function search(columns) {
    const row = columns.length;
    if (row === n) {
      solutions.push(copiesBoard ? structuredClone(board) : board);
      return;
    }
    for (let col = 0; col < n; col++) {
      const isFree = !marking.some(([r, c]) => r === row || c === col || Math.abs(r - row) === Math.abs(c - col));
      onTry?.([...columns, col], isFree);
      if (!isFree) continue;
      marking.push([row, col]);
      board[row][col] = true;
      search([...columns, col]);
      if (erasesQueen) board[row][col] = false;
      if (restoresMarks) marking.pop();
    }
  }

  search([]);
  return { solutions, board };
}
