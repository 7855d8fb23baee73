/** Searches that last: they say so, can be stopped, and never hold the page. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFindings } from "./axe.js";
import { course } from "./course.js";
import { open, settle, shows } from "./harness.js";
import { becomes, button, columnsOf, part, says } from "./student.js";

/** Its first board in order takes very long to find, and any other a millisecond. */
const HARD = { n: 32, queens: "0,2 1,4 3,0 4,3 5,1" };
/** No solution includes these. */
const DEAD = { n: 32, queens: "12,16 13,13 14,17 15,14 16,18 17,15 18,12" };
const NO_WORKERS = { headers: { "Content-Security-Policy": "worker-src 'none'" } };

const SAMPLE = "These queens can be completed. Here is one way, not numbered.";
const linkTo = (settings) => `?${new URLSearchParams(settings)}`;
const tagFor = ({ n, queens }, view = "solutions") =>
  `<n-queens view="${view}" n="${n}" queens="${queens}"></n-queens>`;
const boardAsText = async (page) => (await page.locator(".below pre").textContent()).split("\n");

async function assertShowsCompletion(page, { n, queens }) {
  const columns = columnsOf(await boardAsText(page));
  for (const slope of [0, 1, -1]) assert.equal(new Set(columns.map((column, row) => column + slope * row)).size, n);
  for (const [row, column] of queens.split(" ").map((square) => square.split(",").map(Number))) {
    assert.equal(columns[row], column);
  }
}

/** Cuts the first few searches for boards short after one board each, and lets no later one answer. */
const holdWalks = (page, allowed) =>
  page.addInitScript((most) => {
    const { postMessage } = Worker.prototype;
    window.walks = 0;
    Worker.prototype.postMessage = function (message) {
      const [task, module] = message.a;
      if (task?.name !== "browse") return postMessage.call(this, message);
      if (++window.walks > most) return;
      const deliver = this.onmessage;
      this.onmessage = ({ data }) =>
        deliver({ data: { ...data, r: { ...data.r, result: { ...data.r.result, isCutShort: true } } } });
      postMessage.call(this, { ...message, a: [{ ...task, input: { ...task.input, limit: 1 } }, module] });
    };
  }, allowed);

test("where the first board is hard to find, another shows at once, without a number", async (t) => {
  const page = await open(t, linkTo(HARD));
  await says(page, SAMPLE);
  await assertShowsCompletion(page, HARD);
  await page.getByRole("grid", { name: "One solution, not numbered" }).waitFor();
  await page.getByRole("progressbar", { name: /Looking for solution 1/ }).waitFor();
  assert.deepEqual(await axeFindings(page), []);

  await button(page, "Stop searching").click();
  await page.getByText("The search has stopped.").waitFor();
  await becomes(() => page.workers().length, 0);
  await assertShowsCompletion(page, HARD);
  await page.keyboard.press("Enter");
  await page.getByRole("progressbar").waitFor();
  assert.ok(await button(page, "Stop searching").evaluate((node) => node.matches(":focus")));
  assert.equal(await part(page, "error").textContent(), "");
});

test("boards that are found show while the rest of their page is sought", async (t) => {
  const page = await open(t, "?n=4");
  await holdWalks(page, 2);
  await page.goto(new URL("?n=22", page.url()).href);
  await page.getByRole("progressbar", { name: "Finding more boards…" }).waitFor();
  await becomes(() => page.getByRole("option", { name: /Columns/ }).count(), 2);
  await button(page, "Stop searching").click();
  await settle(page);
  await becomes(() => page.evaluate(() => window.walks), 3);

  // Asking for a board that is not there is asking for the search.
  await page.getByRole("option", { name: /^3\s*$/ }).click();
  await page.getByRole("progressbar", { name: "Finding that board…" }).waitFor();
  await becomes(() => page.evaluate(() => window.walks), 4);
});

test("without workers, the page still answers during such a search", async (t) => {
  const page = await course(t, tagFor(HARD), NO_WORKERS);
  await says(page, SAMPLE);
  await assertShowsCompletion(page, HARD);
  await button(page, "Stop searching").click();
  await page.getByText("The search has stopped.").waitFor();
  assert.equal(page.workers().length, 0);
});

test("without workers, a crowd in the centre is found dead, in Solutions and in Play", async (t) => {
  for (const view of ["solutions", "play"]) {
    await shows(await course(t, tagFor(DEAD, view), NO_WORKERS), "status", "No solution includes the given queens.");
  }
});
