import { html } from "lit";
import { HugeBoard } from "../../../pkg/solver/nqueens.js";
import { MAX } from "../../solver/limits.js";
import { perform } from "../../solver/pool.js";
import { clamp } from "../../state/clamp.js";
import { centred, MIN_SPAN, panned, zoomed } from "../../state/viewport.js";
import { button, pressKey } from "../shared/controls.js";
import "../shared/number-field.js";
import "../shared/picture.js";
import { View } from "../shared/view.js";
import { Work } from "../shared/work.js";
import { Gestures } from "./gestures.js";

/** @import { Viewport } from "../../state/viewport.js" */

/**
 * The `solutions` view past n = 32: one board, to zoom into. Nearly every square is empty, so one
 * queen is always selected, and the buttons zoom toward her.
 */
export class Huge extends View {
  /** @type {Work<Uint32Array | undefined>} */
  #columns = new Work(this);
  /** @type {HugeBoard | undefined} */
  #board;
  /** The columns that `#board` holds. @type {Uint32Array | undefined} */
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
    this.#board?.free();
    [this.#board, this.#loaded] = [columns && new HugeBoard(columns), columns];
  }

  willUpdate() {
    const { n, seed } = this.ui.state;
    this.#columns.ask(`${n} ${seed}`, (signal) => perform("findOne", { n, seed }, signal));
    if (!this.#columns.value) [this.#viewport, this.#row] = [{ left: 0, top: 0, span: n }, n >> 1];
    if (this.#columns.value !== this.#loaded && this.isConnected) this.#load(this.#columns.value);
  }

  /** @param {Viewport} viewport */
  #look(viewport, row = this.#row) {
    [this.#viewport, this.#row] = [viewport, row];
    this.requestUpdate();
  }

  /** @param {number} wanted a row @param {number} factor how far to zoom in on its queen */
  #visit(wanted, factor = 1) {
    const { n } = this.ui.state;
    const row = clamp(0, wanted, n - 1);
    const { span } = zoomed(n, this.#viewport, factor, 0, 0);
    this.#look(centred(n, span, row, this.#loaded?.[row] ?? 0), row);
  }

  /** @param {number} x @param {number} y */
  #selectNearest(x, y) {
    const { left, top, span } = this.#viewport;
    let [nearest, least] = [this.#row, Infinity];
    this.#loaded?.forEach((column, row) => {
      const distance = (column + 0.5 - left - x * span) ** 2 + (row + 0.5 - top - y * span) ** 2;
      if (distance < least) [nearest, least] = [row, distance];
    });
    this.#look(this.#viewport, nearest);
  }

  keys() {
    const zoom = (/** @type {number} */ factor) => () => this.#visit(this.#row, factor);
    return { "+": zoom(4), "=": zoom(4), "-": zoom(1 / 4), 0: zoom(1 / MAX.huge) };
  }

  /** The arrows pan only while the board has the focus, since they also scroll the page. */
  #boardKeys() {
    const pan = (/** @type {number} */ x, /** @type {number} */ y) => () =>
      this.#look(panned(this.ui.state.n, this.#viewport, x / 4, y / 4));
    const visit = (/** @type {number} */ by) => () => this.#visit(this.#row + by);
    return {
      ArrowLeft: pan(-1, 0),
      ArrowRight: pan(1, 0),
      ArrowUp: pan(0, -1),
      ArrowDown: pan(0, 1),
      PageUp: visit(-1),
      PageDown: visit(1),
    };
  }

  subject() {
    const [{ n, seed }, board, columns] = [this.ui.state, this.#board, this.#loaded];
    return board && columns && { name: `${n}-seed-${seed}`, huge: { board, columns } };
  }

  render() {
    const [{ t, state, act, refused }, { left, top, span }, keys, gestures] = [
      this.ui,
      this.#viewport,
      this.keys(),
      this.#gestures,
    ];
    const [board, column] = [this.#board, this.#loaded?.[this.#row]];
    const stride = board?.look(left, top, span, this.#row) ?? 1;
    /** @type {import("../shared/picture.js").Painter | undefined} */
    const painter = board && ((context, side, { dark, colors }) => this.#board?.paint(context, side, dark, colors));
    const range = (/** @type {number} */ from) =>
      `${t.number(Math.floor(from) + 1)}–${t.number(Math.min(state.n, Math.ceil(from + span)))}`;
    const set = (/** @type {number} */ row) => {
      act({});
      this.#visit(row - 1);
    };
    const spec = { name: "row", label: t.queenOfRow, value: this.#row + 1, max: state.n, set, refused: refused("row") };
    return html`<div class="summary">
        <p part="status" role="status">${board ? t.oneOfMany : t.searching}</p>
        <span class="control">${button(t.another, () => act({ seed: (state.seed + 1) % (MAX.seed + 1) }), { primary: true })}</span>
      </div>
      <div class="columns">
        <div class="main">
          <div class="squares zoomable ${span < state.n ? "zoomed" : ""}" tabindex="0" role="application" aria-label=${t.board(t.number(state.n))} aria-describedby="huge-help"
            @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(event, this.#boardKeys())} @wheel=${gestures.wheel}
            @pointerdown=${gestures.down} @pointermove=${gestures.move} @pointerup=${gestures.up} @pointercancel=${gestures.up}>
            <n-queens-picture .ui=${this.ui} .painter=${painter} .main=${true}></n-queens-picture>
          </div>
        </div>
        <div class="stack control">
          <div class="row">
            ${button(t.zoomIn, keys["+"], { icon: "plus", key: "+", off: span <= MIN_SPAN })}
            ${button(t.zoomOut, keys["-"], { icon: "minus", key: "−", off: span >= state.n })}
            ${button(t.wholeBoard, keys[0], { icon: "whole", key: "0", off: span >= state.n })}
          </div>
          <label class="row">${t.queenOfRow}<n-queens-number class="wide" .ui=${this.ui} .spec=${spec}></n-queens-number></label>
          <p aria-live="polite">${column === undefined ? "" : t.twinRow(t.number(this.#row + 1), [t.number(column + 1)])}</p>
          <p class="note in-view">${t.inView(range(top), range(left))} ${stride > 1 ? t.thinned(t.number(stride)) : ""}</p>
          <p class="note" id="huge-help">${t.hugeHelp}</p>
        </div>
      </div>`;
  }
}

customElements.define("n-queens-huge", Huge);
