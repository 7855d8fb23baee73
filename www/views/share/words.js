import { vocabulary } from "../../i18n/index.js";
import { fault, say, some } from "../../i18n/phrases.js";

export const en = {
  shareTitle: "Share or embed",
  what: "What to share",
  whats: { view: "This view", exercise: "Exercise", assignment: "Assignment", worksheet: "Worksheet" },
  preview: "Preview",
  sentences: (/** @type {unknown[]} */ ...parts) => parts.filter(Boolean).join(" "),
  viewsOnOffer: "Views",
  panelsOfSteps: "Steps panels",
  panels: { board: "Board", tree: "Tree", code: "Code", state: "State", stack: "Stack", counters: "Counters" },
  automatic: "Automatic",
  task: "Task",
  exercises: {
    play: "Complete a board",
    predict: "Predict the search",
    output: "Hand in a program's output",
    code: "Hand in a program",
  },
  hints: "Hints",
  allowHints: "Allow a few hints, at half the score",
  allowShading: "Allow shading attacked squares",
  puzzle: "Puzzle",
  anyText: "Any text",
  newPuzzle: "New puzzle",
  algorithm: "Algorithm",
  moves: "Moves",
  toFirstSolution: "Up to the first solution",
  badNumber: say((min, max, text) => `Type a whole number from ${min} to ${max}, not “${text}”.`),

  assignmentTitle: "The assignment's title",
  sampleTitle: "Such as “Week 3”",
  taskTitle: "Title",
  kind: "Kind",
  points: "Points",
  moveUp: "Move up",
  remove: "Remove",
  ofTask: say((label, number) => `${label}, task ${number}`),
  addTask: "Add a task",
  pointsInAll: say((points) => `${some(points, "point")} in all`),
  handInHelp: "Students give their name, and hand in a small file. Each gets their own puzzle and moves to predict.",
  markHandIns: "Mark the hand-ins",

  queens: "Queens",
  lock: "Lock these queens",
  unlock: "Unlock",
  placeSome: "Place queens in Play to make a puzzle of your own.",
  fromPuzzle: "The puzzle has exactly 1 completion.",
  completions: say((count) => `This position has ${some(count, "completion")}.`),
  manyCompletions: "This position can be completed. Counting the ways would take too long.",
  noCompletions: "This position has no completion, so nobody can solve it.",
  nothingLeft: "This board is complete, so nothing is left to do.",

  handOut: "How to hand it out",
  ways: { link: "Link", iframe: "Iframe", element: "Element", file: "File", scorm: "SCORM" },
  wayHelp: {
    link: "Send it, or put it on any page.",
    iframe: "Paste it into the HTML editor of Canvas, Moodle or most other sites.",
    element:
      "For sites that allow scripts. A Content-Security-Policy must allow this site and 'wasm-unsafe-eval', and this site must send CORS headers.",
    file: "One HTML file with these settings inside. It needs no server and no network.",
    scorm: "Upload the zip to Moodle or Canvas as a SCORM package. It needs no other server.",
  },
  scoreHelp: {
    link: "Only the student sees the score; for a gradebook, choose SCORM.",
    iframe: "Scores reach sites that speak SPLICE, such as Runestone; for other gradebooks, choose SCORM.",
    element: "Scores reach the page as events.",
    file: "Only the student sees the score.",
    scorm:
      "Scores reach the gradebook. They are worked out in the student's browser, so they suit homework, not exams.",
  },
  privateSite: "This address works only on your own computer. File and SCORM work anywhere.",
  saveFile: "Save the HTML file",
  savePackage: "Save the SCORM package",
  perStudent: "A puzzle for each student, from their id",
  studentIdHelp:
    "To see a student's board, type their id as the puzzle. In Moodle that is their username, not their ID number.",
  moodleSettings: "In Moodle, set “Number of attempts” to 1, and keep “Grading method” at “Highest grade”.",
  setExercise: "Set an exercise",
  needsExercise:
    "A SCORM package holds an exercise or an assignment, and sends its score to the gradebook of Moodle or Canvas.",
  made: say((name) => `${name} is ready: see your downloads.`),
  languages: "Languages",
  zipSize: say((megabytes) => `The zip will be about ${megabytes} MB. Check your course site's limit on uploads.`),
  onlyJavaScript: "This copy of N-Queens has no other language to add, so the package runs JavaScript only.",
  ifNotSaved: "If it is not there, this site blocks downloads: save this page to your computer, and open it there.",

  puzzles: "Puzzles",
  otherPuzzles: "Other puzzles",
  makingPuzzles: "Making puzzles…",
  fewPuzzles: say((count, n) => `Only ${count} different puzzles were found for n = ${n}. A larger board has more.`),
  print: "Print",
  sheetHelp: "Each puzzle has exactly one completion. The answer key follows, on pages of its own.",
  sheetTitle: say((n, set) => `N-Queens, n = ${n}, set ${set}`),
  keyTitle: say((n, set) => `Answer key: N-Queens, n = ${n}, set ${set}`),
  studentName: "Name",
  sheetTask: say((n) => `Complete each board: ${n} queens, with no two in one row, column or diagonal.`),

  errors: {
    "not-served": fault(
      (p) =>
        `${p.text} could not be downloaded from this site, so nothing was saved. Check the connection, and try again.`,
    ),
  },
};

export const wordsOf = vocabulary("share", en);
