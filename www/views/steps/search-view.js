import { html } from "lit";
import { axesOf } from "../shared/axes.js";
import { Question } from "../shared/question.js";
import { fields, View } from "../shared/view.js";
import "../stage/stage.js";
import { ALGORITHM_VIEWS } from "./algorithms/index.js";
import { codeAt, LANGUAGES, languageOf } from "./listing.js";
import { TracedSearch } from "./traced-search.js";
import { wordsOf } from "./words.js";

/** @import { Tracer } from "../../engine/traces.js" */
/** @import { Figure, Line } from "../shared/figure.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { Frame } from "../stage/search.js" */
/** @import { Moment } from "./algorithms/algorithm.js" */

/** @type {import("../stage/search.js").Line[]} */
const NO_LINES = [];

/** @param {Ui} ui */
const sentenceContext = (ui) => ({ n: ui.state.n, t: wordsOf(ui), axes: axesOf(ui, "0") });

/** @param {Tracer} trace @param {number} step */
const momentAt = (trace, step) => (step > 0 ? trace.at(step - 1) : undefined);

/** The board and the sentence of a step. @param {Ui} ui @param {Moment | undefined} moment @param {boolean} isLast @returns {{ figure: Figure, sentence: string }} */
function describeStep(ui, moment, isLast) {
  const { n, algorithm } = ui.state;
  const context = sentenceContext(ui);
  const { t } = context;
  if (!moment) return { figure: { n, queens: [], shaded: [] }, sentence: t.algorithms[algorithm].start };
  const algorithmView = ALGORITHM_VIEWS[algorithm];
  const ending = isLast && !algorithmView.seeded ? t.over(t.number(moment.found)) : "";
  return { figure: algorithmView.figure(moment, n), sentence: t.join(algorithmView.sentence(moment, context), ending) };
}

/** Shows one algorithm's search, step by step. */
export class SearchView extends View {
  static properties = fields("pointed");
  /** @type {TracedSearch | undefined} */
  #search;
  #tracedFor = "";
  /** @type {Question<Awaited<ReturnType<typeof LANGUAGES.python.load>>>} */
  #listings = new Question(this);

  constructor() {
    super();
    /** The column or diagonal to highlight, while the mouse is on its number in the state panel. @type {Line | undefined} */
    this.pointed = undefined;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    // The stage may have an update pending, which still reads the trace.
    const search = this.#search;
    setTimeout(() => search?.free());
    this.#search = undefined;
    this.#tracedFor = "";
  }

  shouldUpdate() {
    return this.isConnected;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    const { state, ready } = this.ui;
    if (changed.has("ui")) this.pointed = undefined;
    const language = languageOf(state);
    this.#listings.ask(language, state.panels.includes("code") && LANGUAGES[language].load);
    const wanted = `${state.n} ${state.algorithm} ${ALGORITHM_VIEWS[state.algorithm].seeded && state.seed}`;
    if (ready && wanted !== this.#tracedFor) {
      this.#search?.free();
      this.#search = new TracedSearch(state);
      this.#tracedFor = wanted;
    }
    if (this.#search && state.step > this.#search.length) queueMicrotask(() => this.#refuseStep());
  }

  /** Only the trace knows how many steps there are, so a link's step is checked here. */
  #refuseStep() {
    const { state, adjust, report } = this.ui;
    const max = this.#search?.length ?? Infinity;
    if (state.step <= max) return;
    adjust({ step: 0 });
    report({ code: "bad-number", name: "step", text: String(state.step), min: 0, max });
  }

  get #step() {
    const { step } = this.ui.state;
    return step <= (this.#search?.length ?? 0) ? step : 0;
  }

  keys() {
    return /** @type {import("../stage/stage.js").Stage | null} */ (this.querySelector("n-queens-stage"))?.keys() ?? {};
  }

  subject() {
    const { ui } = this;
    const { n, algorithm, seed } = ui.state;
    const step = this.#step;
    if (!this.#search) return undefined;
    /** @param {Tracer} trace @param {number} at */
    const frame = (trace, at) => describeStep(ui, momentAt(trace, at), at === trace.length());
    return {
      name: `${n}-${algorithm}-step-${step}`,
      figure: frame(this.#search.trace, step).figure,
      labels: axesOf(ui, "0").labels,
      search: { algorithm, seed, step, frame },
    };
  }

  /** @param {TracedSearch} search @returns {Frame} */
  #frame({ trace, length }) {
    const { ui, pointed } = this;
    const { algorithm, problem } = ui.state;
    const algorithmView = ALGORITHM_VIEWS[algorithm];
    const step = this.#step;
    const moment = momentAt(trace, step);
    const context = {
      ...sentenceContext(ui),
      now: moment ?? trace.start(),
      before: () => momentAt(trace, step - 1) ?? trace.start(),
      point: (/** @type {Line | undefined} */ line) => (this.pointed = line),
    };
    const { figure, sentence } = describeStep(ui, moment, step === length);
    const stack = algorithmView.stack?.(moment);
    const lines = this.#listings.value?.default[algorithm]?.[problem] ?? NO_LINES;
    return {
      figure: pointed ? { ...figure, lines: [...(figure.lines ?? []), pointed] } : figure,
      sentence,
      tone: moment?.kind === "solution" ? "good" : undefined,
      counters: algorithmView.counters(context.now, context.t),
      code: codeAt(ui, lines, moment, stack?.length ?? 0),
      state: { title: context.t.algorithms[algorithm].state, content: algorithmView.state(context) },
      stack,
      chart: algorithmView.chart?.(context),
    };
  }

  /** The same panels, empty, so that nothing moves when the trace arrives. @returns {Frame} */
  #emptyFrame() {
    const { ui } = this;
    const t = wordsOf(ui);
    const { n, algorithm } = ui.state;
    const algorithmView = ALGORITHM_VIEWS[algorithm];
    return {
      figure: { n },
      sentence: t.loading,
      counters: algorithmView.counters({}, t),
      code: codeAt(ui, NO_LINES, undefined, 0),
      state: { title: t.algorithms[algorithm].state, content: "" },
      stack: algorithmView.stack?.(undefined),
      chart: algorithmView.chart?.({ ...sentenceContext(ui), now: {}, before: () => ({}), point: () => {} }),
    };
  }

  render() {
    const { ui } = this;
    const search = this.#search ?? { n: ui.state.n, length: 0, children: () => [] };
    const frame = this.#search ? this.#frame(this.#search) : this.#emptyFrame();
    const go = (/** @type {number} */ step) => this.#search && ui.act({ step });
    return html`<n-queens-stage .ui=${ui} .search=${search} .step=${this.#step} .frame=${frame} .go=${go} .link=${true}></n-queens-stage>`;
  }
}

customElements.define("n-queens-search", SearchView);
