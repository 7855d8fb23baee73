import { html, LitElement, nothing, unsafeCSS } from "lit";
import { wordsFor } from "../../i18n/index.js";
import { loadSolver, solverModule } from "../../solver/engine.js";
import { change } from "../../state/actions.js";
import { NAMES, read, textOf, write } from "../../state/link.js";
import { restore, save } from "../../state/saved.js";
import { INITIAL, problemOf } from "../../state/state.js";
import stylesheet from "../../styles/index.css?text";
import { routeKey } from "./keys.js";
import { body, failed, header } from "./layout.js";
import { Surroundings } from "./surroundings.js";

/** @import { Name, Texts } from "../../state/link.js" */
/** @import { Problem, State } from "../../state/state.js" */
/** @import { Ui, View } from "../shared/view.js" */

/** The loaders of the elements that could not start. They share one download, so they share its retry. @type {Set<() => void>} */
const stalled = new Set();

function retry() {
  for (const load of [...stalled]) load();
}

/** `<n-queens>`: owns the state, keeps it and the attributes alike, and hands it to the views. */
export class NQueens extends LitElement {
  static styles = unsafeCSS(stylesheet);

  static get observedAttributes() {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalises whichever class this is called on.
    return [...super.observedAttributes, ...NAMES];
  }

  static {
    // `lang` is a property of every element already.
    for (const name of NAMES.filter((name) => name !== "lang")) {
      Object.defineProperty(NQueens.prototype, name, {
        get() {
          return this.state[name];
        },
        set(value) {
          this.mirror(name, textOf(name, value));
        },
      });
    }
  }

  #state = INITIAL;
  /** Attributes that were set, and are read together so that their order does not matter. @type {Texts} */
  #unread = {};
  #mirroring = false;
  /** @type {Problem[]} */
  #problems = [];
  /** @type {Problem | undefined} */
  #failure;
  #loading = false;
  #drawn = false;
  #around = new Surroundings(this);
  /** The address of our own page, which offers "Embed". @type {string | undefined} */
  site;

  constructor() {
    super();
    for (const type of /** @type {const} */ (["keydown", "keyup", "keypress"])) {
      this.addEventListener(type, (event) => routeKey(event, this.#view()));
    }
  }

  connectedCallback() {
    super.connectedCallback();
    // A property set before this class was defined hides its accessor.
    for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  /** @param {string} name @param {string | null} _ @param {string | null} text */
  attributeChangedCallback(name, _, text) {
    if (this.#mirroring) return;
    this.#unread[/** @type {Name} */ (name)] = text;
    this.requestUpdate();
  }

  /** @param {Name} name @param {string | null} text */
  mirror(name, text) {
    if (text === null) this.removeAttribute(name);
    else this.setAttribute(name, text);
  }

  get state() {
    const texts = this.#unread;
    if (Object.keys(texts).length > 0) {
      this.#unread = {};
      // Given queens outlast a new n that the host sets, and are read against it.
      if ("n" in texts && !("queens" in texts) && this.hasAttribute("queens"))
        texts.queens = this.getAttribute("queens");
      this.#become(read(this.#state, texts), false);
    }
    return this.#state;
  }

  /** @param {{ state: State, problems: Problem[] }} next @param {boolean} byUser */
  #become({ state, problems }, byUser) {
    const [before, after, stale] = [write(this.#state), write(state), this.#problems];
    const changed = NAMES.filter((name) => before[name] !== after[name]);
    [this.#state, this.#problems] = [state, []];
    this.#mirroring = true;
    for (const name of NAMES) {
      const refused = problems.some((problem) => problem.name === name);
      const outdated = changed.includes(name) || (byUser && stale.some((problem) => problem.name === name));
      // An attribute keeps the host's own spelling for as long as it means the same.
      const means = () => write(read(state, { [name]: this.getAttribute(name) }).state)[name] === after[name];
      if (!refused && outdated && (byUser || !means())) this.mirror(name, after[name]);
    }
    this.#mirroring = false;
    for (const problem of problems) this.#report(problem);
    this.requestUpdate();
    if (changed.length > 0 && this.hasUpdated)
      this.#emit("change", { ...Object.fromEntries(NAMES.map((name) => [name, state[name]])), changed });
  }

  /** @param {Partial<State>} changes */
  #act = (changes) => {
    const { n } = this.state;
    const state = change(this.#state, changes);
    this.#become({ state, problems: [] }, true);
    if (changes.view && state.n < n) this.#problems = [{ code: "n-lowered", max: state.n, notice: true }];
  };

  /** @param {unknown} error */
  #report = (error) => {
    const problem = problemOf(error);
    this.#problems = [...this.#problems.filter(({ name }) => name !== problem.name), problem];
    this.#announce(problem);
  };

  /** @param {Problem} problem */
  #announce(problem) {
    this.requestUpdate();
    this.#emit("error", { ...problem, message: this.#words.explain(problem) });
  }

  /** Events follow the change that caused them, so a listener never finds it half made. @param {string} type @param {object} detail */
  #emit = (type, detail) =>
    queueMicrotask(() =>
      this.dispatchEvent(new CustomEvent(`nqueens-${type}`, { detail, bubbles: true, composed: true })),
    );

  /** The student's work, as plain data for a course site to keep. */
  saveWork() {
    return save(this.state);
  }

  /** Takes back what `saveWork` gave, in this release or an earlier one. @param {unknown} saved */
  restoreWork(saved) {
    const result = restore(this.state, saved);
    this.#become(result, true);
    return result.problems.length === 0;
  }

  #view = () => /** @type {View | null} */ (this.renderRoot.querySelector(".view"));

  get #words() {
    return wordsFor(this.#state.lang, this.#around.language);
  }

  #load = async () => {
    [this.#loading, this.#failure] = [true, undefined];
    stalled.delete(this.#load);
    try {
      await loadSolver();
    } catch (error) {
      this.#failure = problemOf(error);
      this.#announce(this.#failure);
      stalled.add(this.#load);
    }
    this.requestUpdate();
  };

  render() {
    const [{ state }, around, ready] = [this, this.#around, solverModule() !== undefined];
    if (around.seen && !this.#loading) this.#load();
    const look = around.look(state.theme);
    /** @type {Ui} */
    const ui = {
      state,
      look,
      ready,
      t: this.#words,
      live: ready && around.seen,
      narrow: around.narrow,
      gate: around.gate,
      act: this.#act,
      report: this.#report,
      emit: this.#emit,
      refused: (name) => this.#problems.find((problem) => problem.name === name)?.text,
      drawn: () => {
        if (!this.#drawn) this.#emit("ready", {});
        this.#drawn = true;
      },
    };
    const messages = this.#problems.map((problem) => ui.t.explain(problem));
    const content = () => html`${state.controls === "none" ? nothing : header(ui, this.#view, this.site)}
      <p part="error" id="error" role="alert" class=${this.#problems.every(({ notice }) => notice) ? "notice" : ""}>${messages.join(" ") || nothing}</p>
      ${body(ui)}`;
    return html`<div class="app ${look.dark ? "dark" : ""} ${state.controls === "none" ? "bare" : ""}" lang=${ui.t.locale}>
      ${this.#failure ? failed(ui, this.#failure, retry) : content()}
    </div>`;
  }
}
