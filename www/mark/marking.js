/** All that the page knows of a class. None of it is stored or sent anywhere. */

import { problemOf } from "../state/problem.js";
import { ownersAmong } from "./names.js";
import { JudgingQueue } from "./queue.js";
import { readFiles, readPasted } from "./reading/files.js";
import { answersIn, assignmentsOf, isJudged, PROGRAM_ONLY, rowsOf, sameAssignment } from "./rows.js";
import { studentsOf } from "./students.js";

/** @import { Assignment } from "../state/assignment.js" */
/** @import { Problem } from "../state/problem.js" */
/** @import { Submission, Watch } from "./reading/files.js" */
/** @import { Answer, Row } from "./rows.js" */
/** @import { OwnedSubmission } from "./students.js" */

export const byName = new Intl.Collator("zh", { numeric: true }).compare;

export class Marking {
  #changed;
  /** @type {OwnedSubmission[]} */
  #submissions = [];
  /** Kept so that adding files judges nothing twice. @type {Map<OwnedSubmission, Answer[]>} */
  #answers = new Map();
  #stopReading = new AbortController();
  /** Additions are read in turn. */
  #lastAddition = Promise.resolve();
  /** The rows, and how many answers were judged, when the marks were last saved. */
  #saved = { rows: /** @type {Row[]} */ ([]), judged: 0 };

  /** The teacher's own, from its link. @type {Assignment | null} */
  given = null;
  /** One of those found, which the teacher picked. @type {Assignment | null} */
  #picked = null;
  /** @type {ReturnType<typeof assignmentsOf>} */
  found = [];
  assignment = PROGRAM_ONLY;
  /** By name. @type {Row[]} */
  rows = [];
  /** How many files of the present addition have been read, or null between additions. @type {number | null} */
  filesRead = null;
  /** Why the last addition added nothing. @type {Problem | undefined} */
  problem;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.queue = new JudgingQueue(changed);
  }

  get #judged() {
    return this.queue.answers.filter(isJudged).length;
  }

  get hasUnsavedMarks() {
    return this.rows.length > 0 && (this.#saved.rows !== this.rows || this.#saved.judged !== this.#judged);
  }

  noteSaved() {
    this.#saved = { rows: this.rows, judged: this.#judged };
    this.#changed();
  }

  /** @param {Assignment | null} assignment */
  give(assignment) {
    this.given = assignment;
    this.problem = undefined;
    this.#makeRows();
  }

  /** @param {Assignment} assignment */
  pick(assignment) {
    this.#picked = assignment;
    this.#makeRows();
  }

  /** @param {Promise<File[]>} files */
  addFiles(files) {
    this.#add(async (watch) => readFiles(await files, watch), "no-files");
  }

  /** @param {string} text */
  addText(text) {
    this.#add((watch) => readPasted(text, watch), "nothing-pasted");
  }

  cancel() {
    this.#stopReading.abort({ code: "cancelled" });
    this.#stopReading = new AbortController();
    this.queue.stop();
  }

  /** Adds all that is read, or nothing. @param {(watch: Watch) => Promise<Submission[]>} read @param {string} codeIfEmpty */
  #add(read, codeIfEmpty) {
    const { signal } = this.#stopReading;
    const onFile = () => {
      this.filesRead = (this.filesRead ?? 0) + 1;
      this.#changed();
    };
    this.#lastAddition = this.#lastAddition.then(async () => {
      this.filesRead = 0;
      this.problem = undefined;
      this.#changed();
      try {
        const submissions = await read({ signal, onFile });
        signal.throwIfAborted();
        if (submissions.length > 0) this.#take(submissions);
        else this.problem = { code: codeIfEmpty };
      } catch (error) {
        this.problem = problemOf(error);
      }
      this.filesRead = null;
      this.#changed();
    });
  }

  /** A file that was added before, with the same path and content, is not added again. @param {Submission[]} submissions */
  #take(submissions) {
    const work = submissions.filter(({ problem }) => problem?.code !== "unrelated");
    const ownerOf = ownersAmong(work.map(({ path }) => path));
    const known = new Set(this.#submissions.map(({ owner: _, ...submission }) => JSON.stringify(submission)));
    for (const submission of submissions) {
      if (!known.has(JSON.stringify(submission)))
        this.#submissions.push({ ...submission, owner: ownerOf(submission.path) });
    }
    this.#makeRows();
  }

  #makeRows() {
    const students = studentsOf(this.#submissions).sort((one, other) => byName(one.name, other.name));
    this.found = assignmentsOf(students);
    const assignment = this.given ?? this.#picked ?? this.found[0]?.assignment ?? PROGRAM_ONLY;
    if (!sameAssignment(assignment, this.assignment)) this.#answers.clear();
    this.assignment = assignment;
    this.rows = rowsOf(students, assignment, (submission) => {
      const answers = this.#answers.get(submission) ?? answersIn(submission, assignment);
      this.#answers.set(submission, answers);
      return answers;
    });
    this.queue.answers = this.rows.flatMap(({ answers }) => answers);
    this.queue.start();
    this.#changed();
  }
}
