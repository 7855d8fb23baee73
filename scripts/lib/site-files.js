/**
 * The files of `dist/` that are not bundled JavaScript. Every `www/*.html` is a page, and is published with the
 * scripts and stylesheets that it names.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rspack } from "@rspack/core";
import { source } from "./bundler.js";
import { fillLesson } from "./lesson/page.js";
import { licences } from "./licences.js";
import { manualFiles } from "./manual.js";
import { root } from "./shell.js";
import { singleFile } from "./single-file.js";
import { bundleStylesheet } from "./stylesheet.js";
import { FACTS } from "./version.js";
import { builtWasm } from "./wasm.js";
import { WASM_FILES } from "./wasm-files.js";

/** @typedef {Map<string, string | Uint8Array>} Files Contents, by path in `dist/`. */

const PAGES = readdirSync(source("")).filter((file) => file.endsWith(".html"));
/** A page's reference to a script or a stylesheet of ours. */
const ASSET = /(?<=(?:src|href)=")[\w-]+\.(?:js|css)(?=")/g;

/** @param {string} file */
const readSource = (file) => readFileSync(source(file), "utf8");

/** @param {RegExp} pattern */
const foundInPages = (pattern) => new Set(PAGES.flatMap((page) => readSource(page).match(pattern) ?? []));

export const PAGE_SCRIPTS = foundInPages(/(?<=<script defer src=")[^"]+/g);
const STYLESHEETS = [...foundInPages(/(?<=<link rel="stylesheet" href=")[^"]+/g), "manual.css"];

/** The tab's icon is a board of one square, drawn by the solver so that the queen has a single outline. */
async function drawIcon() {
  const solver = await import("../../pkg/solver/nqueens.js");
  solver.initSync({ module: readFileSync(join(root, builtWasm("solver"))) });
  return solver.figureToSvg({ n: 1, queens: [[0, 0]] }, 32, false, []);
}

/** @param {(file: string) => void} watch @returns {Promise<Files>} */
async function staticFiles(watch) {
  /** @type {Files} */
  const files = new Map();
  for (const page of PAGES) {
    watch(source(page));
    files.set(page, readSource(page).replace(ASSET, `$&?v=${FACTS.version}`));
  }
  files.set("learn.html", fillLesson(String(files.get("learn.html")), watch));
  for (const [file, content] of manualFiles(FACTS.version, watch)) files.set(file, content);
  for (const file of STYLESHEETS) files.set(file, await bundleStylesheet(source(file), watch));
  for (const [file, path] of Object.entries(WASM_FILES)) files.set(file, readFileSync(join(root, path)));
  files.set("sandbox.html", readSource("runner/sandbox.html"));
  files.set("icon.svg", await drawIcon());
  return files;
}

/** Adds these files to a compilation. @param {string} mode @returns {import("@rspack/core").RspackPluginFunction} */
export const siteFiles = (mode) => (compiler) => {
  const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
  compiler.hooks.thisCompilation.tap("siteFiles", (compilation) => {
    /** @param {string} file @param {string | Uint8Array} content */
    const emit = (file, content) => compilation.emitAsset(file, new rspack.sources.RawSource(Buffer.from(content)));
    compilation.hooks.processAssets.tapPromise({ name: "siteFiles", stage }, async () => {
      for (const [file, content] of await staticFiles((file) => compilation.fileDependencies.add(file))) {
        emit(file, content);
      }
      if (mode === "development") return;
      emit("LICENSES.txt", licences(compilation.fileDependencies));
      emit("nqueens.html", singleFile(compilation));
      compilation.deleteAsset("single-file.js");
    });
  });
};
