/** An algorithm's steps with all that the views show of them. `loadLesson` must have resolved. */

import { Trace } from "./bindings/lesson.js";

/** @import { Algorithm } from "./algorithms.js" */
/** @import { AlgorithmState, AlgorithmStep } from "./lesson.js" */
/** @import { Square } from "./types.js" */

/** @typedef {"column" | "diagonal" | "antidiagonal"} AttackLine A diagonal runs down to the right. */

/**
 * Why a queen is taken back.
 * @typedef {{ cause: "dead-end" | "emptied", row: number }
 *   | { cause: "used-up", row: number, nodes: number, solutions: number }
 *   | { cause: "solution" }} UndoReason
 */

/**
 * @typedef {object} StepDetails
 * @property {boolean} calls Whether the recursive call comes next.
 * @property {Square | null} attacker The queen that makes a test fail.
 * @property {AttackLine | null} line The line along which that queen attacks.
 * @property {UndoReason | null} why
 */

/** @typedef {AlgorithmStep & StepDetails} TraceStep As `lesson::Step` in Rust. */

/**
 * One placement of a queen, and all that is tried under it.
 * @typedef {object} TreeNode
 * @property {number} row
 * @property {number} column
 * @property {number} place The index of the step that places the queen.
 * @property {number} undo The index of the step that removes it.
 * @property {number} nodes The placements in the subtree, including this one.
 * @property {number} solutions
 */

/**
 * As `lesson::Run` in Rust.
 * @typedef {object} Tracer
 * @property {() => number} length
 * @property {() => AlgorithmState} start
 * @property {(index: number) => TraceStep} at
 * @property {(path: Uint8Array) => TreeNode[]} branches The path is the queens' columns in the order placed.
 * @property {(solution: number) => number | undefined} stepOfSolution
 * @property {() => void} free
 */

/** @param {number} n @param {Algorithm} algorithm @param {number} seed @returns {Tracer} */
export const openTrace = (n, algorithm, seed) => new Trace(n, algorithm, seed);
