/** Tells the time that a count still needs, from its pace so far. */
export class Forecast {
  /** When and how far the work was, the last time that the clock was set. @type {[number, number] | undefined} */
  #start;
  /** @type {number | undefined} */
  secondsLeft;

  /** @param {number} done a share from 0 to 1 */
  update(done, now = performance.now()) {
    // The first batches build the tables and warm the workers up, so they say little about the rest.
    if (done < 0.005) return;
    this.#start ??= [now, done];
    const [elapsed, gained] = [now - this.#start[0], done - this.#start[1]];
    if (gained >= 0.03 || elapsed > 1000) this.secondsLeft = ((elapsed / gained) * (1 - done)) / 1000;
  }

  /** Call this after a pause, which is no part of the pace. */
  resume() {
    this.#start = undefined;
  }
}
