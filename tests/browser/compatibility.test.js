/** What has been released must keep working. Add to `released.json`; never change what is in it. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DIST } from "../../scripts/lib/shell.js";
import { newPage, open, shows, site } from "./harness.js";

const library = await import("../../dist/nqueens.js");
const released = JSON.parse(readFileSync(new URL("../data/released.json", import.meta.url), "utf8"));

test("files, exports and calls", async () => {
  assert.deepEqual(
    released.files.filter((file) => !existsSync(join(DIST, file))),
    [],
  );
  assert.deepEqual(
    released.exports.filter((name) => !(name in library)),
    [],
  );
  await library.init();
  for (const [name, args, expected] of released.calls) {
    const result = await library[name](...args);
    assert.deepEqual(ArrayBuffer.isView(result) ? [...result] : result, expected, name);
  }
});

for (const [address, settings, status] of released.links) {
  test(`the link ${address}`, async (t) => {
    const page = await open(t, address);
    await shows(page, "status", status);
    const read = (element, names) => Object.fromEntries(names.map((name) => [name, element[name]]));
    assert.deepEqual(await page.locator("n-queens").evaluate(read, Object.keys(settings)), settings);
    assert.equal(await page.locator("[part=error]").textContent(), "");
  });
}

test("snippets and parts", async (t) => {
  for (const [snippet, status] of released.snippets) {
    const page = await newPage(t);
    await page.route("**/host", (route) =>
      route.fulfill({ contentType: "text/html", body: snippet.replaceAll("SITE/", site.url) }),
    );
    await page.goto(`${site.url}host`);
    const scope = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
    await shows(scope, "status", status);
    for (const part of released.parts) assert.equal(await scope.locator(`[part=${part}]`).count(), 1, part);
  }
});

test("saved work", async (t) => {
  for (const [saved, status] of released.saved) {
    const page = await open(t, "embed.html");
    assert.equal(await page.locator("n-queens").evaluate((element, work) => element.restoreWork(work), saved), true);
    await shows(page, "status", status);
  }
});
