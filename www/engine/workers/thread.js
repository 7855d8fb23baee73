/** A thread runs one task at a time: in a worker or, if it is tiny or none can start, in slices on the main thread. */

import { startWorker } from "#files";
import { NQueensError } from "../error.js";
import { inSlices } from "../tasks/run.js";
import * as solverTasks from "../tasks/solver.js";
import { compiled } from "../wasm.js";

/** @import { Task } from "../tasks/index.js" */
/** @typedef {{ result: unknown, ms: number }} Answer A task's result, and the time spent on it alone. */

const START_TIMEOUT_MS = 15_000;
const MAIN_THREAD_SLICE_MS = 8;
/** Up to this n, a solver's task takes less time than starting a worker, so the first board downloads none. */
const MAX_TINY_N = 8;

/** @param {Task} task */
const isTiny = ({ module, input }) => module === "solver" && /** @type {{ n: number }} */ (input).n <= MAX_TINY_N;

/** Whether this page can start workers. It stays true once one has started. @type {boolean | undefined} */
let canStartWorkers;

export const hasWorkers = () => canStartWorkers !== false;

export class Thread {
  /** @type {import("./connection.js").Connection | undefined} */
  #worker;
  /** The wasm modules that the worker has been sent. @type {Set<string>} */
  #sentModules = new Set();
  #ending = new AbortController();

  /**
   * Rejects with an `NQueensError` where the task fails, and with any other error where the thread is lost.
   * @param {Task} task @param {number} [timeout] how long a silence means that the worker is dead
   * @returns {Promise<Answer>}
   */
  async run(task, timeout) {
    const module = await compiled(task.module);
    if (isTiny(task)) return this.#runOnMainThread(task, module);
    if (!this.#worker && hasWorkers()) await this.#startWorker();
    this.#ending.signal.throwIfAborted();
    if (!this.#worker) return this.#runOnMainThread(task, module);
    const call = this.#worker.functions.run(task, this.#sentModules.has(task.module) ? undefined : module);
    this.#sentModules.add(task.module);
    const answer = await this.#worker.answerTo(call, timeout);
    if ("error" in answer) throw new NQueensError(answer.error.message, answer.error.details);
    return answer;
  }

  /** Frees a job's tables. A dead worker has none left. @param {number} job */
  forget(job) {
    this.#worker?.functions.forget(job).catch(() => {});
    solverTasks.forget(job);
  }

  end() {
    this.#ending.abort();
    this.#worker?.close("the thread was ended");
  }

  /** Leaves `#worker` undefined where the host forbids workers, or a cache has `worker.js` from another build. */
  async #startWorker() {
    try {
      const { Connection } = await import("./connection.js");
      this.#worker = new Connection(await startWorker());
      this.#ending.signal.throwIfAborted();
      const version = await this.#worker.answerTo(this.#worker.functions.version(), START_TIMEOUT_MS);
      if (version !== BUILD.version) throw new Error("the worker is from another build");
      canStartWorkers = true;
    } catch {
      this.#worker?.close("the worker did not start");
      this.#worker = undefined;
      if (!this.#ending.signal.aborted) canStartWorkers ??= false;
    }
  }

  /** @param {Task} task @param {WebAssembly.Module} module @returns {Promise<Answer>} */
  async #runOnMainThread(task, module) {
    const group = task.module === "solver" ? solverTasks : (await import("../tasks/index.js")).TASK_GROUPS[task.module];
    const work = inSlices(group, task, module);
    let ms = 0;
    try {
      for (;;) {
        await new Promise((resume) => setTimeout(resume));
        this.#ending.signal.throwIfAborted();
        const began = performance.now();
        let slice = work.next();
        while (!slice.done && performance.now() - began < MAIN_THREAD_SLICE_MS) slice = work.next();
        ms += performance.now() - began;
        if (slice.done) return { result: slice.value, ms };
      }
    } finally {
      work.return(undefined);
    }
  }
}
