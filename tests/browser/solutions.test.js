import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/nqueens.js";
import { newPage, open, settle, shows, site } from "./harness.js";
import {
  at,
  becomes,
  button,
  CLIPBOARD,
  clipboard,
  enter,
  PHONE,
  parameter,
  part,
  picture,
  press,
  says,
  showsBoard,
  tabTo,
  touch,
} from "./student.js";

const EIGHT = solve(8);
const first = (n) => solve(n, { limit: 1 })[0];

test("the page opens on the 92 boards of n = 8, and each is the library's", async (t) => {
  const page = await open(t);
  await says(page, "92 solutions");
  for (const board of EIGHT) {
    await showsBoard(page, board);
    await press(page, "ArrowRight");
  }
  await showsBoard(page, EIGHT[91]);
  assert.ok(await button(page, "Next solution").isDisabled());
});

test("typing 16 shows its boards and its count, with no key to confirm", async (t) => {
  const page = await open(t);
  await part(page, "size").selectText();
  await page.keyboard.type("16");
  await showsBoard(page, first(16));
  await says(page, "14,772,512 solutions");
  assert.equal(parameter(page, "n"), "16");
});

test("n is read as people type it", async (t) => {
  const page = await open(t);
  for (const [text, n, status] of [
    ["  6 ", "6", "4 solutions"],
    ["１０", "10", "724 solutions"],
    ["1,000", "1000", "One solution of very many"],
    ["1", "1", "1 solution"],
  ]) {
    await enter(part(page, "size"), text);
    await says(page, status);
    assert.equal(parameter(page, "n"), n);
  }
  await button(page, "Larger board").click();
  await becomes(() => part(page, "size").inputValue(), "2");
});

test("a refused n keeps its text and the last boards, until it is put right", async (t) => {
  const page = await open(t, "?n=6&solution=2");
  for (const text of ["abc", "0", "-4", "4.5", "1,5", "1e3", "1000001", ""]) {
    await enter(part(page, "size"), text);
    await shows(page, "error", `n must be a whole number from 1 to 1,000,000, not “${text}”.`);
    await says(page, "4 solutions");
    await showsBoard(page, solve(6)[1]);
    assert.equal(await part(page, "size").inputValue(), text);
    assert.equal(await part(page, "size").getAttribute("aria-invalid"), "true");
  }
  await enter(part(page, "size"), 6);
  await becomes(() => part(page, "error").textContent(), "");
});

test("a bad link says what is wrong, and still shows boards", async (t) => {
  const page = await newPage(t);
  for (const [query, message] of [
    ["n=eight", "not “eight”"],
    ["solution=93", "from 1 to 92, not “93”"],
    ["solution=5000", "from 1 to 92, not “5000”"],
    ["solution=9007199254740991", "from 1 to 92, not “9007199254740991”"],
    ["view=nothing", "view cannot be “nothing”"],
    ["queens=z9", "“z9” does not name squares"],
  ]) {
    await page.goto(`${site.url}?${query}`);
    await says(page, "92 solutions");
    await showsBoard(page, EIGHT[0]);
    await shows(page, "error", message);
    assert.doesNotMatch(await part(page, "error").textContent(), /went wrong/);
  }
});

test("previous and next work by button and by key, and stop at the ends", async (t) => {
  const page = await open(t);
  await says(page, "92 solutions");
  assert.ok(await button(page, "Previous solution").isDisabled());
  await button(page, "Next solution").dblclick();
  await showsBoard(page, EIGHT[2]);
  await button(page, "Previous solution").click();
  await showsBoard(page, EIGHT[1]);
  await press(page, "End", "ArrowRight", "ArrowLeft");
  await showsBoard(page, EIGHT[90]);
  await press(page, "Home", "ArrowLeft", "ArrowRight");
  await showsBoard(page, EIGHT[1]);
});

test("a swipe turns the board", async (t) => {
  const page = await open(t, "?solution=5", PHONE);
  await showsBoard(page, EIGHT[4]);
  await touch(page, [0.8, 0.5, 0.2, 0.55]);
  await showsBoard(page, EIGHT[5]);
  await touch(page, [0.2, 0.5, 0.8, 0.45]);
  await showsBoard(page, EIGHT[4]);
});

test("pointing at a queen, or focusing her, shows what she attacks", async (t) => {
  const page = await open(t);
  await showsBoard(page, EIGHT[0]);
  const plain = await picture(page);
  await part(page, "board").hover(await at(page, 8, [1, 4]));
  await becomes(async () => (await picture(page)) === plain, false);
  const pointed = await picture(page);
  await part(page, "board").hover(await at(page, 8, [1, 5]));
  await becomes(async () => (await picture(page)) === plain, true);

  await page.mouse.move(0, 0);
  await tabTo(page, page.getByRole("grid"));
  await press(page, "ArrowUp");
  assert.ok(![plain, pointed].includes(await picture(page)));
  await press(page, "ArrowDown");
  await becomes(async () => (await picture(page)) === pointed, true);
  await press(page, "Tab");
  await becomes(async () => (await picture(page)) === plain, true);
});

