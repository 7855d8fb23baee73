import { pressKey } from "../shared/controls.js";

/** @import { Stage } from "./stage.js" */

const CLICKER_KEYS = ["PageDown", "PageUp"];

/** Whether a click in its middle would reach it: a deck keeps its other slides in the page, unseen. @param {Element} stage */
function isOnTop(stage) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  const root = /** @type {ShadowRoot} */ (stage.getRootNode());
  return width > 0 && stage.contains(root.elementFromPoint(left + width / 2, top + height / 2));
}

/**
 * A clicker cannot give the stage the focus, so a stage that fills its box (`fit`) hears Page Down and Page Up from
 * anywhere in the page. Past either end it leaves them to the page, which turns the slide.
 */
export class PresenterKeysController {
  #host;

  /** @param {Stage} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected() {
    addEventListener("keydown", this.#onKeyDown, { capture: true });
  }

  hostDisconnected() {
    removeEventListener("keydown", this.#onKeyDown, { capture: true });
  }

  #onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const host = this.#host;
    if (!CLICKER_KEYS.includes(event.key) || event.shiftKey || !host.ui.state.fit || !isOnTop(host)) return;
    if (/** @type {Element} */ (event.composedPath()[0]).matches?.("textarea, [contenteditable]")) return;
    const keys = host.keys();
    // Keys do not leave a frame, so the page around it gets the focus, and with it the next press.
    if (!keys[event.key] && window.top !== window) window.parent.focus();
    pressKey(event, keys);
  };
}
