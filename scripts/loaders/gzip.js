/** `import text from "./module.wasm?gzip"`: the file, gzipped and in base 64. */

import { gzipSync } from "node:zlib";

export const raw = true;

/** @param {Buffer} bytes */
export default (bytes) => gzipSync(bytes, { level: 9 }).toString("base64");
