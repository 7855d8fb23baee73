/** A working widget with the shared settings, as wide as a course page's column and scaled to the dialog. */

import { html } from "lit";
import { spelledOut, toQuery, write } from "../../state/link.js";
import { Component, fields } from "../shared/view.js";

/** @import { Settings } from "../../state/settings.js" */

/** The widths of course pages' columns. The preview has the first, and a frame's height must do for all. */
const WIDTHS = [760, 660, 1100];
/** Smaller than this, its controls are too small to press, and it is only a picture. */
const LEAST_USABLE_SCALE = 0.7;

export class Preview extends Component {
  static properties = fields("settings", "measured", "moved");
  /** @type {HTMLElement | undefined} */
  #widget;
  #query = "";
  #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  constructor() {
    super();
    /** @type {Settings} */
    this.settings = /** @type {any} */ (undefined);
    /** Hears how tall the widget is, at the width where it is tallest. @type {(height: number) => void} */
    this.measured = () => {};
    /** Hears the widget's settings, whenever the teacher tries it. @type {(settings: Settings) => void} */
    this.moved = () => {};
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  /** New settings get a new widget, which knows nothing of what was tried in the last. */
  willUpdate() {
    const texts = write(this.settings);
    if (toQuery(texts) === this.#query) return;
    this.#query = toQuery(texts);
    const widget = document.createElement("n-queens");
    widget.dataset.preview = "";
    for (const [name, text] of spelledOut(texts)) widget.setAttribute(name, text);
    widget.style.width = `${WIDTHS[0]}px`;
    widget.addEventListener("nqueens-change", (event) => this.moved(/** @type {CustomEvent} */ (event).detail));
    this.#widget = widget;
    this.#resizes.disconnect();
    this.#resizes.observe(this);
    this.#resizes.observe(widget);
  }

  #measure() {
    const widget = this.#widget;
    if (!widget?.isConnected || this.clientWidth === 0) return;
    const heights = [...WIDTHS].reverse().map((width) => {
      widget.style.width = `${width}px`;
      return widget.offsetHeight;
    });
    const scale = this.clientWidth / WIDTHS[0];
    widget.style.transform = `scale(${scale})`;
    widget.inert = scale < LEAST_USABLE_SCALE;
    this.style.height = `${Math.ceil(widget.offsetHeight * scale)}px`;
    this.measured(Math.max(...heights));
  }

  render() {
    return html`${this.#widget}`;
  }
}

customElements.define("n-queens-share-preview", Preview);
