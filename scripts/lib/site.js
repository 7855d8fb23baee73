/** From a fresh clone to a finished `dist/`. */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { writePython } from "./python.js";
import { announce, DIST, runAsync, runTool } from "./shell.js";
import { checkNode, installPackages, installRust } from "./toolchain.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

export const RSPACK = "@rspack/cli/bin/rspack.js";

/** Everything that comes before the bundler: the tools, the wasm, and the runtimes of students' programs. */
export async function prepareSite() {
  checkNode();
  const packagesInstalled = installPackages();
  installRust();
  await Promise.all([packagesInstalled, buildWasm(packagesInstalled)]);
  announce("Writing dist/");
  rmSync(DIST, { recursive: true, force: true });
  writePython(join(DIST, "python"));
}

/** Writes `dist/cpp`, in a process of its own. That takes half a minute the first time, and no page waits for it. */
export const addCpp = () => runAsync(process.execPath, [join("scripts", "cpp.js")]);

/** @param {{ types?: boolean, cpp?: boolean }} [options] `types` are the npm package's, which the pages don't need */
export async function buildSite({ types = true, cpp = true } = {}) {
  await prepareSite();
  const cppAdded = cpp && addCpp();
  runTool(RSPACK, ["build", "--mode", "production"]);
  if (types) writeTypes();
  await cppAdded;
}
