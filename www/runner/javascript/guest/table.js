/** `console.table`, drawn as Node draws it. */

import { toText } from "./values.js";

/** @param {object} data */
export function drawTable(data) {
  const rows = Object.entries(data).map(([index, row]) => [index, Object(row) === row ? row : { Values: row }]);
  const keys = [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
  const cell = (/** @type {unknown} */ value) => (typeof value === "string" ? `'${value}'` : toText(value));
  const body = rows.map(([index, row]) => [index, ...keys.map((key) => (key in row ? cell(row[key]) : ""))]);
  const head = ["(index)", ...keys];
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column].length)));
  const line = (/** @type {string[]} */ cells) => `│ ${cells.map((text, at) => text.padEnd(widths[at])).join(" │ ")} │`;
  const rule = (/** @type {string} */ [left, middle, right]) =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  return [rule("┌┬┐"), line(head), rule("├┼┤"), ...body.map(line), rule("└┴┘")].join("\n");
}
