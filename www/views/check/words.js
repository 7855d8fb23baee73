import { vocabulary } from "../../i18n/index.js";
import { fault, say, some } from "../../i18n/phrases.js";

const reasons = {
  "ragged-row": fault((p) => `this row has ${some(p.found, "square")}, but the board's other rows have ${p.expected}.`),
  "ragged-list": fault((p) => `this list has ${p.found} columns, but the others have ${p.expected}.`),
  "too-few-rows": fault((p) => `the board that starts here needs ${p.expected} rows, but has ${p.found}.`),
  "too-many-rows": fault((p) => `this row is one too many for a board of ${p.expected} rows.`),
  "too-wide": fault((p) => `this board is ${p.found} squares wide, and at most ${p.max} can be read.`),
  "stray-character": fault(
    (p) => `“${p.found}” cannot be part of a board. Write Q for a queen and . for an empty square.`,
  ),
  truncated: fault(() => "the output is cut short here. Print every board in full."),
  unclosed: fault(() => "a bracket opens here and never closes. The output may be cut short."),
  "ambiguous-ellipsis": fault(() => "“…” could be two dots or three. Paste the output straight from your program."),
  "ambiguous-columns": fault(() => "the columns may count from 0 or from 1. Print the boards as rows of Q and dots."),
  "list-of-squares": fault(() => "a square in this list is off the board, or a queen is missing from it."),
  "column-off-board": fault(
    (p) => `column ${p.found} is off the board, whose columns run from ${p.first} to ${p.last}.`,
  ),
};

export const en = {
  helpTitle: "Print the boards in any of these ways",
  // No sample is part of a solution for its size, so that an exercise can show them.
  forms: [
    ["Strings", '["Q..", "..Q", ".Q."]'],
    ["Grids", ". Q .   or   0 1 0"],
    ["Columns", "[0, 2, 1]   or   1 3 2"],
    ["Squares", "(0, 0) (1, 2) (2, 1)"],
  ],
  help: "The boards may come in any order, for n up to 12. Headings are skipped.",

  checking: "Checking this output…",
  notChecked: "This output could not be read.",
  goToLine: say((line) => `Go to line ${line}`),
  noBoards: "No boards were found in this text.",
  looksLike: {
    crash: "This looks like an error message. It has no boards.",
    code: "This looks like a program, not its output.",
  },
  correct: say(
    (n, expected) =>
      `✓ Correct for n = ${n}: your output has ${expected === "1" ? "the only solution" : `all ${expected} solutions`}.`,
  ),
  rightlyNone: say((n) => `✓ Correct for n = ${n}: there is no solution.`),
  firstAndCount: say(
    (n, read, expected) =>
      `✓ Correct for n = ${n}: the first ${read === "1" ? "solution" : `${read} solutions`}, and the total of ${expected}.`,
  ),
  oneBoard: say(
    (n, missing, expected) =>
      `This is one correct board for n = ${n}. If your task asks for all of them, ${missing} of ${expected} ${missing === "1" ? "is" : "are"} missing.`,
  ),
  rightCount: say((n, count) => `${count} is the correct count for n = ${n}.`),
  countOnly: say((n, count) => `${count} is the correct count for n = ${n}, but the task asks for the boards.`),
  wrongCount: say(
    (n, count, expected) => `Wrong for n = ${n}: your output counts ${count}, and the answer is ${expected}.`,
  ),
  wrongTotal: say(
    (n, count, expected) => `Wrong for n = ${n}: the boards are correct, but their total is ${expected}, not ${count}.`,
  ),
  rightForOther: say((n, other) => `Wrong for n = ${n}: this is the answer for n = ${other}.`),
  checkFor: say((n) => `Check it for n = ${n}`),
  wrong: say((n, faults) => `Wrong for n = ${n}: ${faults}.`),
  /** @type {(faults: string[]) => string} */
  allOf: (faults) => new Intl.ListFormat("en").format(faults),
  invalidBoards: say((count) => some(count, "invalid board")),
  wrongSizeBoards: say((count) => `${some(count, "board")} of the wrong size`),
  repeatedBoards: say((count) => some(count, "repeated board")),
  missingBoards: say((count, expected) => `${count} of ${some(expected, "solution")} missing`),

  runItYourself: "Run your program on your computer, and paste what it prints.",

  fixOutput: "Check what your program prints, and paste all of it again.",
  chooseLanguage: "If this is a program, choose its language under “Read as”.",
  pasteTheProgram: "To find the bug, paste the program itself in place of its output.",
  runFor: say((n) => `Run your program for n = ${n}, and paste that output.`),
  earnsNothing: "Pasted output earns no marks in this exercise. Paste the program, and run it here.",
  readTheError: "Your program stopped before it printed an answer. Look in the message for the line that failed.",
  alsoCrashed: "There is also an error message, so your program may have stopped early. Fix that error first.",
  doubtfulTotal: say(
    (count) => `The boards are correct. If the ${count} after them is their total, check how you count.`,
  ),
  patterns: {
    "all-empty":
      "Every board is empty. Your program probably stores the board itself, and clears it later. Store a copy.",
    "all-same":
      "Every board is the same. Your program probably stores the board itself, and changes it later. Store a copy.",
    "pile-up": "Each board keeps all the queens of the one before. Take each queen back after the recursive call.",
    "mirrors-missing":
      "The missing boards are the mirror images of yours. If you search only half of the first row, add each board's mirror image.",
    "one-of-each-class":
      "The missing boards are rotations and reflections of yours. Each counts as a solution, so keep them all.",
    "rows-are-lists":
      "Each row is a list of characters, and LeetCode wants a string. Join each row before you store it.",
  },
  directions: {
    row: "All the attacks are along a row. Look at your check for the same row.",
    column: "All the attacks are along a column. Look at your check for the same column.",
    falling:
      "All the attacks are along a ↘ diagonal, where row − column stays the same. Look at your check for that diagonal.",
    rising:
      "All the attacks are along a ↙ diagonal, where row + column stays the same. Look at your check for that diagonal.",
    diagonals: "All the attacks are along a diagonal, in both directions. Look at your checks for the diagonals.",
  },
  firstColumnMissing: say(
    (column) => `Every missing board has its first queen in column ${column}. Look at where your loop starts and ends.`,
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
    nothing: "Your output has no solutions.",
  },
  ignoredBoards: say((count) => `Left out ${some(count, "board")} printed during the search.`),
  couldAlsoBe: say((format) => `It could also be read as ${format}. To be sure, print rows of Q and dots.`),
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
    "too-large-to-check": fault((p) => `These boards have n = ${p.value}, and checking goes up to n = ${p.max}.`),
  },
  reasons,
};

export const wordsOf = vocabulary("check", en);
