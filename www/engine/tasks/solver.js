/** Counting, listing and completing. */

import * as wasm from "../../../pkg/solver/nqueens.js";

export { initSync, refuseWith } from "../../../pkg/solver/nqueens.js";

/** @import { Filter, Square } from "../types.js" */

/**
 * @typedef {object} Advice
 * @property {"solved" | "open" | "deadEnd" | "impossible"} kind
 * @property {Square | null} hint The square to take when open; the queen to remove at a dead end.
 * @property {Square[]} completion
 */

/** @typedef {Filter & { after?: Uint8Array, limit: number }} PageRequest */

/** A few milliseconds of search. */
const SLICE_NODES = 50_000;
/** After this many slices without a new board, `browse` returns the boards that it has. */
const MAX_EMPTY_SLICES = 200;
/** About a tenth of a second of search. */
const QUICK_COUNT_NODES = 10_000_000;

/** The tables of the jobs under way, by job. @type {Map<number, wasm.Job | wasm.PrefixCounter>} */
const jobs = new Map();

/** @template {wasm.Job | wasm.PrefixCounter} T @param {number} id @param {() => T} plan */
function job(id, plan) {
  if (!jobs.has(id)) jobs.set(id, plan());
  return /** @type {T} */ (jobs.get(id));
}

/** @param {number} id */
export function forget(id) {
  jobs.get(id)?.free();
  jobs.delete(id);
}

/**
 * Runs a search in slices until it answers.
 * @template T @param {{ advance(nodes: number): T | undefined, free(): void }} search @returns {Generator<undefined, T>}
 */
function* finish(search) {
  try {
    for (;;) {
      const answer = search.advance(SLICE_NODES);
      if (answer !== undefined) return answer;
      yield;
    }
  } finally {
    search.free();
  }
}

/** @param {PageRequest} request @param {number} maxEmptySlices return early after this many slices that found no board */
function* listBoards({ n, queens, unique, after, limit }, maxEmptySlices) {
  const cursor = new wasm.Cursor(n, queens, unique, after);
  const columns = new Uint8Array(n * limit);
  let found = 0;
  let emptySlices = 0;
  try {
    while (found < limit && !cursor.done() && (found === 0 || emptySlices <= maxEmptySlices)) {
      const board = cursor.advance(SLICE_NODES);
      if (board) columns.set(board, n * found++);
      else emptySlices++;
      yield;
    }
    return { columns: columns.slice(0, n * found), isCutShort: found < limit && !cursor.done() };
  } finally {
    cursor.free();
  }
}

export const tasks = {
  /** @param {Filter & { job: number, from: number, to: number }} units */
  count: ({ job: id, n, queens, unique, from, to }) => job(id, () => new wasm.Job(n, queens, unique)).run(from, to),

  /** @param {Filter & { job: number, from: number, to: number }} units */
  countPrefixes: ({ job: id, n, unique, from, to }) => job(id, () => new wasm.PrefixCounter(n, unique)).run(from, to),

  /** The columns of the next boards in order. @param {PageRequest} request */
  *walk(request) {
    return (yield* listBoards(request, Infinity)).columns;
  },

  /** The same, but where boards come slowly the first few are handed over early. @param {PageRequest} request */
  browse: (request) => listBoards(request, MAX_EMPTY_SLICES),

  /** @param {Filter & { prefixCounts: Uint32Array, offset: number, limit: number }} request */
  jump: ({ n, unique, prefixCounts, offset, limit }) => wasm.listByPrefixCounts(n, unique, prefixCounts, offset, limit),

  /** @param {Filter & { boards: Uint8Array[], prefixCounts: Uint32Array }} search */
  *locate({ boards, unique, prefixCounts }) {
    const indexes = [];
    for (const columns of boards) {
      indexes.push(wasm.indexByPrefixCounts(columns, unique, prefixCounts));
      yield;
    }
    return indexes;
  },

  /** @param {{ n: number, seed: number }} board */
  findOne: ({ n, seed }) => wasm.findOne(n, [], seed),

  /** The columns of any solution that holds the queens; empty if there is none. @param {{ n: number, queens: Square[] }} position */
  complete: ({ n, queens }) => finish(new wasm.Completion(n, queens)),

  /** @param {{ n: number, locked: Square[], placed: Square[] }} position @returns {Generator<undefined, Advice>} */
  advise: ({ n, locked, placed }) => finish(new wasm.Adviser(n, locked, placed)),

  /** The number of completions, unless that takes long. @param {{ n: number, queens: Square[] }} position */
  *countQuickly({ n, queens }) {
    const counter = new wasm.CompletionCounter(n, queens);
    try {
      for (let nodes = SLICE_NODES; nodes <= QUICK_COUNT_NODES; nodes += SLICE_NODES) {
        const total = counter.totalWithin(nodes);
        if (total !== undefined) return total;
        yield;
      }
      return undefined;
    } finally {
      counter.free();
    }
  },
};
