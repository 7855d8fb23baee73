/** Turns a file that a user chose into text, whether it holds a program or its output. */

import { textLength } from "./arguments.js";
import { perform } from "./perform.js";

/**
 * The text of a file in UTF-8, UTF-16 with a byte-order mark, or GBK. The decoder is downloaded on the first call.
 * Rejects with the code `text-too-large` above 16 MB, and `not-text` for a picture or the like.
 * @param {Blob | Uint8Array | ArrayBuffer} file @param {AbortSignal} [signal] @returns {Promise<string>}
 */
export async function decodeFile(file, signal = new AbortController().signal) {
  textLength("size" in file ? file.size : file.byteLength);
  const bytes = new Uint8Array("size" in file ? await file.arrayBuffer() : file);
  return perform("extras", "decode", bytes, signal);
}
