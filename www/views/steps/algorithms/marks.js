import { countersFor, squareAt, upTo } from "./algorithm.js";
import { figure, sentence, stack, UNDO_LEGEND } from "./backtracking.js";
import { classNames, grid } from "./grid.js";

/** @import { Square } from "../../../engine/types.js" */
/** @import { AlgorithmView, SentenceContext } from "./algorithm.js" */

/**
 * The mark matrix, with the cells that just changed highlighted.
 * @param {SentenceContext} context @param {number[][]} marks @param {number[][]} before @param {Square | undefined} current
 */
export function matrix({ n, axes }, marks, before, current) {
  const rows = marks.map((line, row) => ({
    head: axes.row(row),
    cells: line.map((mark, column) => ({
      text: mark,
      classes: classNames({
        on: mark,
        changed: mark !== before[row]?.[column],
        current: row === current?.[0] && column === current[1],
      }),
    })),
  }));
  return grid("matrix", upTo(n).map(axes.column), rows);
}

/** @type {AlgorithmView} */
export const marks = {
  figure,
  stack,
  legend: ["attacked", "trying", "rejected", "newLines", ...UNDO_LEGEND],
  stateLegend: ["changed"],
  counters: countersFor("tested", "placed", "found"),

  sentence(moment, context) {
    const { t, axes } = context;
    if (moment.kind !== "test") return sentence(moment, context, t.marks);
    const square = axes.square(squareAt(moment));
    return moment.attacker ? t.marks.attacked(square, axes.square(moment.attacker)) : t.marks.free(square);
  },

  state(context) {
    const { now, before } = context;
    return matrix(context, now.marks ?? [], before().marks ?? [], now.kind ? squareAt(now) : undefined);
  },
};
