/** The Python programs that the tests use, in a virtual environment of their own. */

import { join } from "node:path";
import { hashOf } from "./hash.js";
import { fail, onWindows, tryRun, which } from "./shell.js";
import { cached } from "./toolchain.js";

const VERSIONS = join("scripts", "python-tools.txt");
/** The package that has each program. */
const PACKAGES = { ruff: "ruff", mypy: "mypy", mkdocs: "mkdocs-material" };

/** @param {string} name @returns {(folder: string) => boolean} */
const fromPip = (name) => (folder) =>
  tryRun(which("python3", "python") ?? "python3", ["-m", "venv", folder]) &&
  tryRun(join(folder, onWindows ? "Scripts" : "bin", "python"), ["-m", "pip", "install", "-c", VERSIONS, name]);

/**
 * A program's path, or undefined where Python cannot install it. In CI, that is a failure.
 * @param {keyof typeof PACKAGES} name
 */
export function pythonTool(name) {
  const path = process.env.PATH;
  const program = cached(`${name}-${hashOf(VERSIONS).slice(0, 8)}`, fromPip(PACKAGES[name])) ? which(name) : undefined;
  // The environment's own Python must not stand in for the user's.
  process.env.PATH = path;
  if (!program && process.env.CI) fail(`${name} could not be installed. It needs Python 3 with venv.`);
  return program;
}
