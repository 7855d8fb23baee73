/** What the bundled code knows about its own build, as the constant `BUILD`. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "./hash.js";
import { root } from "./shell.js";
import { WASM_FILES } from "./wasm-files.js";

/** @param {string} path */
const integrityOf = (path) =>
  `sha256-${createHash("sha256")
    .update(readFileSync(join(root, path)))
    .digest("base64")}`;

/** It is worked out once, so that the page and its worker still agree after an edit under `npm run dev`. @type {typeof BUILD} */
export const FACTS = {
  version: hashOf("www", "scripts", "rspack.config.js", "package-lock.json", ...Object.values(WASM_FILES)).slice(0, 10),
  integrity: Object.fromEntries(Object.entries(WASM_FILES).map(([file, path]) => [file, integrityOf(path)])),
};

/** For `DefinePlugin`. Naming each field keeps the others out of a bundle that does not use them. */
export const CONSTANTS = {
  "BUILD.version": JSON.stringify(FACTS.version),
  "BUILD.integrity": JSON.stringify(FACTS.integrity),
};
