/** Asks the solver about the position in Play, and scores it. */

import { perform } from "../../engine/perform.js";
import { hadHelp } from "../../state/work.js";
import { ViewTask } from "../shared/view-task.js";

/** @import { Advice } from "../../engine/tasks/solver.js" */

/** A board completed with help scores this much. */
export const ASSISTED_SCORE = 0.5;

export class Adviser {
  #host;
  #advice;
  #ways;
  /** Help that was asked for before the search had answered. @type {{ position: string, use: (advice: Advice) => void } | undefined} */
  #waiting;

  /** @param {import("../shared/view.js").View} host */
  constructor(host) {
    this.#host = host;
    this.#advice = new ViewTask(host, { args: () => [this.position], task: (_, signal) => this.#advise(signal) });
    this.#ways = new ViewTask(host, {
      args: () => this.advice?.kind === "open" && this.tellsProspects && [this.advice],
      task: (_, signal) => perform("solver", "countQuickly", { n: host.ui.state.n, queens: this.#queens }, signal),
    });
    new ViewTask(host, {
      args: () => this.advice && [this.advice, hadHelp(host.ui.state)],
      task: async ([advice, assisted]) => this.#score(advice, assisted),
    });
  }

  /** Names the position on view. */
  get position() {
    const { n, queens, placed } = this.#host.ui.state;
    return JSON.stringify([n, queens, placed]);
  }

  get #queens() {
    const { queens, placed } = this.#host.ui.state;
    return [...queens, ...placed];
  }

  get advice() {
    return this.#advice.result;
  }

  /** In how many ways the position can be completed, where that is quick to count. */
  get ways() {
    return this.#ways.result;
  }

  get isSearching() {
    return this.#advice.isRunning;
  }

  get isStopped() {
    return this.#advice.isStopped;
  }

  /** Whether the view says if the position can be completed. In an exercise that would be a free hint. */
  get tellsProspects() {
    const { hints, exercise } = this.#host.ui.state;
    return hints === "on" && !exercise;
  }

  get isBusy() {
    return this.isSearching || this.#ways.isRunning;
  }

  /** @param {AbortSignal} signal */
  async #advise(signal) {
    const { n, queens: locked, placed } = this.#host.ui.state;
    const advice = await perform("solver", "advise", { n, locked, placed }, signal);
    if (this.#waiting?.position === this.position) this.#waiting.use(advice);
    this.#waiting = undefined;
    return advice;
  }

  /** @param {Advice} advice @param {boolean} assisted */
  #score({ kind }, assisted) {
    const { attempt } = this.#host.ui;
    if (kind !== "solved") return attempt(0);
    attempt(assisted ? ASSISTED_SCORE : 1, { queens: this.#queens, assisted });
  }

  /** Uses the advice now or when it comes, unless the position changes first. @param {(advice: Advice) => void} use */
  whenKnown(use) {
    if (this.advice) return use(this.advice);
    this.#waiting = { position: this.position, use };
    if (this.isStopped) this.#advice.run();
  }

  cancel() {
    this.#advice.abort();
  }
}
