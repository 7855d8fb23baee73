import { html, nothing } from "lit";
import { isUnfinishedNumber, readWhole } from "../../state/reading.js";
import { Component, fields } from "./view.js";

/**
 * @typedef {object} Spec
 * @property {string} name
 * @property {string} label
 * @property {number} value
 * @property {number} [min] 1 by default.
 * @property {number} max
 * @property {(value: number, gesture: object) => void} set All the values of one stretch of typing share a gesture.
 * @property {boolean} [eager] Whether the text applies during typing.
 */

/** Long enough that fast typing of 16 does not stop at 1. */
const TYPING_PAUSE_MS = 220;
/** Typing that resumes after this long makes a new entry in the history. */
const GESTURE_MS = 2000;

/** A field for a whole number, read as people type it. Refused text stays in it. */
export class NumberField extends Component {
  static properties = fields("spec");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The value that the text was last made to match. @type {number | undefined} */
  #shown;
  /** Whether the text has changed since it was last applied. */
  #typed = false;
  #gesture = { lastKeyAt: Number.NEGATIVE_INFINITY };

  constructor() {
    super();
    /** @type {Spec} */
    this.spec = /** @type {any} */ (undefined);
  }

  get #input() {
    return /** @type {HTMLInputElement} */ (this.querySelector("input"));
  }

  #apply() {
    const { name, min = 1, max, set } = this.spec;
    const text = this.#input.value;
    this.#typed = false;
    const value = readWhole(text, min, max);
    if (value === undefined) return this.ui.report({ code: "bad-number", name, text, min, max });
    this.#shown = value;
    set(value, this.#gesture);
  }

  #finish() {
    clearTimeout(this.#timer);
    if (this.#typed) this.#apply();
    this.#gesture = { lastKeyAt: Number.NEGATIVE_INFINITY };
  }

  /** @param {InputEvent} event */
  #typing({ isComposing, timeStamp }) {
    clearTimeout(this.#timer);
    this.#typed = true;
    if (timeStamp - this.#gesture.lastKeyAt > GESTURE_MS) this.#gesture = { lastKeyAt: timeStamp };
    this.#gesture.lastKeyAt = timeStamp;
    if (!this.spec.eager || isComposing || isUnfinishedNumber(this.#input.value)) return;
    this.#timer = setTimeout(() => this.#apply(), TYPING_PAUSE_MS);
  }

  /** @param {KeyboardEvent} event */
  #finishOnEnter({ key, isComposing }) {
    if (key === "Enter" && !isComposing) this.#finish();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  updated() {
    const { value, name } = this.spec;
    const input = this.#input;
    const refused = this.ui.refused(name);
    const meansValue = readWhole(input.value, value, value) !== undefined;
    if (refused !== undefined && !this.#typed) input.value = refused;
    else if (value !== this.#shown || !(this.#typed || meansValue)) {
      input.value = name === "n" ? String(value) : this.ui.t.number(value);
      this.#typed = false;
    }
    this.#shown = value;
  }

  render() {
    const { name, label } = this.spec;
    // No form: a sandbox without `allow-forms` would swallow its submission.
    return html`<input id=${name} part=${name === "n" ? "size" : nothing} inputmode="numeric" enterkeyhint="go" autocomplete="off"
      aria-label=${label} title=${label} aria-invalid=${this.ui.refused(name) !== undefined} aria-describedby="error"
      @input=${this.#typing} @compositionend=${this.#typing} @change=${this.#finish} @keydown=${this.#finishOnEnter}>`;
  }
}

customElements.define("n-queens-number", NumberField);
