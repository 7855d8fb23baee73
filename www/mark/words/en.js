import { fault, say, some } from "../../i18n/phrases.js";
import { LIMITS } from "../../runner/limits.js";

/** @param {number} value */
const number = (value) => value.toLocaleString("en");
/** @param {number} bytes */
export const sizeInWords = (bytes) => (bytes < 2 ** 30 ? `${bytes / 2 ** 20} MB` : `${bytes / 2 ** 30} GB`);

export const en = {
  heading: "Mark a class",
  dropHere: "Drop your students' files here",
  dropWhat: "Files, folders or zips, just as they come from a chat or from your course site.",
  dropToAdd: "Drop to add these files",
  chooseFiles: "Choose files",
  chooseFolder: "Choose a folder",
  pasteHere: "Or paste a chat with hand-ins, or the assignment's link",
  addMore: "Add more files",
  handInsTitle: "Hand-ins or programs",
  handInsText: say(
    (languages) => `The files that Hand in saves, or programs named like “Li\u00a0Wei.py” (${languages}).`,
  ),
  afreshTitle: "Judged afresh",
  afreshText: "Each program is run, and each puzzle is checked. You get the marks, and the class's common mistakes.",
  privateTitle: "Private",
  privateText: "The files never leave this device, and are not kept after you close the page.",

  assignment: "Assignment",
  untitled: "Untitled assignment",
  programOnly: "Write the program",
  programOnlyHelp: "Each program is marked on its own. To mark an assignment, paste its link on this page.",
  givenHelp: "Marked against the assignment in your link.",
  foundHelp: say(
    (students) =>
      `This assignment comes from the hand-ins of ${some(students, "student")}. A student could alter the copy in their own file. To be sure, paste the assignment's link on this page.`,
  ),
  namedBy: say((title, students) => `${title} (${some(students, "student")})`),
  programsAlone: "Only the programs",
  kinds: { play: "Puzzle", predict: "Prediction", output: "Output", code: "Program" },
  points: say((points) => some(points, "point")),

  reading: say((files) => `Reading the files… ${files}`),
  marking: say((done, all) => `Marking… ${done} of ${all}`),
  downloading: say((language) => `Downloading ${language}…`),
  starting: say((language) => `Starting ${language}…`),
  stopped: say((left) => `Stopped, with ${some(left, "student")} still to mark.`),
  finished: "Finished. Save the marks before you leave.",
  saved: "The marks are in your downloads.",
  notFinished: say((left) => `${some(left, "student")} still to mark.`),
  continue: "Continue",
  needsDownload: say(
    (programs, language, megabytes) =>
      `Marking ${some(programs, `${language} program`)} needs a compiler, which is a download of ${megabytes}\u00a0MB.`,
  ),
  download: "Download and mark",
  unavailable: say(
    (programs, language) =>
      `${language} could not be downloaded, so ${some(programs, "program")} ${programs === 1 ? "has" : "have"} no mark yet. Check your connection, and that the site has all its files.`,
  ),
  someFailed: say((answers) => `This page failed on ${some(answers, "answer")}. That is no fault of the students.`),

  marked: "Marked",
  average: "Average",
  toLookAt: "To look at",
  save: "Save marks (CSV)",
  fileName: say((title) => `${title} - marks`),
  show: "Show",
  marks: "Marks",
  mistakes: "Common mistakes",

  student: "Student",
  siteId: "Course site ID",
  mark: "Mark",
  notes: "Notes",
  files: "Files",
  noMark: "no mark",
  waiting: "Not marked yet",
  warning: "Look at this:",
  pasted: "Pasted text",
  correct: "Correct",
  noWork: "Nothing handed in",
  onLine: say((mistake, line) => `${mistake} (line\u00a0${line})`),
  about: say((subject, note) => `${subject}: ${note}`),
  severalHandIns: say((count) => `${count} hand-ins: the best mark on each task counts`),
  severalPrograms: say((count) => `${count} files answer one task: the best counts`),
  sharedName: say((name) => `Another student's hand-in also has the name “${name}”`),
  signedAs: say((name) => `Name in the hand-in: ${name}`),
  overclaims: "The file claims a higher score than its work earns",
  onlyProgram: "Only a program was handed in",
  otherFiles: say((count) => `${some(count, "other file")} not marked`),
  solved: "Solved",
  solvedWithHints: say((hints) => `Solved, with ${some(hints, "hint")}`),
  unfinished: "Not finished",
  notTheirPuzzle: "The board does not solve this student's puzzle",
  predicted: say((hits, moves) => `${hits} of ${some(moves, "move")} right at the first try`),
  outputs: { right: "Correct", part: "Partly right", wrong: "Wrong" },
  /** For a program that falls short with no proven cause. The causes have their names in the student's own words. */
  shortfalls: {
    syntax: "Syntax error",
    python2: "Written in Python 2",
    exception: "Stops with an error",
    bounds: "Index outside an array",
    import: "Needs a missing package",
    time: "Runs out of time",
    recursion: "Recursion too deep",
    output: "Prints too much",
    memory: "Uses too much memory",
    input: "Waits for more input",
    "no-program": "Gives no answer",
    unreadable: "No boards or count in its output",
    crashed: "Stops without a message",
    "no-search": "Gives the answer without a search",
    "one-board": "Finds only one board",
    "other-size": "Solves only another size",
    unexplained: "Wrong answer",
  },

  provedTitle: "What these marks prove",
  proved:
    "No score in a file is trusted. Programs are run again, outputs are checked again, and each board must solve that student's own puzzle.",
  unproved:
    "Hints taken and first tries in a prediction are the word of the student's browser. A student who edits their file can change them. Nothing here proves who did the work.",

  noMistakes: "No mistakes have been found in the programs.",
  students: say((count) => some(count, "student")),
  showExample: "Show this example",
  who: "Who made it",
  exampleCode: "Code of the example",
  markOf: say((name, mark) => `${name}: ${mark} of 100`),
  task: "Task",
  version: "Work on view",
  numberedVersion: say((number, file, mark) => `${number}. ${file} (${mark})`),
  tryHere: "You can try changes here. They change neither the mark nor the file.",
  triesUnproved: "This is the word of the student's browser, and cannot be checked.",
  savedAt: say((time) => `handed in ${time}, by the student's clock`),

  /** Why a file or an answer is not marked. */
  refusals: {
    unrelated: fault(() => "Not a hand-in or a program"),
    empty: fault(() => "The file is empty"),
    "not-text": fault(() => "The file is damaged, or is not text"),
    "unreadable-file": fault(() => "The file could not be opened"),
    "large-file": fault(() => "The file is over 16 MB"),
    "long-program": fault(() => `The program is over ${number(LIMITS.source)} characters`),
    "other-language": fault((p) => `${p.name} does not run here. Mark it yourself.`),
    "not-runnable": fault(() => "The program is in a language that does not run here. Mark it yourself."),
    "not-a-program": fault(() => "Pasted output, and not a program"),
    "bad-output": fault(() => "The output could not be read as boards"),
    "other-archive": fault((p) => `A .${p.extension} file cannot be opened here. Unpack it, and add its files.`),
    password: fault(() => "The zip needs a password. Unpack it, and add its files."),
    "damaged-zip": fault(() => "The zip is damaged, or packed in a way that cannot be read here"),
    "deep-zip": fault(() => "There are too many zips inside one another"),
    "zip-too-large": fault((p) => `The zip holds over ${number(p.files)} files or ${sizeInWords(p.bytes)}`),
    "damaged-hand-in": fault(() => "The hand-in is damaged or cut short. Ask for it again."),
    "newer-hand-in": fault(() => "The hand-in is from a newer version of this page"),
    "huge-hand-in": fault(() => "The hand-in is too large to open"),
    "other-assignment": fault((p) => `For another assignment${p.title && `, “${p.title}”`}`),
    "other-version": fault(() => "For another assignment with the same title, but other tasks or points"),
    "other-student": fault((p) => `This is the hand-in of ${p.name}`),
    "no-code-task": fault(() => "A program, but the assignment asks for none"),
  },

  /** Why nothing was added. */
  notAdded: {
    "too-much": fault(
      (p) => `That is over ${number(p.files)} files or ${sizeInWords(p.bytes)}, so nothing was added. Add it in parts.`,
    ),
    "no-files": fault(() => "There are no files in that."),
    "nothing-pasted": fault(() => "That text has no hand-in and no assignment's link. Add a program as a file."),
    cancelled: fault(() => "Reading was cancelled, so those files were not added."),
  },
};
