/** English. Its keys are the ones that every language must have. Rows and columns arrive counted from 1. */

/** @typedef {(...values: (string | number)[]) => string} Phrase */
/** @typedef {(problem: any) => string} Wording */

/** @param {Phrase} phrase */
const say = (phrase) => phrase;
/** @param {Wording} wording */
const fault = (wording) => wording;
/** @param {string | number} count @param {string} noun */
const some = (count, noun) => `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
/** @param {number} value */
const number = (value) => value.toLocaleString("en");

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
  unclosed: fault(() => "a bracket or comment opens here and never closes."),
  "ambiguous-ellipsis": fault(() => "each … may be two dots or three, and the board's width does not settle which."),
  "ambiguous-columns": fault(() => "the columns may count from 0 or from 1. Print the boards as rows of Q and dots."),
  "list-of-squares": fault(() => "a list of squares cannot be read. Print the boards as rows of Q and dots."),
  "column-off-board": fault(
    (p) => `column ${p.found} is off the board, whose columns run from ${p.first} to ${p.last}.`,
  ),
};

export const en = {
  tag: "en",
  locale: "en",
  title: "N-Queens",
  tagline: "Place n queens on an n × n board so that no two attack each other.",
  size: "Board size n",
  smaller: "Smaller board",
  larger: "Larger board",
  view: "View",
  views: { solutions: "Solutions", steps: "Steps", play: "Play", check: "Check" },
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
  twinRow: (row, columns) =>
    `Row ${row}: ${columns.length > 0 ? `queen in column ${columns.join(" and ")}` : "empty"}.`,
  twinSquare: say((row, column, what) => `Row ${row}, column ${column}${what && `: ${what}`}`),
  queen: "queen",
  givenQueen: "given queen",
  attackedQueen: "queen under attack",
  attacked: "attacked",
  /** @type {(columns: number[]) => string} */
  columns: (columns) => `Columns ${columns.join(", ")}`,

  /** @type {(figure: unknown, total: number, unique: boolean, given: number) => unknown[]} */
  total: (figure, total, unique, given) => [
    figure,
    total === 1 ? " solution" : " solutions",
    unique ? " up to symmetry" : given ? " with these queens" : "",
  ],
  noSolution: say((n) => `There is no solution for n = ${n}.`),
  noCompletion: "No solution holds the given queens.",
  seeWhy: "See why, step by step",
  count: "Count them",
  counting: "Counting…",
  notCounted: "Not counted yet",
  tooManyToCount: say(
    (max) => `Not counted: with more than ${max} rows to fill, that would take a browser hours to years.`,
  ),
  /** @type {(seconds: number) => string} */
  timeLeft: (seconds) => (seconds < 100 ? `${Math.ceil(seconds)} s left` : `${Math.round(seconds / 60)} min left`),
  solution: say((number) => `Solution ${number}`),
  goTo: "Go to solution number",
  previous: "Previous solution",
  next: "Next solution",
  last: "Last solution",
  random: "Random solution",
  jumping: "Finding that board…",
  gallery: "All solutions",
  unique: "Hide rotations and reflections",
  symmetriesTitle: "Rotations and reflections",
  classOf: say((members) => `${some(members, "board")} in this class`),
  symmetries: {
    identity: "This board",
    quarterTurn: "Turned 90°",
    halfTurn: "Turned 180°",
    threeQuarterTurn: "Turned 270°",
    mirror: "Mirrored left to right",
    flip: "Mirrored top to bottom",
    diagonal: "Mirrored in the falling diagonal",
    antiDiagonal: "Mirrored in the rising diagonal",
  },
  asText: "This board as text",

  oneOfMany: "One solution of very many",
  another: "Show another",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  wholeBoard: "Whole board",
  queenOfRow: "Go to row",
  inView: say((rows, columns) => `In view: rows ${rows}, columns ${columns}.`),
  thinned: say((stride) => `One queen in ${stride} is drawn at this distance.`),
  hugeHelp:
    "Pinch, or hold Ctrl and scroll, to zoom. Drag or use the arrow keys to move. Tap to select a queen; Page Up and Page Down go from row to row.",

  lesson: "Lesson",
  lessonAttack: "1. What a queen attacks",
  lessonSearch: "2. The search",
  attacks: say(
    (row, column, count) =>
      `From row ${row}, column ${column}, a queen attacks ${some(count, "square")}. Those and her own are marked 1. Choose any square to move her.`,
  ),
  vectors: "Eight directions (row, column)",
  toSearch: "Next: the search",
  stepStart: "One queen goes in each row, and columns are tried left to right. Press play, or step forward.",
  stepFree: say((row, column) => `Try row ${row}, column ${column}: it is free.`),
  stepAttacked: say(
    (row, column, byRow, byColumn) =>
      `Try row ${row}, column ${column}: the queen in row ${byRow}, column ${byColumn} attacks it.`,
  ),
  stepPlace: say(
    (row, column) => `Save the marks, place a queen in row ${row}, column ${column}, and mark what she attacks.`,
  ),
  stepSolution: say((number) => `Every row has its queen: this is solution ${number}.`),
  stepUndo: say(
    (row, column) =>
      `Nothing is left to try below. Lift the queen from row ${row}, column ${column}, and restore the marks.`,
  ),
  stepEnd: say((found) => ` The search is over: ${some(found, "solution")}.`),
  stepOf: say((step, length) => `Step ${step} of ${length}`),
  wholeSearch: "Position in the search",
  playSteps: "Run",
  pause: "Pause",
  space: "Space",
  stepBack: "Step back",
  stepForward: "Step forward",
  skip: "Skip this subtree",
  speed: "Speed",
  perSecond: say((steps) => `${some(steps, "step")}/s`),
  counters: { tested: "Squares tested", placed: "Queens placed", found: "Solutions" },
  marks: "Mark matrix",
  stack: "Call stack",
  fromZero: "The code counts from 0.",
  code: "Code",
  codeLanguage: "Programming language",
  problem: "Problem",
  problem51: "List (LeetCode 51)",
  problem52: "Count (LeetCode 52)",
  tree: "Search tree",
  node: say(
    (row, column, nodes, solutions) =>
      `Row ${row}, column ${column}: ${some(nodes, "placement")}, ${some(solutions, "solution")}`,
  ),
  wholeTreeKey: "Each node is a queen placed, numbered by her column. ★ solution, × dead end. Choose one to go there.",
  pathTreeKey:
    "The current path and its siblings, with the size of each subtree. ★ holds a solution, × dead end. Choose one to go there.",

  playHelp: say(
    (n) =>
      `Place ${some(n, "queen")} so that no two share a row, a column or a diagonal. Choose a square to place a queen, and again to lift her.`,
  ),
  queensPlaced: say((placed, n) => `${placed} of ${n} placed`),
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  finish: "Finish it",
  shade: "Shade attacked squares",
  completable: "This position can be completed.",
  ways: say((ways) => `This position can be completed in ${some(ways, "way")}.`),
  deadEnd: "Dead end: this position cannot be completed.",
  clashing: say((pairs) =>
    pairs === 1 ? "Two queens attack each other." : `${pairs} pairs of queens attack each other.`,
  ),
  solved: "✓ Solved!",
  solvedWithHelp: "✓ Solved, with help.",
  cancelled: "The search was cancelled.",
  locked: "That queen is part of the puzzle, and stays.",
  hintPlace: say((row, column) => `Row ${row}, column ${column} leads to a solution.`),
  hintLift: say((row, column) => `Lift the queen in row ${row}, column ${column}.`),

  checkIntro: "Paste your program's output to check it.",
  yourOutput: "Your program's output",
  checkPlaceholder: "Paste here, or drop a file",
  checkHelp:
    "Invalid, repeated and missing boards will show here. JSON, printed lists, grids of Q and dots, and lists of columns all work, in any order, up to n = 12. The checking is done on this device.",
  openFile: "Open a file",
  example: "Try an example",
  textCut: "Only the start of this long text is shown. All of it is checked.",
  checking: "Checking…",
  notChecked: "This text could not be checked.",
  noBoards: "No boards were found in this text.",
  correct: say((expected, n) => `✓ Correct: n = ${n} has ${some(expected, "solution")}, and none is missing.`),
  incorrect: say(
    (right, expected, n) => `Not right yet. For n = ${n}, it has ${right} of ${some(expected, "solution")}.`,
  ),
  faults: { invalid: "Invalid", duplicates: "Repeated", missing: "Missing" },
  shownOf: say((shown, total) => (shown === total ? `${total}` : `the first ${shown} of ${total}`)),
  boardAt: say((board, line) => `Board ${board}, line ${line}: `),
  clash: say(
    (row, column, otherRow, otherColumn) =>
      `row ${row}, column ${column} attacks row ${otherRow}, column ${otherColumn}.`,
  ),
  wrongSize: say((size, n) => `it is ${size} × ${size}, not ${n} × ${n}.`),
  tooFewQueens: say((n) => `it has fewer than ${some(n, "queen")}.`),
  repeats: say((first) => `the same as board ${first}.`),

  menu: "More",
  language: "Language",
  theme: "Theme",
  light: "Light",
  dark: "Dark",
  savePng: "Save as PNG",
  saveSvg: "Save as SVG",
  saveText: "Save as text",
  saveColumns: "Save the list of columns",
  saveAll: "Save all boards as JSON",
  saveFirst: say((max) => `Save the first ${max} as JSON`),
  saving: "Saving…",
  nothingSaved: "Nothing saved? This site may block downloads.",
  showFile: "Show it here",
  saveImage: "Right-click the picture to save or copy it.",
  embed: "Embed…",
  embedTitle: "Embed this view",
  link: "Link",
  iframe: "Iframe",
  iframeHelp: "for Canvas, Moodle and most sites",
  element: "Element",
  elementHelp: "for sites that allow scripts",
  preview: "Preview",

  errors: {
    "bad-number": fault(
      (p) =>
        `${p.name === "n" ? "n" : `The ${p.name}`} must be a whole number from ${p.min}${p.max < 2 ** 52 ? ` to ${number(p.max)}` : ""}, not “${p.text}”.`,
    ),
    "bad-choice": fault((p) => `“${p.text}” is no value for ${p.name}. Use ${p.allowed.join(", ")}.`),
    "bad-squares": fault(
      (p) =>
        `“${p.text}” does not name squares of this ${p.n} × ${p.n} board. Write row,column from 0, as in 4,1, or as in chess, b4.`,
    ),
    "queens-too-large": fault((p) => `Queens can be given only up to n = ${p.max}.`),
    "conflicting-options": fault(() => "Use either unique or queens, not both."),
    "n-lowered": fault((p) => `This view goes up to n = ${p.max}, so n was lowered.`),
    "bad-state": fault(() => "The saved work could not be read, so it was not restored."),
    "newer-state": fault(() => "The saved work is from a newer version of this page, so it was not restored."),
    unreadable: fault(
      (p) => `Line ${p.line}: ${reasons[/** @type {keyof typeof reasons} */ (p.reason.kind)](p.reason)}`,
    ),
    "text-too-large": fault(() => "That is over the limit of 16 MB."),
    "too-large-to-check": fault((p) => `These boards have n = ${p.value}, and checking goes up to n = ${p.max}.`),
    "no-wasm": fault(
      () =>
        "N-Queens needs WebAssembly, which is switched off in this browser, perhaps by a lockdown mode. Allow it for this site, or use another browser.",
    ),
    "no-simd": fault(() => "N-Queens needs WebAssembly SIMD. Update the browser: Safari has it from 16.4."),
    "wasm-blocked": fault(
      () =>
        "This site's security policy blocks WebAssembly. Ask its administrator to add 'wasm-unsafe-eval' to script-src in the Content-Security-Policy.",
    ),
    "download-failed": fault(
      () =>
        "N-Queens could not download its solver. If trying again fails, ask the administrator to check that the .wasm files are served beside the script, with CORS headers, and that connect-src allows them.",
    ),
    "worker-failed": fault(() => "The background work kept failing. The device may be short of memory."),
    unexpected: fault((p) => `Something went wrong: ${p.text}`),
  },
  reasons,
};
