/** The English words of the shell, and those that several views share. */

import { fault, say } from "./phrases.js";

/** @param {number} value */
const number = (value) => value.toLocaleString("en");

export const en = {
  title: "N-Queens",
  tagline: "Place n queens on an n × n board so that no two attack each other.",
  learn: "Learn backtracking",
  manual: "Manual",
  size: "Board size n",
  smaller: "Smaller board",
  larger: "Larger board",
  view: "View",
  views: { solutions: "Solutions", steps: "Steps", play: "Play", check: "My code" },
  tasks: {
    play: say((n) => `Complete the board: ${n} queens, with no two in one row, column or diagonal.`),
    predict: say(() => "Predict the search: choose the square where it next places a queen or takes one back."),
    output: say((n) => `Paste your program's output: every solution for n = ${n}.`),
    code: say(() => "Write a program that finds or counts every solution, and run it."),
  },
  bestScore: say((percent) => `Best score: ${percent}%.`),
  work: {
    offer: say((time) => `Continue the work left on this device at ${time}?`),
    accept: "Continue",
    decline: "Not mine",
    discard: "Clear it from this device",
    showBest: "Show my best work",
    notKept:
      "This browser is not keeping your work: its storage is full or switched off. Save a file before you leave.",
    saveFile: "Save my work as a file",
    openFile: "Open saved work…",
    clear: "Clear my work from this device…",
    confirmClear: "Press again to clear it for good",
  },
  loading: "Loading…",
  searching: "Searching…",
  cancel: "Cancel",
  close: "Close",
  clear: "Clear",
  copy: "Copy",
  copied: "Copied",
  retry: "Try again",
  board: say((n) => `${n} × ${n} board`),
  /** @type {(row: string | number, columns: (string | number)[]) => string} */
  rowInWords: (row, columns) =>
    `Row ${row}: ${columns.length > 0 ? `queen in column ${columns.join(" and ")}` : "empty"}.`,
  squareInWords: say((row, column, what) => `Row ${row}, column ${column}${what && `: ${what}`}`),
  square: say((row, column) => `row ${row}, column ${column}`),
  ruledOut: "crossed out",
  queen: "queen",
  givenQueen: "given queen",
  attackedQueen: "queen under attack",
  attacked: "attacked",
  /** @type {(columns: (string | number)[]) => string} */
  columns: (columns) => `Columns ${columns.join(", ")}`,
  noSolution: say((n) => `There is no solution for n = ${n}.`),
  noCompletion: "No solution includes the given queens.",
  previous: "Previous solution",
  next: "Next solution",
  undo: "Undo",
  redo: "Redo",
  cancelled: "The search was cancelled.",
  menu: "More",
  language: "Language",
  theme: "Theme",
  light: "Light",
  dark: "Dark",
  share: "Share or embed…",
  printed: {
    /** @type {(number: string, unique: boolean) => string} */
    solution: (number, unique) => `solution ${number}${unique ? " up to symmetry" : ""}`,
    /** @type {(squares: string[]) => string} */
    given: (squares) => `given: ${squares.join("; ")}`,
    puzzle: say((text) => `puzzle “${text}”`),
    algorithm: say((name) => `algorithm ${name}`),
    step: say((step) => `step ${step}`),
    seed: say((seed) => `seed ${seed}`),
  },
  errors: {
    "bad-number": fault(
      (p) =>
        `${p.name === "n" ? "n" : `The ${p.name}`} must be a whole number from ${p.min}${p.max < 2 ** 52 ? ` to ${number(p.max)}` : ""}, not “${p.text}”.`,
    ),
    "bad-choice": fault((p) => `${p.name} cannot be “${p.text}”. Use one of: ${p.allowed.join(", ")}.`),
    "bad-squares": fault(
      (p) =>
        `“${p.text}” does not name squares of this ${p.n} × ${p.n} board. Write each as row,column from 0 (“4,1”), or as in chess (“b4”).`,
    ),
    "queens-too-large": fault((p) => `Queens can be given only up to n = ${p.max}.`),
    "conflicting-options": fault((p) => `Use either ${p.name} or ${p.other}, not both.`),
    "no-puzzle": fault((p) => `A puzzle needs n from ${p.min} to ${p.max}.`),
    "bad-zoom": fault(
      (p) => `zoom cannot be “${p.text}”. Write top,left,width in squares, each at most ${number(p.n)}.`,
    ),
    "bad-assignment": fault((p) =>
      p.field
        ? `The assignment's ${p.field} is missing or wrong.`
        : "The assignment could not be read. Was part of its link cut off?",
    ),
    "n-lowered": fault((p) => `This view goes up to n = ${p.max}. Your n comes back when you leave it.`),
    "bad-state": fault(() => "The saved work could not be read, so it was not restored."),
    "other-task": fault(() => "That file holds no work on this exercise, so nothing was opened."),
    "work-merged": fault(
      () =>
        "You also worked on this in another tab or visit. The newer work is shown. Undo, or “Bring it back”, shows the other.",
    ),
    "newer-state": fault(() => "The saved work is from a newer version of this page, so it was not restored."),
    "no-wasm": fault(
      () =>
        "N-Queens needs WebAssembly, but it is switched off in this browser. Lockdown Mode does that. Allow it for this site, or use another browser.",
    ),
    "no-simd": fault(() => "N-Queens needs WebAssembly SIMD. Update the browser: Safari has it from 16.4."),
    "wasm-blocked": fault(
      () =>
        "This site's security policy blocks WebAssembly. Ask its administrator to add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.",
    ),
    "download-failed": fault(
      () =>
        "N-Queens could not download one of its files. Try again, or reload the page. If that fails, tell the site's administrator: all the files must be beside the script, with CORS headers, and connect-src must allow them.",
    ),
    "worker-failed": fault((p) => `The background work kept failing (${p.text}). Try again, or reload the page.`),
    unexpected: fault((p) => `Something went wrong: ${p.text}`),
  },
};
