/** Downloads a language's folder of `dist`. The sandbox may fetch nothing, so the page does it and posts the files in. */

import { siteUrl } from "#files";
import { NQueensError } from "../engine/error.js";

/** @import { OnProgress } from "./types.js" */

/** @param {string} folder */
const missing = (folder) =>
  new NQueensError(`this build has no folder dist/${folder}`, { code: `${folder}-missing`, language: folder });

/** @param {string} folder @param {string} file @param {AbortSignal} signal */
async function request(folder, file, signal) {
  const address = siteUrl(`${folder}/${file}`);
  if (!address || address.protocol === "file:") throw missing(folder);
  const response = await fetch(address, { signal });
  if (response.status === 404) throw missing(folder);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return response;
}

/** @param {string} folder @param {AbortSignal} signal @param {OnProgress} onProgress */
async function downloadFiles(folder, signal, onProgress) {
  // A server may compress the files, so their sizes come from a list. Some servers answer any address with a page.
  const list = await (await request(folder, "sizes.json", signal)).text();
  if (!list.startsWith("{")) throw missing(folder);
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(list);
  const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  let loaded = 0;
  const files = Object.keys(sizes).map(async (file) => {
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        onProgress({ stage: "loading", loaded, total });
        next.enqueue(chunk);
      },
    });
    const { body } = await request(folder, file, signal);
    const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== sizes[file]) throw new Error(`${file} is damaged`);
    return /** @type {const} */ ([file, bytes]);
  });
  return Object.fromEntries(await Promise.all(files));
}

/**
 * Every file that `dist/<folder>/sizes.json` lists, by name. Rejects with `<folder>-missing` or `<folder>-unreachable`.
 * @param {string} folder @param {AbortSignal} signal @param {OnProgress} onProgress
 */
export async function downloadFolder(folder, signal, onProgress) {
  try {
    return await downloadFiles(folder, signal, onProgress);
  } catch (cause) {
    if (cause instanceof NQueensError || signal.aborted) throw cause;
    const message = `dist/${folder} could not be downloaded. From another origin or a sandboxed frame, it needs CORS headers`;
    throw Object.assign(new NQueensError(message, { code: `${folder}-unreachable`, language: folder }), { cause });
  }
}
