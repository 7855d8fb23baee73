/**
 * Starts an ES module of `dist/` with the addresses of the files that it loads. A user's own bundler, such as Vite,
 * copies a file only where it sees `new URL("./literal", import.meta.url)`.
 */

import { rspack } from "@rspack/core";
import { FACTS } from "./version.js";
import { WASM_FILES } from "./wasm-files.js";

/** The code that defines `ES_MODULE`, which `www/build.d.ts` describes. @param {string[]} files */
export function moduleHeader(files) {
  const addresses = files.map((file) => `"${file}": () => new URL("./${file}?v=${FACTS.version}", import.meta.url)`);
  return `const ES_MODULE = {
url: import.meta.url,
import: (url) => import(/* @vite-ignore */ /* webpackIgnore: true */ url),
addresses: {\n${addresses.join(",\n")}\n} };\n`;
}

/** @param {import("@rspack/core").Compilation} compilation @param {string} entry */
function filesReachedFrom(compilation, entry) {
  const chunks = compilation.namedChunks.get(entry.replace(/\.js$/, ""))?.getAllAsyncChunks() ?? [];
  return [...[...chunks].flatMap((chunk) => [...chunk.files]), ...Object.keys(WASM_FILES), "worker.js"];
}

/**
 * @param {string} entry
 * @param {{ files?: string[], onlyIf?: string }} options `onlyIf` is a condition, as code, without which nothing runs
 * @returns {import("@rspack/core").RspackPluginFunction}
 */
export const asModule =
  (entry, { files, onlyIf }) =>
  (compiler) => {
    // After the minifier, which would reject `import.meta` in a classic script, and before the source maps.
    const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_DEV_TOOLING - 1;
    compiler.hooks.thisCompilation.tap("asModule", (compilation) => {
      compilation.hooks.processAssets.tap({ name: "asModule", stage }, () => {
        const header = moduleHeader(files ?? filesReachedFrom(compilation, entry));
        const [before, after] = onlyIf ? [`if (${onlyIf}) {\n`, "\n}"] : ["", ""];
        compilation.updateAsset(entry, (code) => new rspack.sources.ConcatSource(header, before, code, after));
      });
    });
  };
