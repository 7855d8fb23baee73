import { html } from "lit";
import { clamp } from "../../state/clamp.js";
import { DEFAULTS } from "../../state/settings.js";
import { axesOf } from "../shared/axes.js";
import { button } from "../shared/controls.js";
import { fields, View } from "../shared/view.js";
import { ViewTask } from "../shared/view-task.js";
import "../stage/stage.js";
import { ALGORITHM_VIEWS } from "./algorithms/index.js";
import { guessingFrame, judgeGuess, nextMove } from "./guessing.js";
import { codeAt, LANGUAGES, languageOf } from "./listing.js";
import { wordsOf as commentsOf, translateComments } from "./listing-comments.js";
import { TracedSearch } from "./traced-search.js";
import { wordsOf } from "./words.js";

/** @import { Tracer } from "../../engine/traces.js" */
/** @import { Figure, Line } from "../shared/figure.js" */
/** @import { Square, Ui } from "../shared/view.js" */
/** @import { Frame } from "../stage/search.js" */
/** @import { TraceStep } from "./algorithms/algorithm.js" */

/** @type {import("../stage/search.js").Line[]} */
const NO_LINES = [];

/** @param {Ui} ui */
const sentenceContext = (ui) => ({ n: ui.state.n, t: wordsOf(ui), axes: axesOf(ui, "0") });

/** @param {Tracer} trace @param {number} step */
const momentAt = (trace, step) => (step > 0 ? trace.at(step - 1) : undefined);

/** The board and the sentence of a step. @param {Ui} ui @param {TraceStep | undefined} moment @param {boolean} isLast @returns {{ figure: Figure, sentence: string }} */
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
  static properties = fields("pointed", "guessing", "guess");
  /** @type {TracedSearch | undefined} */
  #search;
  #tracedFor = "";
  #listings = new ViewTask(this, {
    args: () => this.ui.state.panels.includes("code") && [languageOf(this.ui.state)],
    task: ([language]) => LANGUAGES[language].load(),
  });
  /** The listing on view, with its comments translated. The code panel redraws when `lines` is a new array. */
  #listing = { english: NO_LINES, comments: {}, lines: NO_LINES };

  constructor() {
    super();
    /** The column or diagonal to highlight, while the mouse is on its number in the state panel. @type {Line | undefined} */
    this.pointed = undefined;
    /** Whether the student guesses each move, instead of pressing buttons. */
    this.guessing = false;
    /** @type {import("./guessing.js").Guess | undefined} */
    this.guess = undefined;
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
    const wanted = `${state.n} ${state.algorithm} ${ALGORITHM_VIEWS[state.algorithm].seeded && state.seed}`;
    if (ready && wanted !== this.#tracedFor) {
      this.#search?.free();
      this.#search = new TracedSearch(state);
      this.#tracedFor = wanted;
      this.guess = undefined;
    }
    const hasMovedOn = changed.has("ui") && this.guess?.step !== this.#step;
    if (!this.guessing || hasMovedOn) this.guess = undefined;
    if (this.#search) queueMicrotask(() => this.#refuseStepsPastEnd());
  }

  /** Only the trace knows how many steps there are, so `step`, `from` and `to` are checked here. */
  #refuseStepsPastEnd() {
    const { state, adjust, report } = this.ui;
    const max = this.#search?.length ?? Infinity;
    const name = /** @type {const} */ (["step", "from", "to"]).find((name) => (state[name] ?? 0) > max);
    if (!name) return;
    adjust({ [name]: DEFAULTS[name] });
    report({ code: "bad-number", name, text: String(state[name]), min: 0, max });
  }

  get #range() {
    const { from, to } = this.ui.state;
    const last = Math.min(to ?? Infinity, this.#search?.length ?? 0);
    return { first: Math.min(from, last), last };
  }

  get #step() {
    const { look, state } = this.ui;
    const { first, last } = this.#range;
    // Paper cannot step, so a stretch that has not been played prints as it ends.
    if (look.printing && state.to !== null && state.step <= first) return last;
    return clamp(first, state.step, last);
  }

  get #lines() {
    const { algorithm, problem } = this.ui.state;
    const english = this.#listings.result?.default[algorithm]?.[problem] ?? NO_LINES;
    const { comments } = commentsOf(this.ui);
    if (english !== this.#listing.english || comments !== this.#listing.comments)
      this.#listing = { english, comments, lines: translateComments(english, comments) };
    return this.#listing.lines;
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
    const { algorithm } = ui.state;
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
    return {
      figure: pointed ? { ...figure, lines: [...(figure.lines ?? []), pointed] } : figure,
      legend: algorithmView.legend,
      sentence,
      tone: moment?.kind === "solution" ? "good" : undefined,
      counters: algorithmView.counters(context.now, context.t),
      code: codeAt(ui, this.#lines, moment, stack?.length ?? 0),
      state: {
        title: context.t.algorithms[algorithm].state,
        content: algorithmView.state(context),
        legend: algorithmView.stateLegend,
      },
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
      legend: algorithmView.legend,
      sentence: t.loading,
      counters: algorithmView.counters({}, t),
      code: codeAt(ui, NO_LINES, undefined, 0),
      state: { title: t.algorithms[algorithm].state, content: "", legend: algorithmView.stateLegend },
      stack: algorithmView.stack?.(undefined),
      chart: algorithmView.chart?.({ ...sentenceContext(ui), now: {}, before: () => ({}), point: () => {} }),
    };
  }

  /** What the stage gets while the student guesses. @param {TracedSearch} search */
  #whileGuessing({ trace }) {
    const { ui } = this;
    const t = wordsOf(ui);
    const step = this.#step;
    const { first, last } = this.#range;
    const next = nextMove(trace, step, last);
    const choose = (/** @type {Square} */ square) => {
      if (!next) return;
      const guess = judgeGuess(square, step, next);
      ui.act({ step: guess.step });
      this.guess = guess;
    };
    const footer = html`<div class="row">
      ${button(t.guess.show, () => next && ui.act({ step: next.step }), { off: !next })}
      ${button(t.guess.restart, () => ui.act({ step: first }), { off: step === first })}
    </div>`;
    return {
      frame: guessingFrame(ui, trace, step, next?.move, this.guess?.step === step ? this.guess : undefined),
      choose,
      footer,
    };
  }

  render() {
    const { ui } = this;
    const search = this.#search ?? { n: ui.state.n, length: 0, children: () => [] };
    const frame = this.#search ? this.#frame(this.#search) : this.#emptyFrame();
    const guessing = this.#search && this.guessing ? this.#whileGuessing(this.#search) : undefined;
    const go = (/** @type {number} */ step) => this.#search && ui.act({ step });
    return html`<n-queens-stage .ui=${ui} .search=${search} .range=${this.#range} .step=${this.#step} .go=${go} .link=${true}
      .frame=${{ ...frame, ...guessing?.frame }} .choose=${guessing?.choose} .footer=${guessing?.footer}></n-queens-stage>`;
  }
}

customElements.define("n-queens-search", SearchView);
