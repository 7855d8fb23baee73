/**
 * A verdict in C++ against one in Python, on the same solutions and in turns; then C++'s first run and its memory.
 * Run `node benches/cpp.js [rounds]` after a build. Memory is read from `/proc`, so only on Linux.
 */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/server.js";
import { DIST, root } from "../scripts/lib/shell.js";
import { figure, median } from "./race.js";

const ROUNDS = Number(process.argv[2] ?? 7);
const STYLES = ["grid", "sets", "masks"];

const site = await serve(DIST);
const browser = await chromium.launch({ executablePath: await findChromium() });
const page = await browser.newPage();
const devTools = await browser.newBrowserCDPSession();

/** The milliseconds that `judge` takes for n = 1 to 8. @param {string} style @param {"cpp" | "python"} language */
async function time(style, language) {
  const file = language === "cpp" ? `cpp/${style}.cpp` : `${style}.py`;
  const source = readFileSync(join(root, "tests/data/programs", file), "utf8");
  const { verdict, search, ms } = await page.evaluate(
    async ([address, source, language]) => {
      const start = performance.now();
      const { judge } = await import(address);
      return { ...(await judge(source, { language })), ms: performance.now() - start };
    },
    [`${site.url}judge.js`, source, language],
  );
  assert.deepEqual([verdict, search.placed], ["correct", 2056]);
  return ms;
}

/** The resident memory of the pages' processes, now and at its peak. The sandbox may have a process of its own. */
async function memory() {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const paths = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  const statuses = paths.filter(existsSync).map((path) => readFileSync(path, "utf8"));
  /** @param {string} field */
  const megabytes = (field) =>
    Math.round(statuses.reduce((sum, text) => sum + Number(text.match(`${field}:\\s*(\\d+)`)?.[1] ?? 0), 0) / 1024);
  return `${megabytes("VmRSS")} MB, at most ${megabytes("VmHWM")} MB`;
}

try {
  await page.goto(site.url);
  console.log(`Memory before a run: ${await memory()}`);
  console.log(`C++, first run, with a download from this machine: ${figure(await time("grid", "cpp"))} ms`);
  console.log(`Memory after it: ${await memory()}`);
  for (let round = 1; round <= 3; round++) {
    for (let run = 0; run < ROUNDS; run++) await time("grid", "cpp");
    console.log(`Memory after ${round * ROUNDS} more runs: ${await memory()}`);
  }
  await page.reload();
  console.log(`C++, first run of a later visit: ${figure(await time("grid", "cpp"))} ms`);
  console.log(`Python, first run: ${figure(await time("grid", "python"))} ms`);

  for (const style of STYLES) {
    const rounds = [];
    // Round 0 warms both up.
    for (let round = 0; round <= ROUNDS; round++) rounds.push([await time(style, "cpp"), await time(style, "python")]);
    const warm = rounds.slice(1);
    const [cpp, python] = [0, 1].map((index) => figure(median(warm.map((times) => times[index]))));
    const ratio = figure(median(warm.map(([one, other]) => one / other)));
    console.log(`${style}, warm: C++ ${cpp} ms, Python ${python} ms, ratio ${ratio}`);
  }
} finally {
  await browser.close();
  site.close();
}
