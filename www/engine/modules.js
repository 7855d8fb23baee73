/** Each wasm module's file in `dist/`. A module is built from `src/wasm/<name>`, into `pkg/<name>`. */
export const MODULES = /** @type {const} */ ({
  solver: "nqueens.wasm",
  extras: "extras.wasm",
  lesson: "lesson.wasm",
});

/** @typedef {keyof typeof MODULES} ModuleName */
