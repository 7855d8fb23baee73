/** A student's work in the form that a course site stores. */

import { MAX } from "../solver/limits.js";
import { change } from "./actions.js";
import { read } from "./link.js";
import { writeSquares } from "./reading.js";

/** @import { Problem, State } from "./state.js" */

/** Raise this when the format changes, and keep reading every earlier one. */
const VERSION = 1;

/** @typedef {{ version: number, view: string, n: number, placed: string, assisted: boolean, answer: string }} Saved */

/** Given queens are not saved: the puzzle is the teacher's, and comes from the link. @param {State} state @returns {Saved} */
export function save({ view, n, placed, assisted, answer }) {
  return { version: VERSION, view, n, placed: writeSquares(placed), assisted, answer };
}

/**
 * Restores all of the saved work, or none of it.
 * @param {State} state @param {any} saved @returns {{ state: State, problems: Problem[] }}
 */
export function restore(state, saved) {
  const refused = { state, problems: [{ code: saved?.version > VERSION ? "newer-state" : "bad-state" }] };
  const { version, view, n, placed, assisted, answer } = saved ?? {};
  const typed = [view, placed, answer].every((text) => typeof text === "string") && typeof n === "number";
  if (version !== VERSION || !typed || typeof assisted !== "boolean" || answer.length > MAX.text) return refused;
  const result = read(state, { view, n: String(n), placed });
  return result.problems.length > 0 ? refused : { state: change(result.state, { assisted, answer }), problems: [] };
}
