/**
 * A task is what the student is asked to do. Its id, such as `exercise play 8:3,3`, names the record of their work on it.
 * Ids are stored in saved work, so their form is fixed.
 */

import { idOf, totalOf } from "./assignment.js";
import { writeSquares } from "./reading.js";
import { bestScore } from "./record/record.js";

/** @import { Assignment } from "./assignment.js" */
/** @import { Records } from "./record/record.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */

/** In practice there is one draft, whatever n is. */
export const PRACTICE_DRAFT = "practice check";

/** @param {Settings} settings */
export const modeOf = ({ exercise }) => (exercise ? "exercise" : "practice");

/** Ends the id of an assignment's task, so that two tasks of one kind stay apart. @param {Assignment | null} assignment @param {number} number */
const suffixOf = (assignment, number) => (assignment ? ` #${number} of ${idOf(assignment)}` : "");

/** The task of completing the board that these settings describe. @param {Settings} settings */
export function playTaskOf(settings) {
  const { n, queens, puzzle } = settings;
  const given = puzzle === null ? writeSquares([...queens].sort()) : `puzzle ${puzzle}`;
  return `${modeOf(settings)} play ${n}:${given}${suffixOf(settings.assignment, settings.task)}`;
}

/** The task on view. @param {Settings} settings */
export function taskOf(settings) {
  const { view, n, exercise, algorithm, seed, moves } = settings;
  const suffix = suffixOf(settings.assignment, settings.task);
  if (exercise === "code") return `exercise code${suffix}`;
  if (exercise === "output") return `exercise output ${n}${suffix}`;
  if (view === "steps") return `${modeOf(settings)} predict ${n} ${algorithm} ${seed} ${moves}${suffix}`;
  return view === "check" ? PRACTICE_DRAFT : playTaskOf(settings);
}

/** The task that a score goes to. The one practice draft is scored for each n apart. @param {Settings} settings */
export function scoredTaskOf(settings) {
  const task = taskOf(settings);
  return task === PRACTICE_DRAFT ? `${task} ${settings.n}` : task;
}

/**
 * Which tasks count toward the score of a widget that was opened with these settings. An easier task earns nothing.
 * Without `exercise` it is Play or My code, or both where the widget opens on neither.
 * @param {State} opening @returns {(task: string) => boolean}
 */
function tasksSetBy(opening) {
  const opensOnTask = opening.exercise !== null || opening.view === "play" || opening.view === "check";
  const views = opensOnTask ? [opening.view] : /** @type {const} */ (["play", "check"]);
  const tasks = views.flatMap((view) => [taskOf({ ...opening, view }), scoredTaskOf({ ...opening, view })]);
  const takesAnySize = tasks.includes(PRACTICE_DRAFT) && !opening.memory.sizeChosen;
  return (task) => tasks.includes(task) || (takesAnySize && task.startsWith(PRACTICE_DRAFT));
}

/** The best score on each of an assignment's tasks. @param {Assignment} assignment @param {Records} records */
const scoresOn = (assignment, records) =>
  assignment.tasks.map((_, i) => bestScore(records, (task) => task.endsWith(suffixOf(assignment, i + 1))));

/**
 * How a widget that was opened with these settings is scored: which tasks count, and what some records earn on them.
 * @param {State} opening @returns {{ counts: (task: string) => boolean, scoreOf: (records: Records) => number }}
 */
export function scoringOf(opening) {
  const { assignment } = opening;
  if (assignment) {
    const counts = (/** @type {string} */ task) => task.endsWith(` of ${idOf(assignment)}`);
    return { counts, scoreOf: (records) => totalOf(assignment, scoresOn(assignment, records)) };
  }
  const counts = tasksSetBy(opening);
  return { counts, scoreOf: (records) => bestScore(records, counts) };
}
