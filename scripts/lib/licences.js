/** The notices of the libraries that are built into `dist/`. Those of Python and of the C++ compiler are in their own folders. */

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { outputOf } from "./shell.js";
import { TARGET } from "./toolchain.js";

/** A script or a wasm file of an npm package: the package's folder, which ends in its name. */
const IN_PACKAGE = /^(?<folder>.*\/node_modules\/(?<name>(?:@[^/]+\/)?[^/]+))\/.*\.(?:[cm]?js|wasm)$/;

/** @param {Iterable<string>} bundledFiles @returns {[name: string, folder: string][]} */
function packages(bundledFiles) {
  const matches = [...bundledFiles].map((file) => IN_PACKAGE.exec(file.replaceAll(sep, "/"))?.groups);
  return [...new Map(matches.flatMap((match) => (match ? [[match.name, match.folder]] : [])))].sort();
}

/** @returns {[name: string, folder: string][]} */
function crates() {
  const options = ["--locked", "--all-features"];
  const tree = outputOf("cargo", [
    "tree",
    ...options,
    "--target",
    TARGET,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  ]);
  const linked = new Set(tree?.match(/^\S+/gm)?.slice(1));
  /** @type {{ packages: { name: string, manifest_path: string }[] }} */
  const metadata = JSON.parse(
    outputOf("cargo", ["metadata", ...options, "--format-version", "1", "--filter-platform", TARGET]) ?? "",
  );
  return metadata.packages
    .filter(({ name }) => linked.has(name))
    .map((crate) => [crate.name, dirname(crate.manifest_path)]);
}

/**
 * Each text once, under the names of all that use it. Where a crate offers a choice, the MIT licence is taken.
 * @param {[name: string, folder: string][]} libraries
 */
function notices(libraries) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const [name, folder] of libraries) {
    const files = readdirSync(folder).filter((file) => /^licen[cs]e(?!-apache)/i.test(file));
    for (const text of files.map((file) => readFileSync(join(folder, file), "utf8").trim())) {
      users.set(text, [...(users.get(text) ?? []), name]);
    }
  }
  return [...users].map(([text, names]) => `=== ${names.join(", ")} ===\n\n${text}\n`).join("\n");
}

/** @param {Iterable<string>} bundledFiles */
export const licences = (bundledFiles) => notices([...packages(bundledFiles), ...crates()]);

/** The same, for a bundle that has no Rust in it. @param {Iterable<string>} bundledFiles */
export const packageLicences = (bundledFiles) => notices(packages(bundledFiles));
