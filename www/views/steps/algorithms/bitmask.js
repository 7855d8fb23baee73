import { html } from "lit";
import { countersFor, inRow, upTo } from "./algorithm.js";
import { figure, sentence, stack, UNDO_LEGEND } from "./backtracking.js";
import { classNames, grid } from "./grid.js";

/** @import { AlgorithmView } from "./algorithm.js" */

/** The columns whose bits are set. @param {number} mask @param {number} n */
const columnsIn = (mask, n) => upTo(n).filter((column) => (mask >> column) & 1);

/** @type {AlgorithmView} */
export const bitmask = {
  stack,
  legend: ["attacked", "safe", "newLines", ...UNDO_LEGEND],
  stateLegend: ["changed"],
  counters: countersFor("placed", "found"),

  figure(moment, n) {
    const board = figure(moment, n);
    const { kind, masks } = moment;
    if (kind !== "free" || !masks) return board;
    const free = columnsIn(masks.free, n);
    if (free.length === 0)
      return { ...board, tints: [{ squares: inRow(masks.row, upTo(n)), ink: "danger", strength: 30 }] };
    return { ...board, tints: [{ squares: inRow(masks.row, free), ink: "accent", strength: 45 }] };
  },

  sentence(moment, context) {
    const { n, t, axes } = context;
    const { kind, masks } = moment;
    if (kind !== "free" || !masks) return sentence(moment, context, t.bitmask);
    const free = columnsIn(masks.free, n).map(axes.column);
    const row = axes.row(masks.row);
    return free.length > 0 ? t.bitmask.free(row, t.columnList(free)) : t.bitmask.none(row);
  },

  /** When a queen is placed, this shows the next row's masks, so that the student sees them shift. */
  state({ n, t, axes, now }) {
    const masks = now.next ?? now.masks;
    if (!masks) return "";
    const queen = now.kind === "place" ? (now.column ?? 0) : undefined;
    /** @param {string} head @param {number} mask @param {number} shift how far the new queen's bit has moved */
    const row = (head, mask, shift) => ({
      head,
      cells: upTo(n).map((column) => {
        const bit = (mask >> column) & 1;
        return { text: bit, classes: classNames({ on: bit, changed: queen === column - shift }) };
      }),
    });
    const isKnown = now.kind === "free" || now.kind === "undo";
    const free = upTo(n).map((column) => {
      const bit = (masks.free >> column) & 1;
      return isKnown ? { text: bit, classes: classNames({ changed: bit }) } : { text: "" };
    });
    const rows = [
      row("cols", masks.columns, 0),
      row("right", masks.rightward, 1),
      row("left", masks.leftward, -1),
      { head: "free", cells: free, classes: "result" },
    ];
    return html`<div class="state-part">${grid("masks", upTo(n).map(axes.column), rows)}</div>
      <p class="state-note">${masks.row < n ? t.bitmask.key(axes.row(masks.row)) : t.bitmask.lastKey}</p>`;
  },
};
