/**
 * Runs, grades and replays a student's program. `docs/extending.md` tells how.
 *
 * No rule of grading is here. The grader in `src/judge/program` is shown the executions so far, and either asks for
 * one more or gives its judgement. This file carries those requests to the sandbox.
 */

import * as take from "../engine/arguments.js";
import { NQueensError } from "../engine/error.js";
import { gradeProgram, gradeSnapshots, toJson } from "../engine/grader.js";
import { bytesToDownload } from "./download.js";
import { LANGUAGE_IDS, LANGUAGES } from "./languages.js";
import { LIMITS } from "./limits.js";
import { Replay } from "./replay.js";
import { Sandbox } from "./sandbox.js";
import { cleanSpellings } from "./source.js";

export { hasSnapshots, PRINT_LINES } from "./pasted.js";
export { LIMITS };

/** @import { Judgement, Submission } from "../engine/judge-types.js" */
/** @import { Session } from "./sandbox.js" */
/** @import { Language, OnProgress, Result } from "./types.js" */

/**
 * @typedef {object} RunOptions
 * @property {Language} language
 * @property {number} [n] The one size to try, in place of 1 to 8.
 * @property {number} [taskSize] The size that a script which fixes its own must solve for full marks; `n` by default.
 * @property {AbortSignal} [signal]
 * @property {OnProgress} [onProgress]
 */

/** A usual solution in Python stays within the time limit up to this size. */
const MAX_N = 10;

const sandboxes = new Map(LANGUAGE_IDS.map((language) => [language, new Sandbox(language)]));

/** @param {Judgement} judgement @param {(variable: string) => Promise<Result>} pick @returns {Result} */
const toResult = ({ replay, ...judgement }, pick) => ({
  ...judgement,
  cause: judgement.finding?.cause ?? null,
  replay: replay && new Replay(replay, pick),
});

/** Prepares the first spelling of a source that has no syntax error. @param {Session} session @param {string} source */
async function prepare(session, source) {
  let first;
  for (const spelling of cleanSpellings(source)) {
    const prepared = { source: spelling, outline: await session.prepare(spelling) };
    if (!prepared.outline.failure) return prepared;
    first ??= prepared;
  }
  return /** @type {NonNullable<typeof first>} */ (first);
}

/**
 * Does the executions that the grader asks for, until it has a judgement.
 * @param {Submission} submission @param {Session} session @param {AbortSignal} signal @param {OnProgress} onProgress
 */
async function grade(submission, session, signal, onProgress) {
  for (;;) {
    const reply = await gradeProgram(submission, signal);
    if ("judgement" in reply) return reply.judgement;
    const { request, alteredSource } = reply.needs;
    onProgress({ stage: "running", n: request.n });
    const execution = await session.execute(alteredSource ?? submission.source, request);
    submission.executions.push([reply.needs, toJson(execution)]);
  }
}

/** The result for the same executions, with another variable taken as the board. @param {Submission} submission */
function picker(submission) {
  return async function pick(/** @type {string} */ boardVariable) {
    const reply = await gradeProgram({ ...submission, boardVariable }, new AbortController().signal);
    if (!("judgement" in reply)) throw new Error("a choice of variable must not need another execution");
    return toResult(reply.judgement, pick);
  };
}

/**
 * Whatever the program does wrong is a result. This rejects only where it could not be run, or was stopped.
 * @param {string} source @param {RunOptions} options @returns {Promise<Result>}
 */
export async function run(source, { language, n, taskSize = n, signal = new AbortController().signal, onProgress }) {
  if (typeof source !== "string") take.refuse("source", "a string", source);
  const sandbox = sandboxes.get(language) ?? take.refuse("language", LANGUAGE_IDS.join(" or "), language);
  if (n !== undefined) take.whole("n", n, MAX_N, 1);
  if (source.length > LIMITS.source) {
    const max = LIMITS.source;
    throw new NQueensError(`the source is over ${max} characters`, { code: "source-too-long", max });
  }
  /** @type {OnProgress} */
  const report = (progress) => {
    if (!signal.aborted) onProgress?.(progress);
  };
  const options = { n: n ?? null, taskSize: taskSize ?? null, boardVariable: null };
  const use = async (/** @type {Session} */ session) => {
    const submission = { ...(await prepare(session, source)), ...options, executions: [] };
    return toResult(await grade(submission, session, signal, report), picker(submission));
  };
  return sandbox.withSession(use, signal, report);
}

/** The bytes that a run in a language would first download from its folder. @param {Language} language @param {AbortSignal} [signal] */
export async function pendingDownload(language, signal) {
  const isNeeded = LANGUAGES[language].hasFolder && !sandboxes.get(language)?.isDownloaded;
  return isNeeded ? bytesToDownload(language, signal) : 0;
}

/** The same result, from the snapshots that a program printed. @param {string} text @param {{ signal?: AbortSignal }} [options] @returns {Promise<Result>} */
export async function replayPasted(text, { signal = new AbortController().signal } = {}) {
  take.textLength(text.length);
  const judgement = await gradeSnapshots(text, signal);
  if (!judgement) throw new NQueensError("the text has no snapshots that can be read", { code: "no-snapshots" });
  const result = toResult(judgement, async () => result);
  return result;
}
