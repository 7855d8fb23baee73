/** Starts a library. Its functions are synchronous, so their wasm must be loaded beforehand. */

import { NQueensError } from "./error.js";

let started = false;

/** @param {(() => Promise<unknown>)[]} loaders one for each wasm module that the library uses */
export async function start(loaders) {
  await Promise.all(loaders.map((load) => load()));
  started = true;
}

/** Every public function calls this first. */
export function ready() {
  if (started) return;
  throw new NQueensError("the library is not loaded yet: call `await init()` first", { code: "not-initialized" });
}
