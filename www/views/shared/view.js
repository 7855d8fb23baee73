import { LitElement } from "lit";

/** @import { Problem, State } from "../../state/state.js" */

/**
 * What the element hands to each of its parts, anew on every change.
 * @typedef {object} Ui
 * @property {State} state
 * @property {import("../../i18n/index.js").Words} t
 * @property {Look} look
 * @property {boolean} ready Whether the solver is loaded.
 * @property {boolean} live Whether work may start: ready, and in view.
 * @property {boolean} narrow Whether there is room for one column only.
 * @property {() => Promise<unknown>} gate Resolves once the element is in view.
 * @property {(changes: Partial<State>) => void} act
 * @property {(problem: Problem | unknown) => void} report
 * @property {(type: string, detail: object) => void} emit
 * @property {(name: string) => string | undefined} refused The text that was last refused for a setting.
 * @property {() => void} drawn
 */

/**
 * How boards are painted. It is replaced only when it differs, so that canvases can compare it.
 * @typedef {{ dark: boolean, colors: string[], pixelRatio: number }} Look
 */

/**
 * A board and what to point out on it, as `draw::Figure` in Rust.
 * @typedef {import("../../solver/types.js").Square} Square
 * @typedef {object} Figure
 * @property {number} n
 * @property {readonly Square[]} [queens]
 * @property {readonly Square[]} [locked]
 * @property {boolean} [shade]
 * @property {readonly [Square, Square][]} [clashes]
 * @property {Square | null} [attacks]
 * @property {number} [reach]
 * @property {Square | null} [framed]
 * @property {Square | null} [ghost]
 * @property {Square | null} [crossed]
 */

/** A part of the element. It has no shadow root of its own, so one stylesheet and one set of CSS parts serve all. */
export class View extends LitElement {
  /** @type {import("lit").PropertyDeclarations} */
  static properties = { ui: { attribute: false } };

  constructor() {
    super();
    /** @type {Ui} */
    this.ui = /** @type {any} */ (undefined);
  }

  createRenderRoot() {
    return this;
  }

  connectedCallback() {
    super.connectedCallback();
    // Work ends on removal, and must start again when the element is put back.
    this.requestUpdate();
  }

  /** Makes a change that removes the pressed button, and hands its focus to the board. @param {Partial<State>} changes */
  leave(changes) {
    const root = /** @type {ShadowRoot} */ (this.getRootNode());
    this.ui.act(changes);
    requestAnimationFrame(() => /** @type {HTMLElement | null} */ (root.querySelector(".squares"))?.focus());
  }

  /** The actions of this view's keys, by `KeyboardEvent.key`. @returns {Record<string, () => void>} */
  keys() {
    return {};
  }

  /** What the menu saves. @returns {import("../frame/exports.js").Subject | undefined} */
  subject() {
    return undefined;
  }
}

/** Property declarations for values that only scripts set. @param {...string} names */
export const fields = (...names) => Object.fromEntries(names.map((name) => [name, { attribute: false }]));
