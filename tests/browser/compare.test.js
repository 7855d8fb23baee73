import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { axeFindings } from "./axe.js";
import { newPage, open, shows, site } from "./harness.js";
import { becomes, button, enter, PHONE, parameter } from "./student.js";

const row = (page, name) => page.getByRole("row").filter({ has: button(page, name) });
const cells = async (page, name) =>
  (await row(page, name).getByRole("cell").allTextContents()).map((text) => text.trim());
const finished = (page) => page.locator("[part=status][aria-busy=false]").waitFor();
const points = (page, algorithm) => page.locator(`.series[data-series=${algorithm}] .marker`).count();

async function openCompare(t, query, options) {
  const page = await open(t, `?view=steps&compare&${query}`, options);
  await finished(page);
  return page;
}

test("at n = 20, scan places 199,635 queens and fewest 145, all on one screen", async (t) => {
  const page = await openCompare(t, "n=20&goal=first", { viewport: { width: 1280, height: 720 } });
  await shows(page, "status", /places 199,635 queens; .* 145\./);
  assert.deepEqual(await cells(page, "Scan the queens"), ["199,635", "25,428,842", "25,428,842", "127"]);
  assert.deepEqual((await cells(page, "Fewest squares first")).slice(0, 2), ["145", "4,144"]);
  await page.getByRole("cell", { name: "2.4 × 10¹⁸" }).waitFor();
  assert.equal(await points(page, "min-conflicts"), 17);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  assert.deepEqual(await axeFindings(page), []);
});

test("four algorithms place the same queens at different costs, and the chosen chart outlasts a reload", async (t) => {
  const page = await openCompare(t, "n=8");
  const names = ["Mark matrix", "Scan the queens", "Three sets", "Bit masks"];
  const rows = await Promise.all(names.map((name) => cells(page, name)));
  assert.deepEqual(new Set(rows.map(([placed]) => placed)), new Set(["2,056"]));
  assert.equal(new Set(rows.map((figures) => figures.at(-1))).size, 4);
  assert.deepEqual(await cells(page, "Min-conflicts"), ["finds one solution only"]);

  await button(page, "Checks").click();
  await page.reload();
  await finished(page);
  await page.getByRole("img", { name: /^Checks for n from 4 to 12/ }).waitFor();
  assert.deepEqual([await points(page, "scan"), await points(page, "sets")], [9, 0]);
});

test("a row opens its steps, and Back returns to the comparison", async (t) => {
  const page = await openCompare(t, "n=20");
  await button(page, "Forward checking").click();
  await becomes(() => ["algorithm", "compare", "n"].map((name) => parameter(page, name)), ["forward", null, "12"]);
  await page.goBack();
  await shows(page, "status", "199,635");
});

test("above n = 14 it compares first solutions, and says so", async (t) => {
  const page = await openCompare(t, "n=15");
  assert.equal(await button(page, "First solution").getAttribute("aria-pressed"), "true");
  await page.getByText("All solutions are compared up to n = 14.").waitFor();
  await enter(page.getByLabel("Board size n"), 3);
  await shows(page, "status", "To show that n = 3 has no solution");
});

test("the table saves as CSV", async (t) => {
  const page = await openCompare(t, "n=6");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save CSV").click()]);
  const lines = (await readFile(await file.path(), "utf8")).trim().split("\r\n");
  assert.equal(file.suggestedFilename(), "queens-6-compare-all.csv");
  assert.equal(lines.length, 7);
  assert.equal(lines[0], "n,goal,algorithm,seed,status,placed,checks,operations,found");
  assert.equal(lines[6], "6,all,fewest,,done,118,956,956,4");
});

/** Workers never hear of a search above n = 16 until the page calls `release`. */
function holdLargeSearches() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const isLarge = /"n":(1[7-9]|[23]\d)/.test(JSON.stringify(message));
    if (!isLarge || window.released) post.call(this, message, ...rest);
  };
}

test("figures appear as they come, and the work can be cancelled and continued", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(holdLargeSearches);
  await page.goto(`${site.url}?view=steps&compare&n=18`);
  await becomes(() => points(page, "marks"), 13);
  await button(page, "Cancel").click();
  await shows(page, "status", "The comparison was cancelled.");
  assert.deepEqual(await cells(page, "Bit masks"), ["not measured"]);
  assert.deepEqual(await axeFindings(page), []);

  await page.evaluate(() => (window.released = true));
  await button(page, "Continue").click();
  await becomes(() => points(page, "marks"), 17);
});

/** Stands in for the searches above n = 16, which take seconds: `scan` passes the budget, and the rest give long figures. */
function fakeLargeSearches() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const [task, module] = message.a;
    const { n, algorithm } = task?.input?.[0] ?? {};
    if (!(n > 16)) return post.call(this, message);
    const effort = { checks: 4e9, placed: 87e6, found: 1, steps: 5e8, operations: 14e9, over: algorithm === "scan" };
    const reply = this.onmessage;
    this.onmessage = ({ data }) => reply({ data: { ...data, r: { result: [effort], ms: 0 } } });
    post.call(this, { ...message, a: [{ ...task, input: [] }, module] });
  };
}

test("a search past the budget shows as over, and the longest figures fit a phone", async (t) => {
  const page = await newPage(t, PHONE);
  await page.addInitScript(fakeLargeSearches);
  await page.goto(`${site.url}?view=steps&compare&n=18`);
  await finished(page);
  await shows(page, "status", "places at least 87,000,000 queens");
  assert.deepEqual(await cells(page, "Scan the queens"), ["over 500,000,000 steps"]);
  assert.deepEqual([await points(page, "scan"), await points(page, "sets")], [13, 17]);
  await button(page, "Operations").click();
  await page.getByRole("cell", { name: "14,000,000,000" }).first().waitFor();
  const { x, width } = await page.getByRole("table").boundingBox();
  assert.ok(x + width <= 360, `the table ends at ${x + width}`);
});

test("without workers the figures are the same", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => delete window.Worker);
  await page.goto(`${site.url}?view=steps&compare&n=20`);
  await shows(page, "status", /places 199,635 queens; .* 145\./);
});

test("it fits a phone, in Chinese and in the dark", async (t) => {
  const page = await openCompare(t, "n=21&lang=zh&theme=dark", PHONE);
  await shows(page, "status", "要找到一个解");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
  assert.deepEqual(await axeFindings(page), []);
});
