/** A student's search, step by step and in any order. `src/judge/program/replay.rs` lays the steps out. */

/** @import { Result, Square } from "./types.js" */

/**
 * A board of the search; the first is the empty one.
 * @typedef {object} TreeNode
 * @property {number | null} parent
 * @property {Square | null} square The queen that it adds.
 * @property {number[]} children
 * @property {number} place The step that places her.
 * @property {number | null} lift The step that lifts her, if any does.
 * @property {number} nodes In its subtree, with itself.
 * @property {number} solutions In its subtree, with itself.
 * @property {boolean} attacked Whether an earlier queen attacks her.
 */

/**
 * The state after a step.
 * @typedef {object} Step
 * @property {"line" | "call" | "return" | "place" | "lift" | "solution" | "pass"} kind
 * @property {number | null} line
 * @property {number} node
 * @property {Square | null} square The one that is placed, lifted or passed over.
 * @property {Square[]} stale Lifted queens that the program's board still holds.
 * @property {number} placed
 * @property {number} found
 */

/** @typedef {Step & { queens: Square[], variables: { name: string, text: string, changed: boolean }[] }} Frame */

/**
 * @typedef {object} ReplayData
 * @property {number} n
 * @property {string | null} name
 * @property {boolean} complete
 * @property {string} variable
 * @property {string[]} candidates
 * @property {[name: string, text: string][]} values
 * @property {TreeNode[]} nodes
 * @property {(Step & { snapshot: number[] })[]} steps
 */

export class Replay {
  #steps;
  #values;

  /** @param {ReplayData} data @param {number} start @param {(variable: string) => Promise<Result>} pick */
  constructor(data, start, pick) {
    this.#steps = data.steps;
    this.#values = data.values;
    this.n = data.n;
    this.length = data.steps.length;
    /** The search function's name. */
    this.name = data.name;
    /** False where only the start of a long run was recorded. */
    this.complete = data.complete;
    this.nodes = data.nodes;
    /** The step to open on. */
    this.start = start;
    /** The variable that was taken for the board. */
    this.variable = data.variable;
    /** All that can be read as one, the best first. */
    this.candidates = data.candidates;
    /** The whole result again, read through another of the candidates. It runs no code. */
    this.pick = pick;
  }

  /** @param {number} index @returns {Frame} */
  at(index) {
    const { snapshot, ...step } = this.#steps[index];
    const before = this.#steps[index - 1]?.snapshot ?? snapshot;
    const variables = snapshot.map((value) => {
      const [name, text] = this.#values[value];
      return { name, text, changed: !before.includes(value) };
    });
    return { ...step, queens: this.#queens(step.node), variables };
  }

  /** @param {number} index @returns {Square[]} */
  #queens(index) {
    const { parent, square } = this.nodes[index];
    return parent === null || square === null ? [] : [...this.#queens(parent), square];
  }
}
