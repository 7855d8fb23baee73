/** The library's teaching algorithms. `docs/library.md` is their manual. */

import { ALGORITHMS, largestMeasured, largestTraced } from "./algorithms.js";
import * as take from "./arguments.js";
import { Meter } from "./bindings/lesson.js";
import { NQueensError } from "./error.js";
import { ready } from "./init.js";
import { MAX } from "./limits.js";
import { openTrace } from "./traces.js";

/** @import { Square, Step } from "./types.js" */

/** @typedef {import("./algorithms.js").Algorithm} Algorithm */

/**
 * The variables of one call of `bitmask`. Bit c stands for column c.
 * @typedef {{ row: number, columns: number, rightward: number, leftward: number, free: number }} Masks
 */

/**
 * An algorithm's data structures. Each algorithm has only some of these.
 * @typedef {object} AlgorithmState
 * @property {number[][]} [marks] `marks`: the matrix.
 * @property {number[]} [columns] `scan` and `sets`: each queen's column.
 * @property {number[]} [sums] `sets`: each queen's `row + column`.
 * @property {number[]} [differences] `sets`: each queen's `row - column`.
 * @property {Masks} [masks] `bitmask`: those of the call that takes the step.
 * @property {Masks | null} [next] `bitmask`: when a queen is placed, those of the next row.
 * @property {(number[] | null)[]} [remaining] `forward` and `fewest`: the columns left to each open row.
 * @property {number[]} [removed] `forward` and `fewest`: the columns that this step removed.
 * @property {number[][]} [conflicts] `min-conflicts`: how many queens of other rows attack each square.
 * @property {number} [total] `min-conflicts`: the pairs of queens that attack each other.
 * @property {number[]} [totals] `min-conflicts`: the total after each step so far.
 * @property {number} [board] `min-conflicts`: which random board this is, from 1.
 * @property {number} [moves] `min-conflicts`: the moves made on it.
 * @property {number[]} [least] `min-conflicts`: the least attacked columns of the step's row.
 * @property {number | null} [from] `min-conflicts`: the column that a moved queen left.
 */

/**
 * @typedef {object} StepBasics
 * @property {Step["kind"] | "free" | "filter" | "choose" | "scatter" | "pick" | "move" | "give-up"} kind
 * @property {number | null} row Null where the step concerns the whole board.
 * @property {number | null} column Null where it concerns a whole row.
 * @property {Square[]} queens In the order placed.
 * @property {number} tested
 * @property {number | null} [checks]
 * @property {number} placed
 * @property {number} found
 */

/** @typedef {StepBasics & AlgorithmState} AlgorithmStep One step of any algorithm, and the state after it. */

/**
 * Steps that are computed when they are read, by index or in order.
 * @template T @typedef {Iterable<T> & { readonly length: number, at(index: number): T }} Steps
 */

/**
 * @typedef {object} Effort
 * @property {number | null} checks Comparisons of one square with one queen; null for an algorithm that makes none.
 * @property {number} placed
 * @property {number} found
 */

/** @param {{ algorithm?: unknown, seed?: unknown }} options */
function takeSearch({ algorithm = "marks", seed = 0 }) {
  const known = ALGORITHMS.find((name) => name === algorithm);
  return {
    algorithm: known ?? take.refuse("algorithm", `one of ${ALGORITHMS.join(", ")}`, algorithm),
    seed: take.whole("seed", seed, MAX.seed),
  };
}

/** A step without the fields that only the views use. @param {import("./traces.js").TraceStep} traceStep @returns {AlgorithmStep} */
function stepOf({ calls, attacker, line, why, ...step }) {
  const { kind, row, column, queens, marks, tested, placed, found } = step;
  return marks ? { kind, row: row ?? 0, column: column ?? 0, queens, marks, tested, placed, found } : step;
}

/**
 * Every step of the `marks` algorithm.
 * @overload
 * @param {number} n
 * @returns {Steps<Step>}
 */
/**
 * Every step of an algorithm.
 * @overload
 * @param {number} n
 * @param {{ algorithm?: Algorithm, seed?: number }} [options]
 * @returns {Steps<AlgorithmStep>}
 */
/**
 * @param {number} n @param {{ algorithm?: Algorithm, seed?: number }} [options]
 * @returns {Steps<AlgorithmStep>}
 */
export function trace(n, options) {
  ready();
  const { algorithm, seed } = takeSearch(take.options(options, ["algorithm", "seed"]));
  const steps = openTrace(take.whole("n", n, largestTraced(algorithm)), algorithm, seed);
  const length = steps.length();
  return Object.freeze({
    length,
    at: (/** @type {number} */ index) => stepOf(steps.at(take.whole("index", index, Number.MAX_SAFE_INTEGER))),
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield stepOf(steps.at(index));
    },
  });
}

/**
 * The work of an algorithm's whole search or, with `first`, up to its first solution.
 * @param {number} n @param {{ algorithm?: Algorithm, first?: boolean, seed?: number }} [options] @returns {Effort}
 */
export function effort(n, options) {
  ready();
  const given = take.options(options, ["algorithm", "first", "seed"]);
  const { algorithm, seed } = takeSearch(given);
  const first = take.flag("first", given.first);
  const meter = new Meter(take.whole("n", n, largestMeasured(first)), algorithm, first, seed);
  const { checks, placed, found, over } = meter.finish();
  if (!over) return { checks, placed, found };
  const max = Meter.budget();
  const message = `${algorithm} takes more than ${max} steps at n = ${n}, which is the most that effort allows`;
  throw new NQueensError(message, { code: "over-budget", algorithm, n, max });
}
