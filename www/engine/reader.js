/** The library's ways to read a program's output. */

import * as take from "./arguments.js";
import * as extras from "./bindings/extras.js";
import { queensOf } from "./bindings/solver.js";
import { ready } from "./init.js";
import { MAX } from "./limits.js";

/** @import { Board, BoardInput, Square } from "./types.js" */

/**
 * @typedef {"strings" | "grid" | "cell-lists" | "numbered-grid" | "columns" | "numbered-columns" | "digits" | "pairs" | "chess" | "count" | "nothing"} Format
 */

/**
 * What all the faults of an answer have in common.
 * @typedef {{ kind: "all-empty" | "all-same" | "pile-up" | "mirrors-missing" | "one-of-each-class" | "rows-are-lists" }
 *   | { kind: "one-direction", direction: "row" | "column" | "falling" | "rising" | "diagonals" }
 *   | { kind: "first-column-missing", column: number }} Pattern
 */

/**
 * @typedef {object} Report
 * @property {number} n
 * @property {boolean} correct Whether the outcome is `correct` or `first-and-count`.
 * @property {number} expected How many solutions there are.
 * @property {number} read How many boards the answer holds.
 * @property {{ index: number, line: number, board: Board, fault: "size" | "clash" | "too-few-queens", clash: [Square, Square] | null }[]} invalid
 * @property {{ index: number, line: number, board: Board, first: number }[]} duplicates
 * @property {Board[]} missing
 * @property {number} score From 0 to 1.
 * @property {number} ignored The boards that were left out, as steps of the search.
 * @property {"correct" | "first-and-count" | "one-board" | "right-count" | "wrong-count" | "wrong" | "unread"} outcome
 * @property {Record<"expected" | "read" | "right" | "invalid" | "wrongSize" | "duplicates" | "missing", number>} totals
 * @property {Pattern | null} pattern
 * @property {number | null} rightFor Another n for which the answer would be right.
 * @property {Format | null} format The format that best explains the text.
 * @property {Format | null} rival Another that explains it as well.
 * @property {number | null} count The number of solutions that the text gives, alone or after its boards.
 * @property {"crash" | "code" | null} looksLike
 * @property {[first: number, last: number][]} skipped Stretches of lines, counted from 1.
 */

/** A longer list of faults is built only when it is first read. No size that is checked has this many solutions. */
const LONGEST_READY_LIST = 20_000;

/** @param {string | Uint8Array} text */
const decoded = (text) => (typeof text === "string" ? text : extras.decode(text));

/**
 * The boards in a program's output, right or wrong.
 * @param {string | Uint8Array} text the text, or a file's bytes in UTF-8, UTF-16 or GBK @returns {Board[]}
 */
export function parseBoards(text) {
  ready();
  return extras.parseBoards(decoded(take.text(text)));
}

/** An answer as the reader takes it. Boards become a JSON list, one to a line. @param {unknown} answer */
function textOf(answer) {
  if (typeof answer === "string" || answer instanceof Uint8Array) return decoded(take.text(answer));
  if (!isIterable(answer)) take.refuse("answer", "a string, a file's bytes, a board or a list of boards", answer);
  const isOneBoard = (Array.isArray(answer) || answer instanceof Uint32Array) && /string|number/.test(typeof answer[0]);
  const lines = [];
  let length = 0;
  for (const board of isOneBoard ? [answer] : answer) {
    const rows = take.board(board, MAX.drawn);
    // This throws for a row that is not all `Q` and `.`, which the reader might skip as a heading.
    queensOf(rows);
    const line = JSON.stringify(rows);
    lines.push(line);
    length += line.length;
    take.textLength(length);
  }
  return `[${lines.join(",\n")}]`;
}

/** @param {unknown} value @returns {value is Iterable<unknown>} */
const isIterable = (value) => Symbol.iterator in Object(value);

/**
 * Compares an answer with the solutions, in any order.
 * @param {number} n
 * @param {string | Uint8Array | BoardInput | Iterable<BoardInput>} answer a program's output, a board or a list of boards
 * @returns {Report}
 */
export function check(n, answer) {
  ready();
  const size = take.whole("n", n, MAX.checked);
  const text = textOf(answer);
  /** @type {Report} */
  const report = withChecked(size, text, (checked) => checked.explain(LONGEST_READY_LIST));
  for (const name of /** @type {const} */ (["invalid", "duplicates"])) {
    if (report[name].length === report.totals[name]) continue;
    defineOnFirstRead(report, name, () => withChecked(size, text, (checked) => wholeList(name, checked)));
  }
  return report;
}

/** @template T @param {number} n @param {string} text @param {(checked: extras.Checked) => T} use */
function withChecked(n, text, use) {
  const checked = new extras.Checked(n, text, false);
  try {
    return use(checked);
  } finally {
    checked.free();
  }
}

/**
 * A report's whole list of invalid boards or duplicates. It may have millions of entries, so equal parts are shared.
 * @param {"invalid" | "duplicates"} name @param {extras.Checked} checked
 */
function wholeList(name, checked) {
  const parts = new Map();
  /** @template T @param {T} part @returns {T} */
  const shared = (part) => parts.get(String(part)) ?? parts.set(String(part), part).get(String(part));
  const places = checked.places();
  /** The first entry for each different board; null for a board that belongs in the other list. */
  const firstEntries = [];
  const entries = [];
  for (let index = 0; 2 * index < places.length; index++) {
    const line = places[2 * index];
    const distinct = places[2 * index + 1];
    if (firstEntries[distinct] === undefined) {
      const [rows, { first, fault, clash }] = JSON.parse(checked.distinct(distinct));
      const board = rows.map(shared);
      const entry = fault ? { index, line, board, fault, clash: shared(clash) } : { index, line, first, board };
      firstEntries[distinct] = Boolean(fault) === (name === "invalid") ? entry : null;
      if (fault && name === "invalid") entries.push(entry);
    } else if (firstEntries[distinct]) entries.push({ ...firstEntries[distinct], index, line });
  }
  return entries;
}

/** @param {object} object @param {string} name @param {() => unknown} make */
function defineOnFirstRead(object, name, make) {
  /** @param {unknown} value */
  function settle(value) {
    Object.defineProperty(object, name, { value, writable: true });
    return value;
  }
  Object.defineProperty(object, name, { get: () => settle(make()), set: settle });
}
