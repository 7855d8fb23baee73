/** Judges one answer afresh, with the functions that the student's own page used. No stored score is read. */

import { loadLesson } from "../engine/bindings/lesson.js";
import { loadSolver, makePuzzle } from "../engine/bindings/solver.js";
import { NQueensError } from "../engine/error.js";
import { perform } from "../engine/perform.js";
import { LANGUAGE_IDS } from "../runner/languages.js";
import { hasSquare } from "../state/reading.js";
import { ASSISTED_SCORE } from "../views/play/adviser.js";
import { Quiz } from "../views/predict/quiz.js";
import { hitsIn } from "../views/predict/scorecard.js";

/** @import { OnProgress, Result } from "../runner/types.js" */
/** @import { Problem } from "../state/problem.js" */
/** @import { Settings } from "../state/settings.js" */
/** @import { Answer } from "./rows.js" */

/**
 * `refused` is work that earns nothing as it stands. `failed` is a fault of ours, and gives no mark.
 * @typedef {{ score: number } & ({ kind: "play", isFull: boolean }
 *   | { kind: "predict", hits: number, moves: number }
 *   | { kind: "output" }
 *   | { kind: "code", result: Result }
 *   | { kind: "refused" | "failed", problem: Problem })} Outcome
 */

/** @typedef {(answer: Answer, signal: AbortSignal, onProgress: OnProgress) => Promise<Outcome>} Judge */

/** The ways in which `check` refuses a text. */
const BAD_OUTPUT = ["unreadable", "text-too-large", "out-of-range"];

/** @param {string} code @returns {Outcome} */
const refused = (code) => ({ kind: "refused", score: 0, problem: { code } });

/** The language whose runtime an answer needs, if any. @param {Answer} answer */
export const languageOf = ({ settings, record }) =>
  settings.exercise === "code" ? LANGUAGE_IDS.find((id) => id === record.draft?.language) : undefined;

/** The given queens are made again from the student's name, so another's board does not fit. @type {Judge} */
async function judgePlay({ settings: { n, puzzle }, record }, signal) {
  await loadSolver();
  const locked = makePuzzle(n, puzzle ?? "");
  const placed = record.game.now.placed.filter((square) => !hasSquare(locked, square));
  const { kind } = await perform("solver", "advise", { n, locked, placed }, signal);
  const solvedScore = record.hints > 0 ? ASSISTED_SCORE : 1;
  return { kind: "play", score: kind === "solved" ? solvedScore : 0, isFull: locked.length + placed.length >= n };
}

/** @param {Settings} settings */
function movesAskedBy(settings) {
  const quiz = new Quiz(settings);
  quiz.free();
  return quiz.length;
}

/** @type {Judge} */
async function judgePredict({ settings, record }) {
  await loadLesson();
  const moves = movesAskedBy(settings);
  const hits = hitsIn(record.tries.slice(0, moves));
  return { kind: "predict", score: moves > 0 ? hits / moves : 0, hits, moves };
}

/** @type {Judge} */
async function judgeOutput({ settings: { n }, record }, signal) {
  try {
    const result = await perform("extras", "check", { n, guess: false, text: record.draft?.source ?? "" }, signal);
    return { kind: "output", score: result.score };
  } catch (error) {
    if (!(error instanceof NQueensError && BAD_OUTPUT.includes(error.code))) throw error;
    return refused("bad-output");
  }
}

/** @type {Judge} */
async function judgeCode(answer, signal, onProgress) {
  const { LIMITS, run } = await import("../runner/index.js");
  const language = languageOf(answer);
  const source = answer.record.draft?.source ?? "";
  if (!language) return refused(answer.record.draft?.language === "output" ? "not-a-program" : "not-runnable");
  if (source.length > LIMITS.source) return refused("long-program");
  const result = await run(source, { language, taskSize: answer.settings.n, signal, onProgress });
  // These three can take megabytes for each student. Opening a row runs the program again.
  return { kind: "code", score: result.score, result: { ...result, replay: null, printed: "", returned: null } };
}

const JUDGES = { play: judgePlay, predict: judgePredict, output: judgeOutput, code: judgeCode };

/** Rejects only where the work could not be judged, which is no fault of the student's. @type {Judge} */
export const judgeAnswer = (answer, signal, onProgress) =>
  JUDGES[answer.settings.exercise ?? "code"](answer, signal, onProgress);
