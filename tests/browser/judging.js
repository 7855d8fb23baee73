/** Runs programs from a page of a loopback server, in any browser. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { moduleHeader } from "../../scripts/lib/as-module.js";
import { bundleToText, LIBRARY_OUTPUT, source } from "../../scripts/lib/bundler.js";
import { FOLDER, server } from "./course.js";

/** `judge` gives a few fields of a result. The tests want the rest too, so they bundle what the page uses. */
const bundled = await bundleToText(source("runner/index.js"), { output: LIBRARY_OUTPUT });
const runner = moduleHeader([]) + bundled.text;

/** A server with `dist/`, and `runner.js` beside its files. Takes the options of `server`. */
export function host(t, { intercept, ...options } = {}) {
  return server(t, {
    ...options,
    intercept(file, response, request) {
      if (file !== "runner.js") return intercept?.(file, response, request);
      return response.setHeader("Content-Type", "text/javascript").end(runner);
    },
  });
}

/** A function's promise in the page. It is polled, as WebKit's driver does not wait long; the runner's own limits end it. */
export async function inPage(driver, action, ...values) {
  await driver.evaluate(`void (window.outcome = null, (${action})(...${JSON.stringify(values)}).then(
    (value) => (window.outcome = JSON.stringify({ value })),
    (error) => (window.outcome = JSON.stringify({ value: { refused: error.code || error.name, message: error.message } }))))`);
  while (!(await driver.evaluate("window.outcome"))) await sleep(25);
  return JSON.parse(await driver.evaluate("window.outcome")).value;
}

/** The public function's result, or `{ refused: code }`. */
export function judge(driver, { source, ...options }, folder = FOLDER) {
  const action = async (folder, source, options) => (await import(`${folder}judge.js`)).judge(source, options);
  return inPage(driver, action, folder, source, options);
}

/** The whole result, with `opening`, the step that the replay opens on. The page keeps it as `result`. */
export function run(driver, { source, ...options }) {
  const action = async (folder, source, options) => {
    window.result = await (await import(`${folder}runner.js`)).run(source, options);
    const { replay, printed } = result;
    const { variable, candidates, start } = replay ?? {};
    const seen = replay && { variable, candidates, opening: replay.at(start) };
    return { ...result, printed: printed.slice(0, 1000), replay: seen };
  };
  return inPage(driver, action, FOLDER, source, options);
}

export const python = (...lines) => ({ source: lines.join("\n"), language: "python" });
export const javascript = (...lines) => ({ source: lines.join("\n"), language: "javascript" });

/** Those fields of a value that another has, at any depth. */
function like(value, shape) {
  if (!value || !shape || typeof shape !== "object" || Array.isArray(shape)) return value;
  return Object.fromEntries(Object.keys(shape).map((key) => [key, like(value[key], shape[key])]));
}

export const expect = (value, shape) => assert.deepEqual(like(value, shape), shape);
