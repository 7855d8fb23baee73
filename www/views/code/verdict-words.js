/** The words for a program's verdict, for each cause and for each error. */

import { vocabulary } from "../../i18n/index.js";
import { fault, say, some } from "../../i18n/phrases.js";

/** @typedef {number | null} Known A line or a size, where there is one. */

/** @param {string | number} value */
const number = (value) => value.toLocaleString("en");
/** @param {Known} line */
const subject = (line) => (line === null ? "Your program" : `Line ${line}`);
/** @param {Known} n */
const forSize = (n) => (n === null ? "" : ` for n = ${n}`);
/** @param {Known} line */
const onLine = (line) => (line === null ? "" : ` on line ${line}`);

/** @type {Record<string, string>} */
const PYTHON_3 = {
  print: "print(x) in place of print x",
  xrange: "range in place of xrange",
  raw_input: "input in place of raw_input",
  except: "“except Error as e” in place of “except Error, e”",
};

/** The C++ runner names its errors by these codes, and its messages are ready to show. */
const CPP_ERRORS = ["division-by-zero", "null-pointer", "bad-memory", "throw", "assert", "abort", "library"];

export const en = {
  correct: say((n) => `✓ Correct for every n from 1 to ${n}.`),
  correctAt: say((n) => `✓ Correct for n = ${n}. Your program only tries this size.`),
  correctFor: (/** @type {number[]} */ sizes) => `✓ Correct for n = ${sizes.join(", ")}.`,
  oneBoard: "✓ Your program finds one correct board for each n.",
  oneBoardAt: say((n) => `✓ Your program finds one correct board for n = ${n}.`),
  noSearch: "No marks: your program gives the answer without searching for it.",
  wrong: say((n, difference) => `Wrong for n = ${n}: ${difference}.`),
  wrongForm: say((n) => `Almost: the answer for n = ${n} is correct, but it has the wrong type.`),
  syntaxError: (/** @type {Known} */ line) => `There is a mistake${onLine(line)}, so your program cannot start.`,
  python2: "This is Python 2, and this page runs Python 3.",
  error: (/** @type {Known} */ n, /** @type {Known} */ line) => `Error${onLine(line)}${forSize(n)}.`,
  outOfTime: (/** @type {Known} */ n) => `Your program ran out of time${forSize(n)}.`,
  nothingToJudge: "No answer was found to check.",
  undecided: "This output shows your search, but no answer.",

  // These complete `wrong`.
  noAnswer: "your program gives no answer",
  notASolution: "the answer is not a solution",
  otherSize: say((size) => `your program answers for n = ${size}`),
  wrongCount: say((given, expected) => `your program counts ${number(given)}, and the answer is ${number(expected)}`),
  invalidBoards: say((invalid, given) =>
    given === 1
      ? "your board is not a solution"
      : `${number(invalid)} of your ${number(given)} boards ${invalid === 1 ? "is not a solution" : "are not solutions"}`,
  ),
  missingBoards: say(
    (right, expected) => `your program finds ${number(right)} of ${some(number(expected), "solution")}`,
  ),
  repeatedBoards: say((repeats) => `your program repeats ${some(number(repeats), "board")}`),

  along: {
    column: "in the same column",
    row: "in the same row",
    diagonal: "on the same ↘ diagonal",
    antidiagonal: "on the same ↙ diagonal",
  },
  /** @type {(line: Known, square: string, along: string, attacker: string) => string} */
  missingCheck: (line, square, along, attacker) =>
    `${subject(line)} places a queen at ${square}, ${along} as the queen at ${attacker}.`,
  tooStrict: say((square) => `Your program skips ${square}. That square is safe, and leads to a solution.`),
  /** @type {(square: string, variable: string, holds: Known, from: string) => string} */
  missingUndo: (square, variable, holds, from) =>
    `Your program skips ${square}, which is safe. The queen at ${from} was taken back, but “${variable}” still holds ${holds === null ? "it" : `its entry (${holds})`}.`,
  queenStays: say((variable, from) => `The search went back from ${from}, but “${variable}” still holds that queen.`),
  /** @type {(line: Known, results: string, board: string) => string} */
  sharedBoard: (line, results, board) =>
    `${subject(line)} stores “${board}” itself in “${results}”. The search then changes it, so the stored solution changes too.`,
  stopsAfterSolution: "The search stops here, after one solution. The task asks for all of them.",
  returnsInLoop: (/** @type {Known} */ line) =>
    `${subject(line)} returns from inside the loop, so the other squares are never tried.`,
  rowsAreLists: "Each row is a list of characters. LeetCode wants one string for each row, such as “.Q..”.",
  wantsNumber: "LeetCode wants the number of solutions, as an integer.",
  wantsBoards: "LeetCode wants a list of boards. Each board is a list of strings, such as “.Q..”.",
  keptState: (/** @type {string | null} */ variable) =>
    `Results of an earlier call are still ${variable ? `in “${variable}”` : "there"}. LeetCode tests one size after another, without restarting your program.`,
  sharedRows: (/** @type {Known} */ line) =>
    `${subject(line)} builds a board whose rows are all the same list. A queen placed in one row appears in every row.`,
  notReturned: (/** @type {string | null} */ variable) =>
    `Your search finds the answer${variable ? ` and keeps it in “${variable}”` : ""}, but your program does not give it back.`,
  repeats: say(
    (orders) =>
      `Your search finds the same solution ${number(orders)} times, by placing its queens in different orders.`,
  ),

  /** For each cause: a label for a table, and what to do about it. */
  causes: {
    "missing-check": {
      name: "An attack is not checked",
      fix: "Before you place a queen, check its row, its column and both diagonals.",
    },
    "too-strict": {
      name: "A safe square is skipped",
      fix: "Look at your safety check, and at where your loop starts and ends.",
    },
    "missing-undo": {
      name: "A move is not undone",
      fix: "After the recursive call, undo every change that you made before it.",
    },
    "shared-board": {
      name: "The board is stored without a copy",
      fix: "Store a copy of the board. If its rows are lists, copy each row too.",
    },
    "stops-early": {
      name: "The search stops early",
      fix: "Let the loop go on to the next square after the recursive call.",
    },
    "wrong-type": {
      name: "The answer has the wrong type",
      fix: "Keep your search, and convert its answer before you return it.",
    },
    "kept-state": {
      name: "Old results are kept between calls",
      fix: "Reset your results and counters at the start of each call.",
    },
    "shared-rows": {
      name: "All rows are the same list",
      fix: "Build the board in a loop, with a new list for each row.",
    },
    "not-returned": {
      name: "The answer is not returned",
      fix: "After the search ends, return the answer, or print it.",
    },
    repeats: {
      name: "Solutions are found more than once",
      fix: "Place one queen in each row: let each call try only the squares of its own row.",
    },
  },

  /** For each way in which a run can fail: what happened, and what to do about it. `said` is the error's own message. */
  failures: {
    syntax: { what: fault((p) => p.said), fix: "Fix this first. If that line looks right, look at the line above it." },
    exception: { what: fault((p) => (CPP_ERRORS.includes(p.name) ? p.message : p.said)), fix: "" },
    bounds: {
      what: fault(
        (p) =>
          `${typeof p.index === "number" ? `Index ${p.index}` : "An index"} is outside ${p.name ? `“${p.name}”` : "its array"}.`,
      ),
      fix: "Check the array's size, and the smallest and largest index. For example, row − col can be negative.",
    },
    python2: { what: fault((p) => `Write ${PYTHON_3[p.name] ?? PYTHON_3.print}.`), fix: "" },
    import: {
      what: fault((p) => `The package “${p.name}” is not available here.`),
      fix: "Rewrite that part with plain lists and loops.",
    },
    time: {
      what: fault((p) => `It was stopped after ${p.seconds} seconds.`),
      fix: "Look for a loop that never ends, or a long wait.",
    },
    recursion: {
      what: fault(() => "The recursion went too deep."),
      fix: "Check that it stops after the last row, and that each call moves on to the next row.",
    },
    output: {
      what: fault(() => "Your program was stopped because it printed too much."),
      fix: "Look for a loop that never ends, or remove your debug prints.",
    },
    memory: {
      what: fault((p) => `Your program needs more than ${p.megabytes} MB of memory.`),
      fix: "Look for a huge array, or a list that never stops growing.",
    },
    input: {
      what: fault(() => "Your program waits for more input. It is given only one number: n."),
      fix: "Read n once, and remove any other input.",
    },
    "no-program": {
      what: fault(() => "Your program prints nothing, and has no function that takes only n."),
      fix: "Call your search, and print its answer. Or write a function of n that returns the answer.",
    },
    unreadable: {
      what: fault(() => "No boards and no count were found in what your program printed."),
      fix: "Print each board as rows of Q and dots, such as “.Q..”.",
    },
    crashed: { what: fault(() => "Your program stopped without a message."), fix: "Run it again." },
  },

  speedUp:
    "The smaller sizes are correct, so it may only be slow. Reject an attacked square before you go on to the next row.",
  printTheAnswer: "Make your program print its boards or their number too. Then paste its output again.",
  giveAnAnswer: "Return the answer, or print it.",
  useSize: "Use the n that your program reads, in place of a fixed size.",
  compareSearch: "Watch your search, and look for the first step that you did not expect.",
  compareAnswer: "Solve this size on paper, and compare it with your program's answer.",
  watchIt: "There is nothing to fix. You can watch how your search finds the solutions.",
  writeASearch:
    "Write a program that works out the answer, for example by backtracking. A stored answer does not count.",
  traceEarnsNothing: "Pasted output earns no marks in this exercise. Paste the program, and run it here.",
  findAll: "That is enough if your task asks for one board. For LeetCode 51 or 52, keep searching after the first.",
  findAllForMarks: "One board earns half marks. For full marks, keep searching after the first solution.",
  readSize: say((n) => `This size earns half marks. For full marks, solve n = ${n}, or read n from the input.`),
};

export const wordsOf = vocabulary("verdict", en);
