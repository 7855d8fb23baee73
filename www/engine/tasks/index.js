/**
 * The work that leaves the main thread, by the wasm module that it needs. A task that may take long
 * is a generator, so that where no worker can start it can still run in slices.
 */

import * as extras from "./extras.js";
import * as lesson from "./lesson.js";
import * as solver from "./solver.js";

export const TASK_GROUPS = { solver, extras, lesson };

/** @typedef {import("../modules.js").ModuleName} ModuleName */
/** @typedef {{ [M in ModuleName]: (typeof TASK_GROUPS)[M]["tasks"] }} Tasks */
/** @template F @typedef {F extends (input: infer I) => unknown ? I : never} Input */
/** @template T @typedef {T extends Generator<any, infer R> ? R : T} Finished */
/** @template F @typedef {F extends (input: any) => infer R ? Finished<R> : never} Output */

/**
 * @typedef {object} Task
 * @property {ModuleName} module
 * @property {string} name
 * @property {unknown} input
 */
