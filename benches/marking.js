/**
 * Marks a small class and a large one in turn, in mixed languages. Run `node benches/marking.js` after a build.
 * Its arguments are the two sizes and the rounds: `60 600 3` by default.
 */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { chromium } from "playwright-core";
import { findChromium } from "../scripts/lib/browsers.js";
import { serve } from "../scripts/lib/server.js";
import { DIST, root } from "../scripts/lib/shell.js";
import { figure, median } from "./race.js";

const [SMALL = 60, LARGE = 600, ROUNDS = 3] = process.argv.slice(2).map(Number);
const SAMPLE_MS = 1000;

/** @param {string} file */
const sourceOf = (file) => readFileSync(join(root, "tests/data/programs", file), "utf8");

const CPP = sourceOf("columns.cpp").replace(
  "std::cout << count(board, 0, 6)",
  "int n;\n  std::cin >> n;\n  std::cout << count(board, 0, n)",
);

/** The class takes these in turn. */
const PROGRAMS = [
  { extension: "py", mark: 100, source: sourceOf("sets.py") },
  { extension: "js", mark: 100, source: sourceOf("grid.js") },
  { extension: "cpp", mark: 100, source: CPP },
  { extension: "py", mark: 0, source: sourceOf("list.py").replace("queens.pop()", "pass") },
  { extension: "js", mark: 0, source: sourceOf("list.js").replace("queens.pop();", "") },
  { extension: "cpp", mark: 0, source: CPP.replace("board[above] == col || ", "") },
];

/** A zip as Moodle makes it. No two programs are the same text. @param {number} size */
function classOf(size) {
  const students = Array.from({ length: size }, (_, i) => PROGRAMS[i % PROGRAMS.length]);
  const files = students.map(({ extension, source }, i) => [
    `Student ${i}_${1000 + i}_assignsubmission_file_/queens.${extension}`,
    Buffer.from(`${source}\n${extension === "py" ? "#" : "//"} ${i}\n`),
  ]);
  return { zip: Buffer.from(zipSync(Object.fromEntries(files))), marks: students.map(({ mark }) => String(mark)) };
}

/** The resident memory of all the browser's processes, which hold the workers and their wasm. @param {import("playwright-core").CDPSession} session */
async function residentMegabytes(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join(",")], {
    encoding: "utf8",
  });
  return kilobytes.split("\n").reduce((sum, line) => sum + Number(line), 0) / 1024;
}

/** In the page: keeps the longest task, and counts the sandboxes that start. */
function watchPage() {
  const seen = { longestTask: 0, starts: 0 };
  new PerformanceObserver((list) => {
    seen.longestTask = Math.max(seen.longestTask, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  new MutationObserver((changes) => {
    seen.starts += changes
      .flatMap(({ addedNodes }) => [...addedNodes])
      .filter((node) => node.nodeName === "IFRAME").length;
  }).observe(document, { childList: true, subtree: true });
  return seen;
}

/** @param {import("playwright-core").Browser} browser @param {string} url @param {number} size */
async function mark(browser, url, size) {
  const { zip, marks } = classOf(size);
  const page = await browser.newPage({ locale: "en-US" });
  page.setDefaultTimeout(0);
  await page.goto(`${url}mark.html`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Choose files").click()]);
  const seen = await page.evaluateHandle(watchPage);
  const session = await browser.newBrowserCDPSession();
  let peak = 0;
  const sample = async () => {
    peak = Math.max(peak, await residentMegabytes(session));
  };
  const sampler = setInterval(sample, SAMPLE_MS);

  const start = performance.now();
  await chooser.setFiles({ name: "class.zip", mimeType: "application/zip", buffer: zip });
  const isFinished = () => {
    // This agrees to download the compiler.
    /** @type {HTMLElement | null} */ (document.querySelector(".notice button"))?.click();
    return document.querySelector("[role=status]")?.textContent?.startsWith("Finished");
  };
  await page.waitForFunction(isFinished, null, { polling: 100 });
  const seconds = (performance.now() - start) / 1000;

  clearInterval(sampler);
  await sample();
  const { longestTask, starts } = await seen.jsonValue();
  assert.deepEqual(await page.locator("td.total").allTextContents(), marks);
  await page.close();
  return { seconds, "peak MB": peak, "longest task in ms (0 is under 50)": longestTask, "runtime starts": starts };
}

const site = await serve(DIST);
const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  /** @type {Record<string, number>[][]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([await mark(browser, site.url, SMALL), await mark(browser, site.url, LARGE)]);
  }
  for (const measure of Object.keys(rounds[0][0])) {
    const [small, large] = [0, 1].map((i) => median(rounds.map((round) => round[i][measure])));
    const ratio = small > 0 ? ` (ratio ${figure(large / small)})` : "";
    console.log(`${measure}: ${figure(small)} for ${SMALL} students, ${figure(large)} for ${LARGE}${ratio}`);
  }
} finally {
  await browser.close();
  site.close();
}
