/** For languages that do not run here: the line that makes a program print its own snapshots. */

const CPP_START = `std::cout << "@queens n=" << n << " row=" << row << " [";`;
const CPP_END = `std::cout << "]\\n";`;

/** Each argument is a Java expression. @param {string} n @param {string} row @param {string} board an array */
export const javaPrintLine = (n, row, board) =>
  `System.out.println("@queens n=" + ${n} + " row=" + ${row} + " " + java.util.Arrays.deepToString(new Object[] {${board}}).replaceAll("^.|.$", ""));`;

/**
 * Each goes first in the recursive function, with the student's names for `n`, `row` and `board`.
 * @type {{ language: "cpp" | "java", board: "grid" | "columns" | "any", code: string }[]}
 */
export const PRINT_LINES = [
  {
    language: "cpp",
    board: "grid",
    code: `${CPP_START} for (int i = 0; i < n; i++) { std::cout << '['; for (int j = 0; j < n; j++) std::cout << board[i][j] << ','; std::cout << "],"; } ${CPP_END}`,
  },
  {
    language: "cpp",
    board: "columns",
    code: `${CPP_START} for (int i = 0; i < row; i++) std::cout << board[i] << ','; ${CPP_END}`,
  },
  { language: "java", board: "any", code: javaPrintLine("n", "row", "board") },
];

/** Whether a text holds what those lines print. @param {string} text */
export const hasSnapshots = (text) => /@queens n=\d+ row=-?\d+ /.test(text);
