/** Compiles the crate into `pkg/`. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, root, run } from "./shell.js";

/** Each module's file in `dist`, and where it is built. */
export const MODULES = { "nqueens.wasm": "solver", "extras.wasm": "extras" };

/** @param {string} module */
export const builtWasm = (module) => join(root, "pkg", module, "nqueens_bg.wasm");

function hashOfSources() {
  const sources = readdirSync(join(root, "src"), { recursive: true }).map((file) => join("src", String(file)));
  const hash = createHash("sha256");
  for (const file of [
    ...sources.sort(),
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "scripts/lib/wasm.js",
    "scripts/lib/shrink.js",
  ]) {
    if (statSync(join(root, file)).isFile()) hash.update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @param {string} mode wasm-pack's `--mode` */
export async function buildWasm(mode) {
  const [stamp, hash] = [join(root, "pkg", ".source-hash"), hashOfSources()];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  announce("Compiling the solver to WebAssembly");
  const { shrink } = await import("./shrink.js");
  for (const module of Object.values(MODULES)) {
    const pack = ["build", "--release", "--target", "web", "--mode", mode, "--no-pack", "--out-dir", `pkg/${module}`];
    run("wasm-pack", [...pack, "--", "--locked", "--features", `wasm-${module}`]);
    writeFileSync(builtWasm(module), shrink(readFileSync(builtWasm(module))));
  }
  writeFileSync(stamp, hash);
}
