/** The shapes that the tree is drawn with. */

import { svg } from "lit";

/** @import { Square } from "../shared/view.js" */

/** The signs that are drawn under a node. Each fits a 12 × 12 square around the origin. */
const SIGN_PATHS = {
  dead: "M-3.5-3.5l7 7m0-7l-7 7",
  solved: "M0-6l1.7 3.9 4.2.4-3.2 2.8.9 4.2L0 3.1l-3.6 2.2.9-4.2-3.2-2.8 4.2-.4z",
  folded: "M0-5l5.5 9h-11z",
};

/** @param {keyof typeof SIGN_PATHS} name */
export const sign = (name, x = 0, y = 0, scale = 1) =>
  svg`<path class="sign ${name}" d=${SIGN_PATHS[name]} transform="translate(${x} ${y}) scale(${scale})" />`;

/** A label in a circle or, where it is wider, a pill. @param {string} label @param {number} width @param {number} height */
export const roundFace = (label, width, height) =>
  svg`<rect class="face" x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${height / 2} />
    <text font-size=${Math.min(15, height * 0.62)}>${label}</text>`;

/** A small board, with the label beside it. @param {string} label @param {number} side @param {number} n @param {readonly Square[]} queens */
export function boardFace(label, side, n, queens) {
  const cell = side / n;
  const at = (/** @type {number} */ line) => line * cell - side / 2;
  const chequer = Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n])
    .filter(([row = 0, column = 0]) => (row + column) % 2 === 1)
    .map(([row = 0, column = 0]) => `M${at(column)} ${at(row)}h${cell}v${cell}h${-cell}z`);
  const dots = queens.map(
    ([row, column]) => svg`<circle class="dot" cx=${at(column + 0.5)} cy=${at(row + 0.5)} r=${cell * 0.36} />`,
  );
  return svg`<rect class="face" x=${at(0)} y=${at(0)} width=${side} height=${side} rx="2" />
    <path class="chequer" d=${chequer.join("")} />${dots}
    <text class="beside" x=${at(0) - 4} y=${at(0) + 5} font-size="12">${label}</text>`;
}

/** The edge from a node's parent down to it. @param {import("./tree-layout.js").PlacedNode} placed @param {import("./tree-sizes.js").TreeSizes} sizes */
export function edgePath({ x, parentX, depth, squared }, sizes) {
  const from = sizes.x(parentX);
  const to = sizes.x(x);
  const top = sizes.y(depth - 1) + (depth > 1 ? sizes.height / 2 : 0);
  const bottom = sizes.y(depth) - sizes.height / 2;
  if (!squared) return `M${from} ${top}L${to} ${bottom}`;
  const radius = Math.min(7, (bottom - top) / 3, Math.abs(to - from) / 2);
  const level = bottom - Math.min(7, (bottom - top) / 3);
  const turn = Math.sign(to - from) * radius;
  return `M${from} ${top}V${level - radius}q0 ${radius} ${turn} ${radius}H${to - turn}q${turn} 0 ${turn} ${radius}V${bottom}`;
}
