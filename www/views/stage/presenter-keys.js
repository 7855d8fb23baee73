import { pressKey } from "../shared/controls.js";

/** @import { Stage } from "./stage.js" */

const REMOTE_KEYS = ["PageDown", "PageUp"];

/** Whether the stage is on the current slide. A deck keeps its other slides in the page, so this tests a point. @param {Element} stage */
function isOnTop(stage) {
  const { left, top, width, height } = stage.getBoundingClientRect();
  const root = /** @type {ShadowRoot} */ (stage.getRootNode());
  return width > 0 && stage.contains(root.elementFromPoint(left + width / 2, top + height / 2));
}

/**
 * Lets a presenter's remote step through the search. A remote sends Page Down and Page Up and cannot focus the stage,
 * so with `fit` we listen on the window. Past the first or last step the key goes to the page, which turns the slide.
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
    if (!REMOTE_KEYS.includes(event.key) || event.shiftKey || !host.ui.state.fit || !isOnTop(host)) return;
    if (/** @type {Element} */ (event.composedPath()[0]).matches?.("textarea, [contenteditable]")) return;
    const keys = host.keys();
    // Key events never leave an iframe. Focus the parent, so that the next press reaches it.
    if (!keys[event.key] && window.top !== window) window.parent.focus();
    pressKey(event, keys);
  };
}
