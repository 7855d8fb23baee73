/** Formatters, linters and type checkers, over all the code. */

import { join } from "node:path";
import { filesUnder } from "./hash.js";
import { pythonTool } from "./python-tools.js";
import { announce, run, runTool } from "./shell.js";
import { installRustLinters, TARGET } from "./toolchain.js";

/** @param {string} ending */
const shipped = (ending) => filesUnder("www").filter((file) => file.endsWith(ending));

export function lintScripts() {
  announce("Linting the scripts and styles");
  runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runTool("typescript/bin/tsc", []);
  runTool("stylelint/bin/stylelint.mjs", ["www/**/*.css"]);
}

export function lintRust() {
  installRustLinters();
  announce("Linting the Rust");
  run("cargo", ["fmt", "--all", "--check"]);
  run("rustfmt", ["--check", ...shipped(".rs")]);
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  run("cargo", ["clippy", "--locked", "--target", TARGET, "--all-features", "--", "-D", "warnings"]);
}

export function lintPython() {
  const ruff = pythonTool("ruff");
  const mypy = pythonTool("mypy");
  if (!ruff || !mypy) return announce("Skipping ruff and mypy, which need Python 3 with venv");
  announce("Linting the Python");
  run(ruff, ["check", "--no-cache", "www"]);
  run(ruff, ["format", "--no-cache", "--check", "www"]);
  run(mypy, ["--strict", "--python-version", "3.13", "--cache-dir", join("target", "mypy"), ...shipped(".py")]);
}
