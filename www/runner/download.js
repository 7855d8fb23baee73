/** Downloads a language's folder of `dist`. The sandbox may fetch nothing, so the page does it and posts the files in. */

import { siteUrl } from "#files";
import { NQueensError } from "../engine/error.js";
import { FileCache } from "./file-cache.js";
import { LANGUAGES } from "./languages.js";

/** @import { Language, OnProgress } from "./types.js" */

/** @param {string} folder */
const missing = (folder) =>
  new NQueensError(`this build has no folder dist/${folder}`, { code: `${folder}-missing`, language: folder });

/** @param {string} folder @param {string} file @param {AbortSignal} [signal] */
async function request(folder, file, signal) {
  const address = siteUrl(`${folder}/${file}`);
  if (!address || address.protocol === "file:") throw missing(folder);
  const response = await fetch(address, { signal });
  if (response.status === 404) throw missing(folder);
  if (!response.ok) throw new Error(`${file}: status ${response.status}`);
  return response;
}

/** A server may compress the files, so their sizes come from a list. @param {Language} folder @param {AbortSignal} [signal] */
async function listFolder(folder, signal) {
  const list = await (await request(folder, "sizes.json", signal)).text();
  // Some servers answer any address with a page.
  if (!list.startsWith("{")) throw missing(folder);
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(list);
  const cache = LANGUAGES[folder].asksBeforeDownload ? new FileCache(`nqueens-${folder}`) : undefined;
  let total = 0;
  for (const [file, size] of Object.entries(sizes)) if (!(await cache?.has(file))) total += size;
  return { sizes, cache, total };
}

/** @param {Language} folder @param {AbortSignal} signal @param {OnProgress} onProgress */
async function downloadFiles(folder, signal, onProgress) {
  const { sizes, cache, total } = await listFolder(folder, signal);
  await cache?.keepOnly(Object.keys(sizes));
  let loaded = 0;
  if (total > 0) onProgress({ stage: "loading", loaded, total });

  /** @param {string} file */
  async function download(file) {
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        onProgress({ stage: "loading", loaded, total: Math.max(loaded, total) });
        next.enqueue(chunk);
      },
    });
    const { body } = await request(folder, file, signal);
    const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== sizes[file]) throw new Error(`${file} is damaged`);
    await cache?.write(file, bytes);
    return bytes;
  }

  const files = Object.keys(sizes).map(
    async (file) => /** @type {const} */ ([file, (await cache?.read(file)) ?? (await download(file))]),
  );
  // Where one file fails, the others are still finished and kept, and no progress is reported after the failure.
  await Promise.allSettled(files);
  return Object.fromEntries(await Promise.all(files));
}

/** @param {Language} folder @param {AbortSignal | undefined} signal @returns {(cause: unknown) => never} */
const explain = (folder, signal) => (cause) => {
  if (cause instanceof NQueensError || signal?.aborted) throw cause;
  const message = `dist/${folder} could not be downloaded. From another origin or a sandboxed frame, it needs CORS headers`;
  throw Object.assign(new NQueensError(message, { code: `${folder}-unreachable`, language: folder }), { cause });
};

/**
 * Every file that `dist/<folder>/sizes.json` lists, by name. Rejects with `<folder>-missing` or `<folder>-unreachable`.
 * @param {Language} folder @param {AbortSignal} signal @param {OnProgress} onProgress
 */
export const downloadFolder = (folder, signal, onProgress) =>
  downloadFiles(folder, signal, onProgress).catch(explain(folder, signal));

/** How much of a folder is not kept from an earlier visit. It rejects likewise. @param {Language} folder @param {AbortSignal} [signal] */
export const bytesToDownload = (folder, signal) =>
  listFolder(folder, signal).then(({ total }) => total, explain(folder, signal));
