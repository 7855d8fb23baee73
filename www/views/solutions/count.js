import { Forecast } from "../../engine/forecast.js";
import { countInWorkers } from "../../engine/jobs.js";

/** @typedef {{ onProgress: () => void, rest: () => Promise<unknown> }} Watcher `rest` is awaited before each batch of work. */

/** A count in the workers. It pauses while no view is watching, and goes on from there when one does. */
export class Count {
  #stop = new AbortController();
  /** @type {Watcher | undefined} */
  #watcher;
  /** The workers that wait for a watcher. @type {(() => void)[]} */
  #paused = [];
  #total;
  /** From 0 to 1. */
  done = 0;
  forecast = new Forecast();

  /** @param {import("../../engine/types.js").Filter} filter */
  constructor(filter) {
    const onProgress = (/** @type {number} */ done) => {
      this.done = done;
      this.forecast.update(done);
      this.#watcher?.onProgress();
    };
    this.#total = countInWorkers(filter, { signal: this.#stop.signal, onProgress, gate: () => this.#waitForWatcher() });
    // A failure is told to whoever watches next.
    this.#total.catch(() => {});
  }

  /** Lets the count run until the signal aborts. @param {Watcher} watcher @param {AbortSignal} signal @returns {Promise<number>} the total */
  watch(watcher, signal) {
    this.#watcher = watcher;
    signal.addEventListener("abort", () => {
      if (this.#watcher === watcher) this.#watcher = undefined;
    });
    this.forecast.resume();
    this.#resume();
    return this.#total;
  }

  cancel() {
    this.#stop.abort();
    this.#resume();
  }

  #resume() {
    for (const resume of this.#paused.splice(0)) resume();
  }

  async #waitForWatcher() {
    if (!this.#watcher) await new Promise((resume) => this.#paused.push(() => resume(undefined)));
    await this.#watcher?.rest();
  }
}
