/** `nqueens`: the solver, with the lessons and the reader. `docs/library.md` is its manual. All that it exports is public. */

import { loadExtras } from "./bindings/extras.js";
import { loadLesson } from "./bindings/lesson.js";
import { loadSolver } from "./bindings/solver.js";
import { start } from "./init.js";

export * from "./lesson.js";
export * from "./reader.js";
export * from "./solver.js";

/** Makes the library ready. Calling it again is harmless, and after a failure it tries again. */
export const init = () => start([loadSolver, loadExtras, loadLesson]);
export default init;

/**
 * @typedef {import("./types.js").Step} Step
 */
