/** Starting up under the servers, policies and sandboxes of course sites. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../../scripts/lib/shell.js";
import { CORS, course, events, FOLDER, FOUR, framed, place, press, server, visit, workersUsed } from "./course.js";
import { shows } from "./harness.js";

const policy = (rest) => ({ "Content-Security-Policy": `default-src 'self'; script-src 'self' ${rest}` });
const STRICT = policy("'wasm-unsafe-eval'");
/** A board of 9 is the smallest that needs a worker. */
const WITH_FALLBACK = '<n-queens n="9"><a href="/notes">Read the notes</a></n-queens>';
const fromElsewhere = ({ dist }) => `<script type="module" src="${dist}element.js"></script>${WITH_FALLBACK}`;

test("on our own origin, workers start by URL and need no isolation headers", async (t) => {
  const page = await course(t, WITH_FALLBACK);
  await shows(page, "status", "352");
  assert.deepEqual(await workersUsed(page), ["classic http:"]);
  assert.equal(await page.evaluate(() => typeof SharedArrayBuffer), "undefined");
  assert.equal(await page.getByText("Read the notes").isVisible(), false);
});

test("with the script on another origin, workers start from a blob", async (t) => {
  const body = fromElsewhere(await server(t, { headers: CORS }));
  const page = await visit(t, (await server(t, { body })).url);
  await shows(page, "status", "352");
  assert.deepEqual(await workersUsed(page), ["classic blob:"]);
});

test("where that origin sends no CORS headers, the fallback content stays", async (t) => {
  const body = fromElsewhere(await server(t));
  const page = await visit(t, (await server(t, { body })).url);
  assert.equal(await page.evaluate(() => customElements.get("n-queens")), undefined);
  assert.ok(await page.getByText("Read the notes").isVisible());
});

test("where a policy forbids blob workers too, the main thread counts", async (t) => {
  const assets = await server(t, { headers: CORS });
  const headers = { "Content-Security-Policy": `default-src 'self' ${assets.url} 'wasm-unsafe-eval'` };
  const page = await visit(t, (await server(t, { body: fromElsewhere(assets), headers })).url);
  await shows(page, "status", "352");
  await page.locator("[part=size]").fill("12");
  await shows(page, "status", "14,200");
  assert.deepEqual(await workersUsed(page), []);
});

test("no view needs unsafe-inline or unsafe-eval", async (t) => {
  const { dist } = await server(t, { headers: STRICT });
  const page = await visit(t, dist);
  await shows(page, "status", "92");
  await page.locator("[part=gallery] canvas").first().waitFor();
  await press(page, "Steps");
  await press(page, "Step forward");
  await shows(page, "status", "it is free");
  await press(page, "1. Attacks");
  await shows(page, "status", "a queen attacks");
  await press(page, "3. Compare");
  await shows(page, "status", "2,056");
  await press(page, "Play");
  await shows(page, "status", "92 ways");
  await press(page, "My code");
  await press(page, "Wrong output");
  await shows(page, "status", "Wrong for n =");
  await press(page, "Solutions");
  await page.locator("[part=size]").fill("1000");
  await shows(page, "status", "One solution");
  assert.deepEqual(await page.evaluate(() => seen.violations), []);
  assert.deepEqual(await workersUsed(page), ["classic http:"]);
});

test("the element keeps to the same policy, styles and all", async (t) => {
  const page = await course(t, WITH_FALLBACK, { headers: STRICT });
  await shows(page, "status", "352");
  assert.equal(await page.locator("n-queens").evaluate((element) => getComputedStyle(element).display), "block");
  assert.deepEqual(await page.evaluate(() => seen.violations), []);
});

test("a policy that admits the element by a nonce admits its views too", async (t) => {
  const headers = { "Content-Security-Policy": "script-src 'nonce-abc' 'wasm-unsafe-eval'" };
  const body = `<script type="module" nonce="abc" src="${FOLDER}element.js"></script><n-queens view="play"></n-queens>`;
  await shows(await visit(t, (await server(t, { body, headers })).url), "status", "92 ways");
});

for (const [name, headers] of Object.entries({ with: CORS, without: {} })) {
  test(`a sandbox of allow-scripts alone runs both modules in workers, ${name} CORS headers`, async (t) => {
    const { frame, requests } = await framed(t, "?n=4&view=play", { headers });
    await assert.rejects(
      frame.evaluate(() => localStorage.length),
      /sandboxed/,
    );
    await shows(frame, "status", "2 ways");
    await place(frame, 4, ...FOUR);
    await shows(frame, "status", "Solved!");
    await press(frame, "My code");
    await press(frame, "Wrong output");
    await shows(frame, "status", "1 of 2");
    assert.deepEqual(await workersUsed(frame), ["classic blob:"]);
    assert.equal(requests.includes("parts/nqueens.wasm.js"), headers !== CORS);
  });
}

test("wasm served as application/octet-stream loads", async (t) => {
  const intercept = (file, response) =>
    file.endsWith(".wasm") &&
    response.writeHead(200, { "Content-Type": "application/octet-stream" }).end(readFileSync(join(DIST, file)));
  await shows(await course(t, WITH_FALLBACK, { intercept }), "status", "352");
});

const CANNOT_RUN = {
  "no-wasm": [/needs WebAssembly, but it is switched off/, { before: () => delete globalThis.WebAssembly }],
  "no-simd": [/Update the browser/, { before: () => Object.assign(WebAssembly, { validate: () => false }) }],
  "wasm-blocked": [/administrator to add 'wasm-unsafe-eval'/, { headers: policy("") }],
};

for (const [code, [words, options]] of Object.entries(CANNOT_RUN)) {
  test(`${code} is explained, beside the fallback content`, async (t) => {
    const page = await course(t, WITH_FALLBACK, options);
    await shows(page, "error", words);
    await page.getByText("Read the notes").waitFor();
    assert.equal((await events(page, "error"))[0].code, code);
    assert.equal(await page.getByRole("button").count(), 0);
  });
}

const BAD_ANSWERS = {
  "an error": (response) => response.writeHead(503).end(),
  "a log-in page": (response) => response.end("<!doctype html>Please log in"),
};

for (const [name, answer] of Object.entries(BAD_ANSWERS)) {
  test(`after ${name} in place of the wasm, one retry starts every element`, async (t) => {
    let broken = true;
    const intercept = (file, response) => broken && file.includes(".wasm") && answer(response);
    const page = await course(t, `${WITH_FALLBACK}<n-queens n="6"></n-queens>`, {
      intercept,
      viewport: { width: 900, height: 2000 },
    });
    assert.deepEqual(
      (await events(page, "error", 2)).map(({ code }) => code),
      ["download-failed", "download-failed"],
    );
    await page.getByText("Read the notes").waitFor();
    broken = false;
    await press(page.locator("n-queens").first(), "Try again");
    await shows(page, "status", "352");
    await shows(page, "status", "4 solutions");
  });
}

test("a sandboxed frame retries too", async (t) => {
  let broken = true;
  const intercept = (file, response) => broken && file.includes(".wasm") && response.writeHead(503).end();
  const { frame } = await framed(t, "", { intercept });
  await shows(frame, "error", "could not download");
  broken = false;
  await press(frame, "Try again");
  await shows(frame, "status", "92");
});

test("a sandbox without scripts says what it lacks", async (t) => {
  const { frame } = await framed(t, "", { attributes: "sandbox" });
  assert.match(await frame.locator("main").innerText(), /must include allow-scripts/);
});
