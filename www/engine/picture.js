/** The library's two ways to draw a board. */

import * as take from "./arguments.js";
import * as wasm from "./bindings/solver.js";
import { ready } from "./init.js";
import { INKS } from "./inks.js";
import { MAX } from "./limits.js";

/** @import { BoardInput, Square } from "./types.js" */

/**
 * @typedef {object} DrawOptions
 * @property {number} [size] The picture's side in pixels, its labels included.
 * @property {"light" | "dark" | "print"} [theme] `print` is black and white.
 * @property {Partial<Record<"light" | "dark" | "queen" | "accent" | "danger", string>>} [colors] CSS colours.
 * @property {"0" | "1" | 0 | 1 | "chess" | "none"} [labels] How rows and columns are named beside the board.
 * @property {boolean} [shade] Shade every square that a queen attacks.
 * @property {Readonly<Square>} [attacks] A square whose eight lines are shown.
 * @property {boolean} [conflicts] Join the queens that attack each other.
 */

const MAX_SIDE = 16_384;
const THEMES = ["light", "dark", "print"];
const LABELS = ["0", "1", 0, 1, "chess", "none"];

/** @param {BoardInput} board @param {DrawOptions | undefined} given @param {number} defaultSize */
function picture(board, given, defaultSize) {
  const rows = take.board(board, MAX.drawn);
  const options = take.options(given, ["size", "theme", "colors", "labels", "shade", "attacks", "conflicts"]);
  const { size = defaultSize, theme = "light", labels = "none", attacks } = options;
  if (!THEMES.includes(theme)) take.refuse("theme", '"light", "dark" or "print"', theme);
  if (!LABELS.includes(labels)) take.refuse("labels", '"0", "1", "chess" or "none"', labels);
  const named = take.options(options.colors, [...INKS], "colors");
  const colors = INKS.map((ink) => {
    const { [ink]: color = "" } = named;
    return typeof color === "string" ? color : take.refuse(`colors.${ink}`, "a CSS colour", color);
  });
  const queens = wasm.queensOf(rows);
  const figure = {
    n: rows.length,
    queens,
    labels: String(labels),
    print: theme === "print",
    shade: take.flag("shade", options.shade),
    attacks: attacks === undefined ? undefined : take.square("attacks", attacks, rows.length),
    clashes: take.flag("conflicts", options.conflicts) ? wasm.clashes(queens) : [],
  };
  return /** @type {const} */ ([figure, take.whole("size", size, MAX_SIDE, 1), theme === "dark", colors]);
}

/**
 * Paints a board at the context's origin, by default as large as its canvas allows.
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
 * @param {BoardInput} board @param {DrawOptions} [options]
 */
export function drawBoard(context, board, options) {
  ready();
  if (typeof context?.fillRect !== "function") take.refuse("context", "a canvas's 2D context", context);
  const fit = Math.max(1, Math.min(context.canvas.width, context.canvas.height, MAX_SIDE));
  wasm.paintFigure(/** @type {CanvasRenderingContext2D} */ (context), ...picture(board, options, fit));
}

/**
 * The same picture as an SVG document, by default 480 pixels wide.
 * @param {BoardInput} board @param {DrawOptions} [options]
 */
export function toSvg(board, options) {
  ready();
  return wasm.figureToSvg(...picture(board, options, 480));
}
