import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../scripts/lib/server.js";

test("the page is served at once, and a request for a late folder waits until that is written", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "index.html"), "page");
  let finish;
  const site = await serve(folder, 0, { "/cpp/": new Promise((resolve) => (finish = resolve)) });
  t.after(() => site.close());
  const text = async (path) => (await fetch(site.url + path)).text();

  const late = text("cpp/sizes.json");
  assert.equal(await text(""), "page");
  mkdirSync(join(folder, "cpp"));
  writeFileSync(join(folder, "cpp/sizes.json"), "{}");
  finish();
  assert.equal(await late, "{}");
});
