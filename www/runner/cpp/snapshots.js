/** Copies a running program's variables. Each value is stored once; a snapshot is a list of numbers. */

import { BUDGETS } from "../limits.js";

/** @import { Variable } from "./variables.js" */

/**
 * A variable as the runtime writes it. `json` is empty for a type that is not shown, and null for a value that is too
 * large. `length` is that of a collection, or -1.
 * @typedef {(variable: Variable) => { json: string | null, length: number }} ReadVariable
 */

/** Numbers by size, pairs by their first item, and the rest as text. @param {any} one @param {any} other */
const compare = (one, other) =>
  Number.parseInt(one, 10) - Number.parseInt(other, 10) || String(one).localeCompare(String(other));

/** A hash table's order changes with its history, and would look like a change of its value. @param {string} key @param {unknown} value */
const sortingSets = (key, value) =>
  (key === "set" || key === "map") && Array.isArray(value) ? value.sort(compare) : value;

/** A value as C++ would spell it. @param {any} data @returns {string} */
function toText(data) {
  if (data === null) return "?";
  if (typeof data === "string") return data.length === 1 ? `'${data}'` : JSON.stringify(data);
  if (typeof data !== "object") return String(data);
  return `{${(Array.isArray(data) ? data : (data.set ?? data.map)).map(toText).join(", ")}}`;
}

export class Snapshots {
  /** @type {[name: string, text: string, data: unknown][]} */
  values = [];
  /** Whether there were more variables than a snapshot holds. */
  hasLeftOut = false;
  /** By name and JSON, both as written and as sorted. @type {Map<string, number>} */
  #numbers = new Map();
  #read;

  /** @param {ReadVariable} read */
  constructor(read) {
    this.#read = read;
  }

  /** @param {Variable[]} variables The innermost first. */
  take(variables) {
    /** @type {Map<string, number>} */
    const taken = new Map();
    for (const variable of variables) {
      if (taken.size === BUDGETS.variables) {
        this.hasLeftOut = true;
        break;
      }
      if (taken.has(variable.name)) continue;
      const { json, length } = this.#read(variable);
      if (json !== "") taken.set(variable.name, this.#number(variable.name, json, length));
    }
    return [...taken.values()];
  }

  /** @param {string} name @param {string | null} json @param {number} length */
  #number(name, json, length) {
    const key = `${name} ${json ?? `too large ${length}`}`;
    let number = this.#numbers.get(key);
    if (number === undefined) {
      const data = json === null ? null : JSON.parse(json, sortingSets);
      const sortedKey = json === null ? key : `${name} ${JSON.stringify(data)}`;
      const text = json === null ? `size(${length}) …` : toText(data);
      number = this.#numbers.get(sortedKey) ?? this.values.push([name, text, data]) - 1;
      this.#numbers.set(key, number).set(sortedKey, number);
    }
    return number;
  }
}
