/** The moves that a `predict` exercise asks for: each queen placed or taken back or, in min-conflicts, moved. */

import { openTrace } from "../../engine/traces.js";

/** @import { TraceStep } from "../../engine/traces.js" */
/** @import { Square } from "../../engine/types.js" */
/** @import { Settings } from "../../state/settings.js" */

/**
 * @typedef {object} Move
 * @property {TraceStep | undefined} before The step before it, if any.
 * @property {TraceStep} step
 * @property {Square} square
 * @property {Square[]} answers The squares that count as right. Only a random tie gives more than one.
 */

export class Quiz {
  #n;
  #trace;
  /** How many of the search's moves come before the first that is asked for. */
  #skipped = 0;
  /** @type {Map<number, Move>} */
  #found = new Map();

  /** @param {Pick<Settings, "n" | "algorithm" | "seed" | "moves" | "assignment">} settings */
  constructor({ n, algorithm, seed, moves, assignment }) {
    this.#n = n;
    this.#trace = openTrace(n, algorithm, seed);
    const end = this.#trace.length() - 1;
    const firstSolution = this.#trace.stepOfSolution(0) ?? end;
    /** How many moves are asked for. */
    this.length = moves === null ? this.#movesUpTo(firstSolution) : Math.min(moves, this.#movesUpTo(end));
    // In an assignment each student has their own stretch of the search. Min-conflicts differs by its seed already.
    if (assignment && algorithm !== "min-conflicts") this.#skipped = seed % (this.#movesUpTo(end) - this.length + 1);
  }

  /** The move that leads to the position of a question, if there is one. @param {number} number from 0 */
  moveBefore(number) {
    return this.#skipped + number > 0 ? this.move(number - 1) : undefined;
  }

  /** @param {number} number from 0 */
  move(number) {
    const move = this.#found.get(number) ?? this.#find(this.#skipped + number);
    this.#found.set(number, move);
    return move;
  }

  free() {
    this.#trace.free();
  }

  /** @param {number} index of a step */
  #movesUpTo(index) {
    const { placed, queens, board } = this.#trace.at(index);
    // Min-conflicts places n queens for each random board, and these are not asked for.
    if (board !== undefined) return placed - board * this.#n;
    const takenBack = placed - queens.length;
    return placed + takenBack;
  }

  /** Bisects the trace. @param {number} number @returns {Move} */
  #find(number) {
    let low = 0;
    let high = this.#trace.length() - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.#movesUpTo(middle) > number) high = middle;
      else low = middle + 1;
    }
    return moveAt(this.#trace, low);
  }
}

/** The move that a step makes. @param {import("../../engine/traces.js").Tracer} trace @param {number} index @returns {Move} */
export function moveAt(trace, index) {
  const step = trace.at(index);
  const square = /** @type {Square} */ ([step.row, step.column]);
  return {
    before: index > 0 ? trace.at(index - 1) : undefined,
    step,
    square,
    answers: (step.least ?? [square[1]]).map((column) => [square[0], column]),
  };
}
