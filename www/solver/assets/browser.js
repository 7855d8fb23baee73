/** Finds the wasm and the worker beside this script. Bundlers recognise `new URL` only with a literal path. */

/** @typedef {"nqueens" | "extras"} WasmName */

/** @param {WasmName} name */
export const wasmUrl = (name) =>
  name === "extras" ? new URL("./extras.wasm", import.meta.url) : new URL("./nqueens.wasm", import.meta.url);
export const workerUrl = () => new URL("./worker.js", import.meta.url);

/** @param {WasmName} name @returns {Promise<BufferSource>} */
export async function loadWasm(name) {
  const response = await fetch(wasmUrl(name));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @type {string | undefined} */
let blobUrl;

/** Classic, since Chromium starts no module worker from a blob in a sandbox. @param {string} source */
export function workerFromBlob(source) {
  blobUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return new Worker(blobUrl);
}

/**
 * Ways to start a worker, to be tried in order. A URL works on our own origin, a blob elsewhere.
 * @type {(() => import("../lane.js").Thread | Promise<import("../lane.js").Thread>)[]}
 */
export const workerStarters = [
  () => new Worker(workerUrl()),
  () => workerFromBlob(`importScripts(${JSON.stringify(workerUrl())})`),
];
