/** Pictures that can be previewed and saved. */

import { figureToSvg, paintFigure } from "../../engine/bindings/solver.js";
import { boardName } from "./file-names.js";

/** @import { TreeFigure } from "../../engine/bindings/lesson.js" */
/** @import { Look } from "../shared/view.js" */
/** @import { Labels, Subject } from "./exports.js" */

/** @typedef {{ dark: boolean, colors: string[], print: boolean, labels: Labels }} Style */

/**
 * @typedef {object} Drawing
 * @property {number} width Of its PNG.
 * @property {number} height
 * @property {(context: CanvasRenderingContext2D, width: number) => void} paint Paints it at any width.
 */

/** @typedef {Drawing & { name: string, svg: () => string }} NamedDrawing */

const PNG_SIDE = 1600;
const SVG_SIDE = 800;
/** iOS leaves a larger canvas blank. */
const MAX_PIXELS = 4096 ** 2;

/** @param {Look} look @param {Labels} labels @param {boolean} print @returns {Style} */
export const styleOf = ({ dark, colors }, labels, print) => ({ dark, colors: print ? [] : colors, print, labels });

/** Adds `-print` to the name of a black-and-white file. @param {string} name @param {Style} style */
export const withStyleSuffix = (name, { print }) => (print ? `${name}-print` : name);

/** @param {Subject} subject @param {Style} style @returns {NamedDrawing} */
export function subjectDrawing(subject, style) {
  if (subject.chart) return subject.chart(style);
  const { dark, colors, print, labels } = style;
  const drawing = { name: withStyleSuffix(boardName(subject), style), width: PNG_SIDE, height: PNG_SIDE };
  if (subject.huge) {
    const { board } = subject.huge;
    return {
      ...drawing,
      paint: (context, width) => board.paint(context, width, dark, colors, print),
      svg: () => board.toSvg(PNG_SIDE, dark, colors, print),
    };
  }
  const figure = { ...subject.figure, labels, print };
  return {
    ...drawing,
    paint: (context, width) => paintFigure(context, figure, width, dark, colors),
    svg: () => figureToSvg(figure, SVG_SIDE, dark, colors),
  };
}

/** @param {TreeFigure} tree @param {string} name @param {Style} style @returns {NamedDrawing} */
export function treeDrawing(tree, name, style) {
  const { dark, colors, print } = style;
  // A whole number keeps the squares' edges on pixels.
  const scale = [3, 2].find((times) => tree.width * tree.height * times ** 2 <= MAX_PIXELS) ?? 1;
  return {
    name: withStyleSuffix(name, style),
    width: tree.width * scale,
    height: tree.height * scale,
    paint(context, width) {
      context.save();
      context.scale(width / tree.width, width / tree.width);
      tree.paint(context, dark, colors, print);
      context.restore();
    },
    svg: () => tree.toSvg(dark, colors, print),
  };
}

/** An offscreen canvas. `willReadFrequently` keeps it off the GPU. @param {number} width @param {number} height */
export function blankContext(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
export async function pngOf(canvas) {
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(`this browser could not make a picture of ${canvas.width} × ${canvas.height} pixels`);
  return blob;
}

/** @param {NamedDrawing} drawing */
export async function pngFile(drawing) {
  const context = blankContext(drawing.width, drawing.height);
  drawing.paint(context, drawing.width);
  return new File([await pngOf(context.canvas)], `${drawing.name}.png`, { type: "image/png" });
}

/** @param {NamedDrawing} drawing */
export const svgFile = (drawing) => new File([drawing.svg()], `${drawing.name}.svg`, { type: "image/svg+xml" });
