/** Writes the scripts and pages of `dist/`. */

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";
import { DIST, root } from "./shell.js";
import { builtWasm, MODULES } from "./wasm.js";

/** @param {string} file */
const source = (file) => join(root, "www", file);

/** @param {string} file @param {import("esbuild").BuildOptions} [options] */
async function bundle(file, options) {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    minify: true,
    format: "iife",
    // What the oldest browsers with wasm SIMD understand.
    target: ["chrome111", "firefox113", "safari16.4"],
    charset: "utf8",
    legalComments: "eof",
    plugins: [textImports, tightTemplates],
    ...options,
  });
  return outputFiles?.[0]?.text ?? "";
}

/** A script for browsers to download. Terser finds 3% more than esbuild alone. @param {Parameters<typeof bundle>} call */
async function script(...call) {
  const { code } = await minify(await bundle(...call), {
    ecma: 2020,
    compress: { passes: 2 },
    format: { comments: /license/i },
  });
  return code ?? "";
}

/** `import text from "./file?text"` gives a file's text; a stylesheet is bundled first. @type {import("esbuild").Plugin} */
const textImports = {
  name: "text-imports",
  setup(bundler) {
    bundler.onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace("?text", "")),
      namespace: "text",
    }));
    bundler.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => ({
      contents: path.endsWith(".css") ? await bundle(path) : readFileSync(path),
      loader: "text",
    }));
  },
};

/** Drops the indentation inside the views' templates, which no minifier dares touch. @type {import("esbuild").Plugin} */
const tightTemplates = {
  name: "tight-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]www[\\/]views[\\/].*\.js$/, namespace: "file" }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\n +/g, "\n"),
    }));
  },
};

/** A classic script has no `import.meta`, but it loads where a module would need CORS headers. @param {string} assets */
const classic = (assets) => ({
  conditions: [assets],
  define: { "import.meta.url": "scriptUrl" },
  banner: { js: "{const scriptUrl=document.currentScript.src;" },
  footer: { js: "}" },
});

/** For where a file cannot be fetched. @param {string} file @param {string} text */
const asGlobal = (file, text) => `globalThis["nqueens:${file}"]=${JSON.stringify(text)};`;

/** The page with its style, scripts and wasm inside it. @param {string} style @param {string} icon @param {string} assets */
async function oneFile(style, icon, assets) {
  const inline = assets + (await script(source("page.js"), classic("nqueens-one-file")));
  return readFileSync(source("index.html"), "utf8")
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${style}</style>`)
    .replace('href="icon.svg"', () => `href="data:image/svg+xml,${encodeURIComponent(icon)}"`)
    .replace('<script defer src="page.js"></script>', "")
    .replace("</body>", () => `<script>${inline.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script></body>`);
}

/** The tab's icon is a one-square board, so that the queen has a single outline. */
async function drawIcon() {
  const solver = await import("../../pkg/solver/nqueens.js");
  solver.initSync({ module: readFileSync(builtWasm("solver")) });
  return solver.figureToSvg({ n: 1, queens: [[0, 0]] }, 32, false, []);
}

export async function writeSite() {
  const worker = await script(source("solver/worker.js"));
  const icon = await drawIcon();
  const style = await bundle(source("page.css"));
  const modules = Object.entries(MODULES).map(([file, module]) => {
    const bytes = readFileSync(builtWasm(module));
    return { file, bytes, loader: asGlobal(file, gzipSync(bytes, { level: 9 }).toString("base64")) };
  });
  const files = {
    // Left readable: its users have bundlers of their own, which need its comments.
    "nqueens.js": await bundle(source("solver/index.js"), {
      format: "esm",
      minify: false,
      conditions: ["nqueens-library"],
    }),
    // Lit needs a document as soon as it loads, and a server that renders pages has none.
    "element.js": await script(source("element.js"), {
      format: "esm",
      banner: { js: 'if(globalThis.document&&!customElements.get("n-queens")){' },
      footer: { js: "}" },
    }),
    "page.js": await script(source("page.js"), classic("nqueens-page")),
    "embed.js": await script(source("embed.js"), classic("nqueens-page")),
    "page.css": style,
    "icon.svg": icon,
    "worker.js": worker,
    "nqueens.html": await oneFile(
      style,
      icon,
      [...modules.map(({ loader }) => loader), asGlobal("worker.js", worker)].join(""),
    ),
  };
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(DIST, name), text);
  for (const name of ["index.html", "embed.html"]) copyFileSync(source(name), join(DIST, name));
  for (const { file, bytes, loader } of modules) {
    writeFileSync(join(DIST, file), bytes);
    writeFileSync(join(DIST, `${file}.js`), loader);
  }
}
