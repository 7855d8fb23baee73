/** What the teacher has chosen in the dialog, and the settings that follow from it. */

import { MAX, MIN_PUZZLE } from "../../engine/limits.js";
import { clamp } from "../../state/clamp.js";
import { read } from "../../state/link.js";
import { EXERCISES, largestSize } from "../../state/settings.js";
import { INITIAL, select } from "../../state/state.js";
import { hasProgram } from "../../state/work.js";

/** @import { AssignedTask, Assignment } from "../../state/assignment.js" */
/** @import { Settings } from "../../state/settings.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Square } from "../shared/view.js" */

/**
 * @typedef {object} OwnChoices
 * @property {"view" | "exercise" | "assignment" | "worksheet"} what
 * @property {keyof typeof EXERCISES} exercise
 * @property {"link" | "iframe" | "element" | "file" | "scorm"} way
 * @property {Given} given
 * @property {boolean} perStudent Whether a SCORM package makes its puzzle from the student's id.
 * @property {import("../../runner/languages.js").Language[]} languages Those whose runtimes go into a SCORM package.
 * @property {Assignment} assignment
 * @property {number} task Which of its tasks the preview shows, from 1.
 * @property {number} puzzles How many the worksheet has.
 * @property {number} set Which of the many possible worksheets it is.
 */

/** @typedef {{ n: number, queens: Square[], puzzle: string | null }} Given Locked queens, for a board of one size; or a puzzle's text. */
/** @typedef {OwnChoices & Pick<Settings, "n" | "views" | "panels" | "theme" | "hints" | "algorithm" | "moves">} Choices */

/** Stands for the student's id in the preview, and wherever no course gives one. */
const SAMPLE_STUDENT = "student";

/** Each kind of task, as it is when added to an assignment. @type {Record<Choices["exercise"], AssignedTask>} */
export const USUAL_TASKS = {
  play: { title: "", points: 30, exercise: "play", n: 8 },
  predict: { title: "", points: 30, exercise: "predict", n: 6, moves: 10 },
  output: { title: "", points: 40, exercise: "output", n: 6 },
  code: { title: "", points: 40, exercise: "code" },
};

/** @type {Assignment} */
const READY_ASSIGNMENT = { title: "", tasks: [USUAL_TASKS.play, USUAL_TASKS.predict, USUAL_TASKS.code] };

/** @param {State} state @returns {Choices["exercise"]} */
function likelyExercise(state) {
  if (state.view === "check") return hasProgram(state) ? "code" : "output";
  return state.view === "steps" ? "predict" : "play";
}

/** What the page itself suggests. @param {State} state @returns {Choices} */
function suggested(state) {
  const { n, views, panels, theme, hints, algorithm, moves, puzzle } = state;
  return {
    ...{ n, views, panels, theme, hints, algorithm, moves },
    what: "view",
    exercise: likelyExercise(state),
    way: "link",
    given: { n, queens: puzzle === null ? state.queens : [], puzzle },
    perStudent: false,
    languages: ["python"],
    assignment: READY_ASSIGNMENT,
    task: 1,
    puzzles: 6,
    set: 1,
  };
}

/** A choice made in the dialog holds until the teacher changes the same setting on the page. @param {State} state @returns {Choices} */
export function choicesOf(state) {
  const made = state.memory.share;
  const entries = Object.entries(suggested(state)).map(([name, value]) => {
    const stands = made[name]?.instead === JSON.stringify(value);
    return [name, stands ? made[name].value : value];
  });
  return Object.fromEntries(entries);
}

/** What to remember, with these choices too. @param {State} state @param {Partial<Choices>} changes */
export function withChoices(state, changes) {
  const suggestions = suggested(state);
  const entries = Object.entries(changes).map(([name, value]) => {
    return [name, { value, instead: JSON.stringify(Reflect.get(suggestions, name)) }];
  });
  return { share: { ...state.memory.share, ...Object.fromEntries(entries) } };
}

/** @param {Choices} choices */
export const isPerStudent = ({ what, exercise, way, perStudent }) =>
  perStudent && what === "exercise" && exercise === "play" && way === "scorm";

/** The least and the greatest n of an exercise or a worksheet, and the nearest to the chosen one. @param {Choices} choices */
export function sizesOf(choices) {
  const { what, exercise, algorithm, given } = choices;
  const hasPuzzles = what === "worksheet" || isPerStudent(choices) || (exercise === "play" && given.puzzle !== null);
  const min = hasPuzzles ? MIN_PUZZLE : 1;
  const max = hasPuzzles ? MAX.puzzle : largestSize({ ...INITIAL, view: EXERCISES[exercise], algorithm });
  return { min, max, n: clamp(min, choices.n, max) };
}

/** @param {Given} given @param {number} n */
function givenAt(given, n) {
  const hasPuzzles = n >= MIN_PUZZLE && n <= MAX.puzzle;
  return { queens: given.n === n ? given.queens : [], puzzle: hasPuzzles ? given.puzzle : null };
}

/** An exercise starts from the defaults, so that the teacher's own moves and place stay out. @param {State} state @param {Choices} choices */
function exerciseOf({ lang, labels, seed }, choices) {
  const { exercise, theme, hints, algorithm, moves, given } = choices;
  const { n } = sizesOf(choices);
  const own = {
    play: { n, hints, ...(isPerStudent(choices) ? { puzzle: SAMPLE_STUDENT } : givenAt(given, n)) },
    predict: { n, hints, algorithm, moves, seed: algorithm === "min-conflicts" ? seed : INITIAL.seed },
    output: { n },
    code: {},
  };
  return select(INITIAL, { exercise, theme, lang, labels, ...own[exercise] });
}

/** @param {State} state @param {Choices} choices */
function viewOf(state, { views, panels, theme, given }) {
  const page = { ...state, queens: state.puzzle === null ? state.queens : [], memory: INITIAL.memory };
  const shared = select(page, { student: null, views, panels, theme, ...givenAt(given, state.n) });
  const isSameGame = shared.n === page.n && shared.puzzle === page.puzzle && `${shared.queens}` === `${page.queens}`;
  return { ...shared, placed: isSameGame && state.view === "play" && shared.view === "play" ? state.placed : [] };
}

/** The settings that students get. @param {State} state @param {Choices} choices @returns {State} */
export function sharedState(state, choices) {
  if (choices.what === "view") return viewOf(state, choices);
  if (choices.what !== "assignment") return exerciseOf(state, choices);
  // Reading puts the fields in the order that the students' page will have them, on which the assignment's id depends.
  return read(INITIAL, { assignment: JSON.stringify(choices.assignment), lang: state.lang }).state;
}

/** The settings that the preview shows: those of one student. @param {State} shared @param {Choices} choices */
export const previewedState = (shared, { task }) =>
  shared.assignment ? select(shared, { student: SAMPLE_STUDENT, task }) : shared;
