/** The Rspack settings that every bundle shares. */

import { join, relative } from "node:path";
import { promisify } from "node:util";
import { rspack } from "@rspack/core";
import { root } from "./shell.js";
import { CONSTANTS } from "./version.js";

/** @import { Configuration } from "@rspack/core" */

/** @param {string} file */
export const source = (file) => join(root, "www", file);
/** @param {string} name */
const loader = (name) => join(root, "scripts", "loaders", `${name}.js`);

/** @param {"development" | "production"} mode @param {Configuration} own @returns {Configuration} */
export const configWith = (mode, { plugins = [], ...own }) => ({
  mode,
  context: source(""),
  target: ["web", "es2022"],
  devtool: false,
  stats: "errors-warnings",
  performance: false,
  lazyCompilation: false,
  // Every address carries the build's version, so ids need not be stable, and can be short.
  optimization: mode === "production" ? { moduleIds: "natural", chunkIds: "natural", mangleExports: "size" } : {},
  plugins: [new rspack.DefinePlugin(CONSTANTS), ...plugins],
  module: {
    // `www/loader` finds our files at run time, so the bundler must leave their addresses alone.
    parser: { javascript: { url: false, worker: false, exportsPresence: "error" } },
    // `www/build.d.ts` describes these imports.
    rules: [
      { resourceQuery: "?text", type: "asset/source" },
      { resourceQuery: "?text", test: /\.css$/, loader: loader("stylesheet") },
      { resourceQuery: "?script", type: "asset/source", loader: loader("script") },
      { resourceQuery: "?gzip", type: "asset/source", loader: loader("gzip") },
    ],
  },
  ...own,
});

/** An ES module in one file. */
export const LIBRARY_OUTPUT = { module: true, library: { type: "modern-module" }, asyncChunks: false };

/** `?listings` imports a folder, which the bundler cannot resolve by itself, so the loader gets it as an option. */
export const listings = () =>
  new rspack.NormalModuleReplacementPlugin(/\?listings$/, (data) => {
    const folder = relative(root, join(data.context, data.request.replace("?listings", "")));
    data.request = `${loader("listings")}?${new URLSearchParams({ folder })}!`;
  });

/**
 * Bundles a script and all that it imports into one text.
 * @param {string} path @param {Configuration} [options]
 */
export async function bundleToText(path, options) {
  const compiler = rspack(configWith("production", { entry: path, output: { asyncChunks: false }, ...options }));
  compiler.hooks.shouldEmit.tap("bundleToText", () => false);
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    if (!stats || stats.hasErrors()) throw new Error(stats?.toString("errors-only"));
    const [{ source }] = stats.compilation.getAssets();
    return { text: source.source().toString(), sourceFiles: [...stats.compilation.fileDependencies] };
  } finally {
    await promisify(compiler.close.bind(compiler))();
  }
}
