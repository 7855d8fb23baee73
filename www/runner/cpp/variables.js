/** Numbers the variables of a program, and writes the code that tells the runtime where each one lies. */

/** @import { Class, Declarations, Declared, Field } from "./declarations.js" */

/**
 * @typedef {object} Variable
 * @property {number} id
 * @property {string} name As it is shown, such as `game.board`.
 * @property {number} rank Its levels of built-in arrays and pointers.
 * @property {boolean} isOpaque Whether it holds objects of the program's own, whose fields are not shown.
 * @property {string} declare An expression that calls `__nq_declare`.
 */

/** As in `guest/runtime/runtime.hpp`. */
const MAX_RANK = 3;
/** How far to look into objects: `game.board.cells`. */
const FIELD_DEPTH = 2;
/** A pointer to one of these leads to nothing that has a size. */
const SIZELESS = ["void", "FILE"];

/** How code outside a class reaches one of its fields. @param {Field} field */
const reach = ({ name, isPublic }) => (isPublic ? name : `__nq_field_${name}()`);

/** The members that `reach` needs, to add at the end of a class. @param {Class} owner */
export const accessorsFor = (owner) =>
  owner.fields
    .filter(({ isPublic, isStatic }) => !isPublic && !isStatic)
    .map((field) => `public:decltype(${field.name})const&${reach(field)}const{return this->${field.name};}`)
    .join("");

export class Variables {
  #declarations;
  #code;
  #count = 0;

  /** @param {Declarations} declarations @param {string} code Of the whole program. */
  constructor(declarations, code) {
    this.#declarations = declarations;
    this.#code = code;
  }

  /**
   * One variable, or the fields of an object.
   * @param {Declared} declared
   * @param {{ prefix?: string, isParameter?: boolean }} [options] The prefix reaches it in code, as `this->` does.
   */
  add(declared, { prefix = "", isParameter = false } = {}) {
    // Only a parameter already leads where it will. One that is indexed leads to more than one object.
    const isFollowed = isParameter && !new RegExp(`\\b${declared.name}\\s*\\[`).test(this.#code);
    const access = isFollowed && declared.levels.join() === "pointer" ? "->" : undefined;
    return this.#expand(declared, prefix + declared.name, declared.name, FIELD_DEPTH, access);
  }

  /** @param {Declared} declared @param {string} code @param {string} name @param {number} depth @returns {Variable[]} */
  #expand(declared, code, name, depth, access = declared.levels.length === 0 ? "." : "") {
    if (SIZELESS.includes(declared.type) || declared.levels.length > MAX_RANK) return [];
    const owner = this.#declarations.classNamed(declared.type);
    if (!owner || owner.hasBase || !access || depth === 0) return [this.#variable(declared, code, name)];
    return owner.fields
      .filter(({ isStatic }) => !isStatic)
      .flatMap((field) => this.#expand(field, code + access + reach(field), name + access + field.name, depth - 1));
  }

  /** @param {Declared} declared @param {string} code @param {string} name @returns {Variable} */
  #variable({ levels, type }, code, name) {
    const words = /** @type {string[]} */ (type.match(/\w+/g) ?? []);
    const isOpaque = [type, ...words].some((word) => this.#declarations.classNamed(word));
    const id = this.#count++;
    const rank = levels.length;
    const items = [code, ...levels.map((_, level) => code + "[0]".repeat(level + 1))];
    const pointerLevels = levels.reduce((bits, level, index) => (level === "pointer" ? bits | (1 << index) : bits), 0);
    const sizes = items.map((item) => `sizeof(${item})`).join(",");
    const declare = `__nq_declare(${id},(const void*)&${code},__NQ_WRITER(${items[rank]}),${rank},${pointerLevels},${sizes})`;
    return { id, name, rank, isOpaque, declare };
  }
}
