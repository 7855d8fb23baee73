import { html, nothing } from "lit";
import { paintFigure } from "../../engine/bindings/solver.js";
import { Component, fields } from "./view.js";

/** @import { Figure, Look } from "./view.js" */

/** @typedef {(context: CanvasRenderingContext2D, side: number, look: Look) => void} Painter */

/** iOS leaves a canvas blank whose area is above this side squared. */
const MAX_SIDE = 4096;
/** A board that is not laid out, as on a hidden slide, may still be printed. */
const UNSEEN_WIDTH = 240;

/** @param {Figure} figure @returns {Painter} */
export function painterOf(figure) {
  return (context, side, { dark, colors, printing }) => {
    if (printing) paintFigure(context, { ...figure, print: true }, side, false, []);
    else paintFigure(context, figure, side, dark, colors);
  };
}

/** A fast scroll brings in many small boards at once. Painting a few a frame keeps each task short. */
const SMALL_PER_FRAME = 8;
let paintedThisFrame = 0;

/** @param {number} boards */
function mayPaintSmall(boards) {
  if (paintedThisFrame >= SMALL_PER_FRAME) return false;
  if (paintedThisFrame === 0) {
    requestAnimationFrame(() => {
      paintedThisFrame = 0;
    });
  }
  paintedThisFrame += boards;
  return true;
}

/** A canvas with one pixel for each of the screen's. */
export class Picture extends Component {
  static properties = fields("figure", "painter", "main");
  #width = 0;
  /** What the canvas was last painted from. It is painted again only when one of these changes. @type {unknown[]} */
  #painted = [];
  #frame = 0;
  #resizes = new ResizeObserver(([entry]) => {
    this.#width = entry?.contentRect.width ?? 0;
    this.#refresh();
  });

  constructor() {
    super();
    /** @type {Figure | undefined} */
    this.figure = undefined;
    /** Paints in place of a figure. @type {Painter | undefined} */
    this.painter = undefined;
    /** Whether this is the large board, and not a thumbnail. */
    this.main = false;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  /** The width over the height. */
  get aspect() {
    return 1;
  }

  /** What there is to show, if anything. It is painted again when this differs. @returns {unknown} */
  get content() {
    return this.painter ?? JSON.stringify(this.figure);
  }

  /** @param {CanvasRenderingContext2D} context @param {number} width */
  paint(context, width) {
    const painter = this.painter ?? painterOf(/** @type {Figure} */ (this.figure));
    painter(context, width, this.ui.look);
  }

  updated() {
    this.#refresh();
  }

  #refresh() {
    const { look, ready, visible } = this.ui;
    const isNeededUnseen = look.printing || (this.main && !visible);
    const cssWidth = this.#width || (isNeededUnseen ? UNSEEN_WIDTH : 0);
    const width = Math.round(Math.min(MAX_SIDE * Math.sqrt(this.aspect), cssWidth * look.pixelRatio));
    const canvas = this.querySelector("canvas");
    if (!ready || !canvas || width === 0) return;
    const picture = [width, this.aspect, look, this.content];
    if (picture.some((part, i) => part !== this.#painted[i]))
      this.#painted = this.#repaint(canvas, width) ? picture : [];
    if (this.main && (this.painter || this.figure?.queens)) this.ui.drawn();
  }

  /** @param {HTMLCanvasElement} canvas @param {number} width @returns {boolean} false if it must wait for a frame */
  #repaint(canvas, width) {
    const height = Math.round(width / this.aspect);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.clearRect(0, 0, width, height);
    cancelAnimationFrame(this.#frame);
    if (!this.content) return true;
    const mayPaint = this.main || this.ui.look.printing || mayPaintSmall(this.aspect);
    if (mayPaint) this.paint(context, width);
    else this.#frame = requestAnimationFrame(() => this.#refresh());
    return mayPaint;
  }

  render() {
    return html`<canvas part=${this.main ? "board" : nothing} width="1" height="1" aria-hidden="true"></canvas>`;
  }
}

customElements.define("n-queens-picture", Picture);
