import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { images } from "../../../pkg/solver/nqueens.js";
import { LongScroll } from "../../state/scroll.js";
import { pressKey } from "../shared/controls.js";
import { fields, View } from "../shared/view.js";
import "./strip.js";

const MIN_TILE = 96;
const CAPTION = 20;
/** A pause this long ends a scrolling gesture. */
const SETTLE_MS = 200;

/** One continuous scroll over a shelf's boards. Only those in view exist. */
export class Gallery extends View {
  static properties = fields("shelf", "select");
  #scroll = new LongScroll();
  #box = { width: 0, height: 0 };
  /** What the scroll was last brought to. @type {unknown[]} */
  #revealed = [];
  #mustSetTop = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #resizes = new ResizeObserver(() => {
    this.#box = { width: this.#scroller.clientWidth, height: this.#scroller.clientHeight };
    this.requestUpdate();
  });

  constructor() {
    super();
    /** @type {import("../../solver/shelf.js").Shelf} */
    this.shelf = /** @type {any} */ (undefined);
    /** @type {(number: number) => void} */
    this.select = () => {};
  }

  get #scroller() {
    return /** @type {HTMLElement} */ (this.firstElementChild);
  }

  get #layout() {
    const across = Math.max(2, Math.floor(this.#box.width / MIN_TILE));
    const width = Math.floor(this.#box.width / across);
    return { across, width, height: width + CAPTION };
  }

  connectedCallback() {
    super.connectedCallback();
    // The browser forgets a scroller's position when it is removed.
    this.#mustSetTop = true;
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    clearTimeout(this.#timer);
  }

  /** Brings the selected board back into view at the next update, even if it is the same one. */
  reveal() {
    this.#revealed = [];
  }

  /** @param {number} offset */
  #moveTo(offset) {
    this.#scroll.moveTo(offset);
    this.#mustSetTop = true;
  }

  #scrolled() {
    const { scrollTop } = this.#scroller;
    if (Math.abs(scrollTop - this.#scroll.top) < 1) return;
    this.#scroll.scrolled(scrollTop);
    this.requestUpdate();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#settle(), SETTLE_MS);
  }

  #settle() {
    // A movement whose event is still to come must not be undone.
    this.#scrolled();
    if (this.#scroll.range === this.#scroll.extent) return;
    this.#moveTo(this.#scroll.offset);
    this.requestUpdate();
  }

  willUpdate() {
    const [{ across, height }, scroll, { solution }] = [this.#layout, this.#scroll, this.ui.state];
    const extent = Math.max(0, Math.ceil(this.shelf.length / across) * height - this.#box.height);
    const rescaled = extent !== scroll.extent;
    scroll.extent = extent;
    if (rescaled && (scroll.range < extent || scroll.offset > extent)) this.#moveTo(scroll.offset);

    const target = [this.shelf, solution, solution <= this.shelf.length, height, this.#box.height];
    if (target.every((part, i) => part === this.#revealed[i])) return;
    this.#revealed = target;
    const top = Math.floor((solution - 1) / across) * height;
    this.#moveTo(Math.min(top, Math.max(scroll.offset, top + height - this.#box.height)));
  }

  updated() {
    if (this.#mustSetTop && Math.abs(this.#scroller.scrollTop - this.#scroll.top) >= 1)
      this.#scroller.scrollTop = this.#scroll.top;
    this.#mustSetTop = false;
  }

  keys() {
    const { across, height } = this.#layout;
    const by = (/** @type {number} */ rows) => () => this.select(this.ui.state.solution + rows * across);
    const page = Math.max(1, Math.floor(this.#box.height / height));
    return { ArrowUp: by(-1), ArrowDown: by(1), PageUp: by(-page), PageDown: by(page) };
  }

  /** Where a row lies in the scroller. @param {number} row */
  #topOf(row) {
    return Math.round(row * this.#layout.height - this.#scroll.offset + this.#scroll.top);
  }

  /** @param {number} index */
  #tile(index) {
    const [{ t, state }, { across, width }, { shelf }] = [this.ui, this.#layout, this];
    const place = `left:${(index % across) * width}px;top:${this.#topOf(Math.floor(index / across))}px;width:${width}px`;
    const [columns, selected] = [shelf.get(index), index + 1 === state.solution];
    return guard([t, shelf, shelf.total, !columns, selected, place], () => {
      const members = state.unique && columns ? images(columns).length : 0;
      const number = t.number(index + 1);
      return html`<div class="tile" role="option" id="tile-${index + 1}" aria-selected=${selected}
        aria-posinset=${index + 1} aria-setsize=${shelf.total ?? -1}
        aria-label=${[number, members ? t.classOf(members) : "", columns ? t.columns(Array.from(columns, (at) => at + 1)) : ""].join(" ")}
        .style=${place} @click=${() => this.select(index + 1)}>
        <span aria-hidden="true">${number}${members ? html`<em class=${members < 8 ? "few" : ""}>×${members}</em>` : nothing}</span>
      </div>`;
    });
  }

  /**
   * The canvases over the tiles of some rows. One that leaves the view is reused where it is in the
   * document, since making or moving a canvas costs more than painting it.
   * @param {number} first @param {number} rows
   */
  #strips(first, rows) {
    const { across, width } = this.#layout;
    return Array.from({ length: rows }, (_, slot) => {
      const row = first + ((slot + rows - (first % rows)) % rows);
      const boards = Array.from({ length: across }, (_, i) => this.shelf.get(row * across + i));
      return html`<n-queens-strip .ui=${this.ui} .boards=${boards}
        .style=${`top:${this.#topOf(row)}px;width:${across * width}px;height:${width}px`}></n-queens-strip>`;
    });
  }

  render() {
    const [{ across, height }, { offset, range }, { t, state, live }] = [this.#layout, this.#scroll, this.ui];
    const firstRow = Math.max(0, Math.floor(offset / height) - 1);
    const rows = this.#box.width && Math.ceil(this.#box.height / height) + 3;
    const [first, end] = [firstRow * across, Math.min(this.shelf.length, (firstRow + rows) * across)];
    const indexes = Array.from({ length: Math.max(0, end - first) }, (_, i) => first + i);
    if (live && end > first) this.shelf.want("gallery", first, end - 1);
    return html`<div part="gallery" class="gallery" role="listbox" tabindex="0" aria-label=${t.gallery} aria-busy=${indexes.length === 0}
      aria-activedescendant=${indexes.includes(state.solution - 1) ? `tile-${state.solution}` : nothing}
      @scroll=${this.#scrolled} @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(event, this.keys())}>
      <div class="tiles" .style=${`height:${range + this.#box.height}px`}>${repeat(
        indexes,
        (index) => index,
        (index) => this.#tile(index),
      )}${this.#strips(firstRow, rows)}</div>
    </div>`;
  }
}

customElements.define("n-queens-gallery", Gallery);
