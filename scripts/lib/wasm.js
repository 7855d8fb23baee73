/** Compiles the crate into `pkg/`, once for each wasm module. */

import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { MODULES } from "../../www/engine/modules.js";
import { hashOf } from "./hash.js";
import { announce, root, run, runAsync, runTool } from "./shell.js";
import { installBindgen, TARGET } from "./toolchain.js";

/** A module's path within the project. @param {string} module */
export const builtWasm = (module) => join("pkg", module, "nqueens_bg.wasm");

/** A panic's message names its source file, which must not reveal the folders of the machine that built it. */
function hideLocalPaths() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const registries = existsSync(sources) ? readdirSync(sources) : [];
  const flags = registries.map((registry) => `--remap-path-prefix=${join(sources, registry)}=crates`);
  return ["--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/**
 * The first board waits for the solver, so it inlines little but what is marked `#[inline]`, as the counter's helpers
 * are. That makes it a tenth smaller. `opt-level = "s"` would slow the count.
 * @type {Record<string, string[]>}
 */
const RUSTC_FLAGS = { solver: ["-Cllvm-args=-inline-threshold=25"] };

/** A module as Cargo leaves it, before wasm-bindgen. @param {string} module */
const rawWasm = (module) => join("target", "modules", module, "nqueens.wasm");

/**
 * The crate type is given here and not in `Cargo.toml`. Beside an `rlib`, Cargo would skip link-time optimisation,
 * and compile every public function for every module.
 */
async function compileModules() {
  await runAsync("cargo", ["fetch", "--locked", "--target", TARGET], { advice: "Is the network up?" });
  const output = ["--lib", "--crate-type", "cdylib", "--target", TARGET, "--target-dir", "target"];
  for (const module of Object.keys(MODULES)) {
    const options = ["--locked", "--release", ...output, "--features", `wasm-${module}`, ...hideLocalPaths()];
    await runAsync("cargo", ["rustc", ...options, "--", ...(RUSTC_FLAGS[module] ?? [])]);
    cpSync(join(root, "target", TARGET, "release", "nqueens.wasm"), join(root, rawWasm(module)));
  }
}

/** Shrinks a module with Binaryen. @param {string} module */
function optimise(module) {
  // Browsers optimise a function only between calls to it, so the hot loops must not be inlined into their callers.
  const keepHotLoops = ["--one-caller-inline-max-function-size", "60"];
  runTool("binaryen/bin/wasm-opt", [builtWasm(module), "-Os", ...keepHotLoops, "-o", builtWasm(module)]);
}

/** @param {Promise<void>} packagesInstalled only the last step needs them, so the others don't wait */
export async function buildWasm(packagesInstalled) {
  const stamp = join(root, "pkg", ".source-hash");
  const hash = hashOf("src", "Cargo.toml", "Cargo.lock", ".cargo", "scripts/bindgen", "scripts/lib/wasm.js");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  announce("Compiling Rust to WebAssembly");
  const [bindgen] = await Promise.all([installBindgen(), compileModules(), packagesInstalled]);
  rmSync(join(root, "pkg"), { recursive: true, force: true });
  for (const module of Object.keys(MODULES)) run(bindgen, [rawWasm(module), join("pkg", module)]);
  // The optimiser is slow, so it runs only on the module that the first board waits for.
  optimise("solver");
  writeFileSync(stamp, hash);
}
