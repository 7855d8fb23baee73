/** `nqueens.html`: the page with every chunk inside it, so that it has nothing left to load. */

import { readFileSync } from "node:fs";
import { source } from "./bundler.js";

/** @param {import("@rspack/core").Compilation} compilation which already holds all the files that go in */
export function singleFile(compilation) {
  const textOf = (/** @type {string} */ file) => compilation.getAsset(file)?.source.source().toString() ?? "";
  const chunks = compilation.namedChunks.get("single-file")?.getAllAsyncChunks() ?? [];
  const script = [...[...chunks].flatMap((chunk) => [...chunk.files]), "single-file.js"]
    .map((file) => textOf(file).replace(/\/\/# sourceMappingURL=\S+$/, ""))
    .join(";\n")
    .replace(/<(?=\/script|!--)/gi, "\\x3c");
  return readFileSync(source("index.html"), "utf8")
    .replace("</head>", () => `<!--\n${textOf("LICENSES.txt")}\n--></head>`)
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${textOf("page.css")}</style>`)
    .replace('href="icon.svg"', () => `href="data:image/svg+xml,${encodeURIComponent(textOf("icon.svg"))}"`)
    .replace('<script defer src="page.js"></script>', "")
    .replace(/<a id="learn".*?<\/a>/, "")
    .replace("</body>", () => `<script>${script}</script></body>`);
}
