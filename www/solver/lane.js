/** A lane runs one task at a time: in a worker or, where none starts, in slices on the main thread. */

import { workerStarters } from "#assets";
import { solverModule } from "./engine.js";
import { NQueensError } from "./error.js";
import { forget, slices } from "./tasks.js";

/**
 * The part of `Worker` that is used, so that Node's threads can stand in.
 * @typedef {object} Thread
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onerror
 * @property {(data: unknown) => void} postMessage
 * @property {() => unknown} terminate
 * @property {(busy: boolean) => void} [keepAlive] Whether the thread keeps a Node process running.
 */

const START_TIMEOUT_MS = 15_000;
const MAIN_THREAD_SLICE_MS = 8;

/** The first way to start a worker that has not failed. */
let firstStarter = 0;
/** Once a way has worked, a later failure is an accident and no reason to give it up. */
let proven = false;

export const hasWorkers = () => firstStarter < workerStarters.length;

export class Lane {
  /** @type {Thread | undefined} */
  #thread;
  /** @type {((reason: Error) => void) | undefined} */
  #interrupt;
  #lost = false;
  ended = false;
  /** How long the last task took, by its worker's clock. @type {number | undefined} */
  ms;
  /** The jobs whose tables this lane holds. @type {Set<number>} */
  jobs = new Set();

  /**
   * Rejects with an `NQueensError` for a refusal, and with anything else when the lane is lost.
   * @param {import("./tasks.js").TaskName} name @param {unknown} input
   * @param {number} [timeout] how long a silence means that the worker is dead
   */
  async run(name, input, timeout) {
    if (this.#lost) throw new Error("the worker ended while idle");
    if (!this.#thread) await this.#start();
    return this.#thread ? this.#ask({ name, input }, timeout) : this.#runHere(name, input);
  }

  /** @param {number} job */
  forget(job) {
    if (!this.jobs.delete(job)) return;
    if (this.#thread) this.#thread.postMessage({ forget: job });
    else forget(job);
  }

  end() {
    this.ended = true;
    for (const job of this.jobs) this.forget(job);
    this.#thread?.terminate();
    this.#interrupt?.(new Error("ended"));
  }

  async #start() {
    for (let way = firstStarter; way < workerStarters.length; way++) {
      try {
        this.#thread = await workerStarters[way]?.();
        if (this.ended) throw new Error("ended");
        await this.#ask({ module: solverModule() }, START_TIMEOUT_MS);
        proven = true;
        return;
      } catch (error) {
        this.#thread?.terminate();
        this.#thread = undefined;
        this.#lost = false;
        if (this.ended) throw error;
        if (!proven) firstStarter = Math.max(firstStarter, way + 1);
      }
    }
  }

  /** @param {object} message @param {number} [timeout] */
  #ask(message, timeout) {
    const thread = /** @type {Thread} */ (this.#thread);
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    thread.keepAlive?.(true);
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      if (timeout) timer = setTimeout(reject, timeout, new Error("the worker stopped answering"));
      thread.onerror = (event) => {
        // Unhandled, the error would reach the host page as its own.
        event.preventDefault?.();
        this.#lost ||= thread === this.#thread;
        reject(new Error(event.message ?? "the worker ended"));
      };
      thread.onmessage = ({ data }) => {
        this.ms = data.ms;
        if ("result" in data) resolve(data.result);
        else reject(data.refusal ? new NQueensError(data.refusal, data.details) : new Error(data.crash));
      };
      thread.postMessage(message);
    }).finally(() => {
      clearTimeout(timer);
      thread.keepAlive?.(false);
    });
  }

  /** @param {import("./tasks.js").TaskName} name @param {unknown} input */
  async #runHere(name, input) {
    const work = slices(name, input);
    for (;;) {
      await new Promise((resume) => setTimeout(resume));
      if (this.ended) return work.return(undefined).value;
      for (const until = performance.now() + MAIN_THREAD_SLICE_MS; performance.now() < until; ) {
        const { done, value } = work.next();
        if (done) return value;
      }
    }
  }
}
