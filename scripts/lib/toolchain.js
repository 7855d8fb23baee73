/** Installs what a build needs. It imports no package, since it is what installs them. */

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { hashOf } from "./hash.js";
import { announce, fail, onWindows, outputOf, putFirstOnPath, root, runAsync, tryRun, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const OLDEST_RUST = 88;
/** Installed where the machine's own Rust is missing or too old. conda-forge has a wasm target for this version. */
const PINNED_RUST = "1.96.0";

export function cacheFolder() {
  const { NQUEENS_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return NQUEENS_CACHE ?? join(XDG_CACHE_HOME ?? LOCALAPPDATA ?? usual, "nqueens");
}

/**
 * Puts a tool from the cache on the PATH, first installing it where an installer is given.
 * @param {string} name with its version @param {(folder: string) => boolean} [install]
 */
export function cached(name, install) {
  const folder = join(cacheFolder(), name);
  const stamp = join(folder, ".complete");
  if (!existsSync(stamp)) {
    if (!install) return false;
    announce(`Installing ${name} into ${folder}`);
    // An interrupted install leaves a folder that the next would trip over.
    rmSync(folder, { recursive: true, force: true });
    if (!install(folder)) return false;
    writeFileSync(stamp, "");
  }
  putFirstOnPath(join(folder, "bin"), ...(onWindows ? [join(folder, "Library", "bin"), join(folder, "Scripts")] : []));
  return true;
}

/** @param {...string} packages */
function fromConda(...packages) {
  if (!which("micromamba")) return undefined;
  return (/** @type {string} */ folder) =>
    tryRun("micromamba", ["create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages]);
}

export async function installPackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const hash = hashOf("package-lock.json");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  // During `npm install`, npm has just done this itself.
  const installing = ["install", "ci"].includes(process.env.npm_command ?? "");
  if (!installing || !existsSync(join(root, "node_modules", "@rspack"))) {
    announce("Installing the npm packages");
    const options = ["--ignore-scripts", "--include=dev", "--dry-run=false", "--global=false", "--no-audit"];
    await runAsync("npm", ["ci", ...options], { shell: onWindows, advice: "Is the network up?" });
  }
  writeFileSync(stamp, hash);
}

function hasRust() {
  const library = outputOf("rustc", ["--print", "target-libdir", "--target", TARGET]);
  const minor = Number(outputOf("rustc", ["--version"])?.split(".")[1]);
  return library !== undefined && existsSync(library) && minor >= OLDEST_RUST;
}

/** Adds the wasm target to the user's Rust or, if that is too old, installs a newer one beside it. */
function installWithRustup() {
  announce("Adding Rust's WebAssembly target");
  if (tryRun("rustup", ["target", "add", TARGET]) && hasRust()) return true;
  const options = ["--profile", "minimal", "--target", TARGET, "--no-self-update"];
  if (!tryRun("rustup", ["toolchain", "install", PINNED_RUST, ...options])) return false;
  process.env.RUSTUP_TOOLCHAIN = PINNED_RUST;
  return hasRust();
}

export function installRust() {
  const name = `rust-${PINNED_RUST}`;
  if (hasRust() || cached(name) || (which("rustup") && installWithRustup())) return;
  if (cached(name, fromConda(`rust=${PINNED_RUST}`, `rust-std-${TARGET}=${PINNED_RUST}`))) return;
  fail(
    `The build needs Rust 1.${OLDEST_RUST} or later with the ${TARGET} target.\n` +
      "  Install rustup (https://rustup.rs) or micromamba (https://mamba.readthedocs.io), and check the network.\n" +
      "  Then run this command again.",
  );
}

/** Compiles `scripts/bindgen` once for each version of wasm-bindgen, and gives the program's path. */
export async function installBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  const folder = join(cacheFolder(), `bindgen-${version}-${hashOf("scripts/bindgen/src").slice(0, 8)}`);
  const program = join(folder, "bin", onWindows ? "nqueens-bindgen.exe" : "nqueens-bindgen");
  if (existsSync(program)) return program;
  announce(`Installing wasm-bindgen ${version} into ${folder}`);
  // A debug build is far quicker to make, and still runs in under a second.
  const options = ["--locked", "--debug", "--config", "profile.dev.debug=false", "--root", folder];
  const advice = "Is the network up, and is a C toolchain installed?";
  await runAsync("cargo", ["install", "--path", "scripts/bindgen", ...options], { advice });
  return program;
}

/** The bundler needs these versions. The built package runs on any Node 20. */
export function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail("The build needs Node 20.19, or 22.12 or later (https://nodejs.org).");
}

export function installRustLinters() {
  const ready = () => outputOf("cargo", ["clippy", "--version"]) && outputOf("cargo", ["fmt", "--version"]);
  if (!ready()) tryRun("rustup", ["component", "add", "clippy", "rustfmt"]);
  if (!ready()) fail("The tests need clippy and rustfmt. Install them beside cargo.");
}
