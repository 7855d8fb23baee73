/** How a browser reaches the files of `dist/`, which lie beside the running script. */

export const esModule = typeof ES_MODULE === "object" ? ES_MODULE : undefined;

/** Empty in `nqueens.html`, whose script is inline. */
export const scriptUrl = esModule?.url ?? /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** A file's address. It carries the build's version, so that caches keep builds apart. @param {string} file */
export const urlOf = (file) => esModule?.addresses[file]?.() ?? new URL(`${file}?v=${BUILD.version}`, scriptUrl);

/** Fails for a damaged copy, and for one from another build. @param {string} file @param {RequestCache} [cache] */
export async function fetchWasm(file, cache) {
  const response = await fetch(urlOf(file), { integrity: BUILD.integrity[file], cache });
  return response.arrayBuffer();
}

/** It is a classic worker, since Chromium starts no module worker from a blob in a sandbox. @param {string} source */
export function workerFromSource(source) {
  const url = blobUrls.get(source) ?? URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  blobUrls.set(source, url);
  return new Worker(url);
}

/** @type {Map<string, string>} */
const blobUrls = new Map();

/** A worker's script must come from the page's own origin, so from any other it goes through a blob. */
export function startWorker() {
  const url = urlOf("worker.js");
  const isSameOrigin = origin !== "null" && url.origin === origin;
  return isSameOrigin ? new Worker(url) : workerFromSource(`importScripts(${JSON.stringify(url)})`);
}

/** Safari and Firefox don't report their memory, so a modest phone's is assumed. */
export function device() {
  const facts = /** @type {Partial<Navigator> & { deviceMemory?: number }} */ (globalThis.navigator ?? {});
  return { cores: facts.hardwareConcurrency ?? 2, megabytes: (facts.deviceMemory ?? 2) * 1024 };
}
