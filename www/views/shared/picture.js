import { html, nothing } from "lit";
import { paintFigure } from "../../../pkg/solver/nqueens.js";
import { fields, View } from "./view.js";

/** @import { Figure, Look } from "./view.js" */

/** @typedef {(context: CanvasRenderingContext2D, side: number, look: Look) => void} Painter */

/** iOS leaves a canvas blank whose area is above this side squared. */
const MAX_SIDE = 4096;

/** @param {Figure} figure @returns {Painter} */
export const painterOf =
  (figure) =>
  (context, side, { dark, colors }) =>
    paintFigure(context, figure, side, dark, colors);

/** A fast scroll brings in many small boards at once. Painting a few a frame keeps each task short. */
const SMALL_PER_FRAME = 8;
let paintedThisFrame = 0;

/** @param {number} boards */
function mayPaintSmall(boards) {
  if (paintedThisFrame === 0) requestAnimationFrame(() => (paintedThisFrame = 0));
  paintedThisFrame += boards;
  return paintedThisFrame - boards < SMALL_PER_FRAME;
}

/** A canvas with one pixel for each of the screen's. */
export class Picture extends View {
  static properties = fields("figure", "painter", "main");
  #width = 0;
  /** @type {unknown[]} */
  #painted = [];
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
    (this.painter ?? painterOf(/** @type {Figure} */ (this.figure)))(context, width, this.ui.look);
  }

  updated() {
    const [{ look, ready }, { aspect, content }] = [this.ui, this];
    const width = Math.round(Math.min(MAX_SIDE * Math.sqrt(aspect), this.#width * look.pixelRatio));
    const height = Math.round(width / aspect);
    const canvas = this.querySelector("canvas");
    if (!ready || !canvas || width === 0) return;
    const picture = [width, height, look, content];
    if (picture.some((part, i) => part !== this.#painted[i])) {
      if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.clearRect(0, 0, width, height);
      const now = this.main || !content || mayPaintSmall(aspect);
      this.#painted = now ? picture : [];
      cancelAnimationFrame(this.#frame);
      if (!now) this.#frame = requestAnimationFrame(() => this.isConnected && this.updated());
      else if (content) this.paint(context, width);
    }
    if (this.main && (this.painter || this.figure?.queens)) this.ui.drawn();
  }

  render() {
    return html`<canvas part=${this.main ? "board" : nothing} width="1" height="1" aria-hidden="true"></canvas>`;
  }
}

customElements.define("n-queens-picture", Picture);
