/** Timing starts at this progress, when the workers have built their tables. */
const TABLES_BUILT = 0.005;
/** Timing starts again at this progress, when the count has reached its steady speed. */
const WARMED_UP = 0.02;

/** Estimates the time that a count still needs, from its speed so far. */
export class Forecast {
  /** The time and the progress at which timing started. @type {{ time: number, done: number } | undefined} */
  #start;
  /** @type {number | undefined} */
  secondsLeft;

  /** @param {number} done the progress, from 0 to 1 */
  update(done, time = performance.now()) {
    if (done < TABLES_BUILT) return;
    if (!this.#start || (this.#start.done < WARMED_UP && done >= WARMED_UP)) this.#start = { time, done };
    const elapsed = time - this.#start.time;
    const gained = done - this.#start.done;
    if (gained >= 0.03 || elapsed > 1000) this.secondsLeft = ((elapsed / gained) * (1 - done)) / 1000;
  }

  /** Call this after a pause, so that the pause does not count as slow work. */
  resume() {
    this.#start = undefined;
  }
}
