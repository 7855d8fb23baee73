/** The table's rows: each student's answers to the tasks of one assignment, and the marks that these add up to. */

import { totalOf } from "../state/assignment.js";
import { EMPTY_RECORD, hasText, percentOf, showing, workIn } from "../state/record/record.js";
import { settingsOfTasks } from "../views/assignment/hand-in.js";
import { keyOf } from "./names.js";

/** @import { Assignment } from "../state/assignment.js" */
/** @import { Problem } from "../state/problem.js" */
/** @import { TaskRecord } from "../state/record/record.js" */
/** @import { Settings } from "../state/settings.js" */
/** @import { Outcome } from "./judging.js" */
/** @import { OwnedSubmission, Student } from "./students.js" */

/**
 * One piece of work on one task.
 * @typedef {object} Answer
 * @property {OwnedSubmission} submission
 * @property {Settings} settings The task, as this student had it.
 * @property {TaskRecord} record Its work on view is what is judged.
 * @property {Outcome} [outcome] Set once it has been judged.
 */

/**
 * @typedef {object} RowParts
 * @property {Answer[]} answers
 * @property {Map<OwnedSubmission, Problem>} refused The submissions that are not marked, and why.
 * @property {string[]} sharedNames The names on its hand-ins that are on another row's too.
 * @typedef {Student & RowParts} Row
 */

/** What is marked where there is no assignment. @type {Assignment} */
export const PROGRAM_ONLY = { title: "", tasks: [{ title: "", points: 100, exercise: "code" }] };

/** What each kind of task is judged by, as text. It is empty where there is no work. @param {Settings} settings @param {TaskRecord} record */
function workOn({ exercise }, { game, tries, draft }) {
  if (exercise === "play") return String(game.now.placed);
  if (exercise === "predict") return tries;
  return hasText(draft) ? `${draft.language} ${draft.source}` : "";
}

/** The work on view, and the work that earned the best score where that is different. @param {Settings} settings @param {TaskRecord} record */
function versionsOf(settings, record) {
  const hints = record.best?.position.assisted === false ? 0 : record.hints;
  const best = { ...record, ...showing(record, record.best ?? workIn(record)), hints };
  const versions = workOn(settings, best) === workOn(settings, record) ? [best] : [record, best];
  return versions.filter((version) => workOn(settings, version) !== "");
}

/** @param {OwnedSubmission} submission @param {Assignment} assignment @returns {Answer[]} */
export function answersIn(submission, assignment) {
  const { handIn, program = null } = submission;
  return settingsOfTasks(assignment, handIn?.student ?? null).flatMap((settings, i) => {
    const record = handIn?.work[i] ?? { ...EMPTY_RECORD, draft: settings.exercise === "code" ? program : null };
    return versionsOf(settings, record).map((version) => ({ submission, settings, record: version }));
  });
}

/** Tells assignments apart. Their ids are short hashes, which a student could match on purpose. @param {Assignment} assignment */
const textOf = (assignment) => JSON.stringify(assignment);

/** The assignments that hand-ins name, with how many students name each. The commonest is first. @param {Student[]} students */
export function assignmentsOf(students) {
  /** @type {Map<string, { assignment: Assignment, students: number }>} */
  const found = new Map();
  for (const { submissions } of students) {
    const named = submissions.flatMap(({ handIn }) => (handIn ? [handIn.assignment] : []));
    for (const [text, assignment] of new Map(named.map((assignment) => [textOf(assignment), assignment]))) {
      found.set(text, { assignment, students: (found.get(text)?.students ?? 0) + 1 });
    }
  }
  return [...found.values()].sort((one, other) => other.students - one.students);
}

/** @param {Assignment} one @param {Assignment} other */
export const sameAssignment = (one, other) => textOf(one) === textOf(other);

/** @param {Student} student */
const signaturesOf = ({ submissions }) => submissions.flatMap(({ handIn }) => (handIn ? [handIn.student] : []));

/**
 * @param {Student[]} students @param {Assignment} assignment
 * @param {(submission: OwnedSubmission) => Answer[]} answersOf @returns {Row[]}
 */
export function rowsOf(students, assignment, answersOf) {
  /** Who handed in work under each name. Only a course site's download can have several. @type {Map<string, Student[]>} */
  const senders = new Map();
  for (const student of students) {
    for (const key of new Set(signaturesOf(student).map(keyOf)))
      senders.set(key, [...(senders.get(key) ?? []), student]);
  }
  const sendersOf = (/** @type {string} */ name) => senders.get(keyOf(name)) ?? [];

  /** @param {Student} student @param {OwnedSubmission} submission @returns {Problem | undefined} */
  function refusalOf(student, { handIn, problem }) {
    if (problem) return problem;
    if (!handIn)
      return assignment.tasks.some(({ exercise }) => exercise === "code") ? undefined : { code: "no-code-task" };
    const { title } = handIn.assignment;
    if (!sameAssignment(handIn.assignment, assignment)) {
      return { code: title && title === assignment.title ? "other-version" : "other-assignment", title };
    }
    const isNamed = (/** @type {Student} */ { name }) => keyOf(name) === keyOf(handIn.student);
    const isCopied = !isNamed(student) && sendersOf(handIn.student).some(isNamed);
    return isCopied ? { code: "other-student", name: handIn.student } : undefined;
  }

  return students.map((student) => {
    /** @type {Row["refused"]} */
    const refused = new Map();
    for (const submission of student.submissions) {
      const problem = refusalOf(student, submission);
      if (problem) refused.set(submission, problem);
    }
    const submissions = student.submissions.filter((submission) => !refused.has(submission));
    const names = new Set(signaturesOf({ ...student, submissions }));
    const sharedNames = [...names].filter((name) => sendersOf(name).length > 1);
    return { ...student, refused, sharedNames, answers: submissions.flatMap(answersOf) };
  });
}

/** @param {Answer} answer */
export const isJudged = ({ outcome }) => outcome !== undefined && outcome.kind !== "failed";

/** Best first. @param {Row} row @param {number} task from 0 */
export const answersTo = ({ answers }, task) =>
  answers
    .filter(({ settings }) => settings.task === task + 1)
    .sort((one, other) => (other.outcome?.score ?? -1) - (one.outcome?.score ?? -1));

/**
 * The marks from 0 to 100. A mark is null until all its work is judged, and where nothing could be marked.
 * @param {Row} row @param {Assignment} assignment @returns {{ total: number | null, tasks: (number | null)[] }}
 */
export function marksOf(row, assignment) {
  const hasWork = row.refused.size < row.submissions.length;
  const scores = assignment.tasks.map((_, task) => {
    const answers = answersTo(row, task);
    return hasWork && answers.every(isJudged) ? (answers[0]?.outcome?.score ?? 0) : null;
  });
  return {
    total: scores.every((score) => score !== null) ? percentOf(totalOf(assignment, scores)) : null,
    tasks: scores.map((score) => (score === null ? null : percentOf(score))),
  };
}
