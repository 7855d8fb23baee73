/** Forward checking, in the order of the rows or the row with the fewest squares first. */

import { countersFor, inRow, squareAt, upTo } from "./algorithm.js";
import { figure, sentence, UNDO_LEGEND } from "./backtracking.js";
import { classNames, grid } from "./grid.js";

/** @import { Square } from "../../../engine/types.js" */
/** @import { AlgorithmView, TraceStep, SentenceContext } from "./algorithm.js" */

/** The columns that the row of a step has left. @param {Partial<TraceStep>} moment */
const leftIn = ({ remaining, row }) => remaining?.[row ?? 0] ?? [];

/** The squares that the algorithm has crossed out so far. @param {TraceStep} moment @param {number} n */
function struck({ remaining = [] }, n) {
  return remaining.flatMap((left, row) =>
    inRow(
      row,
      upTo(n).filter((column) => !left?.includes(column)),
    ),
  );
}

/** @param {TraceStep} moment @param {SentenceContext} context */
function filterSentence(moment, { t, axes }) {
  const row = axes.row(moment.row ?? 0);
  const removed = (moment.removed ?? []).map(axes.column);
  const left = leftIn(moment).length;
  const done = removed.length > 0 ? t.forward.struck(row, t.columnList(removed)) : t.forward.untouched(row);
  if (left === 0) return t.join(done, t.forward.emptied);
  return t.join(done, t.forward.left(left), moment.calls ? t.forward.deeper : "");
}

/** @type {AlgorithmView} */
export const forward = {
  pythonOnly: true,
  legend: ["attacked", "current", "safe", ...UNDO_LEGEND],
  stateLegend: ["changed", "clash"],
  counters: countersFor("checks", "placed", "found"),
  tags: (moment) => (moment.kind === "filter" && leftIn(moment).length === 0 ? ["emptied"] : [moment.kind]),

  figure(moment, n) {
    const { kind, queens, removed = [] } = moment;
    if (kind === "solution") return figure(moment, n);
    const board = { ...figure(moment, n), shade: false, shaded: struck(moment, n) };
    if (kind === "place") return { ...board, attacks: null, framed: squareAt(moment) };
    if (kind === "undo") return board;
    const row = moment.row ?? 0;
    const left = leftIn(moment);
    const queen = /** @type {Square} */ (queens.at(-1));
    return {
      ...board,
      tints: [
        left.length > 0
          ? { squares: inRow(row, left), ink: "accent", strength: 45 }
          : { squares: inRow(row, upTo(n)), ink: "danger", strength: 30 },
      ],
      excluded: inRow(row, removed),
      clashes: inRow(row, removed).map((square) => [queen, square]),
    };
  },

  sentence(moment, context) {
    const { t, axes } = context;
    if (moment.kind === "filter") return filterSentence(moment, context);
    if (moment.kind === "choose") return t.fewest.choose(axes.row(moment.row ?? 0), leftIn(moment).length);
    return sentence(moment, context, { ...t.forward, place: moment.calls ? t.forward.placeLast : t.forward.place });
  },

  stack(moment) {
    const calls = (moment?.queens ?? []).map(([row, column]) => `row=${row} col=${column}`);
    if (moment?.kind === "undo") calls.push(`row=${moment.row} col=${moment.column}`);
    else if (moment?.kind === "choose") calls.push(`row=${moment.row}`);
    else if (!moment || moment.calls || moment.kind === "solution") calls.push("");
    return calls.map((variables) => ({ name: "search", variables }));
  },

  state({ n, axes, now }) {
    const { remaining = [], queens = [], removed = [], kind } = now;
    const rows = remaining.map((left, row) => {
      const isCurrent = row === now.row && kind !== "solution";
      const queen = queens.find((square) => square[0] === row)?.[1];
      const cells = upTo(n).map((column) => {
        if (column === queen) return { text: "Q", classes: "changed" };
        if (isCurrent && removed.includes(column)) return { text: axes.column(column), classes: "hit struck" };
        return left?.includes(column) ? { text: axes.column(column), classes: "on" } : { text: "" };
      });
      const count = { text: left?.length ?? "", classes: classNames({ count: true, hit: left?.length === 0 }) };
      return { head: axes.row(row), cells: [...cells, count], classes: classNames({ current: isCurrent }) };
    });
    return grid("remaining", undefined, rows);
  },
};

/** @type {AlgorithmView} */
export const fewest = { ...forward, anyRow: true };
