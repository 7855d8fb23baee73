/** The puzzles of a worksheet. */

import { findOne, makePuzzle } from "../../engine/bindings/solver.js";
import { yieldToBrowser } from "./yield-to-browser.js";

/** @import { Square } from "../shared/view.js" */

/** @typedef {{ given: Square[], answer: Square[] }} Puzzle */

/** A small board has few puzzles. After this many repeats in a row, no more are looked for. */
const MAX_REPEATS = 1000;

/**
 * That many different puzzles, or as many as were found. A set's number always gives the same ones.
 * @param {{ n: number, count: number, set: number }} sheet @param {AbortSignal} signal @returns {Promise<Puzzle[]>}
 */
export async function makePuzzles({ n, count, set }, signal) {
  /** @type {Map<string, Puzzle>} */
  const puzzles = new Map();
  let repeats = 0;
  for (let tried = 1; puzzles.size < count && repeats < MAX_REPEATS; tried++) {
    await yieldToBrowser(signal);
    /** @type {Square[]} */
    const given = makePuzzle(n, `${set}-${tried}`);
    repeats = puzzles.has(String(given)) ? repeats + 1 : 0;
    if (repeats > 0) continue;
    const answer = Array.from(findOne(n, given, 0) ?? [], (column, row) => /** @type {Square} */ ([row, column]));
    puzzles.set(String(given), { given, answer });
  }
  return [...puzzles.values()];
}
