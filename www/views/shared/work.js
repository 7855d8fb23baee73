/** @import { View } from "./view.js" */

/**
 * One piece of background work for a view. Asking a new question ends the work on the old one and
 * forgets its answer, so a late reply can never show under the wrong question.
 * @template T
 */
export class Work {
  #host;
  /** @type {unknown} */
  #question;
  #stop = new AbortController();
  /** @type {T | undefined} */
  value;
  /** @type {"idle" | "running" | "done" | "stopped"} */
  status = "idle";

  /** @param {View} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  /**
   * @param {unknown} question compared by identity; a string will do
   * @param {false | undefined | ((signal: AbortSignal) => Promise<T>)} answer falsy while work cannot start
   */
  ask(question, answer) {
    if (question !== this.#question) this.reset();
    this.#question = question;
    if (!answer || this.status !== "idle" || !this.#host.ui.live || !this.#host.isConnected) return;
    const { signal } = this.#stop;
    this.status = "running";
    answer(signal).then(
      (value) => this.#settle(signal, "done", value),
      (error) => this.#settle(signal, "stopped", undefined) && this.#host.ui.report(error),
    );
  }

  /** @param {AbortSignal} signal @param {"done" | "stopped"} status @param {T | undefined} value */
  #settle(signal, status, value) {
    if (signal.aborted) return false;
    [this.status, this.value] = [status, value];
    this.#host.requestUpdate();
    return true;
  }

  /** Ends the work, and lets the same question start again. */
  reset() {
    this.#stop.abort();
    this.#stop = new AbortController();
    [this.status, this.value] = ["idle", undefined];
    this.#host.requestUpdate();
  }

  /** Ends the work, and leaves the question unanswered. */
  cancel() {
    this.reset();
    this.status = "stopped";
  }

  hostDisconnected() {
    if (this.status === "running") this.reset();
  }
}
