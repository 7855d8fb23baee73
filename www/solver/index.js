/** The library. `docs/library.md` is its manual. */

import * as extras from "../../pkg/extras/nqueens.js";
import * as wasm from "../../pkg/solver/nqueens.js";
import * as take from "./arguments.js";
import { boardOf, boardWriter } from "./boards.js";
import { init, ready } from "./init.js";
import { countInWorkers } from "./jobs.js";
import { MAX } from "./limits.js";

export { NQueensError } from "./error.js";
export { drawBoard, toSvg } from "./picture.js";
export { init };
export default init;

/**
 * @typedef {import("./types.js").Board} Board
 * @typedef {import("./types.js").Square} Square
 * @typedef {import("./types.js").Squares} Squares
 * @typedef {import("./types.js").Step} Step
 * @typedef {import("./types.js").Report} Report
 * @typedef {import("./types.js").FilterOptions} FilterOptions
 * @typedef {import("./types.js").WorkOptions} WorkOptions
 * @typedef {import("./types.js").DrawOptions} DrawOptions
 */

const FILTER = ["queens", "unique"];

/** @param {string | Uint8Array} text */
const decoded = (text) => (typeof text === "string" ? text : extras.decode(text));

/**
 * The solutions in order: LeetCode 51.
 * @param {number} n @param {FilterOptions & { offset?: number, limit?: number }} [options] @returns {Board[]}
 */
export function solve(n, options) {
  ready();
  const { offset = 0, limit, ...rest } = take.options(options, ["offset", "limit", ...FILTER]);
  const { queens, unique } = take.filter(n, rest);
  take.whole("offset", offset, n > MAX.indexed ? MAX.boards : Number.MAX_SAFE_INTEGER);
  if (limit !== undefined) take.whole("limit", limit, MAX.boards);
  const bytes = extras.list(n, queens, unique, offset, limit);
  const [length, write] = [new DataView(bytes.buffer).getUint32(0, true), boardWriter(n)];
  return Array.from({ length }, (_, i) => write(bytes, 4 + i * n));
}

/**
 * The same, one board at a time.
 * @param {number} n @param {FilterOptions} [options] @returns {Generator<Board, void>}
 */
export function solutions(n, options) {
  ready();
  const { queens, unique } = take.filter(n, take.options(options, FILTER));
  return (function* () {
    const [cursor, write] = [new wasm.Cursor(n, queens, unique), boardWriter(n)];
    try {
      while (!cursor.done()) {
        const columns = cursor.advance(2 ** 30);
        if (columns) yield write(columns);
      }
    } finally {
      cursor.free();
    }
  })();
}

/**
 * How many solutions there are: LeetCode 52.
 * @param {number} n @param {FilterOptions} [options] @returns {number}
 */
export function count(n, options) {
  ready();
  if (options === undefined) return wasm.countAll(take.whole("n", n, MAX.counted));
  const { queens, unique } = take.countable(n, take.options(options, FILTER));
  const job = new wasm.Job(n, queens, unique);
  try {
    return job.total(job.run(0, job.units()));
  } finally {
    job.free();
  }
}

/**
 * The same, from workers.
 * @param {number} n @param {FilterOptions & WorkOptions} [options] @returns {Promise<number>}
 */
export async function countAsync(n, options) {
  ready();
  const { signal, onProgress, workers, ...rest } = take.options(options, [
    ...FILTER,
    "signal",
    "onProgress",
    "workers",
  ]);
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    take.refuse("signal", "an AbortSignal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function") take.refuse("onProgress", "a function", onProgress);
  if (workers !== undefined) take.whole("workers", workers, MAX.workers, 1);
  return countInWorkers(take.countable(n, rest), { signal, onProgress, workers });
}

/**
 * The board at a place in the order. The first call for an n builds its index.
 * @param {number} n @param {number} index @returns {Board}
 */
export function solutionAt(n, index) {
  ready();
  return boardOf(
    extras.solutionAt(take.whole("n", n, MAX.indexed), take.whole("index", index, Number.MAX_SAFE_INTEGER)),
  );
}

/**
 * A solution's place in the order.
 * @param {Readonly<Board>} board @returns {number}
 */
export function indexOf(board) {
  ready();
  return extras.indexOf(take.board(board, MAX.indexed));
}

/**
 * One solution, as the column of each row's queen, or `null` where it is proved that there is none.
 * @param {number} n @param {{ queens?: Squares, seed?: number }} [options] @returns {Uint32Array | null}
 */
export function findOne(n, options) {
  ready();
  const { queens = [], seed = 0 } = take.options(options, ["queens", "seed"]);
  take.whole("n", n, queens?.length > 0 ? MAX.listed : MAX.huge);
  return wasm.findOne(n, take.squares(queens, n), take.whole("seed", seed, MAX.seed)) ?? null;
}

/**
 * The matrix with a 1 on each square that a queen holds or attacks.
 * @param {number} n @param {Squares} queens @returns {number[][]}
 */
export function attackMap(n, queens) {
  ready();
  return wasm.attackMap(take.whole("n", n, MAX.listed), take.squares(queens, n));
}

/**
 * Every step of the teaching algorithm, in any order.
 * @param {number} n @returns {{ readonly length: number, at(index: number): Step }}
 */
export function trace(n) {
  ready();
  const steps = new wasm.Trace(take.whole("n", n, MAX.traced));
  const length = steps.length();
  return Object.freeze({ length, at: (index) => steps.at(take.whole("index", index, Number.MAX_SAFE_INTEGER))[0] });
}

/**
 * The boards in a program's output, right or wrong.
 * @param {string | Uint8Array} text the text, or a file's bytes in UTF-8 or UTF-16 @returns {Board[]}
 */
export function parseBoards(text) {
  ready();
  return extras.parseBoards(decoded(take.text(text)));
}

/**
 * Compares the boards in a program's output with the solutions, in any order.
 * @param {number} n @param {string | Uint8Array} text @returns {Report}
 */
export function check(n, text) {
  ready();
  return extras.check(take.whole("n", n, MAX.checked), decoded(take.text(text)));
}
