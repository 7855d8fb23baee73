/** `#files` for the libraries, which run in Node as well as in a page. `site.js` has the same exports. */

import * as browser from "./browser.js";

/**
 * The part of `Worker` that we use, so that Node's threads can stand in for it.
 * @typedef {object} WorkerLike
 * @property {((event: any) => void) | null} onmessage
 * @property {((event: any) => void) | null} onerror
 * @property {(data: unknown) => void} postMessage
 * @property {() => unknown} terminate
 * @property {(busy: boolean) => void} [keepAlive] Whether the thread keeps a Node process running.
 */

const inNode = browser.scriptUrl.startsWith("file:") && Boolean(globalThis.process?.versions?.node);

/** @param {string} name @returns {Promise<any>} */
const nodeModule = async (name) => browser.esModule?.import(`node:${name}`);

/** Gives a Node thread the two globals that `worker.js` expects. */
const NODE_WORKER = `import("node:worker_threads").then(async ({ parentPort, workerData }) => {
  globalThis.postMessage = (data) => parentPort.postMessage(data);
  await import(workerData);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
});`;

async function startNodeWorker() {
  /** @type {typeof import("node:worker_threads")} */
  const { Worker } = await nodeModule("worker_threads");
  const thread = new Worker(NODE_WORKER, { eval: true, execArgv: [], workerData: browser.urlOf("worker.js").href });
  /** @type {WorkerLike} */
  const worker = {
    onmessage: null,
    onerror: null,
    postMessage: (data) => thread.postMessage(data),
    terminate: () => thread.terminate(),
    keepAlive: (busy) => (busy ? thread.ref() : thread.unref()),
  };
  thread.on("message", (data) => worker.onmessage?.({ data }));
  for (const end of ["error", "exit"]) thread.on(end, () => worker.onerror?.({}));
  return worker;
}

/** Node 20 has no `navigator` to tell this. @type {number | undefined} */
let nodeCores;

/** @param {string} file */
async function readFromDisk(file) {
  nodeCores = (await nodeModule("os")).availableParallelism();
  const { readFile } = await nodeModule("fs/promises");
  return new Uint8Array(await readFile(browser.urlOf(file))).buffer;
}

/** A file's address, or undefined in the single file, which has no site. @type {(file: string) => URL | undefined} */
export const siteUrl = browser.urlOf;

/** A download that fails is tried once more past the cache, which may hold a damaged copy. @param {string} file */
export const readWasm = (file) =>
  inNode ? readFromDisk(file) : browser.fetchWasm(file).catch(() => browser.fetchWasm(file, "reload"));

/** @returns {Promise<WorkerLike>} */
export const startWorker = async () => (inNode ? startNodeWorker() : browser.startWorker());

export const device = () => ({ ...browser.device(), ...(nodeCores && { cores: nodeCores }) });
