/** My code goes on working when the connection is lost. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { program } from "../common/programs.js";
import { events, server, visit } from "./course.js";
import { shows } from "./harness.js";
import { box, run } from "./my-code.js";
import { becomes } from "./student.js";

test("after one run, a pause and a lost connection, the next programs are judged", async (t) => {
  const { dist } = await server(t, { headers: { "Cache-Control": "no-store" } });
  const page = await visit(t, `${dist}index.html?view=check`);
  await box(page).waitFor();
  await run(page, program("grid.py", ["return found", "return missing"]).source);
  await events(page, "attempt");
  await becomes(() => page.evaluate(() => seen.workers.every(({ ended }) => ended)), true);
  await page.context().setOffline(true);

  await run(page, program("grid.py").source);
  await shows(page, "status", "Correct");
  await run(page, program("grid.py", ["col + gap < n and", "False and"]).source);
  await shows(page, "status", "n = 2");
  assert.deepEqual(await page.evaluate(() => seen.events.filter(({ type }) => type === "error")), []);
});
