/** Hands tasks to a few threads, which start when first needed and end when idle. */

import { NQueensError } from "../error.js";

/** @import { Task } from "../tasks/index.js" */
/** @import { Answer } from "./thread.js" */

/** @typedef {Pick<import("./thread.js").Thread, "run" | "forget" | "end">} Thread */
/** @typedef {{ id: number, workers: number }} Job Tasks that share lookup tables, and so use at most `workers` threads. */

/**
 * @typedef {object} Slot A thread of the pool.
 * @property {Thread} thread
 * @property {Set<number>} jobs The jobs whose tables it holds.
 * @property {ReturnType<typeof setTimeout>} [idleTimer] Set while it has no task, and ends it.
 */

/**
 * @typedef {object} PendingTask
 * @property {Task} task
 * @property {Job} [job]
 * @property {Slot} [slot] Where it is running.
 * @property {boolean} [isRetry] A thread has already died while running it.
 * @property {(answer: Answer) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

const IDLE_MS = 3000;
/** A job's tasks take a fraction of a second, so after this long the worker is taken for dead. */
const JOB_TIMEOUT_MS = 20_000;

export class Pool {
  #startThread;
  #capacityFor;
  /** @type {Set<PendingTask>} */
  #waiting = new Set();
  /** @type {Set<Slot>} */
  #slots = new Set();

  /** @param {() => Thread} startThread @param {(job?: Job) => number} capacityFor no thread starts for a task past this many */
  constructor(startThread, capacityFor) {
    this.#startThread = startThread;
    this.#capacityFor = capacityFor;
  }

  /**
   * An abort ends the task at once. If its thread dies, another runs it once more. A task that throws or panics is
   * never repeated, as it would only do so again.
   * @param {Task} task @param {AbortSignal} signal @param {Job} [job] @returns {Promise<Answer>}
   */
  run(task, signal, job) {
    let abort = () => {};
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      /** @type {PendingTask} */
      const pending = { task, job, resolve, reject };
      abort = () => {
        this.#waiting.delete(pending);
        if (pending.slot) this.#endThread(pending.slot);
        reject(signal.reason);
      };
      signal.addEventListener("abort", abort);
      this.#waiting.add(pending);
      this.#dispatch();
    }).finally(() => signal.removeEventListener("abort", abort));
  }

  /** Frees a finished job's tables. @param {Job} job */
  release({ id }) {
    for (const { thread, jobs } of this.#slots) {
      if (jobs.delete(id)) thread.forget(id);
    }
  }

  #dispatch() {
    for (const pending of this.#waiting) {
      const slot = this.#freeSlotFor(pending.job);
      if (slot) this.#runIn(slot, pending);
    }
  }

  /** @param {Job} [job] @returns {Slot | undefined} */
  #freeSlotFor(job) {
    const slots = [...this.#slots];
    if (job) {
      const withTables = slots.filter(({ jobs }) => jobs.has(job.id));
      const idleWithTables = withTables.find(({ idleTimer }) => idleTimer);
      if (idleWithTables || withTables.length >= job.workers) return idleWithTables;
    }
    const idle = slots.find(({ idleTimer }) => idleTimer);
    if (idle || slots.length >= this.#capacityFor(job)) return idle;
    return { thread: this.#startThread(), jobs: new Set() };
  }

  /** @param {Slot} slot @param {PendingTask} pending */
  async #runIn(slot, pending) {
    this.#waiting.delete(pending);
    this.#slots.add(slot);
    clearTimeout(slot.idleTimer);
    slot.idleTimer = undefined;
    if (pending.job) slot.jobs.add(pending.job.id);
    pending.slot = slot;
    try {
      pending.resolve(await slot.thread.run(pending.task, pending.job && JOB_TIMEOUT_MS));
    } catch (error) {
      // An abort has already ended the thread and rejected the task.
      if (this.#slots.has(slot)) this.#handleFailure(slot, pending, /** @type {Partial<NQueensError>} */ (error));
    }
    pending.slot = undefined;
    if (this.#slots.has(slot)) {
      slot.idleTimer = setTimeout(() => this.#endThread(slot), IDLE_MS);
      slot.idleTimer.unref?.();
    }
    this.#dispatch();
  }

  /** @param {Slot} slot @param {PendingTask} pending @param {Partial<NQueensError>} error */
  #handleFailure(slot, pending, error) {
    const threadDied = !error.details;
    // A panic may have left the wasm's memory in any state.
    if (threadDied || error.code === "worker-failed") this.#endThread(slot);
    if (!threadDied) {
      pending.reject(error);
    } else if (pending.isRetry) {
      pending.reject(new NQueensError(`workers kept dying: ${error}`, { code: "worker-failed", text: `${error}` }));
    } else {
      pending.isRetry = true;
      this.#waiting.add(pending);
    }
  }

  /** @param {Slot} slot */
  #endThread(slot) {
    clearTimeout(slot.idleTimer);
    this.#slots.delete(slot);
    for (const id of slot.jobs) slot.thread.forget(id);
    slot.thread.end();
  }
}
