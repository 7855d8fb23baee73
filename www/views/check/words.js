import { vocabulary } from "../../i18n/index.js";
import { fault, say, some } from "../../i18n/phrases.js";

const reasons = {
  "ragged-row": fault((p) => `this row has ${some(p.found, "square")}, but the board's other rows have ${p.expected}.`),
  "ragged-list": fault((p) => `this list has ${p.found} columns, but the others have ${p.expected}.`),
  "too-few-rows": fault((p) => `the board that starts here needs ${p.expected} rows, but has ${p.found}.`),
  "too-many-rows": fault((p) => `this row is one too many for a board of ${p.expected} rows.`),
  "too-wide": fault((p) => `this board is ${p.found} squares wide, and at most ${p.max} can be read.`),
  "stray-character": fault(
    (p) => `“${p.found}” has no place in a board. Write Q for a queen and . for an empty square.`,
  ),
  truncated: fault(() => "the output is cut short here. Print every board in full."),
  unclosed: fault(() => "a bracket opens here and never closes. The output may be cut short."),
  "ambiguous-ellipsis": fault(() => "each … may be two dots or three, and the board's width does not settle which."),
  "ambiguous-columns": fault(() => "the columns may count from 0 or from 1. Print the boards as rows of Q and dots."),
  "list-of-squares": fault(() => "a square in this list is off the board, or a queen is missing from it."),
  "column-off-board": fault(
    (p) => `column ${p.found} is off the board, whose columns run from ${p.first} to ${p.last}.`,
  ),
};

