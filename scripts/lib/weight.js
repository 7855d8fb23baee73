/** What the built site weighs. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./shell.js";

/** Everything that the page loads to show its first board. A browser test holds this list to the truth. */
export const FIRST_BOARD = ["index.html", "icon.svg", "page.css", "page.js", "nqueens.wasm", "worker.js"];

export const BUDGET = { firstBoard: 100_000, oneFile: 400_000 };

/** In bytes: the first board gzipped, and `nqueens.html` as it is. */
export function weigh() {
  const read = (/** @type {string} */ file) => readFileSync(join(DIST, file));
  const firstBoard = FIRST_BOARD.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
  return { firstBoard, oneFile: read("nqueens.html").length };
}
