/** The judge of programs, which works off the main thread. `src/judge/program` says what each call does. */

import { perform } from "./perform.js";

/** @import { Assessment, Finding, Result } from "../runner/types.js" */
/** @typedef {Assessment & { finding: Finding | null, search: Result["search"], replay: import("../runner/replay.js").ReplayData | null }} Explanation */

/** Half of a surrogate pair, as JSON writes it. A program may print one, but it is no text for Rust. */
const HALF_PAIR = /(?<!\\)\\ud[89a-f][0-9a-f]{2}/g;

/** @param {object} request */
const toJson = (request) => JSON.stringify(request).replace(HALF_PAIR, "\ufffd");

/** @param {object} submission @param {AbortSignal} signal @returns {Promise<Assessment>} */
export const assess = async (submission, signal) =>
  JSON.parse(await perform("extras", "assess", toJson(submission), signal));

/** @param {{ n: number, recording: string }} recorded @param {AbortSignal} signal */
export const score = (recorded, signal) => perform("extras", "score", toJson(recorded), signal);

/** @param {object} request @param {AbortSignal} signal @returns {Promise<Explanation>} */
export const explain = async (request, signal) =>
  JSON.parse(await perform("extras", "explain", toJson(request), signal));

/** @param {string} text @param {AbortSignal} signal @returns {Promise<Explanation | null>} */
export const explainPasted = async (text, signal) => JSON.parse(await perform("extras", "explainPasted", text, signal));
