/** The chart as a picture to save. */

import { withStyleSuffix } from "../saving/drawings.js";
import { paintShapes, shapesToSvg } from "../saving/shapes.js";
import { SERIES_STYLES, strokeOf } from "./series-styles.js";

/** @import { NamedDrawing, Style } from "../saving/drawings.js" */
/** @import { Shape } from "../saving/shapes.js" */
/** @import { ChartLayout, Point } from "./chart-layout.js" */

const WIDTH = 900;
const HEIGHT = 560;
const PLOT = { left: 64, top: 84, width: 590, height: 410 };
const PNG_SCALE = 2;
const TEXT_SIZE = 15;

const COLORS = {
  light: { background: "#fff", text: "#1d2027", grid: "#d2d3d4", reference: "#5a6170" },
  dark: { background: "#16191f", text: "#e9ebf0", grid: "#404349", reference: "#a6adbb" },
  print: { background: "#fff", text: "#000", grid: "#ccc", reference: "#000" },
};

/** @param {Point} point */
const inPixels = ({ x, y }) => ({ x: PLOT.left + x * PLOT.width, y: PLOT.top + y * PLOT.height });

/** @param {{ from: Point, to: Point }[]} segments @param {{ color: string, width: number, dashes?: number[] }} stroke @returns {Shape} */
function lines(segments, stroke) {
  const pair = (/** @type {Point} */ point) => Object.values(inPixels(point)).map((pixels) => pixels.toFixed(1));
  return { x: 0, y: 0, path: segments.map(({ from, to }) => `M${pair(from)}L${pair(to)}`).join(""), ...stroke };
}

/** @param {ChartLayout} layout @param {string} title @param {Style} style @returns {Shape[]} */
function shapesOf({ series, names, references, xTicks, yTicks }, title, style) {
  const colors = style.print ? COLORS.print : COLORS[style.dark ? "dark" : "light"];
  /** @param {string} text @param {Point} point @param {number} dx @param {number} dy @param {"start" | "center" | "end"} align */
  const label = (text, point, dx, dy, align, color = colors.text) => {
    const { x, y } = inPixels(point);
    return { text, x: x + dx, y: y + dy, align, color, size: TEXT_SIZE };
  };
  const grid = yTicks.map(({ y }) => ({ from: { x: 0, y }, to: { x: 1, y } }));
  return [
    { x: 0, y: 0, path: `M0 0H${WIDTH}V${HEIGHT}H0z`, color: colors.background },
    { text: title, x: 24, y: 36, align: "start", color: colors.text, size: 20 },
    lines(grid, { color: colors.grid, width: 1 }),
    ...yTicks.map((tick) => label(tick.label, { x: 0, y: tick.y }, -12, 5, "end")),
    ...xTicks.map(({ n, x }) => label(String(n), { x, y: 1 }, 0, 26, "center")),
    label("n", { x: 0.5, y: 1 }, 0, 50, "center"),
    ...references.flatMap(({ formula, segments, end }) => [
      lines(segments, { color: colors.reference, width: 1.5, dashes: [2, 4] }),
      label(formula, end, 0, -8, "center", colors.reference),
    ]),
    ...series.flatMap(({ algorithm, segments, points }) => {
      const { color, dashes } = strokeOf(algorithm, style);
      const markers = points.map((point) => ({ ...inPixels(point), path: SERIES_STYLES[algorithm].shape, color }));
      return [lines(segments, { color, width: 2, dashes }), ...markers];
    }),
    ...names.flatMap(({ algorithm, name, y }) => {
      const { color } = strokeOf(algorithm, style);
      const marker = { ...inPixels({ x: 1.045, y }), path: SERIES_STYLES[algorithm].shape, color };
      return [marker, label(name, { x: 1.045, y }, 12, 5, "start", color)];
    }),
  ];
}

/** @param {ChartLayout} layout @param {string} title @param {string} name of the file @param {Style} style @returns {NamedDrawing} */
export function chartDrawing(layout, title, name, style) {
  const shapes = shapesOf(layout, title, style);
  return {
    name: withStyleSuffix(name, style),
    width: WIDTH * PNG_SCALE,
    height: HEIGHT * PNG_SCALE,
    paint: (context, width) => paintShapes(context, shapes, width / WIDTH),
    svg: () => shapesToSvg(shapes, WIDTH, HEIGHT),
  };
}
