/** `nqueens.html`, with nothing beside it. */

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "../../scripts/lib/shell.js";
import { press, server, visit, workersUsed } from "./course.js";
import { shows } from "./harness.js";

test("it works offline from a disk, workers and checker too, and keeps its place on reload", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "week 3.html");
  copyFileSync(join(DIST, "nqueens.html"), file);
  const page = await visit(t, `${pathToFileURL(file)}#n=12`, { offline: true });
  await shows(page, "status", "14,200");
  await press(page, "Check");
  await press(page, "Try an example");
  await shows(page, "status", "1 of 2");
  assert.deepEqual(await workersUsed(page), ["classic blob:"]);
  await press(page, "Solutions");
  await page.waitForURL((url) => url.href.includes("n=4") && !url.href.includes("view"));
  await page.reload();
  await shows(page, "status", "2 solutions");
});

test("uploaded to a course and sandboxed, it fetches nothing and offers no Embed", async (t) => {
  const { dist, requests } = await server(t, { headers: { "Content-Security-Policy": "sandbox allow-scripts" } });
  const page = await visit(t, `${dist}nqueens.html`);
  await shows(page, "status", "92");
  await press(page, "Larger board");
  await shows(page, "status", "352");
  await press(page, "More");
  await page.getByRole("button", { name: "Save as PNG" }).waitFor();
  assert.equal(await page.getByRole("button", { name: "Embed…" }).count(), 0);
  assert.deepEqual(requests, ["nqueens.html"]);
});
