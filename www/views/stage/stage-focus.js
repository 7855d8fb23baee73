/** @import { Component } from "../shared/view.js" */

/**
 * Moves the focus to the stage after a control is clicked. Otherwise Space would press that control again, instead of
 * running or pausing. A control that was reached by Tab keeps the focus.
 */
export class StageFocusController {
  #host;
  /** @type {AbortController | undefined} */
  #listening;
  #byPointer = false;

  /** @param {Component} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  get #root() {
    return /** @type {ShadowRoot} */ (this.#host.getRootNode());
  }

  hostConnected() {
    this.#listening = new AbortController();
    const options = { capture: true, signal: this.#listening.signal };
    this.#root.addEventListener("pointerdown", () => (this.#byPointer = true), options);
    this.#root.addEventListener("keydown", () => (this.#byPointer = false), options);
    this.#root.addEventListener("click", () => this.#takeFocusFrom("button"), { signal: options.signal });
    this.#root.addEventListener("change", () => this.#takeFocusFrom("select, [type=range]"), {
      signal: options.signal,
    });
    // The click on the Steps tab happened before these listeners existed.
    this.#byPointer = this.#root.activeElement?.matches(":focus-visible") === false;
    this.#host.updateComplete.then(() => this.#takeFocusFrom("button"));
  }

  hostDisconnected() {
    this.#listening?.abort();
  }

  /** @param {string} kind */
  #takeFocusFrom(kind) {
    const control = this.#root.activeElement;
    if (!this.#byPointer || !control?.matches(kind) || control.closest("dialog, n-queens-menu")) return;
    /** @type {HTMLElement | null} */ (this.#host.querySelector(".stage"))?.focus({ preventScroll: true });
  }
}
