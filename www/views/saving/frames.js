/** Steps as the frames of an animation: the board, and under it what the step does. */

import { captionColors } from "../../engine/bindings/lesson.js";
import { paintFigure } from "../../engine/bindings/solver.js";
import { blankContext } from "./drawings.js";

/** @import { Figure } from "../shared/view.js" */
/** @import { Drawing, Style } from "./drawings.js" */

/** @typedef {{ figure: Figure, heading: string, sentence: string }} StepContent */
/** @typedef {Style & { captioned: boolean, font: string }} FrameStyle */

export const MAX_FRAMES = 500;

/** Lengths, in the pixels of a GIF. */
const SIDE = 560;
const MARGIN = 18;
const TEXT_SIZE = 20;
const LINE_HEIGHT = 28;

/** The unit of line wrapping: a Chinese character or a word, with its punctuation. */
const WORD = /[“（]*(?:\p{Script=Han}|[^\s\p{Script=Han}“（，。：；]+)[，。、：；！？”）]*\s*|./gu;

/** @param {string} sentence @param {CanvasRenderingContext2D} measurer a context with the caption's font */
function linesOf(sentence, measurer) {
  const lines = [];
  let line = "";
  for (const [word] of sentence.matchAll(WORD)) {
    if (line && measurer.measureText(line + word.trimEnd()).width > SIDE - 2 * MARGIN) {
      lines.push(line);
      line = "";
    }
    line += word;
  }
  return [...lines, line];
}

/** Lays out frames one by one, and gives them all the height of the tallest. */
export class FrameLayout {
  #style;
  #measurer = blankContext(1, 1);
  /** @type {{ figure: Figure, caption: string[] }[]} */
  #frames = [];
  #captionHeight = 0;

  /** @param {FrameStyle} style */
  constructor(style) {
    this.#style = style;
    this.#measurer.font = `${TEXT_SIZE}px ${style.font}`;
  }

  /** @param {StepContent} content */
  add({ figure, heading, sentence }) {
    const { labels, print, captioned } = this.#style;
    const caption = captioned ? [heading, ...linesOf(sentence, this.#measurer)] : [];
    this.#frames.push({ figure: { ...figure, labels, print }, caption });
    if (captioned) this.#captionHeight = Math.max(this.#captionHeight, caption.length * LINE_HEIGHT + MARGIN);
  }

  /** @returns {Drawing[]} */
  drawings() {
    const { dark, colors } = this.#style;
    return this.#frames.map(({ figure, caption }) => ({
      width: SIDE,
      height: SIDE + this.#captionHeight,
      paint: (context, width) => {
        paintFigure(context, figure, width, dark, colors);
        this.#paintCaption(context, caption, width / SIDE);
      },
    }));
  }

  /** @param {CanvasRenderingContext2D} context @param {string[]} lines @param {number} scale */
  #paintCaption(context, lines, scale) {
    const { dark, print, font } = this.#style;
    const [background, textColor] = captionColors(dark, print);
    context.save();
    context.scale(scale, scale);
    context.fillStyle = background;
    context.fillRect(0, SIDE, SIDE, this.#captionHeight);
    context.fillStyle = textColor;
    for (const [i, line] of lines.entries()) {
      context.font = `${i === 0 ? "bold " : ""}${TEXT_SIZE}px ${font}`;
      context.fillText(line, MARGIN, SIDE + (i + 1) * LINE_HEIGHT, SIDE - 2 * MARGIN);
    }
    context.restore();
  }
}
