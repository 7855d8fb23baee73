/** Gathers what the sandbox needs for Python. `scripts/lib/python.js` puts Pyodide in `dist/python`. */

import { downloadFolder } from "../download.js";
import worker from "./worker.js?script";

/** @type {import("../types.js").LoadRuntime} */
export async function load(signal, onProgress) {
  const { "pyodide.asm.js": core, "pyodide.js": loader, ...files } = await downloadFolder("python", signal, onProgress);
  return { scripts: [core, "\n", loader, "\n", worker], files };
}
