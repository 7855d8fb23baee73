/** All that an element knows, and how its settings change. `work.js` has the changes to the student's work. */

import { settingsOfTask, TASK_DEFAULTS } from "./assignment.js";
import { readMemory } from "./memory.js";
import { DEFAULTS, EXERCISES, firstAttack, largestSize } from "./settings.js";
import { forNextStudent, withRecords } from "./work.js";

/** @import { Records } from "./record/record.js" */
/** @import { Name, Settings } from "./settings.js" */

/**
 * @typedef {object} StudentState
 * @property {Records} records The student's own work.
 * @property {Records} fromTab Practice that this tab held when the page opened. It is shown, but may be someone else's,
 *   so it earns nothing until the student edits it.
 * @property {string | null} visit Marks the student's edits. It is null while the teacher's settings are being read.
 * @property {import("./memory.js").Memory} memory
 */

/** @typedef {Readonly<Settings & StudentState>} State */

/** @type {State} */
export const INITIAL = { ...DEFAULTS, records: {}, fromTab: {}, visit: null, memory: readMemory({}) };

/**
 * Settings that have a meaning in one place only, such as the step of one search. Later ones may depend on earlier ones.
 * @type {{ names: Name[], placeOf: (settings: Settings) => string }[]}
 */
const LOCAL_SETTINGS = [
  { names: ["queens", "puzzle"], placeOf: ({ n }) => `given ${n}` },
  { names: ["solution"], placeOf: (at) => `list ${at.n} ${at.unique} ${at.queens.join(" ")} ${at.puzzle}` },
  { names: ["step"], placeOf: (at) => `trace ${at.n} ${at.algorithm} ${at.algorithm === "min-conflicts" && at.seed}` },
  { names: ["row", "zoom"], placeOf: ({ n, seed }) => `huge ${n} ${seed}` },
];

/** @param {Partial<Settings>} settings @param {Name[]} names @returns {Partial<Settings>} */
const pick = (settings, names) => Object.fromEntries(names.map((name) => [name, settings[name]]));

/** Of two settings that exclude each other, the one just changed wins. @param {Settings} next @param {Partial<Settings>} changes */
function resolveConflicts(next, changes) {
  if (changes.unique || changes.puzzle) next.queens = changes.queens ?? [];
  if (changes.unique || changes.queens?.length) next.puzzle = changes.puzzle ?? null;
  if (next.queens.length > 0 || next.puzzle !== null) next.unique = false;
  if (changes.compare) next.attack = changes.attack ?? null;
  if (next.attack) next.compare = false;
}

/** Resets the local settings of each place that is left, and gives the places with those put aside. @param {State} before @param {Settings} next @param {Partial<Settings>} changes */
function leavePlaces(before, next, changes) {
  const places = { ...before.memory.places };
  for (const { names, placeOf } of LOCAL_SETTINGS) {
    if (placeOf(before) === placeOf(next)) continue;
    const left = pick(before, names);
    if (JSON.stringify(left) === JSON.stringify(pick(DEFAULTS, names))) delete places[placeOf(before)];
    else places[placeOf(before)] = left;
    const unasked = names.filter((name) => !(name in changes));
    Object.assign(next, pick(DEFAULTS, unasked));
    resolveConflicts(next, changes);
  }
  return places;
}

/** In an assignment, the task on view decides some of the settings. @param {State} state @param {Partial<Settings>} changes */
function withAssignedTask(state, changes) {
  const { assignment, task, student } = { ...state, ...changes };
  if (!assignment) return state.assignment ? { ...TASK_DEFAULTS, task: 1, ...changes } : changes;
  const number = Math.min(task, assignment.tasks.length);
  return { ...changes, task: number, ...settingsOfTask(assignment, number, student) };
}

/** Changes settings, and makes the others fit. This selects a task, and edits no record. @param {State} state @param {Partial<Settings>} asked @returns {State} */
export function select(state, asked) {
  const changes = withAssignedTask(state, asked);
  const next = { ...state, ...changes };
  if (next.exercise) next.view = EXERCISES[next.exercise];
  else if (!next.views.includes(next.view)) next.view = next.views[0];
  resolveConflicts(next, changes);
  next.n = Math.min(next.n, largestSize(next));
  next.memory = { ...state.memory, places: leavePlaces(state, next, changes) };
  const isAttackOutdated = next.n !== state.n && (!changes.attack || Math.max(...changes.attack) >= next.n);
  if (next.attack && isAttackOutdated)
    next.attack = next.n <= largestSize({ ...next, view: "steps" }) ? firstAttack(next.n) : null;
  return next.student === state.student ? withRecords(next) : forNextStudent(next);
}

/** A beginner's first search is small enough to follow to its end. */
const FIRST_LOOK_SIZE = 4;

/** Whether Steps shows a small board in place of an n that nobody chose. @param {State} state @param {Partial<Settings>} changes */
function showsSmallSearch(state, changes) {
  const { view, compare, step, memory } = { ...state, ...changes };
  if (memory.sizeChosen || "n" in changes || view !== "steps" || compare) return false;
  return state.view === "steps" ? memory.isFirstLook : step === 0;
}

/** The same, as the user moves around: each place is as they left it, and an n that a view lowered comes back. @param {State} state @param {Partial<Settings>} changes @returns {State} */
export function navigate(state, changes) {
  const n = changes.n ?? state.memory.lowered ?? state.n;
  const isSmall = showsSmallSearch(state, changes);
  const asked = { ...changes, n: isSmall ? Math.min(n, FIRST_LOOK_SIZE) : n };
  let next = select(state, asked);
  for (const { names, placeOf } of LOCAL_SETTINGS) {
    if (placeOf(state) === placeOf(next) || names.some((name) => name in changes)) continue;
    next = select(state, Object.assign(asked, state.memory.places[placeOf(next)]));
  }
  const sizeChosen = state.memory.sizeChosen || "n" in changes;
  const isFirstLook = state.memory.isFirstLook || isSmall;
  const lowered = next.n < n && !next.exercise ? n : null;
  return { ...next, memory: { ...next.memory, sizeChosen, isFirstLook, lowered } };
}
