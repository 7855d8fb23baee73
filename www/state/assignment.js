/** An assignment is several exercises in order, with points for each. The setting `assignment` holds it as JSON. */

import * as v from "valibot";
import { MAX, MIN_PUZZLE } from "../engine/limits.js";
import { hashOf } from "./hash.js";
import { ALGORITHMS, CODES, DEFAULTS, EXERCISES, largestSize } from "./settings.js";

/** @import { Settings } from "./settings.js" */

export const MAX_TASKS = 12;
export const MAX_TITLE = 80;
export const MAX_POINTS = 1000;
export const MAX_MOVES = 9999;

/** @param {number} max */
const UpTo = (max) => v.pipe(v.number(), v.safeInteger(), v.minValue(1), v.maxValue(max));
const Title = v.optional(v.pipe(v.string(), v.maxLength(MAX_TITLE)), "");

const TaskSchema = v.object({
  title: Title,
  points: UpTo(MAX_POINTS),
  exercise: v.picklist(/** @type {(keyof typeof EXERCISES)[]} */ (Object.keys(EXERCISES))),
  n: v.optional(UpTo(MAX.listed)),
  hints: v.optional(v.picklist(["on", "off"])),
  algorithm: v.optional(v.picklist(ALGORITHMS)),
  moves: v.optional(UpTo(MAX_MOVES)),
  code: v.optional(v.picklist(CODES)),
});
const AssignmentSchema = v.object({ title: Title, tasks: v.array(TaskSchema) });

/** @typedef {import("./settings.js").AssignedTask} AssignedTask */
/** @typedef {import("./settings.js").Assignment} Assignment */

/** The settings that the task on view decides, as they are where it says nothing. */
export const TASK_DEFAULTS = {
  exercise: DEFAULTS.exercise,
  n: DEFAULTS.n,
  hints: DEFAULTS.hints,
  algorithm: DEFAULTS.algorithm,
  moves: DEFAULTS.moves,
  code: DEFAULTS.code,
  queens: DEFAULTS.queens,
  puzzle: DEFAULTS.puzzle,
  seed: DEFAULTS.seed,
};

/** The sizes that a task can have. Play's is always a puzzle. @param {Pick<AssignedTask, "exercise" | "algorithm">} task */
export function sizesOfTask({ exercise, algorithm = DEFAULTS.algorithm }) {
  if (exercise === "play") return { min: MIN_PUZZLE, max: MAX.puzzle };
  // Below n = 4 a search may have no move to predict.
  const min = exercise === "predict" ? 4 : 1;
  return { min, max: largestSize({ ...DEFAULTS, exercise, algorithm, view: EXERCISES[exercise] }) };
}

/** @param {AssignedTask} task */
function hasPossibleSize(task) {
  const { min, max } = sizesOfTask(task);
  const { n = DEFAULTS.n } = task;
  return n >= min && n <= max;
}

/** @param {unknown} data @returns {{ assignment: Assignment } | { field: string }} `field` is the first that is wrong, such as `tasks.0.n` */
export function readAssignment(data) {
  const { success, output, issues } = v.safeParse(AssignmentSchema, data);
  if (!success) return { field: v.getDotPath(issues[0]) ?? "tasks" };
  if (output.tasks.length === 0 || output.tasks.length > MAX_TASKS) return { field: "tasks" };
  const impossible = output.tasks.findIndex((task) => !hasPossibleSize(task));
  return impossible < 0 ? { assignment: output } : { field: `tasks.${impossible}.n` };
}

/** Any change to an assignment makes it another one. @param {Assignment} assignment */
export const idOf = (assignment) => hashOf(JSON.stringify(assignment)).toString(36);

/**
 * The settings of one task. The student's name picks their puzzle, and through `seed` their stretch of a search.
 * Hand-ins are marked against these, so they must never change.
 * @param {Assignment} assignment @param {number} number from 1 @param {string | null} student @returns {Partial<Settings>}
 */
export function settingsOfTask(assignment, number, student) {
  const { title: _title, points: _points, ...settings } = assignment.tasks[number - 1];
  const own = `${student ?? ""} ${idOf(assignment)} ${number}`;
  return {
    ...TASK_DEFAULTS,
    ...(settings.exercise === "play" && { puzzle: own }),
    ...(settings.exercise === "predict" && { seed: hashOf(own), moves: 10 }),
    ...settings,
  };
}

/** The share of all the points that these scores earn. @param {Assignment} assignment @param {number[]} scores each from 0 to 1 */
export function totalOf({ tasks }, scores) {
  const earned = tasks.reduce((sum, { points }, i) => sum + points * scores[i], 0);
  return earned / tasks.reduce((sum, { points }) => sum + points, 0);
}
