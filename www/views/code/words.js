/** The words of My code. Those of verdicts are in `verdict-words.js`, and those for pasted output in `../check`. */

import { vocabulary } from "../../i18n/index.js";
import { fault, say, some } from "../../i18n/phrases.js";

/** @typedef {{ line: number | null, square: string, name: string | null, queens: number, found: number }} StepFacts */

/** @param {number | null} line */
const subject = (line) => (line === null ? "Your program" : `Line ${line}`);
/** @param {(facts: StepFacts) => string} phrase */
const step = (phrase) => phrase;
/** @param {string} runtime @param {string} folder */
const missing = (runtime, folder) =>
  fault(() => `This copy of N-Queens does not include ${runtime}. Whoever hosts it can add the folder dist/${folder}.`);
/** @param {string} runtime */
const unreachable = (runtime) =>
  fault(
    () =>
      `${runtime} could not be downloaded. Check your connection, and try again. If it keeps failing, the site may need CORS headers.`,
  );

export const en = {
  pasteEither: "Paste your program, or what it printed.",
  pasteProgram: "Paste your program, then press Run.",
  pasteOutput: "Paste your program's output to check it.",
  welcome: [
    "Paste your code as it is: a LeetCode solution, a function, or a whole program.",
    "Press Run. Your program is tested for n = 1 to 8.",
    "If it is wrong, watch the step where your search goes wrong.",
  ],
  tryExample: "No program yet? Find the bug in one of ours",
  /** @type {Record<string, string>} */
  examples: { tooFew: "Finds nothing", tooMany: "Finds too much", blank: "Blank boards", output: "Wrong output" },
  staysHere: "Your code runs in this browser, and only when you press Run.",

  boxLabels: { any: "Your program, or its output", output: "Your program's output" },
  placeholder: "Paste or type here, or drop a file",
  textCut: "This text is long, so only its start is shown. All of it is checked.",
  editorKeys: "Esc, then Tab, leaves the box.",
  details: "Details",
  readAs: "Read as",
  automatic: "Automatic",
  programOutput: "Output",
  otherLanguage: "Other language",
  openFile: "Open a file",
  opening: "Opening the file…",
  startFrom: "Start from…",
  starters: {
    boards: "LeetCode 51: all boards",
    count: "LeetCode 52: the count",
    tooFew: "Find the bug: finds nothing",
    tooMany: "Find the bug: finds too much",
    blank: "Find the bug: blank boards",
    output: "Find the bug: wrong output",
  },
  replaced: "Earlier: ",
  earlierDrafts: "Earlier texts",
  draft: say((language, lines) => `${language}, ${some(lines, "line")}`),
  bringBack: "Bring it back",

  run: "Run",
  stop: "Stop",
  edit: "Edit the code",
  looksLike: say((language) => `This looks like ${language}. Press Run to test it.`),
  pressRun: "Press Run to test your program.",
  whatRunDoes: "Your program is tested for n = 1 to 8. If it sets its own n, it is tested for that size.",
  needsDownload: say((language, megabytes) => `To run ${language}, this page needs a compiler of ${megabytes} MB.`),
  downloadOnce: "It is downloaded once, and kept for your next visit.",
  download: "Download and run",
  downloading: say((language, loaded, total) => `Downloading ${language}: ${loaded} of ${total} MB…`),
  stages: { starting: "Starting…", compiling: "Compiling…", running: "Running…" },
  stopped: "Stopped.",
  notRun: "Your program was not run.",
  changed: "The code has changed. Run it again.",
  beforeChanges: "Before your changes",
  goToLine: say((line) => `Go to line ${line}`),

  cannotRun: say((language) => `This looks like ${language}, which cannot run in this page.`),
  cannotRunOther: "This language cannot run in this page.",
  notInThisCopy: say((language) => `This copy of N-Queens cannot run ${language}.`),
  runItYourself: "You can run the program on your own computer instead, and paste its output here.",
  pasteItsOutput: "Paste its output",
  marksNeedRun: "Only a program that runs here earns marks. Ask your teacher which language to use.",
  askTeacher: "Only a program that runs here earns marks, so show this message to your teacher.",
  javaSteps: [
    "Copy your program below. We added a line that prints each step.",
    "Run it on your computer. If it asks for n, give 4 or 5.",
    "Paste all that it prints here, to see the verdict and your search.",
  ],
  copyTraced: "Copy the program",
  tracedProgram: "Your program, with the added line",
  addedLine: say((line) => `Show it (line ${line} is new)`),
  addedLineAndMain: say((line) => `Show it (line ${line} and main are new)`),
  replayToo: "To watch your search too",
  addLine: "Put this line first in your recursive function. Change n, row and board to your own names.",
  printLine:
    "At the start of your recursive function, print a line like this. It has n, the row to fill, and the columns so far.",
  boardKinds: {
    grid: "If your board is a grid",
    columns: "If it is a list of columns",
    any: "For a board that is an array",
  },
  runSmall: "Run it for a small n, such as 4 or 5, and paste all that it prints.",
  readingTrace: "Reading your search…",
  traceUnread: "The search in this output could not be read.",

  sizes: "The sizes tested",
  sizeOutcomes: {
    passed: say((n) => `n = ${n}: passed`),
    failed: say((n) => `n = ${n}: failed`),
    untested: say((n) => `n = ${n}: not tested`),
  },
  firstInvalid: "Yours, but not a solution",
  firstMissing: "A solution that you miss",
  noReplay: "No recursive search was found in your program, so there is nothing to replay.",
  returned: say((name, n) => `${name}(${n}) returned`),
  printed: (/** @type {number | null} */ n) => (n === null ? "Printed" : `Printed for n = ${n}`),
  onlyTheStart: "(only the start is shown)",
  effort: say((n) => `Queens placed for n = ${n}`),
  effortToFirst: say((n) => `Queens placed for n = ${n}, up to the first solution`),
  yourProgram: "Your program",
  algorithms: { scan: "Check every queen", forward: "Spot dead ends early", fewest: "Fill tightest row first" },

  watch: "Watch your search",
  watchWrong: "Watch it go wrong",
  backToOutput: "Back",
  wrongStep: "Wrong step",
  runAt: "Run at n =",
  variables: "Variables",
  boardVariable: "The variable that holds the board",
  boardIs: say((name) => `Board: ${name}`),
  placed: "Queens placed",
  found: "Solutions",
  replayStart: say((n) => `This is your program's own search for n = ${n}. Press play, or step forward.`),
  replayEnd: " The search is over.",
  replayCut: " The search goes on, but the recording ends here.",
  steps: {
    line: step(({ line }) => `${subject(line)} runs.`),
    call: step(({ name, queens }) => `${name ?? "The search"} is called with ${some(queens, "queen")} on the board.`),
    return: step(({ name }) => `${name ?? "The call"} returns.`),
    place: step(({ line, square }) => `${subject(line)} places a queen at ${square}.`),
    lift: step(({ square }) => `The queen at ${square} is taken back.`),
    solution: step(({ found }) => `No two queens attack each other. This is solution ${found}.`),
    pass: step(({ square }) => `Your program skips ${square}.`),
  },

  errors: {
    "sandbox-blocked": fault(
      () => "This site's security policy does not let programs run. Its administrator can allow that with frame-src.",
    ),
    "python-missing": missing("Python", "python"),
    "cpp-missing": missing("the C/C++ compiler", "cpp"),
    "python-unreachable": unreachable("Python"),
    "cpp-unreachable": unreachable("The compiler"),
    "runtime-failed": fault(() => "This language could not start in this browser. Try again, or use another browser."),
    "source-too-long": fault((p) => `This program is too long. The limit is ${p.max.toLocaleString("en")} characters.`),
    "no-snapshots": fault(() => "None of the @queens lines could be read. Run the program for an n from 1 to 12."),
    "no-replay": fault((p) => `There is no search to replay for n = ${p.n}.`),
    "text-too-large": fault(() => "That is over the limit of 16 MB. Run your program for a smaller n."),
    "not-text": fault(() => "That file is not text. Choose your source file, or a text file of its output."),
    "empty-file": fault(() => "That file is empty."),
    folder: fault(() => "That is a folder. Drop one file."),
    "several-files": fault(() => "Drop one file at a time."),
    "file-unreadable": fault(() => "That file could not be opened."),
  },
};

export const wordsOf = vocabulary("code", en);
