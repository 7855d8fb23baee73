/** Draws the boards that are invalid, repeated or missing. */

import { html, nothing } from "lit";
import { queensOf } from "../../engine/bindings/solver.js";
import { axesOf } from "../shared/axes.js";
import "../shared/picture.js";
import { rowInWords } from "../shared/accessible-grid.js";
import { wordsOf } from "./words.js";

/** @import { Square, Ui } from "../shared/view.js" */
/** @import { Report } from "./check.js" */

/** @param {Ui} ui @param {string[]} board @param {string} caption @param {[Square, Square] | null} [clash] */
export function boardCard(ui, board, caption, clash) {
  const n = board.length;
  /** @type {Square[]} */
  const queens = queensOf(board);
  const axes = axesOf(ui, "1", { n });
  const description = board.map((_, row) => rowInWords(ui, axes, queens, row)).join(" ");
  return html`<li>
    <n-queens-picture role="img" aria-label=${description || ui.t.board(0)} .ui=${ui} .figure=${{ n, queens, clashes: clash ? [clash] : [] }}></n-queens-picture>
    <p class="note">${caption}</p>
  </li>`;
}

/** @param {Ui} ui @param {number} n @param {Report["invalid"][number]} entry */
function causeOf(ui, n, { board, fault, clash }) {
  const t = wordsOf(ui);
  const { square } = axesOf(ui, "1", { n });
  if (clash) return t.clash(square(clash[0]), square(clash[1]));
  if (fault === "size") return t.wrongSize(board.length, n);
  const emptyRows = board.flatMap((row, index) => (row.includes("Q") ? [] : [index]));
  return emptyRows.length === 1
    ? t.emptyRow(axesOf(ui, "1", { n }).row(emptyRows[0]))
    : t.tooFewQueens(n - emptyRows.length, n);
}

/** @param {Ui} ui @param {"invalid" | "duplicates" | "missing"} kind @param {number} total @param {unknown[]} cards */
function section(ui, kind, total, cards) {
  const t = wordsOf(ui);
  if (cards.length === 0) return nothing;
  return html`<section class=${kind}>
    <h2>${t.faults[kind]} <span class="note">${t.shownOf(t.number(cards.length), t.number(total))}</span></h2>
    <ul class="faults">${cards}</ul>
  </section>`;
}

/** @param {Ui} ui @param {Report} report */
export function faultyBoards(ui, report) {
  const t = wordsOf(ui);
  const { n, outcome, rightFor, totals } = report;
  if (rightFor !== null || (outcome !== "wrong" && outcome !== "one-board")) return nothing;
  const { column } = axesOf(ui, "1", { n });
  const placeOf = (/** @type {{ index: number, line: number }} */ { index, line }) =>
    t.boardAt(t.number(index + 1), line);
  const invalid = report.invalid.map((entry) =>
    boardCard(ui, entry.board, placeOf(entry) + causeOf(ui, n, entry), entry.clash),
  );
  const repeated = report.duplicates.map((entry) =>
    boardCard(ui, entry.board, placeOf(entry) + t.repeats(entry.first + 1)),
  );
  // In an exercise, the missing boards are the answer.
  const shownMissing = ui.state.exercise ? [] : report.missing;
  const missing = shownMissing.map((board) =>
    boardCard(ui, board, t.columns(board.map((row) => column(row.indexOf("Q"))))),
  );
  return [
    section(ui, "invalid", totals.invalid, invalid),
    section(ui, "duplicates", totals.duplicates, repeated),
    section(ui, "missing", totals.missing, missing),
  ];
}
