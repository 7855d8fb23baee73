import assert from "node:assert/strict";
import { test } from "node:test";
import { BUDGET, FIRST_BOARD, weigh } from "../../scripts/lib/weight.js";
import { newPage, shows, site } from "./harness.js";

test("the first board and the one file keep to their budgets", () => {
  for (const [what, bytes] of Object.entries(weigh())) assert.ok(bytes <= BUDGET[what], `${what} is ${bytes} bytes`);
});

test("the page loads nothing that was not weighed", async (t) => {
  const [page, loaded] = [await newPage(t), new Set()];
  page.context().on("request", (request) => loaded.add(request.url().replace(site.url, "") || "index.html"));
  await page.goto(site.url);
  await shows(page, "status", "92");
  assert.ok(loaded.has("nqueens.wasm"));
  assert.deepEqual(
    [...loaded].filter((file) => !FIRST_BOARD.includes(file)),
    [],
  );
});
