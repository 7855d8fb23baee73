import { html, nothing } from "lit";
import { HugeBoard } from "../../engine/bindings/solver.js";
import { MAX } from "../../engine/limits.js";
import { perform } from "../../engine/perform.js";
import { clamp } from "../../state/clamp.js";
import { centred, MIN_SPAN, panned, zoomed } from "../../state/viewport.js";
import { axesOf } from "../shared/axes.js";
import { button, pressKey } from "../shared/controls.js";
import "../shared/number-field.js";
import "../shared/picture.js";
import { addStyles } from "../shared/styles.js";
import { View } from "../shared/view.js";
import { ViewTask } from "../shared/view-task.js";
import { Gestures } from "./gestures.js";
import styles from "./huge.css?text";
import { isInView, nearestInView, wayToQueen } from "./nearest.js";
import { signpost } from "./signpost.js";
import { wordsOf } from "./words.js";

/** @import { Viewport } from "../../state/viewport.js" */

addStyles(styles);

const ZOOM_STEP = 4;

/** A hundredth of a square is finer than a pixel, and keeps the link short. @param {number} squares */
const rounded = (squares) => Math.round(squares * 100) / 100;

/**
 * The `solutions` view past n = 32: one board, to zoom into. Nearly every square is empty, so the
 * buttons zoom in toward a queen, and a view without one points to the nearest.
 */
