import { html, nothing } from "lit";
import { clamp } from "../../state/clamp.js";
import { sameSquare } from "../../state/reading.js";
import { pressKey } from "./controls.js";
import "./picture.js";
import { gridOfRows, gridOfSquares } from "./accessible-grid.js";
import { upTo } from "./up-to.js";
import { Component, fields } from "./view.js";

/** @import { Figure, Square } from "./view.js" */

/** With more labels than this along an edge, they would collide. */
const MAX_LABELS = 16;
const SWIPE_PIXELS = 40;

/** The square under a pointer. It is measured at the event, so it holds after layout shifts and under transforms.
 * @param {Element} picture @param {number} n @param {MouseEvent} event @returns {Square} */
export function squareAt(picture, n, { clientX, clientY }) {
  const { left, top, width, height } = picture.getBoundingClientRect();
  const line = (/** @type {number} */ share) => clamp(0, Math.floor(share * n), n - 1);
  return [line((clientY - top) / height), line((clientX - left) / width)];
}

/**
 * The large board, with a hidden grid of text for screen readers. With `choose`, a cursor walks its squares; without, it
 * walks the rows, and if `explains` is set, shows what each row's queen attacks.
 */
export class Board extends Component {
  static properties = fields("figure", "axes", "label", "marks", "choose", "swipe", "explains", "cursor", "pointing");
  /** Where a finger went down. @type {{ x: number, y: number } | undefined} */
  #touched;

  constructor() {
    super();
    /** @type {Figure} */
    this.figure = { n: 1 };
    /** @type {import("./axes.js").Axes} */
    this.axes = /** @type {any} */ (undefined);
    this.label = "";
    /** The attacked squares, for screen readers. @type {number[][] | undefined} */
    this.marks = undefined;
    /** @type {((square: Square) => void) | undefined} */
    this.choose = undefined;
    /** @type {((by: number) => void) | undefined} */
    this.swipe = undefined;
    this.explains = false;
    /** @type {Square} */
    this.cursor = [0, 0];
    /** What is showing the cursor, if anything. @type {"keys" | "pointer" | undefined} */
    this.pointing = undefined;
  }

  willUpdate() {
    if (Math.max(...this.cursor) >= this.figure.n) this.cursor = [0, 0];
  }

  /** @param {MouseEvent} event */
  #point(event) {
    const square = squareAt(/** @type {Element} */ (event.currentTarget), this.figure.n, event);
    if (!sameSquare(square, this.cursor)) this.cursor = square;
    this.pointing = "pointer";
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType !== "mouse") return;
    if (event.type === "pointerleave") this.pointing = undefined;
    else this.#point(event);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    this.#point(event);
    this.choose?.(this.cursor);
  }

  /** @param {PointerEvent} event */
  #press({ clientX, clientY }) {
    this.#touched = { x: clientX, y: clientY };
  }

  /** @param {PointerEvent} event */
  #release({ clientX, clientY }) {
    const { x = clientX, y = clientY } = this.#touched ?? {};
    this.#touched = undefined;
    if (Math.abs(clientX - x) > Math.max(SWIPE_PIXELS, Math.abs(clientY - y))) this.swipe?.(clientX < x ? 1 : -1);
  }

  /** @param {FocusEvent} event */
  #followFocus({ type, target }) {
    if (type === "blur") this.pointing = undefined;
    else if (/** @type {Element} */ (target).matches(":focus-visible")) this.pointing = "keys";
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const { n } = this.figure;
    /** @param {number} down @param {number} right */
    const move = (down, right) => () => {
      this.cursor = [clamp(0, this.cursor[0] + down, n - 1), clamp(0, this.cursor[1] + right, n - 1)];
      this.pointing = "keys";
    };
    const choose = () => this.choose?.(this.cursor);
    const byRows = { ArrowUp: move(-1, 0), ArrowDown: move(1, 0) };
    const alongRow = { ArrowLeft: move(0, -1), ArrowRight: move(0, 1), Home: move(0, -n), End: move(0, n) };
    pressKey(event, this.choose ? { ...byRows, ...alongRow, Enter: choose, " ": choose } : byRows);
  }

  /** @returns {Figure} */
  #figureWithCursor() {
    const { figure, cursor, pointing } = this;
    if (this.choose) return pointing === "keys" ? { ...figure, framed: cursor } : figure;
    if (!pointing || !this.explains) return figure;
    const queen = figure.queens?.find((at) => (pointing === "keys" ? at[0] === cursor[0] : sameSquare(at, cursor)));
    return queen ? { ...figure, attacks: queen } : figure;
  }

  /** @param {"across" | "down"} side @param {(line: number) => string} name */
  #ruler(side, name) {
    const { n } = this.figure;
    const every = Math.ceil(n / MAX_LABELS);
    const labels = upTo(n).map((line) => html`<span>${line % every === 0 ? name(line) : ""}</span>`);
    return html`<div class="ruler ${side}" aria-hidden="true">${labels}</div>`;
  }

  render() {
    const { ui, axes, figure, choose, cursor } = this;
    const isRuled = axes.labels !== "none";
    const grid = choose ? gridOfSquares(ui, axes, figure, this.marks, choose) : gridOfRows(ui, axes, figure);
    return html`<div class="board ${isRuled ? "ruled" : ""} ${choose ? "choosing" : ""}">
      ${isRuled ? [this.#ruler("across", axes.column), this.#ruler("down", axes.row)] : nothing}
      <div class="squares" role="grid" tabindex="0" aria-label=${this.label}
        aria-activedescendant="at-${choose ? cursor.join("-") : cursor[0]}"
        @keydown=${this.#pressKey} @focus=${this.#followFocus} @blur=${this.#followFocus}>
        <n-queens-picture aria-hidden="true" .ui=${ui} .figure=${this.#figureWithCursor()} .main=${true}
          @pointermove=${this.#hover} @pointerleave=${this.#hover}
          @pointerdown=${this.#press} @pointerup=${this.#release} @click=${this.#click}></n-queens-picture>
        ${grid}
      </div>
    </div>`;
  }
}

customElements.define("n-queens-board", Board);
