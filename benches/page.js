/** What the page costs: its long tasks, and its weight. */

import { statSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../scripts/lib/shell.js";
import { watchFiles, weigh } from "../scripts/lib/weight.js";
import { figure, race } from "./race.js";

/** @import { Page } from "playwright-core" */
/** @import { Setting } from "./suites.js" */

/**
 * The longest task of the page's thread until every element has drawn. It is read from a trace, since
 * the browser reports only tasks over 50 ms.
 * @param {Setting} setting @param {number} count
 */
async function longestTask({ chromium, url }, count) {
  const page = await chromium.newPage();
  const counter = "<script>drawn = 0; addEventListener('nqueens-ready', () => drawn++)</script>";
  const body = `<!doctype html>${counter}<script type="module" src="dist/element.js"></script>${"<n-queens></n-queens>".repeat(count)}`;
  await page.route("**/crowd", (route) => route.fulfill({ contentType: "text/html", body }));
  await chromium.startTracing(page, { categories: ["toplevel", "__metadata"] });
  await page.goto(`${url}crowd`);
  await page.waitForFunction(`drawn === ${count}`, undefined, { polling: 200, timeout: 120_000 });
  /** @type {{ name: string, pid: number, tid: number, dur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(String(await chromium.stopTracing())).traceEvents;
  await page.close();
  const threads = new Set(
    events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`),
  );
  const tasks = events.filter(({ name, pid, tid }) => name.endsWith("RunTask") && threads.has(`${pid} ${tid}`));
  return { answer: 1, ms: tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0) };
}

/** @param {Setting} setting */
export const crowd = (setting) =>
  race("the longest task while elements load", 1, setting.rounds, {
    "50 elements": () => longestTask(setting, 50),
    "one element": () => longestTask(setting, 1),
  });

/** @param {...string} names @returns {(page: Page) => Promise<void>} */
const pressing =
  (...names) =>
  async (page) => {
    for (const name of names) await page.getByRole("button", { name, exact: true }).click();
  };

/** @param {string} source @returns {(page: Page) => Promise<void>} */
const running = (source) => async (page) => {
  await pressing("My code")(page);
  await page.locator(".cm-content").fill(source);
  const judged = page.evaluate(() => new Promise((resolve) => addEventListener("nqueens-attempt", () => resolve(0))));
  await pressing("Run")(page);
  await judged;
};

/** How each feature is reached from the first board. @type {Record<string, (page: Page) => Promise<unknown>>} */
const FEATURES = {
  Chinese: pressing("More", "中文"),
  "a huge board": (page) => page.locator("[part=size]").fill("1000"),
  Play: pressing("Play"),
  Steps: pressing("Steps"),
  Compare: (page) =>
    page.locator("n-queens").evaluate((element) => Object.assign(element, { view: "steps", compare: true })),
  "My code": pressing("My code"),
  "My code, with output": pressing("My code", "Wrong output"),
  "a run of JavaScript": running("function totalNQueens(n) { return 1; }"),
  "a run of Python": running("def totalNQueens(n):\n    return 1\n"),
  "the menu": pressing("More"),
  Share: pressing("More", "Share or embed…"),
};

/** @param {Setting} setting */
export async function weight({ chromium, url }) {
  const kb = (/** @type {number} */ bytes) => `${figure(bytes / 1000)} KB`;
  let firstBoard = 0;
  for (const [name, use] of Object.entries(FEATURES)) {
    const page = await chromium.newPage({ locale: "en-US" });
    const files = watchFiles(page, `${url}dist/`);
    await page.goto(`${url}dist/index.html`, { waitUntil: "networkidle" });
    firstBoard = weigh(files.add("icon.svg"));
    await use(page);
    await page.waitForTimeout(2000);
    console.log(`${name}: ${kb(weigh(files) - firstBoard)} more, gzipped`);
    await page.close();
  }
  console.log(
    `the first board: ${kb(firstBoard)} gzipped; nqueens.html: ${kb(statSync(join(DIST, "nqueens.html")).size)}`,
  );
}
