/**
 * The work that leaves the main thread, by the wasm module that it needs. A task that may take long
 * is a generator, so that where no worker can start it can still run in slices.
 */

import { NQueensError, refusal } from "../error.js";
import * as extras from "./extras.js";
import * as lesson from "./lesson.js";
import * as solver from "./solver.js";

const GROUPS = { solver, extras, lesson };

/** @typedef {import("../modules.js").ModuleName} ModuleName */
/** @typedef {{ [M in ModuleName]: (typeof GROUPS)[M]["tasks"] }} Tasks */
/** @template F @typedef {F extends (input: infer I) => unknown ? I : never} Input */
/** @template T @typedef {T extends Generator<any, infer R> ? R : T} Finished */
/** @template F @typedef {F extends (input: any) => infer R ? Finished<R> : never} Output */

/**
 * @typedef {object} Task
 * @property {ModuleName} module
 * @property {string} name
 * @property {unknown} input
 */

/**
 * Runs any task as a generator. Whatever goes wrong is thrown as an `NQueensError`, a panic as `worker-failed`.
 * @param {Task} task @param {WebAssembly.Module} [module] the task's wasm, which a thread needs only once
 * @returns {Generator<unknown, unknown>}
 */
export function* inSlices(task, module) {
  const { initSync, refuseWith, tasks } = GROUPS[task.module];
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

export { forget } from "./solver.js";
