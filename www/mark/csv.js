/** A table as a CSV file that Excel opens rightly and a gradebook imports. */

import Papa from "papaparse";

/** Without this, Excel reads the file in the system's own encoding, and garbles Chinese names. */
const BYTE_ORDER_MARK = "\ufeff";
/** A spreadsheet would run such a cell. Chinese Excel also takes the full-width signs. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
/** Excel would drop the leading zero of such a student number, or show it as 2.02E+11. */
const FRAGILE_NUMBER = /^(0\d+|\d{12,})$/;

/** @typedef {string | number | null} Cell */

/** A tab after a number keeps it text, and cannot be seen. @param {Cell} cell */
const keptAsText = (cell) => (typeof cell === "string" && FRAGILE_NUMBER.test(cell) ? `${cell}\t` : cell);

/** @param {Cell[][]} table */
export function toCsv(table) {
  const cells = table.map((row) => row.map(keptAsText));
  // Where Excel splits at semicolons, quotes keep a name such as `a;=1+1` in one piece.
  const quotes = (/** @type {Cell} */ cell) => typeof cell === "string" && /[;\t]/.test(cell);
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes })}\r\n`;
}
