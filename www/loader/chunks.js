/** Tells Rspack where the chunk behind an `import()` is, and tries a failed download once more. It runs first in each entry. */

import { esModule, scriptUrl, urlOf } from "./browser.js";

/** A cache may keep a damaged copy, so each failure gives the chunk a new address. @type {Map<string, string>} */
const retryTokens = new Map();

const fileOfChunk = __webpack_get_script_filename__;
const loadWithScriptTag = __webpack_chunk_load__;

/** @param {string} chunk */
function urlOfChunk(chunk) {
  const url = urlOf(fileOfChunk(chunk));
  const token = retryTokens.get(chunk);
  // A user's bundler may have inlined a small chunk as a data URL, which takes no query.
  if (token && url.protocol !== "data:") url.searchParams.set("retry", token);
  return url.href;
}

/** @param {string} chunk */
async function load(chunk) {
  try {
    // A host that admitted `element.js` by a nonce also admits its imports, but no script tag that it adds.
    await esModule?.import(urlOfChunk(chunk));
    // This adds no tag for a chunk that has arrived, and rejects one from another build.
    await loadWithScriptTag(chunk);
  } catch (error) {
    retryTokens.set(chunk, String(Math.random()));
    throw error;
  }
}

/** @param {unknown} cause */
function downloadFailed(cause) {
  // If this script is the outdated file, reloading the page will now bring the new one.
  fetch(scriptUrl, { cache: "reload", mode: "no-cors" }).catch(() => {});
  const details = { code: "download-failed" };
  throw Object.assign(new Error("a part of the page could not be loaded", { cause }), details, { details });
}

// The single file holds every chunk already, and has no address to load one from.
if (scriptUrl) {
  __webpack_get_script_filename__ = urlOfChunk;
  __webpack_chunk_load__ = (chunk) =>
    load(chunk)
      .catch(() => load(chunk))
      .catch(downloadFailed);
}
