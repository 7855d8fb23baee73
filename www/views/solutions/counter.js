import { html, nothing } from "lit";
import { Forecast } from "../../solver/forecast.js";
import { countInWorkers } from "../../solver/jobs.js";
import { MAX } from "../../solver/limits.js";
import { button, progress } from "../shared/controls.js";
import { Work } from "../shared/work.js";

/** @import { Shelf } from "../../solver/shelf.js" */

/** With no more empty rows than this, given queens are counted in a moment at any n. */
const QUICK_ROWS = 15;
const REST_MS = 150;

/** The count of a shelf's boards, and the line that tells it. */
export class Counter {
  #host;
  /** @type {Work<void>} */
  #work;
  /** The shelf whose long count the user has asked for. @type {Shelf | undefined} */
  #requested;
  #done = 0;
  #scrolledAt = 0;
  #forecast = new Forecast();

  /** @param {import("../shared/view.js").View} host */
  constructor(host) {
    this.#host = host;
    this.#work = new Work(host);
    host.addEventListener("scroll", () => (this.#scrolledAt = performance.now()), true);
  }

  /** @param {Shelf} shelf @returns {"automatic" | "on request" | "never"} */
  #policy({ filter: { n, queens } }) {
    const emptyRows = n - new Set(queens.map(([row]) => row)).size;
    if (n <= MAX.indexed || emptyRows <= QUICK_ROWS) return "automatic";
    return emptyRows <= MAX.counted ? "on request" : "never";
  }

  /** @param {Shelf} shelf */
  follow(shelf) {
    const wanted = shelf.total === undefined && (this.#policy(shelf) === "automatic" || this.#requested === shelf);
    this.#work.ask(shelf, wanted && ((signal) => this.#count(shelf, signal)));
  }

  /** @param {Shelf} shelf @param {AbortSignal} signal */
  async #count(shelf, signal) {
    const host = this.#host;
    this.#forecast = new Forecast();
    const onProgress = (/** @type {number} */ done) => {
      this.#done = done;
      this.#forecast.update(done);
      host.requestUpdate();
    };
    const gate = async () => {
      // With every core counting, the page itself would wait for one. So workers rest while it scrolls.
      if (performance.now() - this.#scrolledAt < REST_MS) await new Promise((resume) => setTimeout(resume, REST_MS));
      if (host.ui.live) return;
      await host.ui.gate();
      this.#forecast.resume();
    };
    shelf.total = await countInWorkers(shelf.filter, { signal, onProgress, gate });
  }

  /** @param {Shelf | undefined} shelf */
  #request(shelf) {
    this.#requested = shelf;
    this.#work.reset();
    this.#host.ui.act({});
  }

  /** @param {Shelf} shelf */
  render(shelf) {
    const { t, ready } = this.#host.ui;
    // A count that has failed waits to be asked for again.
    const [{ total, filter }, policy] = [shelf, this.#work.status === "stopped" ? "on request" : this.#policy(shelf)];
    const running = this.#work.status === "running" && total === undefined;
    const onRequest = policy === "on request" && total === undefined;
    const { secondsLeft } = this.#forecast;
    const status = () => {
      if (total === 0) return filter.queens.length > 0 ? t.noCompletion : t.noSolution(filter.n);
      if (total !== undefined)
        return t.total(html`<b>${t.number(total)}</b>`, total, filter.unique, filter.queens.length);
      if (policy === "never") return t.tooManyToCount(MAX.counted);
      return ready ? (running || policy === "automatic" ? t.counting : t.notCounted) : t.loading;
    };
    const action = running
      ? button(t.cancel, () => this.#request(undefined))
      : button(t.count, () => this.#request(shelf), { primary: true });
    return html`<div class="summary">
      <p part="status" role="status" class=${policy === "never" && total === undefined ? "long" : ""}>${status()}</p>
      ${running && filter.n >= MAX.indexed ? progress(t.counting, this.#done) : nothing}
      ${running && onRequest ? html`<span class="note time-left">${secondsLeft === undefined ? "" : t.timeLeft(secondsLeft)}</span>` : nothing}
      ${onRequest ? action : nothing}
    </div>`;
  }
}
