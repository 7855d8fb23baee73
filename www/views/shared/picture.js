import { html, nothing } from "lit";
import { paintFigure } from "../../../pkg/solver/nqueens.js";
import { fields, View } from "./view.js";

/** @import { Figure, Look } from "./view.js" */

/** @typedef {(context: CanvasRenderingContext2D, side: number, look: Look) => void} Painter */

/** iOS leaves a canvas blank above this side squared. */
const MAX_SIDE = 4096;

/** @param {Figure} figure @returns {Painter} */
export const painterOf =
  (figure) =>
  (context, side, { dark, colors }) =>
    paintFigure(context, figure, side, dark, colors);

/** A fast scroll brings in many small boards at once. Painting a few a frame keeps each task short. */
const SMALL_PER_FRAME = 5;
let paintedThisFrame = 0;

function mayPaintSmall() {
  if (paintedThisFrame === 0) requestAnimationFrame(() => (paintedThisFrame = 0));
  return paintedThisFrame++ < SMALL_PER_FRAME;
}

/** A square canvas with one pixel for each of the screen's. */
export class Picture extends View {
  static properties = fields("figure", "painter", "main");
  #width = 0;
  #painted = "";
  #frame = 0;
  #resizes = new ResizeObserver(([entry]) => {
    this.#width = entry?.contentRect.width ?? 0;
    this.updated();
  });

  constructor() {
    super();
    /** @type {Figure | undefined} */
    this.figure = undefined;
    /** Paints in place of a figure. @type {Painter | undefined} */
    this.painter = undefined;
    /** Whether this is the selected board. */
    this.main = false;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  updated() {
    const { look, ready } = this.ui;
    const side = Math.min(MAX_SIDE, Math.round(this.#width * look.pixelRatio));
    const canvas = this.querySelector("canvas");
    const painter = this.painter ?? (this.figure && painterOf(this.figure));
    if (!ready || !canvas || side === 0) return;
    const picture = JSON.stringify([side, look, this.figure, !painter]);
    if (picture !== this.#painted || this.painter) {
      if (canvas.width !== side) [canvas.width, canvas.height] = [side, side];
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.clearRect(0, 0, side, side);
      const now = this.main || !painter || mayPaintSmall();
      this.#painted = now ? picture : "";
      cancelAnimationFrame(this.#frame);
      if (now) painter?.(context, side, look);
      else this.#frame = requestAnimationFrame(() => this.isConnected && this.updated());
    }
    if (this.main && (this.painter || this.figure?.queens)) this.ui.drawn();
  }

  render() {
    return html`<canvas part=${this.main ? "board" : nothing} width="1" height="1" aria-hidden="true"></canvas>`;
  }
}

customElements.define("n-queens-picture", Picture);
