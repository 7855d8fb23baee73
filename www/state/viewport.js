import { clamp } from "./clamp.js";

/** The part of a huge board that is in view, in squares. @typedef {{ left: number, top: number, span: number }} Viewport */

/** The closest zoom shows this many squares across. */
export const MIN_SPAN = 8;

/** Keeps a viewport on the board. @param {number} n @param {Viewport} viewport @returns {Viewport} */
export function confined(n, { left, top, span }) {
  const inside = (/** @type {number} */ edge) => clamp(0, edge, n - span);
  return { left: inside(left), top: inside(top), span };
}

/** Zooms in by `factor`, keeping the point at the fractions `x` and `y` of the view in its place.
 * @param {number} n @param {Viewport} viewport @param {number} factor @param {number} x @param {number} y */
export function zoomed(n, { left, top, span }, factor, x, y) {
  const next = clamp(MIN_SPAN, span / factor, n);
  return confined(n, { left: left + x * (span - next), top: top + y * (span - next), span: next });
}

/** Moves by fractions of the view. @param {number} n @param {Viewport} viewport @param {number} x @param {number} y */
export function panned(n, { left, top, span }, x, y) {
  return confined(n, { left: left + x * span, top: top + y * span, span });
}

/** @param {number} n @param {number} span @param {number} row @param {number} column */
export function centred(n, span, row, column) {
  return confined(n, { left: column + 0.5 - span / 2, top: row + 0.5 - span / 2, span });
}
