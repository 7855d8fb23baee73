import { html } from "lit";
import { countersFor, squareAt } from "./algorithm.js";
import { figure, sentence, stack, UNDO_LEGEND } from "./backtracking.js";
import { classNames } from "./grid.js";

/** @import { Square } from "../../../engine/types.js" */
/** @import { Line } from "../../shared/figure.js" */
/** @import { AlgorithmView, StateContext } from "./algorithm.js" */

/**
 * The three sets, by the name that a step's `line` gives.
 * @typedef {{ name: string, key: string, sign: string, along: Line["along"], members: "columns" | "sums" | "differences", of: (square: Square) => number }} LineSet
 * @type {Record<"column" | "antidiagonal" | "diagonal", LineSet>}
 */
const SETS = {
  column: { name: "columns", key: "col", sign: "↓", along: "column", members: "columns", of: ([, column]) => column },
  antidiagonal: {
    name: "sums",
    key: "row + col",
    sign: "↙",
    along: "rising",
    members: "sums",
    of: ([row, column]) => row + column,
  },
  diagonal: {
    name: "diffs",
    key: "row − col",
    sign: "↘",
    along: "falling",
    members: "differences",
    of: ([row, column]) => row - column,
  },
};

/** @param {number} value */
const signed = (value) => String(value).replace("-", "−");

/** @param {Square} square */
const keysOf = (square) => Object.values(SETS).map((set) => signed(set.of(square)));

/** @param {Square} through @param {Line["ink"]} ink @param {number} strength @returns {Line[]} */
const linesThrough = (through, ink, strength) =>
  Object.values(SETS).map(({ along }) => ({ through, along, ink, strength }));

/** One set's members. Hovering over one highlights its line on the board. @param {LineSet} set @param {StateContext} context */
function members(set, { now, point }) {
  const { kind, queens = [], line } = now;
  const isHit = line && SETS[line] === set;
  const chips = (now[set.members] ?? []).map((value, i) => {
    const through = queens[i] ?? [0, 0];
    const classes = classNames({
      changed: kind === "place" && i === queens.length - 1,
      hit: isHit && value === set.of(squareAt(now)),
    });
    return html`<li class=${classes} @pointerenter=${() => point({ through, along: set.along, ink: "accent", strength: 90 })}
      @pointerleave=${() => point(undefined)}>${signed(value)}</li>`;
  });
  const value = kind && kind !== "solution" ? ` = ${signed(set.of(squareAt(now)))}` : "";
  return html`<div>
    <p><b>${set.sign} ${set.name}</b> <span class=${classNames({ hit: isHit })}>${set.key}${value}</span></p>
    <ul>${chips}</ul>
  </div>`;
}

/** @type {AlgorithmView} */
export const sets = {
  stack,
  legend: ["attacked", "trying", "rejected", "usedLines", "squareLines", ...UNDO_LEGEND],
  stateLegend: ["changed", "clash"],
  counters: countersFor("tested", "placed", "found"),
  tags: ({ kind, line }) => [line ?? kind],

  figure(moment, n) {
    const { kind, queens, attacker, line } = moment;
    const board = figure(moment, n);
    if (kind === "solution") return board;
    const square = squareAt(moment);
    const lines = queens.flatMap((queen) => linesThrough(queen, "queen", 14));
    if (kind === "place") lines.push(...linesThrough(square, "accent", 70));
    if (attacker && line) lines.push({ through: square, along: SETS[line].along, ink: "danger", strength: 70 });
    return { ...board, lines, attacks: null, clashes: attacker ? [] : board.clashes };
  },

  sentence(moment, context) {
    const { t, axes } = context;
    const { kind, attacker, line } = moment;
    const at = squareAt(moment);
    const square = axes.square(at);
    if (attacker && line) {
      const set = SETS[line];
      return t.sets.attacked(square, `${set.key} = ${signed(set.of(at))}`, set.name, axes.square(attacker));
    }
    if (kind === "test") return t.sets.free(square, ...keysOf(at));
    return sentence(moment, context, {
      place: () => t.sets.place(square, ...keysOf(at)),
      undo: () => t.sets.undo(square),
    });
  },

  state: (context) =>
    html`<div class="sets" translate="no">${Object.values(SETS).map((set) => members(set, context))}</div>`,
};
