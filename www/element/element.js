/** `<n-queens>`: joins a store to the page around it, and hands both to the view. */

import { LitElement } from "lit";
import { loadWords, wordsIn } from "../i18n/index.js";
import { chooseLanguage } from "../i18n/languages.js";
import { NAMES } from "../state/readers.js";
import { save } from "../state/saved.js";
import { Store } from "../state/store.js";
import { adoptStyles } from "../views/shared/styles.js";
import { ViewCache } from "../views/shared/view-cache.js";
import { Appearance } from "./appearance.js";
import { Attributes, PROPERTIES } from "./attributes.js";
import { Events } from "./events.js";
import { languageAround } from "./host-page.js";
import { routeKey } from "./keys.js";
import { asleep, layout } from "./layout.js";
import { turnOf } from "./render-queue.js";
import { actionsOf, withPuzzle } from "./ui.js";
import { ViewLoader } from "./view-loader.js";
import { entryFor } from "./views.js";
import { VisibilityController } from "./visibility.js";

/** @import { Host, Hosting } from "../hosts/types.js" */
/** @import { Ui } from "../views/shared/view.js" */

/** @type {Host} */
let host;

class NQueens extends LitElement {
  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalises whichever class this is called on.
    return [...super.observedAttributes, ...NAMES];
  }

  static {
    for (const name of PROPERTIES) {
      Object.defineProperty(NQueens.prototype, name, {
        /** @this {NQueens} */
        get() {
          return this.#store.state[name];
        },
        /** @this {NQueens} */
        set(value) {
          this.#attributes.setProperty(name, value);
        },
      });
    }
  }

  #store = new Store();
  #attributes = new Attributes(this, this.#store);
  #events = new Events(this, this.#store, () => this.#language);
  #actions = actionsOf(this.#store, this.#events.emit);
  #visibility = new VisibilityController(this);
  #appearance = new Appearance(this);
  #loader = new ViewLoader(
    () => this.requestUpdate(),
    (problem) => this.#events.error(problem),
  );
  #cache = new ViewCache();
  /** @type {Hosting | undefined} */
  #hosting;
  /** @type {Ui | undefined} */
  #ui;

  constructor() {
    super();
    this.#store.follow(({ before }) => {
      const { visit, task } = this.#store.state;
      if (before.visit !== visit || before.task !== task) this.#forgetViews();
      this.requestUpdate();
    });
    for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
      this.addEventListener(type, (event) => routeKey(event, this.#loader.view));
    }
  }

  connectedCallback() {
    super.connectedCallback();
    this.#attributes.adoptProperties();
    this.#hosting ??= host(this.#store, this);
  }

  /** @param {string} name @param {string | null} _ @param {string | null} text */
  attributeChangedCallback(name, _, text) {
    this.#attributes.changed(/** @type {(typeof NAMES)[number]} */ (name), text);
    this.requestUpdate();
  }

  /** The student's work, as plain data for a course site to keep. */
  saveWork() {
    return save(this.#store.state);
  }

  /** Takes back what `saveWork` gave, in this release or an earlier one. @param {unknown} saved */
  restoreWork(saved) {
    return this.#store.restore(saved);
  }

  /** Nothing of the last student or task may stay in a view, such as an editor's undo history. */
  #forgetViews() {
    this.#cache = new ViewCache();
    this.#loader.dropView();
  }

  get #language() {
    return chooseLanguage(this.#store.state.lang, languageAround(this));
  }

  async scheduleUpdate() {
    const turn = this.#visibility.awake && !this.#appearance.isPrinting && turnOf(this);
    if (turn) await turn;
    super.scheduleUpdate();
  }

  willUpdate() {
    adoptStyles(/** @type {ShadowRoot} */ (this.renderRoot));
    this.#store.settle();
    if (!this.#visibility.awake) return;
    const { state } = this.#store;
    this.#appearance.measure(state.theme);
    this.#loader.want(entryFor(state), this.#language);
    this.#ui = this.#makeUi();
    if (this.#loader.view) this.#loader.view.ui = this.#ui;
  }

  /** @returns {Ui} */
  #makeUi() {
    const { state } = this.#store;
    const { ready, hasSolver } = this.#loader;
    return {
      ...this.#actions,
      state: hasSolver ? withPuzzle(state) : state,
      cache: this.#cache,
      keeper: this.#hosting?.keeper,
      t: wordsIn(this.#language),
      look: this.#appearance.look,
      narrow: this.#appearance.narrow,
      ready,
      visible: this.#visibility.visible,
      whenVisible: this.#visibility.whenVisible,
      load: (importPart) => this.#loadPart(importPart),
      drawn: () => {
        this.#visibility.drawn();
        this.#events.ready();
      },
    };
  }

  /** @template T @param {() => Promise<T>} importPart */
  async #loadPart(importPart) {
    const part = await importPart();
    await loadWords(this.#language);
    this.requestUpdate();
    return part;
  }

  render() {
    if (!this.#ui) return asleep(this.#store.state, wordsIn(this.#language));
    return layout(this.#ui, this.#loader, this.#store.problems, this.#hosting?.isOurs ?? false);
  }
}

/** @param {Host} pageHost binds each element to this page */
export function defineElement(pageHost) {
  host = pageHost;
  customElements.define("n-queens", NQueens);
}
