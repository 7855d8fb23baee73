/** Folders import downward only, in the order that `docs/architecture.md` gives. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../../scripts/lib/hash.js";
import { root } from "../../scripts/lib/shell.js";

const textOf = (file) => readFileSync(join(root, file), "utf8");
const folderOf = (file) => file.split(sep)[1];

/** The imports that lead up a list of folders, which runs from the bottom. */
function upward(layers, files, importedFolders) {
  const inLayers = files.filter((file) => layers.includes(folderOf(file)));
  assert.ok(inLayers.length > 30);
  return inLayers.flatMap((file) =>
    importedFolders(file)
      .filter((folder) => layers.indexOf(folder) > layers.indexOf(folderOf(file)))
      .map((folder) => `${file} imports ${folder}`),
  );
}

test("in Rust", () => {
  const layers = ["board", "read", "count", "search", "draw", "lesson", "judge", "wasm"];
  function importedFolders(file) {
    const code = textOf(file).replace(/\/\/.*/g, "");
    return [...code.matchAll(/crate::(\w+)/g)].map(([, folder]) => folder);
  }
  const files = filesUnder("src").filter((file) => !file.endsWith("sampled.rs"));
  assert.deepEqual(upward(layers, files, importedFolders), []);
});

const scripts = filesUnder("www").filter((file) => file.endsWith(".js"));

/** The files of ours that a script imports when it runs. */
function importsOf(file) {
  const code = textOf(file).replace(/\/\*.*?\*\//gs, "");
  return [...code.matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)].map(([, path]) => join(dirname(file), path));
}

test("in JavaScript", () => {
  const layers = ["loader", "engine", "i18n", "state", "runner", "hosts", "views", "element", "mark"];
  assert.deepEqual(
    upward(layers, scripts, (file) => importsOf(file).map(folderOf)),
    [],
  );
});

test("only the engine imports the generated bindings", () => {
  const importers = scripts.filter((file) => importsOf(file).some((path) => /^pkg.*\.js$/.test(path)));
  assert.deepEqual([...new Set(importers.map(folderOf))], ["engine"]);
});
