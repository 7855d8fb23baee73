/** A visitor pays only for what is used. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_BOARD_BUDGET, holds, SOLVER_BUDGET, watchFiles, weigh } from "../../scripts/lib/weight.js";
import { framed, press } from "./course.js";
import { newPage, shows, site } from "./harness.js";

const OTHER_VIEWS = /views\/(steps|play|check|code|huge|share|saving)\/|runner\//;
const CHINESE = /i18n\/zh\//;

for (const locale of ["en-US", "zh-CN"]) {
  test(`the first board keeps to its budget in ${locale}, and loads no other view or language`, async (t) => {
    const page = await newPage(t, { locale });
    const files = watchFiles(page, site.url);
    await page.goto(site.url);
    await shows(page, "status", "92");
    await page.locator("[part=gallery] [aria-label]").first().waitFor();
    await page.waitForLoadState("networkidle");
    assert.deepEqual(
      [...files].filter((file) => file.includes(".wasm") || holds(file, OTHER_VIEWS)),
      ["nqueens.wasm"],
    );
    assert.equal(
      [...files].some((file) => holds(file, CHINESE)),
      locale === "zh-CN",
    );
    const bytes = weigh(files.add("icon.svg"));
    t.diagnostic(`${bytes} bytes: ${[...files].map((file) => `${file} ${weigh([file])}`).join(", ")}`);
    assert.ok(bytes <= FIRST_BOARD_BUDGET, `${bytes} bytes`);
  });
}

test("a sandboxed frame loads a view and a language when they are first used", async (t) => {
  const { frame, requests } = await framed(t, "#n=4");
  await shows(frame, "status", "2 solutions");
  const loaded = (pattern) => requests.some((file) => holds(file, pattern));
  assert.deepEqual([loaded(/views\/play\//), loaded(CHINESE)], [false, false]);
  await press(frame, "Play");
  await shows(frame, "status", "2 ways");
  assert.deepEqual([loaded(/views\/play\//), loaded(CHINESE)], [true, false]);
  await press(frame, "More");
  await press(frame, "中文");
  await shows(frame, "status", "2 种");
});

test("solver.js solves, counts and draws within its budget", async (t) => {
  const page = await newPage(t);
  await page.goto(`${site.url}LICENSES.txt`);
  const files = watchFiles(page, site.url);
  const results = await page.evaluate(async () => {
    const { default: init, solve, count, countAsync, toSvg } = await import("./solver.js");
    await init();
    return [count(8), await countAsync(12), toSvg(solve(4)[0]).slice(0, 4)];
  });
  assert.deepEqual(results, [92, 14200, "<svg"]);
  files.delete("favicon.ico");
  assert.deepEqual([...files], ["solver.js", "nqueens.wasm", "worker.js"]);
  const bytes = weigh(files);
  t.diagnostic(`${bytes} bytes: ${[...files].map((file) => `${file} ${weigh([file])}`).join(", ")}`);
  assert.ok(bytes < SOLVER_BUDGET, `${bytes} bytes`);
});
