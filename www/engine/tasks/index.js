/**
 * The work that leaves the main thread, by the wasm module that it needs. A task that may take long
 * is a generator, so that where no worker can start it can still run in slices.
 */

import { refusal } from "../error.js";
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

/** Makes a module ready on this thread. Doing so again is harmless. @param {ModuleName} name @param {WebAssembly.Module} module */
export function install(name, module) {
  GROUPS[name].initSync({ module });
  GROUPS[name].refuseWith(refusal);
}

/** Any task, as slices of work. @param {Task} task @returns {Generator<unknown, unknown>} */
export function* slices({ module, name, input }) {
  const result = Reflect.get(GROUPS[module].tasks, name)(input);
  return typeof result?.next === "function" ? yield* result : result;
}

export { forget } from "./solver.js";
