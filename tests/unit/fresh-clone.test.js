/** What must hold for the commands to work on a clone where nothing is installed. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";

const textOf = (file) => readFileSync(join(root, file), "utf8");

test("no command imports a package before it has installed them", () => {
  const files = new Set(["start", "dev", "build", "test"].map((command) => `scripts/${command}.js`));
  for (const file of files) {
    for (const [, path] of textOf(file).matchAll(/^(?:import|export|\}).* from "(.+)";$/gm)) {
      assert.match(path, /^(\.|node:)/, `${file} imports ${path}`);
      if (path.startsWith(".")) files.add(join(dirname(file), path));
    }
  }
  assert.ok(files.has(join("scripts", "lib", "toolchain.js")));
});

test("every npm package is pinned, and wasm-bindgen's generator matches its crate", () => {
  const { devDependencies } = JSON.parse(textOf("package.json"));
  for (const [name, version] of Object.entries(devDependencies)) assert.match(version, /^\d+\.\d+\.\d+/, name);
  const locked = (name) => textOf("Cargo.lock").match(new RegExp(`name = "${name}"\\s+version = "(.+)"`))[1];
  assert.equal(locked("wasm-bindgen-cli-support"), locked("wasm-bindgen"));
});
