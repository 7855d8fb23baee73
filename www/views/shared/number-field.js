import { html, nothing } from "lit";
import { readWhole } from "../../state/reading.js";
import { fields, View } from "./view.js";

/** Long enough that typing 16 does not stop at 1. */
const TYPING_PAUSE_MS = 220;

/** A field for a whole number, read as people type it. Refused text stays in it. */
export class NumberField extends View {
  static properties = fields("spec");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The value that the text was last made to match. @type {number | undefined} */
  #shown;
  #typed = false;

  constructor() {
    super();
    /**
     * `eager` applies the text during typing. `refused` is the text of a problem with this field.
     * @type {{ name: string, label: string, value: number, max: number, set: (value: number) => void, eager?: boolean, refused?: string }}
     */
    this.spec = /** @type {any} */ (undefined);
  }

  get #input() {
    return /** @type {HTMLInputElement} */ (this.querySelector("input"));
  }

  /** @param {boolean} finished whether the user is done, so that an empty field is an error too */
  #apply(finished) {
    clearTimeout(this.#timer);
    const [{ name, max, set }, text] = [this.spec, this.#input.value];
    if (!this.#typed || (!finished && text.trim() === "")) return;
    this.#typed = false;
    const value = readWhole(text, 1, max);
    if (value === undefined) return this.ui.report({ code: "bad-number", name, text, min: 1, max });
    this.#shown = value;
    set(value);
  }

  /** @param {InputEvent} event */
  #typing(event) {
    clearTimeout(this.#timer);
    this.#typed = true;
    if (this.spec.eager && !event.isComposing) this.#timer = setTimeout(() => this.#apply(false), TYPING_PAUSE_MS);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  updated() {
    const [{ value, refused, name }, input] = [this.spec, this.#input];
    const stale = value !== this.#shown || (!this.#typed && readWhole(input.value, value, value) === undefined);
    if (refused !== undefined && !this.#typed) input.value = refused;
    else if (stale) [input.value, this.#typed] = [name === "n" ? String(value) : this.ui.t.number(value), false];
    this.#shown = value;
  }

  render() {
    const { name, label, refused } = this.spec;
    // No form: a sandbox without `allow-forms` would swallow its submission.
    return html`<input id=${name} part=${name === "n" ? "size" : nothing} inputmode="numeric" enterkeyhint="go" autocomplete="off"
      aria-label=${label} title=${label} aria-invalid=${refused !== undefined} aria-describedby="error"
      @input=${this.#typing} @compositionend=${this.#typing} @change=${() => this.#apply(true)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.isComposing && this.#apply(true)}>`;
  }
}

customElements.define("n-queens-number", NumberField);
