/** A student's search, step by step and in any order. `src/judge/program/search/replay.rs` lays the steps out. */

/** @import { ReplayData, ReplayStep } from "../engine/judge-types.js" */
/** @import { Result, Square } from "./types.js" */

/**
 * The state after a step.
 * @typedef {Omit<ReplayStep, "snapshot"> & { queens: Square[], variables: { name: string, text: string, changed: boolean }[] }} Frame
 */

export class Replay {
  #steps;
  #values;

  /** @param {ReplayData} data @param {(variable: string) => Promise<Result>} pick */
  constructor(data, pick) {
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
    this.start = data.start;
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
