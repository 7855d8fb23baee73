import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFindings } from "./axe.js";
import { newPage, open, shows, site } from "./harness.js";
import { choose, decode, save, saved } from "./saving.js";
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
  assert.deepEqual(await cells(page, "Check every queen"), ["199,635", "25,428,842", "25,428,842", "127"]);
  assert.deepEqual((await cells(page, "Fill tightest row first")).slice(0, 2), ["145", "4,144"]);
  await page.getByRole("cell", { name: "2.4 × 10¹⁸" }).waitFor();
  assert.equal(await points(page, "min-conflicts"), 17);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  assert.deepEqual(await axeFindings(page), []);
});

test("four algorithms place the same queens at different costs, and the chosen chart outlasts a reload", async (t) => {
  const page = await openCompare(t, "n=8");
  const names = ["Mark attacked squares", "Check every queen", "Track lines in sets", "Track lines in bits"];
  const rows = await Promise.all(names.map((name) => cells(page, name)));
  assert.deepEqual(new Set(rows.map(([placed]) => placed)), new Set(["2,056"]));
  assert.equal(new Set(rows.map((figures) => figures.at(-1))).size, 4);
  assert.deepEqual(await cells(page, "Repair a random board"), ["finds one solution only"]);

  await button(page, "Checks").click();
  await page.reload();
  await finished(page);
  await page.getByRole("img", { name: /^Checks for n from 4 to 12/ }).waitFor();
  assert.deepEqual([await points(page, "scan"), await points(page, "sets")], [9, 0]);
});

test("a row opens its steps, and Back returns to the comparison", async (t) => {
  const page = await openCompare(t, "n=20");
  await button(page, "Spot dead ends early").click();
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

test("the CSV has a row for every point of the chart", async (t) => {
  const page = await openCompare(t, "n=6");
  const { name, text } = await saved(page, () => button(page, "Save CSV").click());
  const lines = text.trim().split("\r\n");
  assert.equal(name, "queens-4-to-12-compare-all.csv");
  assert.equal(
    lines[0],
    "n,goal,algorithm,seed,status,placed,checks,operations,found,per_queen,n_to_the_n,n_factorial",
  );
  await button(page, "Operations").click();
  await becomes(() => page.locator(".series .marker").count(), lines.length - 1);
  assert.ok(lines.includes("6,all,fewest,,done,118,956,956,4,8,46656,720"));
  assert.match(lines.at(-1), /^12,all,fewest,,done,.*,14200,\d+,8916100448256,479001600$/);
});

/** How many of a saved picture's pixels are not grey. */
const colouredPixels = async (page, type, file) =>
  (await decode(page, type, file)).evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 100).length;
  });

test("the chart saves as SVG and PNG, in colour or in black and white", async (t) => {
  const page = await openCompare(t, "n=8");
  const svg = await save(page, "Save as SVG");
  assert.equal(svg.name, "queens-4-to-12-compare-all-placed.svg");
  assert.match(svg.text, />Queens placed to find all solutions.*>Spot dead ends early</);
  assert.ok((await colouredPixels(page, "image/svg+xml", svg)) > 500);
  assert.ok((await colouredPixels(page, "image/png", await save(page, "Save as PNG"))) > 500);

  await choose(page, "Save for print…");
  await button(page, "Black and white").click();
  const plain = await saved(page, () => button(page, "Save as SVG").click());
  assert.equal(plain.name, "queens-4-to-12-compare-all-placed-print.svg");
  assert.deepEqual(new Set(plain.text.match(/#\w+/g)), new Set(["#fff", "#000", "#ccc"]));
});

test("on paper the table keeps its names, and the chart is black", async (t) => {
  const page = await openCompare(t, "n=8");
  await page.emulateMedia({ media: "print" });
  const colours = () =>
    page.locator(".series").evaluateAll((all) => [...new Set(all.map((line) => getComputedStyle(line).color))]);
  await becomes(colours, ["rgb(0, 0, 0)"]);
  assert.ok(await button(page, "Track lines in bits").isVisible());
  assert.ok((await page.locator(".plot").boundingBox()).height > 200);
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
  await becomes(() => points(page, "bitmask"), 13);
  await button(page, "Cancel").click();
  await shows(page, "status", "The comparison was cancelled.");
  assert.deepEqual(await cells(page, "Track lines in bits"), ["not measured"]);
  assert.deepEqual(await axeFindings(page), []);

  await page.evaluate(() => (window.released = true));
  await button(page, "Continue").click();
  await becomes(() => points(page, "bitmask"), 17);
});

/** Stands in for the searches above n = 16, which take seconds: `scan` passes the budget, and the rest give long figures. */
function fakeLargeSearches() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const [task, module] = message.a;
    const { n, algorithm } = task?.input?.[0] ?? {};
    if (!(n > 16)) return post.call(this, message);
    const effort = { checks: 4e9, placed: 87e6, found: 1, steps: 5e8, operations: 14e9, over: algorithm === "scan" };
    this.reply ??= this.onmessage;
    this.onmessage = ({ data }) => this.reply({ data: { ...data, r: { result: [effort], ms: 0 } } });
    post.call(this, { ...message, a: [{ ...task, input: [] }, module] });
  };
}

test("a search past the budget shows as over, and the longest figures fit a phone", async (t) => {
  const page = await newPage(t, PHONE);
  await page.addInitScript(fakeLargeSearches);
  await page.goto(`${site.url}?view=steps&compare&n=18`);
  await finished(page);
  await shows(page, "status", "places at least 87,000,000 queens");
  assert.deepEqual(await cells(page, "Check every queen"), ["over 500,000,000 steps"]);
  await button(page, "Operations").click();
  await page.getByRole("cell", { name: "14,000,000,000" }).first().waitFor();
  assert.deepEqual([await points(page, "scan"), await points(page, "sets")], [13, 17]);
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
