import { clamp } from "../../state/clamp.js";

/** Steps a second. */
export const SPEEDS = [1, 2, 5, 15, 60, 500, 10_000];
/** A hidden tab gets no animation frames. This cap stops the playback from jumping ahead when it returns. */
const LONGEST_FRAME_MS = 100;
/** The share of the first wait that is skipped, so that Run responds quickly. */
const HEAD_START = 0.7;

/** Plays the steps at the chosen speed. It waits while the element is out of view. */
export class Player {
  #host;
  #advance;
  #frame = 0;
  playing = false;

  /** @param {import("../shared/view.js").Component} host @param {(steps: number) => void} advance */
  constructor(host, advance) {
    this.#host = host;
    this.#advance = advance;
    host.addController(this);
  }

  /** An index into `SPEEDS`. */
  get speed() {
    return this.#host.ui.state.memory.speed;
  }

  /** @param {boolean} playing */
  play(playing) {
    this.playing = playing;
    this.#host.requestUpdate();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#host.ui.remember({ speed: clamp(0, speed, SPEEDS.length - 1) });
  }

  hostUpdated() {
    const running = this.playing && this.#host.ui.visible && this.#host.isConnected;
    if (!running) this.#stop();
    else if (!this.#frame) this.#start();
  }

  hostDisconnected() {
    this.#stop();
  }

  #start() {
    let last = performance.now();
    let stepsDue = HEAD_START;
    const tick = (/** @type {number} */ now) => {
      this.#frame = requestAnimationFrame(tick);
      stepsDue += (clamp(0, now - last, LONGEST_FRAME_MS) / 1000) * (SPEEDS[this.speed] ?? 1);
      last = now;
      if (stepsDue >= 1) this.#advance(Math.floor(stepsDue));
      stepsDue %= 1;
    };
    this.#frame = requestAnimationFrame(tick);
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }
}
