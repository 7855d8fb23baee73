/** Finds queens on a huge board, where nearly every square is empty. */

/** @import { Viewport } from "../../state/viewport.js" */

/** @param {Viewport} viewport @param {number} row @param {number} column */
export function isInView({ left, top, span }, row, column) {
  const isWithin = (/** @type {number} */ offset) => offset >= 0 && offset <= span;
  return isWithin(row + 0.5 - top) && isWithin(column + 0.5 - left);
}

/**
 * Looks at the rows above and below a point by turns, until none can hold a nearer queen.
 * @param {Uint32Array} columns @param {{ x: number, y: number }} point in squares
 * @param {number} reach the most rows to go each way @param {(row: number) => boolean} counts
 * @returns {number | undefined} its row
 */
function nearest(columns, { x, y }, reach, counts) {
  let best;
  let least = Infinity;
  for (let away = 0; away <= reach && away - 1 < least; away++) {
    for (const row of [Math.floor(y) - away, Math.floor(y) + away]) {
      if (row < 0 || row >= columns.length || !counts(row)) continue;
      const distance = Math.hypot(columns[row] + 0.5 - x, row + 0.5 - y);
      if (distance >= least) continue;
      best = row;
      least = distance;
    }
  }
  return best;
}

/**
 * The row of the queen in view that is nearest to a point, given in fractions of the view.
 * @param {Uint32Array} columns @param {Viewport} viewport @param {number} x @param {number} y
 */
export function nearestInView(columns, viewport, x, y) {
  const { left, top, span } = viewport;
  const point = { x: left + x * span, y: top + y * span };
  return nearest(columns, point, span + 1, (row) => isInView(viewport, row, columns[row]));
}

/**
 * Where no queen is in view: the row of the nearest, and how far it is from the view's middle.
 * @param {Uint32Array} columns @param {Viewport} viewport
 */
export function wayToQueen(columns, viewport) {
  if (nearestInView(columns, viewport, 0.5, 0.5) !== undefined) return undefined;
  const { left, top, span } = viewport;
  const middle = { x: left + span / 2, y: top + span / 2 };
  const row = nearest(columns, middle, columns.length, () => true) ?? 0;
  return { row, right: columns[row] + 0.5 - middle.x, down: row + 0.5 - middle.y };
}
