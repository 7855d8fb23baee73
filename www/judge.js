/** `dist/judge.js`: judges a student's program from any page. */

import * as take from "./engine/arguments.js";
import { NQueensError } from "./engine/error.js";
import { run } from "./runner/index.js";

/**
 * @typedef {object} Judgement
 * @property {"correct" | "wrong" | "error" | "timeout"} verdict
 * @property {number | null} n The smallest size that failed, or the largest that was tried; null if none was reached.
 * @property {"missing-check" | "too-strict" | "missing-undo" | "shared-board" | "stops-early" | "wrong-type"
 *   | "kept-state" | "shared-rows" | "not-returned" | "repeats" | null} cause
 *   Null where the run proves none.
 * @property {number | null} line The line of the error or of the first wrong step, from 1.
 * @property {{ placed: number | null } | null} search How many queens the program placed at that n; null where no
 *   search was found.
 * @property {"boards" | "count" | "first-and-count" | "one" | null} task The task that a correct program answers.
 * @property {number} score 1; 0.5 for one board; 0 for a wrong program, and for a constant or a table of answers.
 */

/**
 * Runs a solution in a sandbox, for each n from 1 to 8 or for the one given. A script that fixes its own n is judged
 * at that n.
 * @param {string} source
 * @param {{ language: "python" | "javascript" | "cpp", n?: number, signal?: AbortSignal }} options
 * @returns {Promise<Judgement>}
 */
export async function judge(source, options) {
  take.options(options, ["language", "n", "signal"]);
  const { signal } = options ?? {};
  if (signal !== undefined && !(signal instanceof AbortSignal)) take.refuse("signal", "an AbortSignal", signal);
  if (!globalThis.document) throw new NQueensError("judge needs a page, for its sandbox", { code: "no-page" });
  const { verdict, n, cause, line, search, task, score } = await run(source, { ...options });
  return { verdict: /** @type {Judgement["verdict"]} */ (verdict), n, cause, line, search, task, score };
}
