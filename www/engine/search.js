/** The library's ways to list, count and find boards. */

import * as take from "./arguments.js";
import * as wasm from "./bindings/solver.js";
import { boardOf, boardWriter } from "./boards.js";
import { ready } from "./init.js";
import { countInWorkers } from "./jobs.js";
import { MAX } from "./limits.js";

/** @import { Board, BoardInput, FilterOptions, Squares, WorkOptions } from "./types.js" */

const FILTER = ["queens", "unique"];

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
  const bytes = wasm.list(n, queens, unique, offset, limit);
  const length = new DataView(bytes.buffer).getUint32(0, true);
  const write = boardWriter(n);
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
    const cursor = new wasm.Cursor(n, queens, unique);
    const write = boardWriter(n);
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
  return boardOf(wasm.solutionAt(take.whole("n", n, MAX.indexed), take.whole("index", index, Number.MAX_SAFE_INTEGER)));
}

/**
 * A solution's place in the order.
 * @param {BoardInput} board @returns {number}
 */
export function indexOf(board) {
  ready();
  return wasm.indexOf(take.board(board, MAX.indexed));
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
