/** Damaged and outdated files, which a cache may keep for as long as the server told it to. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../../scripts/lib/shell.js";
import { holds } from "../../scripts/lib/weight.js";
import { course, events, press, server, visit, workersUsed } from "./course.js";
import { shows } from "./harness.js";

const built = (file) => readFileSync(join(DIST, file));
const cached = (response, file, content) =>
  response
    .writeHead(200, {
      "Cache-Control": "max-age=600",
      "Content-Type": file.endsWith(".js") ? "text/javascript" : "application/wasm",
    })
    .end(content);

const openEntry = async (t, entry, intercept) =>
  entry === "page"
    ? visit(t, (await server(t, { intercept })).dist)
    : course(t, "<n-queens></n-queens>", { intercept });

for (const [name, recover] of Object.entries({
  "Try again": (page) => press(page, "Try again"),
  "a reload": (page) => page.reload(),
})) {
  test(`${name} gets past a truncated wasm in the cache`, async (t) => {
    let broken = true;
    const intercept = (file, response) =>
      file.includes("nqueens.wasm") && cached(response, file, built(file).subarray(0, broken ? 999 : undefined));
    const page = await course(t, "<n-queens></n-queens>", { intercept });
    await shows(page, "error", "could not download");
    broken = false;
    await recover(page);
    await shows(page, "status", "92");
  });
}

for (const entry of ["element", "page"]) {
  test(`a view that does not arrive leaves the others working, and can be tried again (${entry})`, async (t) => {
    let broken = true;
    const intercept = (file, response) => broken && holds(file, /views\/play\/play\.js/) && cached(response, file, "");
    const page = await openEntry(t, entry, intercept);
    await press(page, "Play");
    await shows(page, "error", "could not download");
    assert.equal((await events(page, "error"))[0].code, "download-failed");
    await press(page, "Solutions");
    await shows(page, "status", "92 solutions");
    await press(page, "Play");
    await shows(page, "error", "could not download");
    broken = false;
    await press(page, "Try again");
    await shows(page, "status", "92 ways");
  });
}

const [, version] = `${built("index.html")}`.match(/\?v=(\w+)/);
const fromAnotherBuild = (file) => `${built(file)}`.replaceAll(version, "0123456789");

test("a worker from another build is not used, and the main thread counts", async (t) => {
  const intercept = (file, response) => file === "worker.js" && cached(response, file, fromAnotherBuild(file));
  const page = await course(t, '<n-queens n="9"></n-queens>', { intercept });
  await shows(page, "status", "352");
  assert.ok(page.host.requests.includes("worker.js"));
  assert.deepEqual(await workersUsed(page), []);
  assert.equal(await page.locator("[part=error]").textContent(), "");
});

for (const entry of ["element", "page"]) {
  test(`a view from another build is refused (${entry})`, async (t) => {
    const intercept = (file, response) =>
      holds(file, /views\/play\/play\.js/) && cached(response, file, fromAnotherBuild(file));
    const page = await openEntry(t, entry, intercept);
    await press(page, "Play");
    await shows(page, "error", "could not download");
  });
}

test("a damaged wasm is passed over for its copy in a script", async (t) => {
  const intercept = (file, response) => file === "nqueens.wasm" && cached(response, file, built("lesson.wasm"));
  await shows(await course(t, "<n-queens></n-queens>", { intercept }), "status", "92");
});

test("every file that another loads has the version in its address", async (t) => {
  const bare = [];
  const intercept = (file, _, request) => void (/^\?v=\w+$/.test(request.query) || bare.push(file));
  const page = await visit(t, (await server(t, { intercept })).dist, { locale: "zh" });
  await shows(page, "status", "92");
  await page.locator("[part=size]").fill("9");
  await press(page, "动手摆");
  await shows(page, "status", "352 种");
  assert.deepEqual(
    bare.filter((file) => file !== "icon.svg"),
    [""],
  );
});

test("a language that does not arrive leaves the view in English, and can be tried again", async (t) => {
  let broken = true;
  const intercept = (file, response) => broken && holds(file, /i18n\/zh\//) && response.writeHead(503).end();
  const page = await course(t, '<n-queens lang="zh"></n-queens>', { intercept });
  await shows(page, "status", "92 solutions");
  broken = false;
  await press(page, "Try again");
  await shows(page, "status", "个解");
});
