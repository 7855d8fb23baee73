import { LitElement } from "lit";

/** @import { State } from "../../state/state.js" */
/** @import { Store } from "../../state/store.js" */

/**
 * What the element hands to each of its parts, anew on every change.
 * @typedef {object} Ui
 * @property {State} state
 * @property {() => State} latestState `state` is that of the last rendering. This one has every change made since.
 * @property {import("../../i18n/index.js").Words} t The shell's words. A part's own come from its `wordsOf(ui)`.
 * @property {Look} look
 * @property {boolean} narrow Whether there is room for one column only.
 * @property {boolean} ready Whether the solver is loaded, and all that the view `needs`.
 * @property {boolean} visible Whether the element is in view. What runs on and on should rest while it is not.
 * @property {() => Promise<unknown>} whenVisible Resolves once the element is in view.
 * @property {Store["act"]} act The user changes settings.
 * @property {Store["edit"]} edit The student changes the record of the task on view.
 * @property {Store["adjust"]} adjust The view corrects settings.
 * @property {Store["remember"]} remember Changes `state.memory`, which outlasts a reload.
 * @property {import("./view-cache.js").ViewCache} cache
 * @property {import("../../hosts/device-keeper.js").DeviceKeeper | undefined} keeper
 * @property {Store["report"]} report Shows a problem or an error, until the user next acts.
 * @property {(name: string) => string | undefined} refused The text that was last refused for a setting.
 * @property {(score: number, solved?: object) => void} attempt Records that the work on view was judged, from 0 to 1. Where
 *   it is right, `solved` is what the event of that name adds.
 * @property {(type: string, detail: object) => void} emit Sends the event `nqueens-<type>` to the host page.
 * @property {() => string} link The address of our page with the present settings.
 * @property {<T>(importPart: () => Promise<T>) => Promise<T>} load Imports a part, with its words and styles.
 * @property {() => void} drawn The view has drawn its first picture.
 */

/**
 * How boards are painted. It is replaced only when it differs, so that canvases can compare it.
 * @typedef {{ dark: boolean, colors: string[], pixelRatio: number, printing: boolean }} Look
 */

/** @typedef {import("../../engine/types.js").Square} Square */
/** @typedef {import("./figure.js").Figure} Figure */

/** A piece of the element. It has no shadow root of its own, so one set of styles and CSS parts serves all. */
export class Component extends LitElement {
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

  /** Sends `rendered`, by which the menu knows that what can be saved may have changed. @param {import("lit").PropertyValues} changed */
  update(changed) {
    super.update(changed);
    this.dispatchEvent(new Event("rendered", { bubbles: true }));
  }

  /** Makes a change that removes the pressed button, and hands its focus to the board. @type {Ui["act"]} */
  leave(changes, details) {
    const root = /** @type {ShadowRoot} */ (this.getRootNode());
    const giveUpAt = performance.now() + 2000;
    function focusBoard() {
      /** @type {HTMLElement | null} */
      const board = root.querySelector(".squares");
      if (board) board.focus();
      else if (performance.now() < giveUpAt) requestAnimationFrame(focusBoard);
    }
    this.ui.act(changes, details);
    requestAnimationFrame(focusBoard);
  }
}

/** What fills the element under its bar. `element/views.js` lists them. */
export class View extends Component {
  /** The loaders of the wasm that it calls on the main thread, besides the solver. @type {(() => Promise<unknown>)[]} */
  static needs = [];

  /** The actions of its keys, by `KeyboardEvent.key`. @returns {Record<string, () => void>} */
  keys() {
    return {};
  }

  /** Whether it takes a key that the focused control would use. @param {KeyboardEvent} _event @param {Element} _control */
  takesKey(_event, _control) {
    return false;
  }

  /** What the menu saves. @returns {import("../saving/exports.js").Subject | undefined} */
  subject() {
    return undefined;
  }
}

/** Property declarations for values that only scripts set. @param {...string} names */
export const fields = (...names) => Object.fromEntries(names.map((name) => [name, { attribute: false }]));
