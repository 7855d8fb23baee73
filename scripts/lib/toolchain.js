/** Installs what a build needs. It imports no package, since it is what installs them. */

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { hashOf } from "./hash.js";
import { announce, ask, attempt, fail, onWindows, putFirstOnPath, root, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const OLDEST_RUST = 88;
/** conda-forge has a wasm standard library for few versions of Rust. */
const CONDA_RUST = "1.96.0";

function cacheFolder() {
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
    attempt("micromamba", ["create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages]);
}

function installPackages() {
  const stamp = join(root, "node_modules", ".lock-hash");
  const hash = hashOf("package-lock.json");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  // During `npm install`, npm has just done this itself.
  const installing = ["install", "ci"].includes(process.env.npm_command ?? "");
  if (!installing || !existsSync(join(root, "node_modules", "@rspack"))) {
    announce("Installing the npm packages");
    const args = ["ci", "--ignore-scripts", "--include=dev", "--dry-run=false", "--global=false"];
    if (!attempt("npm", args, { shell: onWindows })) fail("npm could not install the packages. Is the network up?");
  }
  writeFileSync(stamp, hash);
}

function hasRust() {
  const library = ask("rustc", ["--print", "target-libdir", "--target", TARGET]);
  const minor = Number(ask("rustc", ["--version"])?.split(".")[1]);
  return library !== undefined && existsSync(library) && minor >= OLDEST_RUST;
}

function installRust() {
  if (hasRust()) return;
  const name = `rust-${CONDA_RUST}`;
  if (cached(name)) return;
  if (which("rustup")) {
    announce("Adding Rust's WebAssembly target");
    if (attempt("rustup", ["target", "add", TARGET]) && hasRust()) return;
  }
  if (cached(name, fromConda(`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`))) return;
  fail(
    `The build needs Rust 1.${OLDEST_RUST} or later with the ${TARGET} target.\n` +
      "  Install rustup (https://rustup.rs), or run `rustup update`, or install micromamba\n" +
      "  (https://mamba.readthedocs.io). Then run this command again.",
  );
}

/** Compiles `scripts/bindgen` once for each version of wasm-bindgen. A debug build is far quicker to make. */
export function installBindgen() {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  const options = ["--locked", "--debug", "--config", "profile.dev.debug=false"];
  const install = (/** @type {string} */ folder) =>
    attempt("cargo", ["install", "--path", "scripts/bindgen", ...options, "--root", folder]);
  if (!cached(`bindgen-${version}-${hashOf("scripts/bindgen/src").slice(0, 8)}`, install)) {
    fail("wasm-bindgen could not be compiled. Is the network up, and is a C toolchain installed?");
  }
}

/** Installs the npm packages and Rust. */
export function setUp() {
  if (Number.parseInt(process.versions.node, 10) < 20) fail("This needs Node 20 or later (https://nodejs.org).");
  installPackages();
  installRust();
}

export function installRustLinters() {
  const ready = () => ask("cargo", ["clippy", "--version"]) && ask("cargo", ["fmt", "--version"]);
  if (!ready()) attempt("rustup", ["component", "add", "clippy", "rustfmt"]);
  if (!ready()) fail("The tests need clippy and rustfmt. Install them beside cargo.");
}