export default class Huge extends View {
  #solution = new ViewTask(this, {
    args: () => [this.ui.state.n, this.ui.state.seed],
    task: ([n, seed], signal) => perform("solver", "findOne", { n, seed }, signal),
  });
  /** @type {{ board: HugeBoard, columns: Uint32Array } | undefined} */
  #loaded;
  /** @type {Viewport} */
  #viewport = { left: 0, top: 0, span: 0 };
  #row = 0;
  #gestures = new Gestures({
    pan: (x, y) => this.#look(panned(this.ui.state.n, this.#viewport, x, y)),
    zoom: (factor, x, y) => this.#look(zoomed(this.ui.state.n, this.#viewport, factor, x, y)),
    tap: (x, y) => this.#selectNearest(x, y),
  });

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#load(undefined);
  }

  /** @param {Uint32Array | undefined} columns */
  #load(columns) {
    this.#loaded?.board.free();
    this.#loaded = columns && { board: new HugeBoard(columns), columns };
  }

  willUpdate() {
    const { n, row, zoom } = this.ui.state;
    const [top, left, span] = zoom ?? [0, 0, n];
    this.#viewport = { top, left, span };
    this.#row = row === null ? n >> 1 : row - 1;
  }

  /** @param {Viewport} viewport */
  #look(viewport, row = this.#row) {
    // One event may both pan and zoom, before the state has come back.
    this.#viewport = viewport;
    const { top, left, span } = viewport;
    const isWhole = span >= this.ui.state.n;
    this.ui.act({ row: row + 1, zoom: isWhole ? null : [rounded(top), rounded(left), rounded(span)] });
  }

  /** @param {number} wanted a row @param {number} factor how far to zoom in on its queen */
  #visit(wanted, factor = 1) {
    const { n } = this.ui.state;
    const row = clamp(0, wanted, n - 1);
    const { span } = zoomed(n, this.#viewport, factor, 0, 0);
    this.#look(centred(n, span, row, this.#loaded?.columns[row] ?? 0), row);
  }

  /** @param {number} x @param {number} y */
  #selectNearest(x, y) {
    const row = this.#loaded && nearestInView(this.#loaded.columns, this.#viewport, x, y);
    if (row !== undefined) this.#look(this.#viewport, row);
  }

  /** @param {number} factor */
  #zoomOnMiddle(factor) {
    this.#look(zoomed(this.ui.state.n, this.#viewport, factor, 0.5, 0.5));
  }

  /** Toward the selected queen or, if it is not in view, toward one that is. */
  #zoomIn() {
    const columns = this.#loaded?.columns;
    if (!columns) return;
    const isSelectedInView = isInView(this.#viewport, this.#row, columns[this.#row]);
    const row = isSelectedInView ? this.#row : nearestInView(columns, this.#viewport, 0.5, 0.5);
    if (row === undefined) this.#zoomOnMiddle(ZOOM_STEP);
    else this.#visit(row, ZOOM_STEP);
  }

  keys() {
    return {
      "+": () => this.#zoomIn(),
      "=": () => this.#zoomIn(),
      "-": () => this.#zoomOnMiddle(1 / ZOOM_STEP),
      0: () => this.#zoomOnMiddle(1 / MAX.huge),
    };
  }

  /** The arrows pan only while the board has the focus, since they also scroll the page. @param {KeyboardEvent} event */
  #pressKey(event) {
    /** @param {number} x @param {number} y */
    const pan = (x, y) => () => this.#look(panned(this.ui.state.n, this.#viewport, x / 4, y / 4));
    pressKey(event, {
      ArrowLeft: pan(-1, 0),
      ArrowRight: pan(1, 0),
      ArrowUp: pan(0, -1),
      ArrowDown: pan(0, 1),
      PageUp: () => this.#visit(this.#row - 1),
      PageDown: () => this.#visit(this.#row + 1),
    });
  }

  subject() {
    const { n, seed } = this.ui.state;
    return this.#loaded && { name: `${n}-seed-${seed}`, huge: this.#loaded };
  }

  #signpost() {
    const way = this.#loaded && wayToQueen(this.#loaded.columns, this.#viewport);
    if (!way) return nothing;
    return signpost(this.ui, way, () => {
      this.#visit(way.row);
      /** @type {HTMLElement} */ (this.querySelector(".squares")).focus();
    });
  }

  #board() {
    const { t, state } = this.ui;
    const gestures = this.#gestures;
    /** @type {import("../shared/picture.js").Painter | undefined} */
    const painter =
      this.#loaded &&
      ((context, side, { dark, colors, printing }) =>
        this.#loaded?.board.paint(context, side, dark, printing ? [] : colors, printing));
    return html`<div class="squares zoomable ${this.#viewport.span < state.n ? "zoomed" : ""}" tabindex="0" role="application"
      aria-label=${t.board(t.number(state.n))} aria-describedby="huge-help" @keydown=${this.#pressKey} @wheel=${gestures.wheel}
      @pointerdown=${gestures.down} @pointermove=${gestures.move} @pointerup=${gestures.up} @pointercancel=${gestures.up}>
      <n-queens-picture .ui=${this.ui} .painter=${painter} .main=${true}></n-queens-picture>
      ${this.#signpost()}
    </div>`;
  }

  /**
   * The field numbers rows as the labels do.
   * @param {import("../shared/axes.js").Axes} axes @returns {import("../shared/number-field.js").Spec}
   */
  #rowField({ labels }) {
    const { n } = this.ui.state;
    const min = labels === "0" ? 0 : 1;
    const fromFirst = (/** @type {number} */ line) => (labels === "chess" ? n - 1 - line : line);
    return {
      name: "row",
      label: wordsOf(this.ui).queenOfRow,
      value: fromFirst(this.#row) + min,
      min,
      max: n - 1 + min,
      set: (number) => this.#visit(fromFirst(number - min)),
    };
  }

  /** @param {number} stride */
  #controls(stride) {
    const t = wordsOf(this.ui);
    const { n } = this.ui.state;
    const { left, top, span } = this.#viewport;
    const keys = this.keys();
    const column = this.#loaded?.columns[this.#row];
    const axes = axesOf(this.ui, "1");
    /** @param {(line: number) => string} name @param {number} from */
    const range = (name, from) => `${name(Math.floor(from))}–${name(Math.min(n, Math.ceil(from + span)) - 1)}`;
    const spec = this.#rowField(axes);
    return html`<div class="stack control">
      <div class="row">
        ${button(t.zoomIn, keys["+"], { icon: "plus", key: "+", off: span <= MIN_SPAN })}
        ${button(t.zoomOut, keys["-"], { icon: "minus", key: "−", off: span >= n })}
        ${button(t.wholeBoard, keys[0], { icon: "whole", key: "0", off: span >= n })}
      </div>
      <label class="row">${t.queenOfRow}<n-queens-number class="wide" .ui=${this.ui} .spec=${spec}></n-queens-number></label>
      <p aria-live="polite">${column === undefined ? "" : t.rowInWords(axes.row(this.#row), [axes.column(column)])}</p>
      <p class="note in-view">${t.inView(range(axes.row, top), range(axes.column, left))} ${stride > 1 ? t.thinned(t.number(stride)) : ""}</p>
      <p class="note" id="huge-help">${t.hugeHelp}</p>
    </div>`;
  }

  render() {
    if (this.#solution.result !== this.#loaded?.columns && this.isConnected) this.#load(this.#solution.result);
    const t = wordsOf(this.ui);
    const { state, act } = this.ui;
    const { left, top, span } = this.#viewport;
    const stride = this.#loaded?.board.look(left, top, span, this.#row) ?? 1;
    const another = () => act({ seed: (state.seed + 1) % (MAX.seed + 1) }, { jump: true });
    return html`<div class="summary">
        <p part="status" role="status">${this.#loaded ? t.oneOfMany : t.searching}</p>
        <span class="control">${button(t.another, another, { primary: true })}</span>
      </div>
      <div class="columns"><div class="main">${this.#board()}</div>${this.#controls(stride)}</div>`;
  }
}

customElements.define("n-queens-huge", Huge);
