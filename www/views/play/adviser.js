/** Asks the solver about the position in Play, and scores it. */

import { perform } from "../../engine/perform.js";
import { hadHelp } from "../../state/work.js";
import { Question } from "../shared/question.js";

/** @import { Advice } from "../../engine/tasks/solver.js" */

/** A board completed with help scores this much. */
const ASSISTED_SCORE = 0.5;

export class Adviser {
  #host;
  /** @type {Question<Advice>} */
  #advice;
  /** @type {Question<number | undefined>} */
  #ways;
  /** @type {Question<void>} */
  #scoring;
  /** Help that was asked for before the search had answered. @type {((advice: Advice) => void) | undefined} */
  #waiting;
  /** Names the position that the answers are about. */
  position = "";

  /** @param {import("../shared/view.js").View} host */
  constructor(host) {
    this.#host = host;
    this.#advice = new Question(host);
    this.#ways = new Question(host);
    this.#scoring = new Question(host);
  }

  get advice() {
    return this.#advice.value;
  }

  /** In how many ways the position can be completed, where that is quick to count. */
  get ways() {
    return this.#ways.value;
  }

  get status() {
    return this.#advice.status;
  }

  /** Whether the view says if the position can be completed. In an exercise that would be a free hint. */
  get tellsProspects() {
    const { hints, exercise } = this.#host.ui.state;
    return hints === "on" && !exercise;
  }

  get isBusy() {
    return this.status === "running" || this.#ways.status === "running";
  }

  follow() {
    const { state } = this.#host.ui;
    const { n, queens: locked, placed } = state;
    const position = JSON.stringify([n, locked, placed]);
    if (position !== this.position) this.#waiting = undefined;
    this.position = position;
    this.#advice.ask(position, async (signal) => {
      const advice = await perform("solver", "advise", { n, locked, placed }, signal);
      this.#waiting?.(advice);
      this.#waiting = undefined;
      return advice;
    });
    const { advice } = this;
    const queens = [...locked, ...placed];
    const isCounted = advice?.kind === "open" && this.tellsProspects;
    this.#ways.ask(position, isCounted && ((signal) => perform("solver", "countQuickly", { n, queens }, signal)));
    const assisted = hadHelp(state);
    this.#scoring.ask(`${position} ${assisted}`, advice && (async () => this.#score(advice, queens, assisted)));
  }

  /** @param {Advice} advice @param {import("../shared/view.js").Square[]} queens @param {boolean} assisted */
  #score({ kind }, queens, assisted) {
    const { attempt } = this.#host.ui;
    if (kind !== "solved") return attempt(0);
    attempt(assisted ? ASSISTED_SCORE : 1, { queens, assisted });
  }

  /** Uses the advice now or when it comes, unless the position changes first. @param {(advice: Advice) => void} use */
  whenKnown(use) {
    if (this.advice) return use(this.advice);
    this.#waiting = use;
    if (this.status === "stopped") this.#advice.reset();
  }

  cancel() {
    this.#advice.cancel();
  }
}
