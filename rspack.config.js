/** How `www/` becomes `dist/`. `scripts/build.js` and `scripts/dev.js` run it, once `pkg/` has the wasm. */

import { rspack } from "@rspack/core";
import { asModule } from "./scripts/lib/as-module.js";
import { configWith, LIBRARY_OUTPUT, listings, source } from "./scripts/lib/bundler.js";
import { DIST } from "./scripts/lib/shell.js";
import { PAGE_SCRIPTS, siteFiles } from "./scripts/lib/site-files.js";
import { FACTS } from "./scripts/lib/version.js";

/** @import { Configuration } from "@rspack/core" */

/** @param {unknown} _ @param {{ mode?: "development" | "production" }} options @returns {Configuration[]} */
export default (_, { mode = "production" }) => {
  /** @param {Configuration} own */
  function config({ plugins = [], ...own }) {
    const sourceMaps = new rspack.SourceMapDevToolPlugin({ filename: "[file].map", exclude: /\.wasm\.js|single-file/ });
    return configWith(mode, { ...own, plugins: [sourceMaps, ...plugins] });
  }

  // The pages and the element. Chunks are classic scripts, since a sandboxed frame cannot import a module without CORS.
  const entries = [...PAGE_SCRIPTS, "element.js", "single-file.js"];
  const site = config({
    name: "site",
    entry: Object.fromEntries(entries.map((file) => [file.replace(/\.js$/, ""), ["./loader/chunks.js", `./${file}`]])),
    resolve: { alias: { "#files": source("loader/site.js") } },
    output: {
      path: DIST,
      publicPath: "",
      chunkFilename: "parts/[name].js",
      chunkLoadingGlobal: `nqueens:${FACTS.version}`,
    },
    plugins: [
      listings(),
      // zip.js reads this, which would otherwise become a path on the machine that builds.
      new rspack.DefinePlugin({ "import.meta.url": "undefined" }),
      // Lit needs a document, which a server lacks, and an element can be defined only once.
      asModule("element.js", { onlyIf: 'globalThis.document && !customElements.get("n-queens")' }),
      siteFiles(mode),
    ],
    devServer: {
      host: "127.0.0.1",
      hot: false,
      static: { directory: DIST, watch: false },
      // A page's HTML or stylesheet changes no bundle, so the server would not reload for it.
      watchFiles: { paths: ["www", "docs"], options: { ignored: /\.js$/ } },
    },
  });

  // One file, so that it can start from a URL, from a blob or in Node.
  const worker = config({
    name: "worker",
    entry: { worker: "./engine/workers/worker.js" },
    output: { path: DIST },
    devServer: false,
  });

  /** An entry of the npm package. @param {string} name @param {string} entry @param {string[]} wasm the files that it loads */
  const library = (name, entry, wasm) =>
    config({
      name,
      entry: { [name]: entry },
      output: { path: DIST, filename: "[name].js", ...LIBRARY_OUTPUT },
      plugins: [asModule(`${name}.js`, { files: [...wasm, "worker.js"] })],
      devServer: false,
    });

  const libraries = [
    library("solver", "./engine/solver.js", ["nqueens.wasm"]),
    library("nqueens", "./engine/library.js", ["nqueens.wasm", "extras.wasm", "lesson.wasm"]),
    library("judge", "./judge.js", ["extras.wasm", "quickjs.wasm"]),
  ];
  return mode === "development" ? [site, worker] : [site, worker, ...libraries];
};
