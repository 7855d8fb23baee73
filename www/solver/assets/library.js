/** The assets of the library, which runs in Node as well as in a page. */

import { device } from "../device.js";
import * as browser from "./browser.js";

const inNode = import.meta.url.startsWith("file:") && Boolean(globalThis.process?.versions?.node);

/** Named at run time, so that bundlers for the browser leave it alone. @param {string} name */
const builtIn = (name) => import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`.toString());

/** Gives a worker thread the two globals that the worker script expects. */
const BRIDGE = `import("node:worker_threads").then(async ({ parentPort, workerData }) => {
  globalThis.postMessage = (data) => parentPort.postMessage(data);
  await import(workerData);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
});`;

async function startThread() {
  /** @type {typeof import("node:worker_threads")} */
  const { Worker } = await builtIn("worker_threads");
  const worker = new Worker(BRIDGE, { eval: true, execArgv: [], workerData: browser.workerUrl().href });
  /** @type {import("../lane.js").Thread} */
  const thread = {
    onmessage: null,
    onerror: null,
    postMessage: (data) => worker.postMessage(data),
    terminate: () => worker.terminate(),
    keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
  };
  worker.on("message", (data) => thread.onmessage?.({ data }));
  for (const end of ["error", "exit"]) worker.on(end, () => thread.onerror?.({}));
  return thread;
}

/** @param {import("./browser.js").WasmName} name */
async function readWasm(name) {
  // Node 20 has no `navigator`, from which the pool takes the number of cores.
  device.cores = (await builtIn("os")).availableParallelism();
  return (await builtIn("fs/promises")).readFile(browser.wasmUrl(name));
}

export const loadWasm = inNode ? readWasm : browser.loadWasm;
export const workerStarters = inNode ? [startThread] : browser.workerStarters;
