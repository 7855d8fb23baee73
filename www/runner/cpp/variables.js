/** Numbers the variables of a program, and writes the code that tells the runtime where each one lies. */

/** @import { Declarations, Declared } from "./declarations.js" */

/**
 * @typedef {object} Variable
 * @property {number} id
 * @property {string} name As it is shown, such as `game.board`.
 * @property {number} rank Its levels of built-in arrays and pointers.
 * @property {string} declare An expression that calls `__nq_declare`.
 */

/** As in `guest/runtime/runtime.hpp`. */
const MAX_RANK = 3;
/** How far to look into structs: `game.board.cells`. */
const FIELD_DEPTH = 2;
/** A pointer to one of these leads to nothing that has a size. */
const SIZELESS = ["void", "FILE"];

export class Variables {
  #declarations;
  #count = 0;

  /** @param {Declarations} declarations */
  constructor(declarations) {
    this.#declarations = declarations;
  }

  /**
   * One variable, or the public fields of a struct.
   * @param {Declared} declared
   * @param {{ prefix?: string, isPointerSet?: boolean }} [options] What reaches it in code, such as `this->`; and
   *   whether, if it is a pointer, it already leads where it will.
   * @returns {Variable[]}
   */
  add(declared, { prefix = "", isPointerSet = false } = {}, depth = FIELD_DEPTH, shownPrefix = "") {
    const { name, levels, type } = declared;
    if (SIZELESS.includes(type) || levels.length > MAX_RANK) return [];
    const fields = this.#declarations.classNamed(type)?.fields;
    const access = levels.length === 0 ? "." : isPointerSet && levels.join() === "pointer" ? "->" : undefined;
    if (!fields || !access || depth === 0) return [this.#variable(declared, prefix + name, shownPrefix + name)];
    return fields
      .filter(({ isPublic, isStatic }) => isPublic && !isStatic)
      .flatMap((field) => this.add(field, { prefix: prefix + name + access }, depth - 1, shownPrefix + name + access));
  }

  /** @param {Declared} declared @param {string} code @param {string} name @returns {Variable} */
  #variable({ levels }, code, name) {
    const id = this.#count++;
    const rank = levels.length;
    const items = [code, ...levels.map((_, level) => code + "[0]".repeat(level + 1))];
    const pointerLevels = levels.reduce((bits, level, index) => (level === "pointer" ? bits | (1 << index) : bits), 0);
    const sizes = items.map((item) => `sizeof(${item})`).join(",");
    const declare = `__nq_declare(${id},(const void*)&${code},__NQ_WRITER(${items[rank]}),${rank},${pointerLevels},${sizes})`;
    return { id, name, rank, declare };
  }
}
