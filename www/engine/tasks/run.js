import { NQueensError, refusal } from "../error.js";

/** @typedef {(typeof import("./index.js").TASK_GROUPS)[import("../modules.js").ModuleName]} TaskGroup */

/**
 * Runs any task as a generator. Whatever goes wrong is thrown as an `NQueensError`, a panic as `worker-failed`.
 * @param {TaskGroup} group the tasks of its wasm module
 * @param {import("./index.js").Task} task @param {WebAssembly.Module} [module] the task's wasm, which a thread needs only once
 * @returns {Generator<unknown, unknown>}
 */
export function* inSlices({ initSync, refuseWith, tasks }, task, module) {
  try {
    if (module) {
      initSync({ module });
      refuseWith(refusal);
    }
    const result = Reflect.get(tasks, task.name)(task.input);
    return typeof result?.next === "function" ? yield* result : result;
  } catch (error) {
    if (error instanceof NQueensError) throw error;
    throw new NQueensError(`${task.name} failed: ${error}`, { code: "worker-failed", text: `${error}` });
  }
}
