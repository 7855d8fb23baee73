/** `#files` for the pages, the element and the single file. */

import * as browser from "./browser.js";

export { device } from "./browser.js";

/** `nqueens.html` holds every chunk itself, and has no site around it. */
const isSingleFile = browser.scriptUrl === "";

/** @type {typeof import("./library.js").siteUrl} */
export function siteUrl(file) {
  if (!isSingleFile) return browser.urlOf(file);
  // A SCORM package may carry a language's runtime in a folder, which `data-python` and the like announce.
  const [folder, path] = file.split("/");
  const isPackaged = path !== undefined && document.querySelector("n-queens")?.hasAttribute(`data-${folder}`);
  return isPackaged ? new URL(file, location.href) : undefined;
}

/** Each wasm file as a script, for the single file and for a sandboxed frame whose server sends no CORS headers. */
const WASM_SCRIPTS = /** @type {Record<string, () => Promise<{ default: string }>>} */ ({
  "nqueens.wasm": () => import(/* webpackChunkName: "nqueens.wasm" */ "../../pkg/solver/nqueens_bg.wasm?gzip"),
  "extras.wasm": () => import(/* webpackChunkName: "extras.wasm" */ "../../pkg/extras/nqueens_bg.wasm?gzip"),
  "lesson.wasm": () => import(/* webpackChunkName: "lesson.wasm" */ "../../pkg/lesson/nqueens_bg.wasm?gzip"),
  "quickjs.wasm": () => import(/* webpackChunkName: "quickjs.wasm" */ "@jitl/quickjs-wasmfile-release-sync/wasm?gzip"),
});

/** @param {string} file */
async function wasmFromScript(file) {
  const { default: base64 } = await WASM_SCRIPTS[file]();
  const gzipped = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} file */
export const readWasm = (file) =>
  isSingleFile ? wasmFromScript(file) : browser.fetchWasm(file).catch(() => wasmFromScript(file));

export async function startWorker() {
  if (!isSingleFile) return browser.startWorker();
  const { default: source } = await import(/* webpackChunkName: "worker" */ "../engine/workers/worker.js?script");
  return browser.workerFromSource(source);
}
