import { html, nothing } from "lit";
import { BoardList } from "../../engine/board-list.js";
import { boardOf, squaresOf } from "../../engine/boards.js";
import { clamp } from "../../state/clamp.js";
import { axesOf } from "../shared/axes.js";
import "../shared/board.js";
import { button, copyButton, toggle } from "../shared/controls.js";
import "../shared/number-field.js";
import { addStyles } from "../shared/styles.js";
import { View } from "../shared/view.js";
import { Counter } from "./counter.js";
import "./gallery.js";
import { searching } from "./searching.js";
import styles from "./solutions.css?text";
import "./symmetries.js";
import { wordsOf } from "./words.js";

/** @import { Filter } from "../../engine/types.js" */
/** @import { Gallery } from "./gallery.js" */

addStyles(styles);

/** The `solutions` view up to n = 32: the count, the selected board and the gallery. */
export default class Solutions extends View {
  #counter = new Counter(this, () => this.#list);
  #stop = new AbortController();
  #search = "";
  /** The number that the user last moved to, perhaps past an end that was not yet known. */
  #chosen = 0;
  /** The last state whose `solution` was past the end, so that it is corrected only once. @type {unknown} */
  #corrected;
  /** @type {BoardList} */
  #list = /** @type {any} */ (undefined);
  /** All solutions of this n, which the symmetries are numbered by, unless queens are given. @type {BoardList | undefined} */
  #everything;

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stop.abort();
  }

  willUpdate() {
    const { n, queens, unique, solution } = this.ui.state;
    const search = JSON.stringify([n, queens, unique]);
    const wasRemoved = this.#stop.signal.aborted && this.isConnected;
    if (search !== this.#search || wasRemoved) {
      this.#search = search;
      this.#startSearch({ n, queens, unique });
    }
    if (this.ui.ready) this.#list.want("selected", solution - 1, solution - 1);
    if (solution > Math.max(1, this.#list.reach)) queueMicrotask(() => this.#leaveMissingBoard());
  }

  /** @param {Filter} filter */
  #startSearch(filter) {
    this.#stop.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const owner = {
      signal,
      changed: () => this.requestUpdate(),
      failed: (/** @type {unknown} */ error) => signal.aborted || this.ui.report(error),
    };
    this.#list = new BoardList(filter, owner);
    const whole = filter.unique ? new BoardList({ ...filter, unique: false }, owner) : this.#list;
    this.#everything = whole.jumpable ? whole : undefined;
  }

  /** The list has turned out to end before the selected number. */
  #leaveMissingBoard() {
    const { state, adjust, report } = this.ui;
    const { reach } = this.#list;
    if (state.solution <= Math.max(1, reach) || state === this.#corrected) return;
    this.#corrected = state;
    const wasStep = state.solution === this.#chosen;
    adjust({ solution: wasStep ? Math.max(1, reach) : 1 });
    if (wasStep || reach === 0) return;
    report({ code: "bad-number", name: "solution", text: String(state.solution), min: 1, max: reach });
  }

  get #selected() {
    return this.#list.get(this.ui.state.solution - 1);
  }

  /** Some solution, to show while the search for the first one goes on. */
  get #sample() {
    return this.#list.found === 0 ? this.#list.sample : undefined;
  }

  get #shown() {
    return this.#selected ?? this.#sample;
  }

  /** The number of the last board, once it is known and can be reached. */
  get #last() {
    const { total, reach } = this.#list;
    return total === reach && total ? total : undefined;
  }

  /** @param {number} number @param {boolean} [jump] whether Back should return to the present board */
  #select = (number, jump = false) => {
    /** @type {Gallery | null} */ (this.querySelector("n-queens-gallery"))?.reveal();
    this.#chosen = number;
    if (!this.#list.get(number - 1)) this.#list.resume();
    this.ui.act({ solution: clamp(1, number, this.#list.reach) }, { jump });
  };

  /** @param {number} by */
  #turn = (by) => this.#select(this.ui.state.solution + by);

  keys() {
    const last = this.#last;
    return {
      ArrowLeft: () => this.#turn(-1),
      ArrowRight: () => this.#turn(1),
      Home: () => this.#select(1, true),
      End: () => last && this.#select(last, true),
      r: () => last && this.#select(1 + Math.floor(Math.random() * last), true),
    };
  }

  subject() {
    const columns = this.#shown;
    if (!columns) return undefined;
    const { n, solution, queens } = this.ui.state;
    const name = this.#sample ? `${n}-solution` : `${n}-${solution}`;
    const { labels } = axesOf(this.ui, "1", { shown: false });
    const figure = { n, queens: squaresOf(columns), locked: queens };
    return { name, figure, labels, list: this.#list, unnumbered: this.#sample !== undefined };
  }

  #navigation() {
    const t = wordsOf(this.ui);
    const { solution } = this.ui.state;
    const { reach } = this.#list;
    const keys = this.keys();
    /** @type {import("../shared/number-field.js").Spec} */
    const spec = {
      name: "solution",
      label: t.goTo,
      value: solution,
      max: Math.min(reach, Number.MAX_SAFE_INTEGER),
      set: (number) => this.#select(number, true),
    };
    return html`<div class="row spread control">
      ${button(t.previous, keys.ArrowLeft, { icon: "previous", key: "←", off: solution === 1 })}
      <n-queens-number class="wide" .ui=${this.ui} .spec=${spec}></n-queens-number>
      ${button(t.next, keys.ArrowRight, { icon: "next", key: "→", off: solution >= reach })}
      ${button(t.last, keys.End, { icon: "last", key: "End", off: !this.#last })}
      ${button(t.random, keys.r, { icon: "random", key: "R", off: !this.#last })}
    </div>`;
  }

  #side() {
    const { ui } = this;
    const { n, unique, queens } = ui.state;
    const t = wordsOf(ui);
    // The smallest boards need one row. Going by n, not by the count, keeps the layout from jumping.
    const isShort = n <= (unique ? 6 : 4);
    return html`<div class="side">
      ${queens.length > 0 ? nothing : toggle(t.unique, unique, (on) => ui.act({ unique: on }))}
      <n-queens-gallery class=${isShort ? "short" : ""} ?inert=${this.#sample !== undefined} .ui=${{ ...ui }} .list=${this.#list} .select=${this.#select}></n-queens-gallery>
      ${this.#shown ? searching(ui, this.#list, this.#sample ? "first" : "more") : nothing}
    </div>`;
  }

  #below() {
    const t = wordsOf(this.ui);
    const columns = this.#shown;
    const text = columns ? boardOf(columns).join("\n") : "";
    // The numbers need the index, which must not slow the count down.
    const everything = this.#list.total === undefined ? undefined : this.#everything;
    return html`<div class="below control">
      <n-queens-symmetries .ui=${this.ui} .columns=${columns} .everything=${everything}></n-queens-symmetries>
      <details class="copyable"><summary>${t.asText}</summary>
        <div class="row top"><pre tabindex="0">${text}</pre>${copyButton(t, text)}</div>
      </details>
    </div>`;
  }

  /** @param {import("../shared/view.js").Square[] | undefined} queens @param {string} label */
  #board(queens, label) {
    const { ui } = this;
    const figure = { n: ui.state.n, queens, locked: ui.state.queens };
    return html`<n-queens-board .ui=${ui} .figure=${figure} .axes=${axesOf(ui, "1", { shown: false })}
      .label=${label} .swipe=${this.#turn} .explains=${true}></n-queens-board>`;
  }

  #noSolution() {
    const t = wordsOf(this.ui);
    const { n, queens, views } = this.ui.state;
    const canExplain = queens.length === 0 && views.includes("steps");
    const explain = () => this.leave({ view: "steps" });
    return html`<div class="main">${this.#board(queens, t.board(n))}</div>
      ${canExplain ? html`<div class="control">${button(t.seeWhy, explain, { primary: true })}</div>` : nothing}`;
  }

  #someSolutions() {
    const t = wordsOf(this.ui);
    const { solution, controls } = this.ui.state;
    const columns = this.#shown;
    const label = this.#sample ? t.sample : t.solution(t.number(solution));
    return html`<div class="main">
        ${this.#board(columns && squaresOf(columns), label)}
        ${columns ? nothing : searching(this.ui, this.#list, "selected")}
        ${this.#sample ? nothing : this.#navigation()}
        <p class="unseen" aria-live="polite">${columns ? label : ""}</p>
      </div>
      ${controls === "none" ? nothing : [this.#side(), this.#below()]}`;
  }

  render() {
    return html`${this.#counter.render(this.#list)}
      <div class="columns">${this.#list.total === 0 ? this.#noSolution() : this.#someSolutions()}</div>`;
  }
}

customElements.define("n-queens-solutions", Solutions);
