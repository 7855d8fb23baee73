/** Gathers what the sandbox needs for JavaScript. It can fetch nothing itself. */

import { readWasm } from "#files";
import { NQueensError } from "../../engine/error.js";
import worker from "./worker.js?script";

/** @type {import("../types.js").LoadRuntime} */
export async function load() {
  try {
    return { scripts: [worker], files: { "quickjs.wasm": await readWasm("quickjs.wasm") } };
  } catch (cause) {
    throw Object.assign(new NQueensError("quickjs.wasm could not be loaded", { code: "download-failed" }), { cause });
  }
}
