import { Forecast } from "../../engine/forecast.js";
import { countInWorkers } from "../../engine/jobs.js";

/** @typedef {{ onProgress: () => void, rest: () => Promise<unknown> }} Watcher `rest` is awaited before each batch of work. */

/** A count in the workers. It pauses while no view is watching, and goes on from there when one does. */
export class Count {
  #stop = new AbortController();
  /** @type {(Watcher & { finish: (total: Promise<number>) => void }) | undefined} */
  #watcher;
  /** The workers that wait for a watcher. @type {(() => void)[]} */
  #paused = [];
  /** Set once it has ended, well or badly. No view waits on it before that, or a paused count would keep old views alive. @type {Promise<number> | undefined} */
  #outcome;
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
    const total = countInWorkers(filter, {
      signal: this.#stop.signal,
      onProgress,
      beforeBatch: () => this.#waitForWatcher(),
    });
    const end = () => {
      this.#outcome = total;
      this.#watcher?.finish(total);
    };
    total.then(end, end);
  }

  /** Lets the count run until the signal aborts. @param {Watcher} watcher @param {AbortSignal} signal @returns {Promise<number>} the total */
  watch(watcher, signal) {
    if (this.#outcome) return this.#outcome;
    return new Promise((finish, reject) => {
      const present = { ...watcher, finish };
      this.#watcher = present;
      signal.addEventListener("abort", () => {
        if (this.#watcher === present) this.#watcher = undefined;
        reject(signal.reason);
      });
      this.forecast.resume();
      this.#resume();
    });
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
