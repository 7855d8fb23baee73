/** What an element shows. Each setting is also an attribute, a property and a URL parameter. */

import { largestTraced } from "../engine/algorithms.js";
import { MAX } from "../engine/limits.js";

export { ALGORITHMS } from "../engine/algorithms.js";

/** @import { Square } from "../engine/types.js" */

export const VIEWS = /** @type {const} */ (["solutions", "steps", "play", "check"]);
export const CODES = /** @type {const} */ (["cpp", "python", "java", "javascript", "rust"]);
export const PANELS = /** @type {const} */ (["board", "tree", "code", "state", "stack", "counters"]);
export const LABELS = /** @type {const} */ (["0", "1", "chess", "none"]);

/** The view in which each kind of exercise is done. */
export const EXERCISES = /** @type {const} */ ({ play: "play", predict: "steps", output: "check", code: "check" });

/** @typedef {(typeof VIEWS)[number]} ViewName */

/**
 * These are part of the package's types, so they are not inferred from Valibot, which its users don't install.
 * @typedef {{ title: string, tasks: AssignedTask[] }} Assignment
 * @typedef {{ title: string, points: number, exercise: keyof typeof EXERCISES }
 *   & Partial<{ n: number, hints: "on" | "off", algorithm: Settings["algorithm"], moves: number, code: Settings["code"] }>} AssignedTask
 */

/**
 * @typedef {object} Settings
 * @property {number} n
 * @property {ViewName} view
 * @property {readonly ViewName[]} views
 * @property {number} solution From 1.
 * @property {boolean} unique
 * @property {Square[]} queens
 * @property {string | null} puzzle A text from which the given queens are made.
 * @property {Square[]} placed The player's own queens, oldest first.
 * @property {boolean} shade
 * @property {"on" | "off"} hints
 * @property {import("../engine/algorithms.js").Algorithm} algorithm
 * @property {number} step How many steps have been taken.
 * @property {number} from The first step that is shown.
 * @property {number | null} to The last step that is shown.
 * @property {Square | null} attack The lone queen of the first lesson, while that lesson is open.
 * @property {boolean} compare
 * @property {"all" | "first"} goal Which solutions the compared searches look for.
 * @property {readonly (typeof PANELS)[number][]} panels
 * @property {(typeof CODES)[number]} code
 * @property {"51" | "52"} problem
 * @property {number} seed
 * @property {number | null} row The row of the selected queen on a huge board, from 1.
 * @property {[top: number, left: number, span: number] | null} zoom The part of a huge board in view, in squares.
 * @property {keyof typeof EXERCISES | null} exercise
 * @property {Assignment | null} assignment
 * @property {number} task Which of the assignment's tasks is on view, from 1.
 * @property {string | null} student Any text that names the student.
 * @property {number | null} moves How many moves a `predict` exercise asks for.
 * @property {(typeof LABELS)[number] | null} labels
 * @property {"all" | "player" | "none"} controls
 * @property {boolean} fit
 * @property {import("../i18n/languages.js").Language | null} lang
 * @property {"light" | "dark" | "host" | null} theme
 */

/** @typedef {keyof Settings} Name */

/** @type {Readonly<Settings>} */
export const DEFAULTS = {
  n: 8,
  view: "solutions",
  views: VIEWS,
  solution: 1,
  unique: false,
  queens: [],
  puzzle: null,
  placed: [],
  shade: false,
  hints: "on",
  algorithm: "marks",
  step: 0,
  from: 0,
  to: null,
  attack: null,
  compare: false,
  goal: "all",
  panels: PANELS,
  code: "python",
  problem: "51",
  seed: 0,
  row: null,
  zoom: null,
  exercise: null,
  assignment: null,
  task: 1,
  student: null,
  moves: null,
  labels: null,
  controls: "all",
  fit: false,
  lang: null,
  theme: null,
};

/** @param {Settings} settings */
function largestInSteps({ attack, compare, algorithm, exercise }) {
  if (exercise) return largestTraced(algorithm);
  if (attack) return MAX.traced;
  if (compare) return MAX.compared;
  return largestTraced(algorithm);
}

/** @type {Record<ViewName, (settings: Settings) => number>} */
const LARGEST = { solutions: () => MAX.huge, steps: largestInSteps, play: () => MAX.listed, check: () => MAX.checked };

/** The largest n of what these settings show. @param {Settings} settings */
export const largestSize = (settings) => LARGEST[settings.view](settings);

/** Where the first lesson puts its queen: near the middle, so that all eight lines show. @param {number} n @returns {Square} */
export const firstAttack = (n) => [n >> 1, (n - 1) >> 1];
