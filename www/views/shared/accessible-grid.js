/** A board in words, for screen readers. */

import { html } from "lit";
import { hasSquare } from "../../state/reading.js";
import { upTo } from "./up-to.js";

/** @import { Axes } from "./axes.js" */
/** @import { Figure, Square, Ui } from "./view.js" */

/** Where one row's queens are. @param {Ui} ui @param {Axes} axes @param {readonly Square[]} queens @param {number} row */
export function rowInWords({ t }, axes, queens, row) {
  const columns = queens.filter((queen) => queen[0] === row).map((queen) => axes.column(queen[1]));
  return t.rowInWords(axes.row(row), columns);
}

/** @param {Ui} ui @param {Figure} figure @param {number[][] | undefined} marks @param {Square} square */
function contentOf({ t }, { queens = [], locked = [], clashes = [], excluded = [] }, marks, square) {
  if (hasSquare(queens, square)) {
    if (hasSquare(locked, square)) return t.givenQueen;
    return hasSquare(clashes.flat(), square) ? t.attackedQueen : t.queen;
  }
  if (hasSquare(excluded, square)) return t.ruledOut;
  return marks?.[square[0]]?.[square[1]] ? t.attacked : "";
}

/** One cell for each row. @param {Ui} ui @param {Axes} axes @param {Figure} figure */
export function gridOfRows(ui, axes, { n, queens = [] }) {
  const cell = (/** @type {number} */ row) =>
    html`<div role="gridcell" id="at-${row}">${rowInWords(ui, axes, queens, row)}</div>`;
  return upTo(n).map((row) => html`<div role="row" class="unseen">${cell(row)}</div>`);
}

/**
 * One cell for each square, which can be chosen.
 * @param {Ui} ui @param {Axes} axes @param {Figure} figure @param {number[][] | undefined} marks @param {(square: Square) => void} choose
 */
export function gridOfSquares(ui, axes, figure, marks, choose) {
  /** @param {number} row @param {number} column */
  function cell(row, column) {
    const words = ui.t.squareInWords(axes.row(row), axes.column(column), contentOf(ui, figure, marks, [row, column]));
    return html`<div role="gridcell" id="at-${row}-${column}" @click=${() => choose([row, column])}>${words}</div>`;
  }
  const lines = upTo(figure.n);
  return lines.map((row) => html`<div role="row" class="unseen">${lines.map((column) => cell(row, column))}</div>`);
}
