/** Judges answers one at a time, so that a slow program cannot push another past its time limit. */

import { LANGUAGES } from "../runner/languages.js";
import { problemOf } from "../state/problem.js";
import { judgeAnswer, languageOf } from "./judging.js";
import { nextTask } from "./next-task.js";

/** @import { Language, Progress } from "../runner/types.js" */
/** @import { Problem } from "../state/problem.js" */
/** @import { Answer } from "./rows.js" */

/** @typedef {{ bytes: number } | { problem: Problem }} Hold A large download that waits for the teacher's word, or one that failed. */

export class JudgingQueue {
  #changed;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {Set<Language>} */
  #allowed = new Set();
  /** @type {Answer[]} */
  answers = [];
  /** The languages whose programs are skipped for now. @type {Map<Language, Hold>} */
  holds = new Map();
  /** @type {{ answer: Answer, progress?: Progress } | undefined} */
  current;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /** The next answer that can be judged. */
  get next() {
    return this.answers.find((answer) => {
      const language = languageOf(answer);
      return !answer.outcome && !(language && this.holds.has(language));
    });
  }

  /** How many programs are still to be judged in a language. @param {Language} language */
  waitingFor(language) {
    return this.answers.filter((answer) => !answer.outcome && languageOf(answer) === language).length;
  }

  /** Downloads a language, or tries to again. @param {Language} language */
  allow(language) {
    this.#allowed.add(language);
    this.holds.delete(language);
    this.start();
  }

  retryFailed() {
    for (const answer of this.answers) if (answer.outcome?.kind === "failed") answer.outcome = undefined;
    this.start();
  }

  /** `answers` may be replaced while this runs. */
  async start() {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    for (let answer = this.next; answer; answer = this.next) {
      await this.#judge(answer, signal);
      await nextTask();
      if (signal.aborted) return;
    }
    this.stop();
  }

  stop() {
    this.#running?.abort();
    this.#running = undefined;
    this.current = undefined;
    this.#changed();
  }

  /** @param {Language} language @param {AbortSignal} signal */
  async #bytesToAskAbout(language, signal) {
    if (!LANGUAGES[language].asksBeforeDownload || this.#allowed.has(language)) return 0;
    const { pendingDownload } = await import("../runner/index.js");
    const bytes = await pendingDownload(language, signal);
    if (bytes === 0) this.#allowed.add(language);
    return bytes;
  }

  /** @param {Answer} answer @param {AbortSignal} signal */
  async #judge(answer, signal) {
    const report = (/** @type {Progress | undefined} */ progress) => {
      this.current = { answer, progress };
      this.#changed();
    };
    report(undefined);
    try {
      const language = languageOf(answer);
      const bytes = language ? await this.#bytesToAskAbout(language, signal) : 0;
      if (language && bytes > 0) this.holds.set(language, { bytes });
      else answer.outcome = await judgeAnswer(answer, signal, report);
    } catch (error) {
      if (signal.aborted) return;
      const problem = problemOf(error);
      if (problem.language) this.holds.set(problem.language, { problem });
      else answer.outcome = { kind: "failed", score: 0, problem };
    }
  }
}
