/** `nqueens/solver`: solving, counting and drawing, which need only `nqueens.wasm`. All that it exports is public. */

import { loadSolver } from "./bindings/solver.js";
import { start } from "./init.js";

export { NQueensError } from "./error.js";
export * from "./picture.js";
export * from "./puzzle.js";
export * from "./search.js";

/** Makes the library ready. Calling it again is harmless, and after a failure it tries again. */
export const init = () => start([loadSolver]);
export default init;

/**
 * @typedef {import("./types.js").Board} Board
 * @typedef {import("./types.js").BoardInput} BoardInput
 * @typedef {import("./types.js").Square} Square
 * @typedef {import("./types.js").Squares} Squares
 * @typedef {import("./types.js").FilterOptions} FilterOptions
 * @typedef {import("./types.js").WorkOptions} WorkOptions
 */
