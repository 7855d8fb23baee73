/** The lesson's pictures that are worked out during the build. */

import { runSearch } from "./search.js";

/** @typedef {typeof import("../../../www/learn/words.js").WORDS.en} Words */

/** @param {number} n */
const upTo = (n) => Array.from({ length: n }, (_, i) => i);

/** @param {number} value */
const signed = (value) => String(value).replace("-", "−");

/** @param {Words} t */
export function directions(t) {
  const step = (/** @type {number} */ by) => (by > 0 ? `+${by}` : signed(by));
  const cells = [..."↖↑↗← →↙↓↘"].map((arrow, i) =>
    arrow === " "
      ? `<span class="centre">${t.queen}</span>`
      : `<span><b>${arrow}\ufe0e</b>${step(Math.floor(i / 3) - 1)}, ${step((i % 3) - 1)}</span>`,
  );
  return `<div class="directions">${cells.join("")}</div>`;
}

/** Two boards, with `row - col` and `row + col` written on their squares. */
export function diagonals() {
  const n = 5;
  /** @param {string} title @param {(row: number, col: number) => number} numberOf */
  function board(title, numberOf) {
    const cell = (/** @type {number} */ row, /** @type {number} */ col) =>
      `<td${numberOf(row, col) === numberOf(1, 2) ? ' class="lit"' : ""}>${signed(numberOf(row, col))}</td>`;
    const head = `<tr><td></td>${upTo(n)
      .map((col) => `<th scope="col">${col}</th>`)
      .join("")}</tr>`;
    const rows = upTo(n).map(
      (row) =>
        `<tr><th scope="row">${row}</th>${upTo(n)
          .map((col) => cell(row, col))
          .join("")}</tr>`,
    );
    return `<table class="numbered"><caption>${title}</caption>${head}${rows.join("")}</table>`;
  }
  const falling = board("↘\ufe0e <code>row - col</code>", (row, col) => row - col);
  const rising = board("↙\ufe0e <code>row + col</code>", (row, col) => row + col);
  return `<div class="pair diagonals">${falling}${rising}</div>`;
}

/** The tree of every board with a queen in each row, for n = 4, with the part that the search visits. @param {Words} t */
export function prunedTree(t) {
  const [n, width, levelHeight, margin] = [4, 640, 56, 12];
  /** @param {number[]} columns */
  function point(columns) {
    const index = columns.reduce((sum, column) => sum * n + column, 0);
    return { x: ((index + 0.5) / n ** columns.length) * width, y: margin + columns.length * levelHeight };
  }
  /** @param {number[]} columns */
  function edge(columns) {
    const [from, to] = [point(columns.slice(0, -1)), point(columns)];
    return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  }
  /** @param {number[]} columns @returns {number[][]} */
  const descendants = (columns) =>
    columns.length === n
      ? []
      : upTo(n).flatMap((column) => [[...columns, column], ...descendants([...columns, column])]);

  /** @type {{ placed: number[][], rejected: number[][] }} */
  const tried = { placed: [], rejected: [] };
  runSearch(n, { onTry: (columns, isFree) => tried[isFree ? "placed" : "rejected"].push(columns) });
  const visited = new Set([...tried.placed, ...tried.rejected].map(String));
  const skipped = descendants([]).filter((columns) => !visited.has(String(columns)));
  const paths = Object.entries({ skipped, rejected: tried.rejected, placed: tried.placed }).map(
    ([kind, nodes]) => `<path class="${kind}" d="${nodes.map(edge).join("")}"/>`,
  );
  const stars = tried.placed
    .filter((columns) => columns.length === n)
    .map(point)
    .map(({ x, y }) => `<text x="${x}" y="${y + 22}">★</text>`);
  const legend = /** @type {const} */ (["placed", "rejected", "skipped"]).map(
    (kind) => `<span><svg viewBox="0 0 24 8"><path class="${kind}" d="M0 4h24"/></svg>${t.tree[kind]}</span>`,
  );
  return `<div class="pruned-tree" aria-hidden="true">
    <svg viewBox="0 0 ${width} ${n * levelHeight + 3.5 * margin}">${paths.join("")}${stars.join("")}</svg>
    <p>${legend.join("")}<span><b>★</b>${t.tree.solution}</span></p>
  </div>`;
}

/** The work with and without pruning, at a few sizes. @param {Words} t */
export function savings(t) {
  const rows = [4, 6, 8, 10].map((n) => {
    let tried = 0;
    const { solutions } = runSearch(n, { onTry: () => tried++ });
    return `<tr>${[n, n ** n, tried, solutions.length].map((value) => `<td>${value.toLocaleString("en")}</td>`).join("")}</tr>`;
  });
  const head = t.savings.map((heading) => `<th scope="col">${heading}</th>`).join("");
  return `<table class="savings"><thead><tr>${head}</tr></thead>${rows.join("")}</table>`;
}

/** @param {boolean[][]} board */
function elementShowing(board, extra = "") {
  const queens = board.flatMap((line, row) => line.flatMap((hasQueen, col) => (hasQueen ? [`${row},${col}`] : [])));
  const placed = queens.length > 0 ? ` placed="${queens.join(" ")}"` : "";
  return `<n-queens view="play" n="${board.length}"${placed}${extra} controls="none" hints="off" labels="0" inert></n-queens>`;
}

/** The two boards that show each mistake. @type {Record<string, () => string[]>} */
export const MISTAKES = {
  undo: () => [
    elementShowing(runSearch(4, { restoresMarks: false, erasesQueen: false }).board, " shade"),
    elementShowing(runSearch(4, { erasesQueen: false }).solutions[0]),
  ],
  copy: () => [
    elementShowing(runSearch(4).solutions[0]),
    elementShowing(runSearch(4, { copiesBoard: false }).solutions[0]),
  ],
};
