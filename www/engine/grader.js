/** Calls the grader of programs, `src/judge/program`, off the main thread. JSON crosses faster than many small objects. */

import { perform } from "./perform.js";

/** @import { Judgement, Reply, Submission } from "./judge-types.js" */

/** Half of a surrogate pair, as JSON writes it. A program may print one, but Rust takes only valid text. */
const HALF_PAIR = /(?<!\\)\\ud[89a-f][0-9a-f]{2}/g;

/** @param {object} value */
export const toJson = (value) => JSON.stringify(value).replace(HALF_PAIR, "\ufffd");

/** @param {Submission} submission @param {AbortSignal} signal @returns {Promise<Reply>} */
export async function gradeProgram(submission, signal) {
  // Offline, no new worker can start. The tasks then run on the main thread, so their code is fetched while it can be.
  import("./tasks/index.js").catch(() => {});
  return JSON.parse(await perform("extras", "gradeProgram", toJson(submission), signal));
}

/** @param {string} text @param {AbortSignal} signal @returns {Promise<Judgement | null>} */
export const gradeSnapshots = async (text, signal) =>
  JSON.parse(await perform("extras", "gradeSnapshots", text, signal));