export const en = {
  intro: "Paste your program's output to check it.",
  yourOutput: "Your program's output",
  placeholder: "Paste here, or drop a file",
  openFile: "Open a file",
  example: "Try an example",
  textCut: "Only the start of this long text is shown. All of it is checked.",
  findings: "Findings",
  helpTitle: "Print the boards in any of these ways",
  // No sample is part of a solution for its size, so that an exercise can show them.
  forms: [
    ["Strings", '["Q..", "..Q", ".Q."]'],
    ["Grids", ". Q .   or   0 1 0"],
    ["Columns", "[0, 2, 1]   or   1 3 2"],
    ["Squares", "(0, 0) (1, 2) (2, 1)"],
  ],
  help: "Any order will do, up to n = 12. Headings and totals are skipped. The checking is done on this device.",

  opening: "Opening the file…",
  checking: "Checking…",
  notChecked: "This text could not be checked.",
  showLine: say((line) => `Show line ${line}`),
  noBoards: "No boards were found in this text.",
  looksLike: {
    crash: "This looks like a crash, and holds no boards.",
    code: "This looks like code, not its output.",
  },
  correct: say((n, expected) => `✓ Correct: n = ${n} has ${some(expected, "solution")}, and none is missing.`),
  rightlyNone: say((n) => `✓ Correct: n = ${n} has no solution.`),
  firstAndCount: say(
    (n, read, expected) =>
      `✓ Correct for n = ${n}: the first ${read === "1" ? "solution" : `${read} solutions`}, and the total of ${expected}.`,
  ),
  oneBoard: say(
    (n, missing, expected) =>
      `One valid board for n = ${n}: right, if your task asks for one. If it asks for all, ${missing} of ${expected} ${missing === "1" ? "is" : "are"} missing.`,
  ),
  rightCount: say((n, count) => `${count} is the right count for n = ${n}, as LeetCode 52 asks.`),
  countOnly: say((n, count) => `${count} is the right count for n = ${n}, but the task asks for the boards.`),
  wrongCount: say((n, count, expected) => `Not right yet: n = ${n} has ${some(expected, "solution")}, not ${count}.`),
  wrongTotal: say(
    (n, count, expected) =>
      `Not right yet for n = ${n}: the boards are right, but their total is ${expected}, not ${count}.`,
  ),
  rightForOther: say((n, other) => `Not right for n = ${n}: this is the answer for n = ${other}.`),
  checkFor: say((n) => `Check it for n = ${n}`),
  wrong: say((n, faults) => `Not right yet for n = ${n}: ${faults}.`),
  /** @type {(faults: string[]) => string} */
  allOf: (faults) => new Intl.ListFormat("en").format(faults),
  invalidBoards: say((count) => some(count, "invalid board")),
  wrongSizeBoards: say((count) => `${some(count, "board")} of the wrong size`),
  repeatedBoards: say((count) => some(count, "repeated board")),
  missingBoards: say((count, expected) => `${count} of ${some(expected, "solution")} missing`),

  runItHere: "Code runs Python and JavaScript, and shows the search on the board.",
  runItYourself: "Run your program, and paste what it prints.",
  moveToCode: "Move it to Code",

  isRecord: "These lines record a search.",
  replay: "Replay the search",
  readTheError: "The program stopped before it printed an answer. Its message should name the line that failed.",
  alsoCrashed: "The text also holds an error message, so the program may not have finished.",
  doubtfulTotal: say(
    (count) => `The boards are right. If the ${count} after them is meant as their total, it is wrong.`,
  ),
  likelyCause: "Likely cause",
  patterns: {
    "all-empty":
      "Every board is empty. The program probably stores the one board that it works on, and later clears it. Store a copy.",
    "all-same":
      "Every board is the same. The program probably stores the one board or list that it works on, and later changes it. Store a copy.",
    "pile-up": "Each board keeps all the queens of the one before. Lift each queen again after the recursive call.",
    "mirrors-missing":
      "The missing boards are the mirror images of yours. If you search only half of the first row, add each board's mirror image.",
    "one-of-each-class":
      "The missing boards are turns and reflections of yours. They count as solutions of their own, so keep them all.",
    "rows-are-lists":
      "Each row is a list of characters, and LeetCode wants a string. Join each row before you store it.",
  },
  directions: {
    row: "Every clash lies along a row. Look at the test for a queen in the same row.",
    column: "Every clash lies along a column. Look at the test for a queen in the same column.",
    falling:
      "Every clash lies along a ↘ diagonal, where row − column stays the same. Look at the test for that direction.",
    rising:
      "Every clash lies along a ↙ diagonal, where row + column stays the same. Look at the test for that direction.",
    diagonals: "Every clash lies along a diagonal, in both directions. Look at the tests for the diagonals.",
  },
  firstColumnMissing: say(
    (column) =>
      `The missing boards are exactly those whose first queen is in column ${column}. Look at the bounds of the loop over the first row.`,
  ),

  readBoards: say((count, format) => `Read ${some(count, "board")} as ${format}.`),
  readAs: {
    strings: "lists of strings",
    grid: "grids",
    "cell-lists": "lists of characters",
    "numbered-grid": "grids with numbered rows",
    columns: "lists of columns",
    "numbered-columns": "a numbered table of columns",
    digits: "columns without spaces",
    pairs: "pairs of row and column",
    chess: "chess notation",
    count: "Read a count, and no boards.",
    nothing: "Read as saying that there is no solution.",
  },
  ignoredBoards: say((count) => `Left out ${some(count, "board")} printed during the search.`),
  couldAlsoBe: say((format) => `The text could as well be ${format}; rows of Q and dots leave no doubt.`),
  skippedLine: say((line) => `Skipped line\u00a0${line}.`),
  skippedLines: say((lines) => `Skipped lines ${lines}${String(lines).endsWith("…") ? "" : "."}`),
  comma: ", ",
  betweenSentences: " ",

  faults: { invalid: "Invalid", duplicates: "Repeated", missing: "Missing" },
  shownOf: say((shown, total) => (shown === total ? `${total}` : `the first ${shown} of ${total}`)),
  boardAt: say((board, line) => `Board ${board}, line ${line}: `),
  clash: say((square, other) => `${square} attacks ${other}.`),
  wrongSize: say((size, n) => `it is ${size} × ${size}, not ${n} × ${n}.`),
  emptyRow: say((row) => `row ${row} has no queen.`),
  tooFewQueens: say((queens, n) => `it has ${queens} of ${some(n, "queen")}.`),
  repeats: say((first) => `the same as board ${first}.`),

  errors: {
    unreadable: fault(
      (p) => `Line ${p.line}: ${reasons[/** @type {keyof typeof reasons} */ (p.reason.kind)](p.reason)}`,
    ),
    "text-too-large": fault(() => "That is over the limit of 16 MB."),
    "too-large-to-check": fault((p) => `These boards have n = ${p.value}, and checking goes up to n = ${p.max}.`),
    "not-text": fault(() => "That file is not text. Save what your program prints as a text file."),
    "empty-file": fault(() => "That file is empty."),
    folder: fault(() => "That is a folder. Drop one text file."),
    "several-files": fault(() => "Drop one file at a time."),
    "file-unreadable": fault(() => "That file could not be opened."),
  },
  reasons,
};

export const wordsOf = vocabulary("check", en);
