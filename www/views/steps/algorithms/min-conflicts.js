import { html, nothing, svg } from "lit";
import { inRow, squareAt } from "./algorithm.js";
import { classNames } from "./grid.js";

/** @import { AlgorithmView, TraceStep, StateContext } from "./algorithm.js" */

/** The x axis starts at this many steps and doubles as needed, so it does not give away when the search ends. */
const LEAST_SPAN = 16;
/** Up to this n each bar has room for its labels. */
const MAX_LABELLED = 16;

/** @param {Partial<TraceStep>} moment */
const conflictsInRow = ({ conflicts, row }) => conflicts?.[row ?? 0] ?? [];

/** The attacking pairs after each step so far. @param {StateContext} context */
function chart({ t, now }) {
  const totals = now.totals ?? [];
  const span = Math.max(LEAST_SPAN, 2 ** Math.ceil(Math.log2(totals.length + 1)));
  const top = totals.reduce((most, total) => Math.max(most, total), 1);
  const points = totals.map((total, i) => `${i + 1},${top - total}`).join(" ");
  const dot = `left:${(totals.length / span) * 100}%;bottom:${((now.total ?? 0) / top) * 100}%`;
  const line = svg`<polygon points="1,${top} ${points} ${totals.length},${top}" /><polyline points=${points} />`;
  const content = html`<div class="descent" role="img" aria-label=${t.repair.chartText(t.number(now.total ?? 0), t.number(totals.length))}>
    <div class="scale"><span>${t.number(top)}</span><span>0</span></div>
    <div class="plot">
      <svg viewBox="0 0 ${span} ${top}" preserveAspectRatio="none">${totals.length > 0 ? line : nothing}</svg>
      ${totals.length > 0 ? html`<i class="now" .style=${dot}></i>` : nothing}
    </div>
    <div class="span"><span>0</span><span>${t.repair.axis}</span><span>${t.number(span)}</span></div>
  </div>`;
  return { title: t.repair.chart, tab: t.repair.tab, content };
}

/** A bar for each square of the chosen queen's row. @param {StateContext} context */
function bars({ n, t, axes, now }) {
  if (now.kind !== "pick" && now.kind !== "move") return html`<p class="state-note">${t.repair.key}</p>`;
  const counts = conflictsInRow(now);
  const top = Math.max(1, ...counts);
  const labelled = n <= MAX_LABELLED;
  const items = counts.map(
    (
      count,
      column,
    ) => html`<li class=${classNames({ "bar-column": true, least: now.least?.includes(column), queen: column === now.column })}>
      <span class=${labelled ? "" : "unseen"}>${count}</span>
      <i .style=${`height:${(count / top) * 60}%`}></i>
      <b class=${labelled ? "" : "unseen"}>${axes.column(column)}</b>
    </li>`,
  );
  return html`<ol class="bars">${items}</ol><p class="state-note">${t.repair.rowKey(axes.row(now.row ?? 0))}</p>`;
}

/** @type {AlgorithmView} */
export const minConflicts = {
  pythonOnly: true,
  seeded: true,
  legend: ["attackers", "attackedQueen", "picked", "fewestAttackers", "movedFrom"],
  stateLegend: ["fewest", "queen"],
  chart,
  state: bars,

  counters: ({ board = 0, moves = 0, total = 0 }, t) => [
    { label: t.counters.board, value: board },
    { label: t.counters.moves, value: moves },
    { label: t.counters.total, value: total },
  ],

  figure(moment, n) {
    const { kind, queens, conflicts = [], least = [], from } = moment;
    if (kind === "solution") return { n, queens };
    const attacked = queens.filter(([row, column]) => conflicts[row]?.[column]);
    /** @type {import("../../shared/figure.js").Tint[]} */
    const tints = [{ squares: attacked, ink: "danger", strength: 45 }];
    const board = { n, queens, shaded: [], numbers: conflicts, tints };
    if (kind !== "pick" && kind !== "move") return board;
    const [row, column] = squareAt(moment);
    tints.unshift({ squares: inRow(row, [...conflictsInRow(moment).keys()]), ink: "accent", strength: 18 });
    tints.push({ squares: inRow(row, least), ink: "accent", strength: 50 });
    const hasMoved = typeof from === "number" && from !== column;
    return { ...board, framed: [row, column], ghost: hasMoved ? [row, from] : null };
  },

  sentence(moment, { t, axes }) {
    const { kind, board = 1, total = 0, from, column } = moment;
    const square = axes.square(squareAt(moment));
    const here = conflictsInRow(moment)[column ?? 0] ?? 0;
    const pairs = t.repair.pairs(t.number(total));
    if (kind === "scatter") return t.join(board === 1 ? t.repair.scatter : t.repair.restart(board), pairs);
    if (kind === "pick") return t.repair.pick(square, here);
    if (kind === "move")
      return t.join(from === column ? t.repair.stay(square, here) : t.repair.move(square, here), pairs);
    return kind === "solution" ? t.repair.solved : t.repair.giveUp(board);
  },
};
