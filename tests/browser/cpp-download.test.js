/** The compiler's files: their sizes, and how they are downloaded and kept. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../../scripts/lib/shell.js";
import { cpp } from "../common/cpp-programs.js";
import { FOLDER } from "./course.js";
import { newPage } from "./harness.js";
import { host } from "./judging.js";

const SIZES = JSON.parse(readFileSync(join(DIST, "cpp/sizes.json"), "utf8"));
const TOTAL = Object.values(SIZES).reduce((sum, size) => sum + size);
const CLANG = Object.keys(SIZES).find((file) => file.startsWith("clang"));

const pending = (page) =>
  page.evaluate(async (folder) => (await import(`${folder}runner.js`)).pendingDownload("cpp"), FOLDER);

/** The verdict or the error's code, and the progress on the way. With `cancels`, the download is stopped at once. */
function run(page, { cancels = false } = {}) {
  const action = async ([folder, source, cancels]) => {
    const [stop, progress] = [new AbortController(), []];
    const onProgress = (step) => progress.push(step) && cancels && stop.abort();
    const { run } = await import(`${folder}runner.js`);
    const outcome = await run(source, { language: "cpp", n: 4, signal: stop.signal, onProgress }).then(
      ({ verdict }) => verdict,
      (error) => (error.name === "AbortError" ? "cancelled" : error.code),
    );
    return { outcome, progress };
  };
  return page.evaluate(action, [FOLDER, cpp("lab.c"), cancels]);
}

test("every file is under 25 MB, and the licences come with them", () => {
  assert.deepEqual(readdirSync(join(DIST, "cpp")).sort(), [...Object.keys(SIZES), "LICENSES.txt", "sizes.json"].sort());
  assert.ok(Math.max(...Object.values(SIZES)) < 25_000_000);
  assert.match(readFileSync(join(DIST, "cpp/LICENSES.txt"), "utf8"), /LLVM Exceptions[\s\S]*musl/);
});

test("a download can be cancelled, can fail, is tried again, and is then kept across visits", async (t) => {
  let isBroken = true;
  const site = await host(t, {
    intercept: (file, response) => isBroken && file.endsWith(CLANG) && response.end("cut"),
  });
  const downloads = () => site.requests.filter((file) => file.endsWith(".bin"));
  const page = await newPage(t);
  await page.goto(site.url);
  assert.equal(await pending(page), TOTAL);
  assert.deepEqual(downloads(), []);

  assert.equal((await run(page, { cancels: true })).outcome, "cancelled");
  assert.equal((await run(page)).outcome, "cpp-unreachable");
  isBroken = false;
  const left = await pending(page);
  assert.ok(left >= SIZES[CLANG]);
  const { outcome, progress } = await run(page);
  assert.equal(outcome, "correct");
  assert.deepEqual([...new Set(progress.map(({ stage }) => stage))], ["loading", "starting", "compiling", "running"]);
  assert.deepEqual(
    progress.findLast(({ stage }) => stage === "loading"),
    { stage: "loading", loaded: left, total: left },
  );

  const before = downloads().length;
  await page.reload();
  assert.equal(await pending(page), 0);
  assert.equal((await run(page)).outcome, "correct");
  assert.equal(downloads().length, before);
});

test("it runs where nothing may be stored, and is downloaded once in a visit", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => delete window.caches);
  await page.goto((await host(t)).url);
  assert.equal((await run(page)).outcome, "correct");
  assert.equal(await pending(page), 0);
});

test("a site without the folder says so", async (t) => {
  const site = await host(t, {
    intercept: (file, response) => file.startsWith("cpp/") && response.writeHead(404).end(),
  });
  const page = await newPage(t);
  await page.goto(site.url);
  assert.equal((await run(page)).outcome, "cpp-missing");
});
