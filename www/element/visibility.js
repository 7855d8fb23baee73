/** Tracks whether an element is in view. An element loads and draws nothing until it is woken, at once if it is in view. */

/** The elements in view get a head start over the others. */
const HEAD_START_MS = 400;
/** An element that takes longer than this to draw no longer holds up the next. */
const PATIENCE_MS = 1000;

/**
 * Printing cannot wait for a download or a worker. So the elements that are out of view are woken
 * too, one after another.
 * @type {Set<VisibilityController>}
 */
const asleep = new Set();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {VisibilityController | undefined} */
let waking;

/** @param {number} ms */
function wakeNextIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = undefined;
    [waking] = asleep;
    if (!waking) return;
    waking.wake();
    wakeNextIn(PATIENCE_MS);
  }, ms);
}

export class VisibilityController {
  #host;
  /** @type {(() => void)[]} */
  #waiting = [];
  #observer = new IntersectionObserver((entries) => this.#see(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin: "200px",
  });
  visible = false;
  /** Whether the element may load and draw. */
  awake = false;

  /** @param {import("lit").LitElement} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  /** Resolves once the element is in view. @returns {Promise<void>} */
  whenVisible = () => (this.visible ? Promise.resolve() : new Promise((resume) => this.#waiting.push(resume)));

  wake() {
    asleep.delete(this);
    this.awake = true;
    this.#host.requestUpdate();
  }

  drawn() {
    if (waking === this) wakeNextIn(0);
  }

  /** @param {boolean} visible */
  #see(visible) {
    if (visible === this.visible) return;
    this.visible = visible;
    if (visible) this.#resume();
    this.wake();
  }

  #resume() {
    for (const resume of this.#waiting.splice(0)) resume();
  }

  hostConnected() {
    this.#observer.observe(this.#host);
    if (this.awake) return;
    asleep.add(this);
    if (timer === undefined) wakeNextIn(HEAD_START_MS);
  }

  hostDisconnected() {
    this.#observer.disconnect();
    asleep.delete(this);
    this.visible = false;
    // Work that waits for `whenVisible` has been aborted, and must go on to notice that.
    this.#resume();
  }
}
