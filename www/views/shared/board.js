import { html, nothing } from "lit";
import { clamp } from "../../state/clamp.js";
import { sameSquare } from "../../state/reading.js";
import { pressKey } from "./controls.js";
import "./picture.js";
import { fields, View } from "./view.js";

/** @import { Figure, Square, Ui } from "./view.js" */

/** Past this size the numbers beside the board would collide. */
const MAX_RULED = 16;
const SWIPE_PIXELS = 40;

/** @param {number} n */
const upTo = (n) => Array.from({ length: n }, (_, i) => i);

/** Where one row's queens are, in words. @param {Ui} ui @param {readonly Square[]} queens @param {number} row */
export function rowInWords({ t }, queens, row) {
  const columns = queens.filter((queen) => queen[0] === row).map((queen) => queen[1] + 1);
  return t.twinRow(row + 1, columns);
}

/**
 * The large board, with a twin in text. With `choose`, a cursor walks its squares; without, it
 * walks the rows, and shows what each row's queen attacks.
 */
export class Board extends View {
  static properties = fields("figure", "label", "choose", "swipe", "ruled", "cursor", "pointing");
  /** Where a finger went down. @type {[number, number] | undefined} */
  #touched;

  constructor() {
    super();
    /** @type {Figure} */
    this.figure = { n: 1 };
    this.label = "";
    /** @type {((square: Square) => void) | undefined} */
    this.choose = undefined;
    /** @type {((by: number) => void) | undefined} */
    this.swipe = undefined;
    this.ruled = false;
    /** @type {Square} */
    this.cursor = [0, 0];
    /** What is showing the cursor, if anything. @type {"keys" | "pointer" | undefined} */
    this.pointing = undefined;
  }

  willUpdate() {
    if (Math.max(...this.cursor) >= this.figure.n) this.cursor = [0, 0];
  }

  /** Measured at the event, so that it holds after layout shifts and under transforms. @param {MouseEvent} event */
  #point(event) {
    const { n } = this.figure;
    const { left, top, width, height } = /** @type {Element} */ (event.target).getBoundingClientRect();
    const line = (/** @type {number} */ share) => clamp(0, Math.floor(share * n), n - 1);
    /** @type {Square} */
    const square = [line((event.clientY - top) / height), line((event.clientX - left) / width)];
    if (!sameSquare(square, this.cursor)) this.cursor = square;
    this.pointing = "pointer";
    return square;
  }

  /** @param {PointerEvent} event */
  #lift({ clientX, clientY }) {
    const [x, y] = this.#touched ?? [clientX, clientY];
    this.#touched = undefined;
    if (Math.abs(clientX - x) > Math.max(SWIPE_PIXELS, Math.abs(clientY - y))) this.swipe?.(clientX < x ? 1 : -1);
  }

  keys() {
    const move = (/** @type {number} */ down, /** @type {number} */ right) => () => {
      const inside = (/** @type {number} */ line) => clamp(0, line, this.figure.n - 1);
      this.cursor = [inside(this.cursor[0] + down), inside(this.cursor[1] + right)];
      this.pointing = "keys";
    };
    const rows = { ArrowUp: move(-1, 0), ArrowDown: move(1, 0) };
    const choose = () => this.choose?.(this.cursor);
    const squares = { ArrowLeft: move(0, -1), ArrowRight: move(0, 1), Home: move(0, -99), End: move(0, 99) };
    return { ...rows, ...(this.choose && { ...squares, Enter: choose, " ": choose }) };
  }

  /** @returns {Figure} */
  #withCursor() {
    const { figure, cursor, pointing } = this;
    if (!pointing) return figure;
    if (this.choose) return pointing === "keys" ? { ...figure, framed: cursor } : figure;
    const queen = figure.queens?.find((at) => (pointing === "keys" ? at[0] === cursor[0] : sameSquare(at, cursor)));
    // A figure that is pointing something out already is left to do so.
    return queen && !this.ruled ? { ...figure, attacks: queen } : figure;
  }

  /** @param {number} row */
  #twinRow(row) {
    const [{ t }, { n, queens = [], locked = [], clashes = [], attacks, shade }] = [this.ui, this.figure];
    if (!this.choose) return html`<div role="gridcell" id="at-${row}">${rowInWords(this.ui, queens, row)}</div>`;
    const held = queens.filter((queen) => queen[0] === row);
    return upTo(n).map((column) => {
      /** @type {Square} */
      const square = [row, column];
      const among = (/** @type {readonly Square[]} */ squares) => squares.some((other) => sameSquare(other, square));
      const queen = among(held) && (among(locked) ? t.givenQueen : among(clashes.flat()) ? t.attackedQueen : t.queen);
      const marked = (attacks || shade) && this.marks?.[row]?.[column] && t.attacked;
      return html`<div role="gridcell" id="at-${row}-${column}" @click=${() => this.choose?.(square)}>${t.twinSquare(row + 1, column + 1, queen || marked || "")}</div>`;
    });
  }

  /** The attacked squares, for the twin. @type {number[][] | undefined} */
  marks;

  render() {
    const { n } = this.figure;
    const ruled = this.ruled && n <= MAX_RULED;
    const ruler = (/** @type {string} */ side) =>
      ruled
        ? html`<div class="ruler ${side}" aria-hidden="true">${upTo(n).map((line) => html`<span>${line + 1}</span>`)}</div>`
        : nothing;
    return html`<div class="board ${ruled ? "ruled" : ""} ${this.choose ? "choosing" : ""}">
      ${ruler("across")}${ruler("down")}
      <div class="squares" role="grid" tabindex="0" aria-label=${this.label}
        aria-activedescendant="at-${this.choose ? this.cursor.join("-") : this.cursor[0]}"
        @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(event, this.keys())}
        @focus=${(/** @type {FocusEvent} */ { target }) => {
          if (/** @type {Element} */ (target).matches(":focus-visible")) this.pointing = "keys";
        }}
        @blur=${() => (this.pointing = undefined)}>
        <n-queens-picture aria-hidden="true" .ui=${this.ui} .figure=${this.#withCursor()} .main=${true}
          @pointermove=${(/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && this.#point(event)}
          @pointerleave=${(/** @type {PointerEvent} */ event) => {
            if (event.pointerType === "mouse") this.pointing = undefined;
          }}
          @pointerdown=${(/** @type {PointerEvent} */ event) => (this.#touched = [event.clientX, event.clientY])}
          @pointerup=${this.#lift}
          @click=${(/** @type {MouseEvent} */ event) => {
            const square = this.#point(event);
            this.choose?.(square);
          }}></n-queens-picture>
        ${upTo(n).map((row) => html`<div role="row" class="unseen">${this.#twinRow(row)}</div>`)}
      </div>
    </div>`;
  }
}

customElements.define("n-queens-board", Board);
