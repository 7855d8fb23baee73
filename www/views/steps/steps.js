import { html, nothing } from "lit";
import { loadLesson } from "../../engine/bindings/lesson.js";
import { MAX } from "../../engine/limits.js";
import { firstAttack, PANELS } from "../../state/settings.js";
import { button, segments, toggle } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { addStyles } from "../shared/styles.js";
import { fields, View } from "../shared/view.js";
import { ViewTask } from "../shared/view-task.js";
import { ALGORITHM_VIEWS, SIMPLEST_FIRST } from "./algorithms/index.js";
import "./attack-view.js";
import "./search-view.js";
import { select } from "./select.js";
import stateStyles from "./state.css?text";
import styles from "./steps.css?text";
import { wordsOf } from "./words.js";

/** @import { State } from "../../state/state.js" */

addStyles(styles + stateStyles);

/** The settings that open each lesson. */
const LESSONS = {
  attack: (/** @type {number} */ n) => ({ attack: firstAttack(Math.min(n, MAX.traced)), compare: false }),
  search: () => ({ attack: null, compare: false }),
  compare: () => ({ attack: null, compare: true }),
};

/** What a first look shows beside the sentence. */
const SIMPLE_PANELS = /** @type {const} */ (["board", "tree"]);

/** @param {State} state @returns {keyof typeof LESSONS} */
function lessonOf({ attack, compare }) {
  if (attack) return "attack";
  return compare ? "compare" : "search";
}

/** The Steps tab. It has three parts: what a queen attacks, one search step by step, and the algorithms compared. */
export default class Steps extends View {
  static needs = [loadLesson];
  static properties = fields("isAboutOpen");
  #compare = new ViewTask(this, {
    args: () => this.ui.state.compare && [true],
    task: () => this.ui.load(() => import("../compare/compare.js")),
  });

  constructor() {
    super();
    /** Whether the dialog about the algorithm is open. */
    this.isAboutOpen = false;
  }

  get #lesson() {
    return /** @type {Partial<View> | null} */ (this.querySelector(".lesson"));
  }

  /** The switch for details is offered only where the teacher has not chosen the panels. */
  get #canSimplify() {
    const { controls, panels } = this.ui.state;
    return controls === "all" && panels.length === PANELS.length;
  }

  get #isSimple() {
    const { details, isFirstLook } = this.ui.state.memory;
    return this.#canSimplify && !(details ?? !isFirstLook);
  }

  get #isGuessing() {
    return this.ui.state.controls === "all" && this.ui.state.memory.guessing;
  }

  keys() {
    return this.#lesson?.keys?.() ?? {};
  }

  subject() {
    return this.#lesson?.subject?.();
  }

  #renderAlgorithms() {
    const { state, act } = this.ui;
    const t = wordsOf(this.ui);
    const choices = SIMPLEST_FIRST.map((name) => /** @type {const} */ ([name, t.nameWithTerm(t.algorithms[name])]));
    const reseed = () => act({ seed: (state.seed + 1) % (MAX.seed + 1) });
    return html`<div class="row algorithm">
      ${select(t.algorithm, choices, state.algorithm, (algorithm) => act({ algorithm }, { jump: true }))}
      ${button(t.about, () => (this.isAboutOpen = true), { icon: "info" })}
      ${ALGORITHM_VIEWS[state.algorithm].seeded ? button(t.reseed, reseed, { icon: "random" }) : nothing}
    </div>`;
  }

  #renderAbout() {
    const t = wordsOf(this.ui);
    const algorithm = t.algorithms[this.ui.state.algorithm];
    const { idea, cost } = algorithm;
    const content = html`<dl class="about"><dt>${t.idea}</dt><dd>${idea}</dd><dt>${t.cost}</dt><dd>${cost}</dd></dl>`;
    return dialog(this.ui, t.nameWithTerm(algorithm), content, () => (this.isAboutOpen = false));
  }

  #renderSwitches() {
    const { remember } = this.ui;
    const t = wordsOf(this.ui);
    return html`<div class="row switches">
      ${toggle(t.guess.toggle, this.#isGuessing, (guessing) => remember({ guessing }))}
      ${this.#canSimplify ? toggle(t.details, !this.#isSimple, (details) => remember({ details })) : nothing}
    </div>`;
  }

  #renderBar() {
    const { state, act } = this.ui;
    if (state.controls === "player") return nothing;
    const t = wordsOf(this.ui);
    const lesson = lessonOf(state);
    const lessons = /** @type {[keyof typeof LESSONS, string][]} */ (Object.entries(t.lessons));
    const hasQueens = state.queens.length > 0 || state.puzzle !== null;
    return html`<div class="lessons control">
      ${segments(t.lesson, lessons, lesson, (name) => act(LESSONS[name](state.n), { jump: true }))}
      ${lesson === "search" && !this.#isSimple ? this.#renderAlgorithms() : nothing}
      ${lesson === "search" ? this.#renderSwitches() : nothing}
      ${hasQueens ? html`<p class="note">${t.noQueens}</p>` : nothing}
    </div>`;
  }

  #renderLesson() {
    const { ui } = this;
    const lesson = lessonOf(ui.state);
    if (lesson === "attack") return html`<n-queens-attack class="lesson" .ui=${ui}></n-queens-attack>`;
    if (lesson === "search") {
      const searchUi = this.#isSimple ? { ...ui, state: { ...ui.state, panels: SIMPLE_PANELS } } : ui;
      return html`<n-queens-search class="lesson" .ui=${searchUi} .guessing=${this.#isGuessing}></n-queens-search>`;
    }
    if (this.#compare.result) return html`<n-queens-compare class="lesson" .ui=${ui}></n-queens-compare>`;
    if (this.#compare.isStopped) return html`<div>${button(ui.t.retry, () => this.#compare.run())}</div>`;
    return html`<p class="unready" part="status" role="status">${ui.t.loading}</p>`;
  }

  render() {
    return html`${this.#renderBar()}${this.#renderLesson()}${this.isAboutOpen ? this.#renderAbout() : nothing}`;
  }
}

customElements.define("n-queens-steps", Steps);
