/** Gathers what the sandbox needs for C and C++. `scripts/cpp.js` puts the compiler and `worker.js` in `dist/cpp`. */

import { downloadFolder } from "../download.js";

/** @type {import("../types.js").LoadRuntime} */
export async function load(signal, onProgress) {
  const downloaded = Object.entries(await downloadFolder("cpp", signal, onProgress));
  // Each name ends in a hash.
  const { worker, ...files } = Object.fromEntries(downloaded.map(([name, bytes]) => [name.split("-")[0], bytes]));
  return { scripts: [worker], files };
}
