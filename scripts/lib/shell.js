/** Running programs, the same way on Linux, macOS and Windows. */

import { execFile, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(root, "dist");
export const onWindows = process.platform === "win32";
const MAX_OUTPUT = 2 ** 28;

/** Progress goes to stderr, so that `npm pack --json` and the like stay readable. @param {string} text */
export function announce(text) {
  console.error(`▸ ${text}`);
}

/** The output of the programs that have failed since the last one succeeded. */
let errorOutput = "";

/** @param {string} text @returns {never} */
export function fail(text) {
  console.error(`${errorOutput}\n✗ ${text}`);
  process.exit(1);
}

/** The full path of the first of these programs on the PATH. @param {...string} names */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = onWindows ? [".exe", ".cmd", ".bat"] : [""];
  const files = names.flatMap((name) => endings.map((ending) => name + ending));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/** @param {...string} folders */
export function putFirstOnPath(...folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** What a program prints, or undefined where it is missing or fails. @param {string} program @param {string[]} args */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: MAX_OUTPUT });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * Runs a program, and tells whether it succeeded. What it prints is kept for `fail`, unless `stdio` says otherwise.
 * @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function tryRun(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: root,
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: MAX_OUTPUT,
    ...options,
  });
  errorOutput = status === 0 ? "" : [errorOutput, stdout, stderr, error].join("");
  return status === 0;
}

/** The same, ending this script where it fails. @param {Parameters<typeof tryRun>} call */
export function run(...call) {
  if (!tryRun(...call)) fail(`This command failed: ${call[0]} ${call[1].join(" ")}`);
}

const exiting = new AbortController();
process.once("exit", () => exiting.abort());

/**
 * Like `run`, but other programs can run meanwhile. If one of them fails, this one is stopped too.
 * @param {string} program @param {string[]} args @param {{ shell?: boolean, advice?: string }} [options]
 */
export async function runAsync(program, args, { shell, advice = "" } = {}) {
  const options = { cwd: root, maxBuffer: MAX_OUTPUT, signal: exiting.signal, shell };
  await promisify(execFile)(program, args, options).catch((error) => fail(`${error.message}\n${advice}`));
}

/** Runs a script of an installed package. @type {typeof run} */
export function runTool(script, args, options) {
  run(process.execPath, [join(root, "node_modules", script), ...args], options);
}
