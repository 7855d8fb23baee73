import { html } from "lit";
import { countersFor, squareAt, upTo } from "./algorithm.js";
import { figure, sentence, stack, UNDO_LEGEND } from "./backtracking.js";
import { classNames, grid } from "./grid.js";

/** @import { AlgorithmView, TraceStep } from "./algorithm.js" */

/** How many queens a test compares its square with. @param {Partial<TraceStep>} moment */
function compared({ kind, row, attacker }) {
  if (kind !== "test") return 0;
  return attacker ? attacker[0] + 1 : (row ?? 0);
}

/** @type {AlgorithmView} */
export const scan = {
  stack,
  legend: ["attacked", "trying", "rejected", "checkedQueen", "newLines", ...UNDO_LEGEND],
  stateLegend: ["changed", "clash"],
  counters: countersFor("checks", "placed", "found"),

  figure(moment, n) {
    const board = figure(moment, n);
    if (moment.kind !== "test") return board;
    const passed = moment.queens.slice(0, moment.attacker?.[0] ?? n);
    return { ...board, tints: [{ squares: passed, ink: "accent", strength: 45 }] };
  },

  sentence(moment, context) {
    const { t, axes } = context;
    if (moment.kind !== "test") return sentence(moment, context, t.scan);
    const square = axes.square(squareAt(moment));
    const { attacker, line } = moment;
    if (attacker && line) return t.scan.attacked(square, compared(moment), axes.square(attacker), t.lines[line]);
    return moment.row === 0 ? t.scan.first(square) : t.scan.free(square, compared(moment));
  },

  state({ n, t, now }) {
    const { columns = [], kind, row: current, attacker } = now;
    const changed = kind === "place" || kind === "undo";
    const held = upTo(n).map((row) => ({
      text: columns[row] ?? "",
      classes: classNames({ on: row < columns.length, changed: changed && row === current }),
    }));
    const checks = upTo(n).map((row) => {
      if (row >= compared(now)) return { text: "" };
      return row === attacker?.[0] ? { text: "✗", classes: "hit" } : { text: "✓", classes: "passed" };
    });
    const rows = [
      { head: "c", cells: held },
      { head: "", cells: checks, classes: "plain" },
    ];
    return html`<div class="state-part">${grid("columns-held", upTo(n).map(String), rows)}</div>
      <p class="state-note">${t.scan.key}</p>`;
  },
};