test("the board's text can be seen and copied", async (t) => {
  const page = await open(t, "?solution=40", CLIPBOARD);
  await showsBoard(page, EIGHT[39]);
  await page.getByText("This board as text").click();
  assert.equal(await page.locator("pre").innerText(), EIGHT[39].join("\n"));
  await button(page, "Copy").click();
  await becomes(() => clipboard(page), EIGHT[39].join("\n"));
});

test("2 and 3 have no solution, and lead to the reason", async (t) => {
  const page = await open(t, "?n=2");
  await says(page, "There is no solution for n = 2.");
  await button(page, "Larger board").click();
  await says(page, "There is no solution for n = 3.");
  await showsBoard(page, ["...", "...", "..."]);
  await button(page, "See why, step by step").click();
  await shows(page, "status", "One queen goes in each row");
});

test("18 is counted on request, with progress, time left and cancel", async (t) => {
  const page = await newPage(t);
  // The last third of the units never runs, so that no machine can end the count before it is cancelled.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      const [task] = message.a;
      if (task?.name !== "count" || task.input.from < 8000) postMessage.call(this, message);
    };
  });
  await page.goto(`${site.url}?n=18`);
  await showsBoard(page, first(18));
  await says(page, "Not counted yet");
  await button(page, "Count them").click();
  await page.getByText(/^\d+ (s|min) left$/).waitFor();
  assert.ok(await page.getByRole("progressbar").evaluate(({ value }) => value > 0 && value <= 1));
  await button(page, "Cancel").click();
  await says(page, "Not counted yet");
  assert.equal(await page.getByRole("progressbar").count(), 0);
  await button(page, "Count them").click();
  await says(page, "Counting…");
});

test("22 shows boards, and says why it does not count them", async (t) => {
  const page = await open(t, "?n=22");
  await showsBoard(page, first(22));
  await shows(page, "status", "more than 21 rows");
  assert.equal(await button(page, "Count them").count(), 0);
});

test("a late reply never shows under the wrong n", async (t) => {
  const page = await open(t, "?n=4");
  await says(page, "2 solutions");
  // Every reply is held back, and delivered even though its worker may have ended since.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.held = [];
    Worker.prototype.postMessage = function (message) {
      const deliver = this.onmessage;
      if (message.a[0]?.input?.n === 9) this.onmessage = (event) => window.held.push(() => deliver(event));
      postMessage.call(this, message);
    };
  });
  await enter(part(page, "size"), 9);
  await page.waitForFunction(() => window.held.length >= 2);
  await says(page, "Counting…");
  await showsBoard(page, Array(9).fill("........."));
  await enter(part(page, "size"), 6);
  await says(page, "4 solutions");
  await page.evaluate(() => window.held.map((deliver) => deliver()));
  await settle(page);
  await says(page, "4 solutions");
  await showsBoard(page, first(6));
  assert.equal(await part(page, "gallery").getByRole("option").count(), 4);
  assert.equal(await part(page, "error").textContent(), "");
});

test("reload, back and forward keep the view", async (t) => {
  const page = await open(t, "?n=6");
  await says(page, "4 solutions");
  await press(page, "ArrowRight", "ArrowRight");
  await becomes(() => parameter(page, "solution"), "3");
  await page.reload();
  await showsBoard(page, solve(6)[2]);
  await enter(part(page, "size"), 7);
  await showsBoard(page, first(7));
  await page.goBack();
  await showsBoard(page, solve(6)[2]);
  assert.equal(await part(page, "size").inputValue(), "6");
  await page.goForward();
  await says(page, "40 solutions");
  await showsBoard(page, first(7));
});

test("back returns to the last board seen, however soon n was changed", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await page.goto(`${site.url}?n=6`);
  await says(page, "4 solutions");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  await enter(part(page, "size"), 7);
  await page.clock.resume();
  await says(page, "40 solutions");
  await page.goBack();
  await says(page, "4 solutions");
  assert.equal(parameter(page, "solution"), "4");
});

for (const deviceScaleFactor of [1.5, 3]) {
  test(`every canvas is sharp at pixel ratio ${deviceScaleFactor}`, async (t) => {
    const page = await open(t, "", { deviceScaleFactor });
    await says(page, "92 solutions");
    await showsBoard(page, EIGHT[0]);
    const blurred = (canvases) =>
      canvases.filter(
        (canvas) => Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) > 0.6,
      ).length;
    await becomes(() => page.locator("canvas").evaluateAll(blurred), 0);
    assert.ok((await page.locator("canvas").count()) > 12);
  });
}
