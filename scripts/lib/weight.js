/** What the built site weighs. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./shell.js";

/** In bytes, gzipped: all that the page loads to show its first board, in any language. A browser test holds it. */
export const FIRST_BOARD_BUDGET = 130_000;

/** The same for `solver.js`, with its wasm and its worker. */
export const SOLVER_BUDGET = 100_000;

/** In bytes, gzipped. @param {Iterable<string>} files of `dist` */
export const weigh = (files) =>
  [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);

/** The source files that went into a file of `dist`, as its source map lists them. @param {string} file @returns {string[]} */
function sourcesOf(file) {
  const map = join(DIST, `${file}.map`);
  return existsSync(map) ? JSON.parse(readFileSync(map, "utf8")).sources : [];
}

/** Whether a file of `dist` holds code from a matching source file. @param {string} file @param {RegExp} pattern */
export const holds = (file, pattern) => sourcesOf(file).some((source) => pattern.test(source));

/**
 * Starts collecting the files of `dist` that a page loads.
 * @param {import("playwright-core").Page} page @param {string} site the address of `dist`
 */
export function watchFiles(page, site) {
  /** @type {Set<string>} */
  const files = new Set();
  page.context().on("request", (request) => {
    const [address] = request.url().split(/[?#]/);
    if (address.startsWith(site)) files.add(address.slice(site.length) || "index.html");
  });
  return files;
}
