import { html, nothing } from "lit";
import { MAX } from "../../engine/limits.js";
import { button, progress } from "../shared/controls.js";
import { ViewTask } from "../shared/view-task.js";
import { Count } from "./count.js";
import { wordsOf } from "./words.js";

/** @import { BoardList } from "../../engine/board-list.js" */

/** With no more empty rows than this, given queens are counted in a moment at any n. */
const QUICK_ROWS = 15;
const REST_MS = 150;

/** @param {BoardList} list @returns {"automatic" | "on request" | "never"} */
function policyOf({ filter: { n, queens } }) {
  const emptyRows = n - new Set(queens.map(([row]) => row)).size;
  if (n <= MAX.indexed || emptyRows <= QUICK_ROWS) return "automatic";
  return emptyRows <= MAX.counted ? "on request" : "never";
}

/** The name under which a count that was asked for is kept, running or finished. @param {BoardList} list */
const keyOf = ({ filter }) => JSON.stringify(filter);

/** The count of a list's boards, and the line that tells it. */
export class Counter {
  #host;
  #count;
  /** The count on view. @type {Count | undefined} */
  #running;
  /** The list whose count failed. It waits to be asked for again. @type {BoardList | undefined} */
  #failed;
  #scrolledAt = 0;

  /** @param {import("../shared/view.js").View} host @param {() => BoardList} shownList */
  constructor(host, shownList) {
    this.#host = host;
    this.#count = new ViewTask(host, {
      args: () => this.#whatToCount(shownList()),
      task: ([list], signal) => this.#run(list, signal),
    });
    const scrolled = () => {
      this.#scrolledAt = performance.now();
    };
    host.addEventListener("scroll", scrolled, { capture: true });
  }

  /** @param {BoardList} list @returns {[list: BoardList, requested: Count | undefined] | false} */
  #whatToCount(list) {
    const { state, cache } = this.#host.ui;
    list.total ??= state.memory.counts[keyOf(list)];
    const requested = cache.counts.get(keyOf(list));
    const isAutomatic = policyOf(list) === "automatic" && list !== this.#failed;
    return list.total === undefined && (isAutomatic || requested !== undefined) && [list, requested];
  }

  /** A quick count ends when the user leaves it. One that they asked for waits for them. @param {BoardList} list @param {AbortSignal} signal */
  async #run(list, signal) {
    const { counts } = this.#host.ui.cache;
    const requested = counts.get(keyOf(list));
    const count = requested ?? new Count(list.filter);
    if (!requested) signal.addEventListener("abort", () => count.cancel());
    this.#running = count;
    const watcher = { onProgress: () => this.#host.requestUpdate(), rest: () => this.#rest(requested) };
    const total = await count.watch(watcher, signal).catch((error) => {
      signal.throwIfAborted();
      this.#failed = list;
      counts.delete(keyOf(list));
      throw error;
    });
    signal.throwIfAborted();
    counts.delete(keyOf(list));
    list.setTotal(total);
    const { state, remember } = this.#host.ui;
    if (requested) remember({ counts: { ...state.memory.counts, [keyOf(list)]: total } });
  }

  /** Workers rest while the gallery scrolls, or the page would wait for a core. A long count also rests out of view. @param {Count | undefined} longCount */
  async #rest(longCount) {
    if (performance.now() - this.#scrolledAt < REST_MS) await new Promise((resume) => setTimeout(resume, REST_MS));
    if (!longCount || this.#host.ui.visible) return;
    await this.#host.ui.whenVisible();
    longCount.forecast.resume();
  }

  /** @param {BoardList} list @param {boolean} isWanted */
  #request(list, isWanted) {
    const { cache, act } = this.#host.ui;
    this.#count.abort();
    cache.counts.get(keyOf(list))?.cancel();
    if (isWanted) cache.counts.set(keyOf(list), new Count(list.filter));
    else cache.counts.delete(keyOf(list));
    // This clears the message of a count that failed.
    act({});
  }

  /** @param {BoardList} list @param {number} total */
  #counted({ filter }, total) {
    const t = wordsOf(this.#host.ui);
    if (total === 0) return filter.queens.length > 0 ? t.noCompletion : t.noSolution(filter.n);
    return t.total(html`<b>${t.number(total)}</b>`, total, filter.unique, filter.queens.length);
  }

  /** @param {BoardList} list */
  render(list) {
    const t = wordsOf(this.#host.ui);
    /** @param {unknown} status @param {unknown} [more] */
    const line = (status, more, isLong = false) =>
      html`<div class="summary"><p part="status" role="status" class=${isLong ? "long" : ""}>${status}</p>${more}</div>`;
    if (list.total !== undefined) return line(this.#counted(list, list.total));
    const policy = list === this.#failed ? "on request" : policyOf(list);
    const showsSample = list.found === 0 && list.sample !== undefined;
    if (policy === "never") return line(showsSample ? t.sampleExists : t.tooManyToCount(MAX.counted), nothing, true);
    if (!this.#host.ui.ready) return line(t.loading);
    const bar = list.filter.n >= MAX.indexed ? progress(t.counting, this.#running?.done ?? 0) : nothing;
    if (policy === "automatic") return line(t.counting, bar);

    const isRunning = this.#count.isRunning;
    const secondsLeft = this.#running?.forecast.secondsLeft;
    const timeLeft = html`<span class="note time-left">${secondsLeft === undefined ? "" : t.timeLeft(secondsLeft)}</span>`;
    const action = isRunning
      ? button(t.cancel, () => this.#request(list, false))
      : button(t.count, () => this.#request(list, true), { primary: true });
    // The button keeps its place in the template, and so the focus.
    return line(isRunning ? t.counting : t.notCounted, html`${isRunning ? [bar, timeLeft] : nothing}${action}`);
  }
}
