/** Everything that decides what an element shows. */

import { MAX } from "../solver/limits.js";

/** @import { Square } from "../solver/types.js" */

export const VIEWS = /** @type {const} */ (["solutions", "steps", "play", "check"]);
export const CODES = /** @type {const} */ (["cpp", "python", "java", "javascript", "rust"]);

/** @typedef {(typeof VIEWS)[number]} ViewName */

/**
 * The settings, each of which is also an attribute and a URL parameter.
 * @typedef {object} Settings
 * @property {number} n
 * @property {ViewName} view
 * @property {readonly ViewName[]} views
 * @property {number} solution From 1.
 * @property {boolean} unique
 * @property {number} step How many steps have been taken.
 * @property {Square | null} attack The lone queen of the first lesson, while that lesson is open.
 * @property {(typeof CODES)[number]} code
 * @property {"51" | "52"} problem
 * @property {Square[]} queens
 * @property {Square[]} placed The player's own queens, oldest first.
 * @property {number} seed
 * @property {"all" | "none"} controls
 * @property {"en" | "zh" | null} lang
 * @property {"light" | "dark" | null} theme
 */

/**
 * A student's work that no link holds.
 * @typedef {object} Work
 * @property {boolean} assisted Whether a hint or "Finish it" had a part in `placed`.
 * @property {string} answer The text in the `check` view.
 * @property {Pick<Settings, "n" | "queens" | "placed"> & { assisted: boolean } | null} parked
 *   The position that was on the board when n last changed. It comes back with its n.
 */

/** @typedef {Readonly<Settings & Work>} State */

/**
 * Input that was refused. `i18n` words it by its code.
 * @typedef {import("../solver/error.js").Details} Problem
 */

/** @param {any} error @returns {Problem} */
export const problemOf = (error) =>
  error.details ?? (error instanceof Error ? { code: "unexpected", text: String(error) } : error);

/** @type {State} */
export const INITIAL = {
  n: 8,
  view: "solutions",
  views: VIEWS,
  solution: 1,
  unique: false,
  step: 0,
  attack: null,
  code: "python",
  problem: "51",
  queens: [],
  placed: [],
  seed: 0,
  controls: "all",
  lang: null,
  theme: null,
  assisted: false,
  answer: "",
  parked: null,
};

/** The largest n of each view. @type {Record<ViewName, number>} */
export const MAX_N = { solutions: MAX.huge, steps: MAX.traced, play: MAX.listed, check: MAX.checked };
