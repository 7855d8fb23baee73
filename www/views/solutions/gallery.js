import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { images } from "../../engine/bindings/solver.js";
import { axesOf } from "../shared/axes.js";
import { pressKey } from "../shared/controls.js";
import { Component, fields } from "../shared/view.js";
import { LongScroll } from "./long-scroll.js";
import "./strip.js";
import { wordsOf } from "./words.js";

const MIN_TILE = 96;
const CAPTION = 20;
/** A pause this long ends a scrolling gesture. */
const SETTLE_MS = 200;

/** One continuous scroll over a list's boards. Only those in view exist. */
export class Gallery extends Component {
  static properties = fields("list", "select");
  #scroll = new LongScroll();
  #box = { width: 0, height: 0 };
  /** What was selected when the gallery last scrolled to the selection. @type {unknown[]} */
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
    /** @type {import("../../engine/board-list.js").BoardList} */
    this.list = /** @type {any} */ (undefined);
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
    // The user may have scrolled, with the scroll event still to come. That movement must not be undone.
    this.#scrolled();
    if (this.#scroll.range === this.#scroll.extent) return;
    this.#moveTo(this.#scroll.offset);
    this.requestUpdate();
  }

  willUpdate() {
    this.#followList();
    this.#revealSelected();
    const indexes = this.#indexesInView();
    if (this.ui.ready && indexes.length > 0) this.list.want("gallery", indexes[0], indexes[indexes.length - 1]);
  }

  #followList() {
    const { across, height } = this.#layout;
    const scroll = this.#scroll;
    const extent = Math.max(0, Math.ceil(this.list.length / across) * height - this.#box.height);
    const rescaled = extent !== scroll.extent;
    scroll.extent = extent;
    if (rescaled && (scroll.range < extent || scroll.offset > extent)) this.#moveTo(scroll.offset);
  }

  #revealSelected() {
    const { across, height } = this.#layout;
    const { solution } = this.ui.state;
    const target = [this.list, solution, solution <= this.list.length, height, this.#box.height];
    if (target.every((part, i) => part === this.#revealed[i])) return;
    this.#revealed = target;
    const top = Math.floor((solution - 1) / across) * height;
    this.#moveTo(Math.min(top, Math.max(this.#scroll.offset, top + height - this.#box.height)));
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

  /** The rows that are in view, with one to spare on each side. */
  #rowsInView() {
    const { height } = this.#layout;
    const first = Math.max(0, Math.floor(this.#scroll.offset / height) - 1);
    return { first, rows: this.#box.width && Math.ceil(this.#box.height / height) + 3 };
  }

  #indexesInView() {
    const { across } = this.#layout;
    const { first, rows } = this.#rowsInView();
    const end = Math.min(this.list.length, (first + rows) * across);
    return Array.from({ length: Math.max(0, end - first * across) }, (_, i) => first * across + i);
  }

  /** @param {number} index */
  #tile(index) {
    const { t, state } = this.ui;
    const { across, width } = this.#layout;
    const place = `left:${(index % across) * width}px;top:${this.#topOf(Math.floor(index / across))}px;width:${width}px`;
    const columns = this.list.get(index);
    const selected = index + 1 === state.solution;
    const facts = [t, state.labels, this.list, this.list.total, !columns, selected, place];
    return guard(facts, () => this.#option(index + 1, columns, selected, place));
  }

  /** @param {number} number @param {Uint8Array | undefined} columns @param {boolean} selected @param {string} place */
  #option(number, columns, selected, place) {
    const t = wordsOf(this.ui);
    const members = this.ui.state.unique && columns ? images(columns).length : 0;
    const where = columns && t.columns(Array.from(columns, axesOf(this.ui, "1").column));
    const label = [t.number(number), members ? t.classOf(members) : "", where ?? ""].join(" ");
    const badge = members ? html`<em class=${members < 8 ? "few" : ""}>×${members}</em>` : nothing;
    return html`<div class="tile" role="option" id="tile-${number}" aria-selected=${selected} aria-label=${label}
      aria-posinset=${number} aria-setsize=${this.list.total ?? -1} .style=${place} @click=${() => this.select(number)}>
      <span aria-hidden="true">${t.number(number)}${badge}</span>
    </div>`;
  }

  /**
   * The canvases over the tiles of some rows. One that leaves the view is reused where it is in the
   * document, since making or moving a canvas costs more than painting it.
   */
  #strips() {
    const { first, rows } = this.#rowsInView();
    const { across, width } = this.#layout;
    return Array.from({ length: rows }, (_, slot) => {
      const row = first + ((slot + rows - (first % rows)) % rows);
      const boards = Array.from({ length: across }, (_, i) => this.list.get(row * across + i));
      return html`<n-queens-strip .ui=${this.ui} .boards=${boards}
        .style=${`top:${this.#topOf(row)}px;width:${across * width}px;height:${width}px`}></n-queens-strip>`;
    });
  }

  render() {
    const { solution } = this.ui.state;
    const indexes = this.#indexesInView();
    const tiles = repeat(indexes, String, (index) => this.#tile(index));
    return html`<div part="gallery" class="gallery" role="listbox" tabindex="0" aria-label=${wordsOf(this.ui).gallery}
      aria-busy=${indexes.length === 0} aria-activedescendant=${indexes.includes(solution - 1) ? `tile-${solution}` : nothing}
      @scroll=${this.#scrolled} @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(event, this.keys())}>
      <div class="tiles" .style=${`height:${this.#scroll.range + this.#box.height}px`}>${tiles}${this.#strips()}</div>
    </div>`;
  }
}

customElements.define("n-queens-gallery", Gallery);
