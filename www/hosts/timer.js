/** Runs an action once, some time after the first of many requests. */
export class Timer {
  #action;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #id;

  /** @param {() => unknown} action */
  constructor(action) {
    this.#action = action;
  }

  get isSet() {
    return this.#id !== undefined;
  }

  /** Does nothing if it is set already. @param {number} ms */
  setOnce(ms) {
    this.#id ??= setTimeout(() => this.flush(), ms);
  }

  /** Runs the action now, if it is set. */
  flush() {
    if (!this.isSet) return;
    this.cancel();
    this.#action();
  }

  cancel() {
    clearTimeout(this.#id);
    this.#id = undefined;
  }
}
