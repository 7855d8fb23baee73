import { html, nothing } from "lit";
import { boardOf, squaresOf } from "../../solver/boards.js";
import { Shelf } from "../../solver/shelf.js";
import { clamp } from "../../state/clamp.js";
import "../shared/board.js";
import { button, copyButton, progress, toggle } from "../shared/controls.js";
import "../shared/number-field.js";
import { View } from "../shared/view.js";
import { Counter } from "./counter.js";
import "./gallery.js";
import "./symmetries.js";

/** @import { Filter } from "../../solver/types.js" */
/** @import { Gallery } from "./gallery.js" */

/** The `solutions` view up to n = 32: the count, the selected board and the gallery. */
export class Solutions extends View {
  #counter = new Counter(this);
  #stop = new AbortController();
  #search = "";
  /** The number that the user last moved to, perhaps past an end that was not yet known. */
  #chosen = 0;
  /** @type {Shelf} */
  #shelf = /** @type {any} */ (undefined);
  /** All solutions of this n, which the symmetries are numbered by. @type {Shelf} */
  #everything = this.#shelf;

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stop.abort();
  }

  /** @param {Filter} filter */
  #open(filter) {
    const { signal } = this.#stop;
    const failed = (/** @type {unknown} */ error) => signal.aborted || this.ui.report(error);
    return new Shelf(filter, { signal, gate: () => this.ui.gate(), changed: () => this.requestUpdate(), failed });
  }

  willUpdate() {
    const { n, queens, unique, solution } = this.ui.state;
    const search = JSON.stringify([n, queens, unique]);
    if (search !== this.#search || (this.#stop.signal.aborted && this.isConnected)) {
      this.#stop.abort();
      [this.#search, this.#stop] = [search, new AbortController()];
      this.#shelf = this.#open({ n, queens, unique });
      this.#everything = unique || queens.length > 0 ? this.#open({ n, queens: [], unique: false }) : this.#shelf;
    }
    if (this.ui.live) this.#shelf.want("selected", solution - 1, solution - 1);
    this.#counter.follow(this.#shelf);
  }

  updated() {
    const [{ solution }, { reach }] = [this.ui.state, this.#shelf];
    if (solution <= Math.max(1, reach)) return;
    if (solution === this.#chosen) return this.#select(reach);
    this.ui.act({ solution: 1 });
    if (reach > 0) this.ui.report({ code: "bad-number", name: "solution", text: String(solution), min: 1, max: reach });
  }

  get #selected() {
    return this.#shelf.get(this.ui.state.solution - 1);
  }

  /** The number of the last board, once it is known and can be reached. */
  get #last() {
    const { total, reach } = this.#shelf;
    return total === reach && total ? total : undefined;
  }

  /** @param {number} number */
  #select = (number) => {
    /** @type {Gallery | null} */ (this.querySelector("n-queens-gallery"))?.reveal();
    this.#chosen = number;
    this.ui.act({ solution: clamp(1, number, this.#shelf.reach) });
  };

  /** @param {number} by */
  #turn = (by) => this.#select(this.ui.state.solution + by);

  keys() {
    const last = this.#last;
    return {
      ArrowLeft: () => this.#turn(-1),
      ArrowRight: () => this.#turn(1),
      Home: () => this.#select(1),
      End: () => last && this.#select(last),
      r: () => last && this.#select(1 + Math.floor(Math.random() * last)),
    };
  }

  subject() {
    const [columns, { n, solution, queens }] = [this.#selected, this.ui.state];
    return (
      columns && {
        name: `${n}-${solution}`,
        figure: { n, queens: squaresOf(columns), locked: queens },
        shelf: this.#shelf,
      }
    );
  }

  #navigation() {
    const [{ t, state, refused }, { reach }, keys, off] = [this.ui, this.#shelf, this.keys(), !this.#last];
    const max = Math.min(reach, Number.MAX_SAFE_INTEGER);
    const spec = {
      name: "solution",
      label: t.goTo,
      value: state.solution,
      max,
      set: this.#select,
      refused: refused("solution"),
    };
    return html`<div class="row spread control">
      ${button(t.previous, keys.ArrowLeft, { icon: "previous", key: "←", off: state.solution === 1 })}
      <n-queens-number class="wide" .ui=${this.ui} .spec=${spec}></n-queens-number>
      ${button(t.next, keys.ArrowRight, { icon: "next", key: "→", off: state.solution >= reach })}
      ${button(t.last, keys.End, { icon: "last", key: "End", off })}
      ${button(t.random, keys.r, { icon: "random", key: "R", off })}
    </div>`;
  }

  #side() {
    const [{ ui }, shelf, columns] = [this, this.#shelf, this.#selected];
    const { t, state } = ui;
    const text = columns ? boardOf(columns).join("\n") : "";
    // The numbers take a census, which must not slow the count down.
    const everything = this.#everything.jumpable && shelf.total !== undefined ? this.#everything : undefined;
    // The smallest boards need one row. Going by n, not by the count, keeps the layout from jumping.
    const short = state.n <= (state.unique ? 6 : 4);
    return html`<div class="side">
        ${state.queens.length > 0 ? nothing : toggle(t.unique, state.unique, (unique) => ui.act({ unique }))}
        <n-queens-gallery class=${short ? "short" : ""} .ui=${{ ...ui }} .shelf=${shelf} .select=${this.#select}></n-queens-gallery>
      </div>
      <div class="below control">
        <n-queens-symmetries .ui=${ui} .columns=${columns} .everything=${everything}></n-queens-symmetries>
        <details class="copyable"><summary>${t.asText}</summary>
          <div class="row top"><pre tabindex="0">${text}</pre>${copyButton(t, text)}</div>
        </details>
      </div>`;
  }

  render() {
    const [{ t, state }, shelf, columns] = [this.ui, this.#shelf, this.#selected];
    const none = shelf.total === 0;
    const queens = none ? state.queens : columns && squaresOf(columns);
    const done = shelf.indexing ?? (!shelf.jumpable && shelf.found > 0 ? shelf.found / state.solution : undefined);
    const tryIt = () => this.leave({ view: "steps" });
    return html`${this.#counter.render(shelf)}
      <div class="columns">
        <div class="main">
          <n-queens-board .ui=${this.ui} .figure=${{ n: state.n, queens, locked: state.queens }}
            .label=${none ? t.board(state.n) : t.solution(t.number(state.solution))} .swipe=${this.#turn}></n-queens-board>
          ${queens || done === undefined ? nothing : html`<div class="waiting">${t.jumping}${progress(t.jumping, done)}</div>`}
          ${none ? nothing : this.#navigation()}
          <p class="unseen" aria-live="polite">${columns ? t.solution(t.number(state.solution)) : ""}</p>
        </div>
        ${none || state.controls === "none" ? nothing : this.#side()}
        ${none && state.queens.length === 0 && state.views.includes("steps") ? html`<div class="control">${button(t.seeWhy, tryIt, { primary: true })}</div>` : nothing}
      </div>`;
  }
}

customElements.define("n-queens-solutions", Solutions);
