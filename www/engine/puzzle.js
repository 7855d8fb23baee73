/** The library's puzzles. */

import * as take from "./arguments.js";
import * as wasm from "./bindings/solver.js";
import { ready } from "./init.js";
import { MAX, MIN_PUZZLE } from "./limits.js";

/** @import { Square } from "./types.js" */

/**
 * Given queens with exactly one completion, from the top row down. Each of them is needed for that.
 * The same text gives the same queens on every platform and in every release.
 * @param {number} n from 5 to 16 @param {string} text such as a student's number
 * @returns {Square[]}
 */
export function makePuzzle(n, text) {
  ready();
  const size = take.whole("n", n, MAX.puzzle, MIN_PUZZLE);
  if (typeof text !== "string") take.refuse("text", "a string", text);
  take.textLength(text.length);
  return wasm.makePuzzle(size, text);
}
