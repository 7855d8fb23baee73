/** The shares of a count after which it is worth timing, and after which it runs at its true pace. */
const [TABLES_BUILT, WARMED_UP] = [0.005, 0.02];

/** Tells the time that a count still needs, from its pace so far. */
export class Forecast {
  /** When and how far the work was, the last time that the clock was set. @type {[number, number] | undefined} */
  #start;
  /** @type {number | undefined} */
  secondsLeft;

  /** @param {number} done a share from 0 to 1 */
  update(done, now = performance.now()) {
    if (done < TABLES_BUILT) return;
    if (!this.#start || (this.#start[1] < WARMED_UP && done >= WARMED_UP)) this.#start = [now, done];
    const [elapsed, gained] = [now - this.#start[0], done - this.#start[1]];
    if (gained >= 0.03 || elapsed > 1000) this.secondsLeft = ((elapsed / gained) * (1 - done)) / 1000;
  }

  /** Call this after a pause, which is no part of the pace. */
  resume() {
    this.#start = undefined;
  }
}
