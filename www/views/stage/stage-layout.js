/** How tall the stage is, how its parts are arranged, and how large its text is. Lengths are in em of the text around it. */

import { clamp } from "../../state/clamp.js";

/**
 * `wide` shows every panel. The rest show one at a time: `narrow` beside the board, `low` likewise but for a phone
 * held sideways, and `upright` under the board. `article` is for `controls="player"`: CSS alone lays it out.
 * @typedef {"wide" | "narrow" | "low" | "upright" | "article"} Arrangement
 */

/** The least width of the board, and of each column of panels. */
const BOARD_WIDTH = 18;
const COLUMN_WIDTH = 22;
/** Under this height, panels cannot stand one above another. */
const WIDE_HEIGHT = 23;
/** Under this width, the counters do not fit beside the sentence. */
const NARROW_WIDTH = 44;
/** The text is enlarged when the stage is taller than this, and wider than this for the board and each column. */
const UNSCALED_WIDTH = 27;
const UNSCALED_HEIGHT = 33;
const LARGEST_SCALE = 2;
const PHONE_WIDTH = 40;
const TABLET_WIDTH = 52;
const TALLEST_IN_FRAME = 44;
const MARGIN = 1;

/**
 * @param {number} width @param {number} height @param {number} columns of panels, when all of them show
 * @returns {{ arrangement: Arrangement, scale: number }}
 */
export function arrange(width, height, columns) {
  const scale = clamp(1, Math.min(width / (UNSCALED_WIDTH * (columns + 1)), height / UNSCALED_HEIGHT), LARGEST_SCALE);
  if (width < height * 1.1) return { arrangement: "upright", scale };
  if (height < WIDE_HEIGHT || width < NARROW_WIDTH) return { arrangement: "low", scale };
  return { arrangement: width >= BOARD_WIDTH + COLUMN_WIDTH * columns ? "wide" : "narrow", scale };
}

/** The heights that suit a width. @param {number} width @param {number} columns @param {boolean} upright */
function heightsFor(width, columns, upright) {
  if (!upright) return { least: 17, preferred: clamp(26, width * 0.6, 34), most: Math.max(width * 0.6, 26) };
  const most = Math.min(width, 28) + (columns > 0 ? 27 : 14);
  return { least: Math.min(32, most), preferred: 40, most };
}

/**
 * Chooses the height of a stage without `fit`. It takes the rest of the window. If that is too little, it takes a
 * whole window's height, and the user scrolls to it.
 * @param {number} width @param {number} columns
 * @param {{ height: number, above: number } | undefined} view the window, and how much of it lies above the stage
 */
export function chooseHeight(width, columns, view) {
  const upright = view ? view.height > width && width < TABLET_WIDTH : width < PHONE_WIDTH;
  const { least, preferred, most } = heightsFor(width, columns, upright);
  if (!view) return upright ? Math.min(most, TALLEST_IN_FRAME) : preferred;
  const left = view.height - view.above - MARGIN;
  if (left >= preferred || (!upright && left >= WIDE_HEIGHT)) return Math.min(left, most);
  return clamp(least, view.height - MARGIN / 2, upright ? most : preferred);
}

/**
 * The window's height and the part of it above the stage, in pixels. An iframe gives undefined: its host may be
 * resizing it to fit us.
 * @param {Element} stage
 */
function windowAround(stage) {
  if (window.top !== window) return undefined;
  // In a page without a doctype, the root's height is that of its content.
  const height = Math.min(document.documentElement.clientHeight, innerHeight);
  const widgetTop = /** @type {ShadowRoot} */ (stage.getRootNode()).host.getBoundingClientRect().top;
  // Near the top of a page, count the page's header too. Further down, the user will scroll the widget to the top.
  const screenTop = widgetTop + scrollY < height / 4 ? -scrollY : widgetTop;
  return { height, above: stage.getBoundingClientRect().top - screenTop };
}

/** Measures the stage, and keeps its height, arrangement and text size up to date. */
export class StageLayoutController {
  #host;
  #columns;
  /** Waits a frame: a resize inside a ResizeObserver's callback raises a loop error. */
  #onResize = () => requestAnimationFrame(() => this.#measure());
  #resizes = new ResizeObserver(this.#onResize);
  #measuredFor = "";
  /** @type {Arrangement} */
  arrangement = "wide";
  scale = 1;
  /** In pixels. */
  height = 0;
  /** How much of that shows before the page is scrolled. */
  firstScreen = 0;

  /** @param {import("../shared/view.js").Component} host @param {() => number} columns */
  constructor(host, columns) {
    this.#host = host;
    this.#columns = columns;
    host.addController(this);
  }

  hostConnected() {
    this.#resizes.observe(this.#host);
    addEventListener("resize", this.#onResize);
  }

  hostDisconnected() {
    this.#resizes.disconnect();
    removeEventListener("resize", this.#onResize);
  }

  /** With two columns of panels, an article's figure would be taller than the window. */
  get #isInArticle() {
    const { fit, controls } = this.#host.ui.state;
    return controls === "player" && !fit && this.#columns() < 2;
  }

  hostUpdate() {
    this.#host.classList.toggle("in-article", this.#isInArticle);
    if (!this.#isInArticle) return;
    this.arrangement = "article";
    this.scale = 1;
  }

  hostUpdated() {
    const { fit, controls } = this.#host.ui.state;
    const needs = `${this.#columns()} ${fit} ${controls}`;
    if (needs !== this.#measuredFor) this.#measure();
    this.#measuredFor = needs;
  }

  #measure() {
    const host = this.#host;
    if (host.clientWidth === 0 || this.#isInArticle) return;
    const em = Number.parseFloat(getComputedStyle(host).fontSize);
    const width = host.clientWidth / em;
    const pixels = windowAround(host);
    const view = pixels && { height: pixels.height / em, above: pixels.above / em };
    const { fit, controls } = host.ui.state;
    const isFigure = controls === "none" && this.#columns() === 0;
    const chosen = isFigure ? width : chooseHeight(width, this.#columns(), view);
    const height = fit ? host.clientHeight / em : chosen;
    const { arrangement, scale } = arrange(width, height, this.#columns());
    this.arrangement = arrangement;
    this.scale = scale;
    this.height = Math.floor(height * em);
    this.firstScreen = pixels && !fit ? pixels.height - pixels.above : this.height;
    host.style.setProperty("--height", fit ? "auto" : `${this.height}px`);
    host.classList.toggle("figure", isFigure && !fit);
    host.requestUpdate();
  }
}
