import assert from "node:assert/strict";
import { test } from "node:test";
import { findOne } from "../../dist/nqueens.js";
import { axeFindings } from "./axe.js";
import { open, shows } from "./harness.js";
import {
  at,
  becomes,
  button,
  enter,
  figure,
  PHONE,
  parameter,
  part,
  picture,
  press,
  rowsOf,
  says,
  showsBoard,
  tabTo,
  touch,
} from "./student.js";

/** The first row and column in view, from 0, and how many rows are. */
async function view(page) {
  const [top, bottom, left] = (await page.locator(".in-view").textContent())
    .replaceAll(",", "")
    .match(/\d+/g)
    .map(Number);
  return { top: top - 1, left: left - 1, rows: bottom - top + 1 };
}

const selects = (page, columns, row) =>
  page.getByText(`Row ${figure(row + 1)}: queen in column ${figure(columns[row] + 1)}.`).waitFor();

/** The view as the link has it, once that is `span` squares wide. */
async function zoomInLink(page, span) {
  const zoom = () => parameter(page, "zoom")?.split(",").map(Number);
  await becomes(() => zoom()?.[2], span);
  return zoom();
}

async function openHuge(t, n, options) {
  const page = await open(t, `?n=${n}`, options);
  await says(page, "One solution of very many");
  return page;
}

test("a million queens are the library's, and another board is offered", async (t) => {
  const page = await openHuge(t, 1_000_000);
  await selects(page, findOne(1_000_000, { seed: 0 }), 500_000);
  const before = await picture(page);
  await button(page, "Show another").click();
  const columns = findOne(1_000_000, { seed: 1 });
  await selects(page, columns, 500_000);
  await becomes(async () => (await picture(page)) === before, false);
  assert.equal(parameter(page, "seed"), "1");
  await enter(page.getByRole("textbox", { name: "Go to row" }), "1,000,000");
  await selects(page, columns, 999_999);
  await enter(page.getByRole("textbox", { name: "Go to row" }), 0);
  await shows(page, "error", "from 1 to 1,000,000, not “0”");
});

test("the last board does not stay under a new n", async (t) => {
  const page = await openHuge(t, 40);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await enter(part(page, "size"), 50);
  await says(page, "Searching…");
  await showsBoard(page, Array(40).fill(".".repeat(40)));
});

test("the keys zoom down to single squares, pan, and go from row to row", async (t) => {
  const [page, columns] = [await openHuge(t, 1_000_000), findOne(1_000_000, { seed: 0 })];
  await tabTo(page, page.getByRole("application"));
  await press(page, ..."++++++++++");
  assert.ok(await button(page, "Zoom in").isDisabled());
  const close = await view(page);
  assert.deepEqual(close, { top: 499_996, left: columns[500_000] - 4, rows: 9 });
  await press(page, "ArrowDown", "ArrowLeft");
  assert.deepEqual(await view(page), { top: close.top + 2, left: close.left - 2, rows: 9 });
  await press(page, "PageDown");
  await selects(page, columns, 500_001);
  await press(page, "-");
  assert.equal((await view(page)).rows, 33);
  await press(page, "0");
  assert.deepEqual(await view(page), { top: 0, left: 0, rows: 1_000_000 });
});

test("the whole of a small one is drawn, and a click selects a queen", async (t) => {
  const [page, columns] = [await openHuge(t, 33), findOne(33, { seed: 0 })];
  await part(page, "board").click(await at(page, 33, [5, columns[5]]));
  await selects(page, columns, 5);
  await showsBoard(page, rowsOf(columns));
});

test("Control and the wheel zoom at the pointer, and a drag pans", async (t) => {
  const page = await openHuge(t, 1000);
  await part(page, "board").hover(await at(page, 1000, [800, 200]));
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
  const isNear = async (top, left) => {
    const seen = await view(page);
    return Math.max(Math.abs(seen.top - top), Math.abs(seen.left - left), Math.abs(seen.rows - 500)) < 5;
  };
  await becomes(() => isNear(400, 100), true);
  await page.mouse.down();
  await part(page, "board").hover(await at(page, 1000, [900, 100]));
  await page.mouse.up();
  await becomes(() => isNear(350, 150), true);
  await button(page, "Whole board").click();
  assert.equal((await view(page)).rows, 1000);
});

test("a pinch zooms the board and not the page, sideways or upright", async (t) => {
  const page = await openHuge(t, 1000, PHONE);
  for (const fingers of [
    [
      [0.4, 0.5, 0.1, 0.5],
      [0.6, 0.5, 0.9, 0.5],
    ],
    [
      [0.5, 0.4, 0.5, 0.1],
      [0.5, 0.6, 0.5, 0.9],
    ],
  ]) {
    await touch(page, ...fingers);
    await becomes(async () => Math.round((await view(page)).rows / 10), 25);
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
    await press(page, "0");
  }
});

test("a pinch into bare squares shows the way to the nearest queen, and nothing leaps", async (t) => {
  const page = await openHuge(t, 1_000_000, PHONE);
  const columns = findOne(1_000_000, { seed: 0 });
  const signpost = page.getByRole("button", { name: /^Nearest queen: [\d,]+ squares away$/ });
  assert.equal(await signpost.count(), 0);
  for (let pinches = 0; pinches < 9; pinches++) await touch(page, [0.25, 0.4, 0.05, 0.4], [0.35, 0.4, 0.55, 0.4]);
  await signpost.waitFor();
  const close = await view(page);
  assert.ok(close.rows <= 9 && Math.abs(close.top - 400_000) < 20_000 && Math.abs(close.left - 300_000) < 20_000);
  assert.deepEqual(await axeFindings(page), []);

  await part(page, "board").tap();
  await selects(page, columns, 500_000);
  await button(page, "Zoom out").tap();
  assert.deepEqual(await view(page), { top: close.top - 12, left: close.left - 12, rows: close.rows + 24 });

  const [top, left, span] = await zoomInLink(page, 32);
  const distances = Array.from(columns, (column, row) =>
    Math.hypot(row + 0.5 - top - span / 2, column + 0.5 - left - span / 2),
  );
  const nearest = distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance)));
  await signpost.tap();
  await selects(page, columns, nearest);
  assert.equal((await view(page)).top, nearest - 16);
  assert.equal(await signpost.count(), 0);
});

test("zooming in goes to a queen in view, when the selected one is not", async (t) => {
  const page = await open(t, "?n=1000&row=1&zoom=500,500,200");
  const columns = findOne(1000, { seed: 0 });
  await selects(page, columns, 0);
  await button(page, "Zoom in").click();
  const row = (await view(page)).top + 25;
  assert.ok(row >= 500 && row < 700 && columns[row] >= 500 && columns[row] < 700);
  await selects(page, columns, row);
});

test("rows and columns are named as the labels ask", async (t) => {
  const page = await open(t, "?n=100&labels=0");
  await enter(page.getByRole("textbox", { name: "Go to row" }), 0);
  await page.getByText(`Row 0: queen in column ${findOne(100, { seed: 0 })[0]}.`).waitFor();
  await page.getByText("In view: rows 0–99, columns 0–99.").waitFor();
});

test("a bare wheel scrolls the page, even over a zoomed board", async (t) => {
  const page = await openHuge(t, 1000, { viewport: { width: 500, height: 500 } });
  await press(page, "+");
  const before = await view(page);
  const { x, y } = await part(page, "board").boundingBox();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await view(page), before);
});
