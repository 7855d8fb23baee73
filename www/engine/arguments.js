/** Checks arguments before they reach the wasm, which would quietly read `4.5` or `"4"` as 4. */

import { boardOf } from "./boards.js";
import { NQueensError } from "./error.js";
import { MAX } from "./limits.js";

/** @import { Board, Filter, Square } from "./types.js" */

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "this array" : "this object";
}

/** @param {string} name @param {string} wanted @param {unknown} value @returns {never} */
export function refuse(name, wanted, value) {
  throw new NQueensError(`${name} must be ${wanted}, not ${describe(value)}`, { code: "invalid-argument", name });
}

/** @param {string} name @param {unknown} value @param {number} max @returns {number} */
export function whole(name, value, max, min = 0) {
  const isWhole = typeof value === "number" && Number.isInteger(value);
  if (isWhole && value >= min && value <= max) return value;
  const wanted = `a whole number from ${min} to ${max}`;
  if (!isWhole) refuse(name, wanted, value);
  throw new NQueensError(`${name} must be ${wanted}, not ${value}`, { code: "out-of-range", name, value, min, max });
}

/** @param {string} name @param {unknown} value */
export function flag(name, value = false) {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

/** @template {object} T @param {T | undefined} given @param {string[]} known @returns {Partial<T>} */
export function options(given, known, name = "options") {
  if (given === undefined) return {};
  if (Object.prototype.toString.call(given) !== "[object Object]") refuse(name, "an object", given);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown === undefined) return given;
  const message = `there is no option ${describe(unknown)}: the ${name} here are ${known.join(", ")}`;
  throw new NQueensError(message, { code: "unknown-option", name: unknown });
}

/** @param {string} name @param {unknown} value @param {number} n @returns {Square} */
export function square(name, value, n) {
  const [row, column] = Array.isArray(value) && value.length === 2 ? value : [];
  if (!Number.isInteger(row) || !Number.isInteger(column)) refuse(name, "[row, column], two whole numbers", value);
  if (Math.min(row, column) >= 0 && Math.max(row, column) < n) return [row + 0, column + 0];
  const message = `the square [${row}, ${column}] is off the board: rows and columns run from 0 to n − 1 = ${n - 1}`;
  throw new NQueensError(message, { code: "off-board", square: [row, column], n });
}

/** @param {unknown} value @param {number} n */
export function squares(value, n) {
  if (!Array.isArray(value)) refuse("queens", "an array of [row, column] squares", value);
  return Array.from(value, (item, i) => square(`queens[${i}]`, item, n));
}

/** @param {unknown} n @param {{ queens?: unknown, unique?: unknown }} given @returns {Filter} */
export function filter(n, { queens, unique }) {
  const size = whole("n", n, MAX.listed);
  const checked = {
    n: size,
    queens: queens === undefined ? [] : squares(queens, size),
    unique: flag("unique", unique),
  };
  if (!checked.unique || checked.queens.length === 0) return checked;
  throw new NQueensError("unique and queens exclude each other: give just one", { code: "conflicting-options" });
}

/** The same, for a count. @param {Parameters<typeof filter>} call */
export function countable(...call) {
  if (call[1].queens === undefined) whole("n", call[0], MAX.counted);
  return filter(...call);
}

/** Row strings or a list of columns, as row strings. @param {unknown} value @param {number} max @returns {Board} */
export function board(value, max) {
  const wanted = "an array of row strings, or of each row's column";
  if (!Array.isArray(value) && !(value instanceof Uint32Array)) refuse("board", wanted, value);
  const n = whole("the board's size", value.length, max);
  const items = Array.from(value);
  if (items.every((item) => typeof item === "string")) return items;
  if (!items.every(Number.isInteger)) refuse("board", wanted, value);
  return boardOf(items.map((column, row) => square("board", [row, column], n)[1]));
}

/** Throws for a text that is too long, before it is copied anywhere. @param {number} length */
export function textLength(length) {
  if (length <= MAX.text) return;
  throw new NQueensError(`the text is over 16 MB (${MAX.text} bytes)`, { code: "text-too-large", max: MAX.text });
}

/** @param {unknown} value @returns {string | Uint8Array} */
export function text(value) {
  if (typeof value !== "string" && !(value instanceof Uint8Array)) refuse("text", "a string or a file's bytes", value);
  textLength(value.length);
  return value;
}
