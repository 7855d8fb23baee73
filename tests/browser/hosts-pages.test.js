/** Living in pages that move, scale, navigate and listen for keys. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { course, events, framed, place, press } from "./course.js";
import { settle, shows } from "./harness.js";

const PLAY = '<n-queens n="8" view="play"></n-queens>';
const placed = (page) => page.locator("n-queens").evaluate((element) => element.placed);
const canvasSide = (page) => page.locator("[part=board]").evaluate((canvas) => canvas.width);

test("clicks land on their square after the layout shifts", async (t) => {
  const page = await course(t, PLAY);
  await shows(page, "status", "92 ways");
  await place(page, 8, [0, 0]);
  await page.evaluate(() => (document.body.style.margin = "137px 300px 0 211px"));
  await place(page, 8, [7, 3]);
  assert.deepEqual(await placed(page), [
    [0, 0],
    [7, 3],
  ]);
});

for (const style of ["transform: translate(40px, 9px) scale(0.6)", "transform: scale(1.4)", "zoom: 1.4"]) {
  test(`clicks land on their square under ${style}`, async (t) => {
    const page = await course(t, `<div style="width: 800px; transform-origin: 0 0; ${style}">${PLAY}</div>`);
    await shows(page, "status", "92 ways");
    const { x, y, width } = await page.locator("[part=board]").boundingBox();
    for (const [row, column] of [
      [7, 6],
      [1, 2],
    ])
      await page.mouse.click(x + ((column + 0.5) * width) / 8, y + ((row + 0.5) * width) / 8);
    assert.deepEqual(await placed(page), [
      [7, 6],
      [1, 2],
    ]);
    assert.ok((await canvasSide(page)) >= width - 1, "an enlarged board is sharp");
  });
}

test("a slide that grows with the window stays sharp", async (t) => {
  const grow = "<script>onresize = () => (slide.style.scale = innerWidth / 1280)</script>";
  const page = await course(t, `<div id="slide" style="width: 800px; transform-origin: 0 0">${PLAY}</div>${grow}`);
  await shows(page, "status", "92 ways");
  await settle(page);
  const before = await canvasSide(page);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page
    .locator("[part=board]")
    .and(page.locator(`:not([width="${before}"])`))
    .waitFor();
  assert.ok(Math.abs((await canvasSide(page)) - before * 1.5) <= 1);
});

test("no canvas passes the 16,777,216 pixels that iOS allows", async (t) => {
  const body = '<n-queens controls="none" style="width: 3000px; --nqueens-board-size: 1600px"></n-queens>';
  const page = await course(t, body, { deviceScaleFactor: 3, viewport: { width: 400, height: 300 } });
  await events(page, "ready");
  assert.ok((await page.locator("[part=board]").boundingBox()).width * 3 > 4096);
  const areas = await page.locator("canvas").evaluateAll((all) => all.map(({ width, height }) => width * height));
  assert.equal(Math.max(...areas), 16_777_216);
});

test("without allow-forms Enter still submits, and without allow-downloads the file can be shown", async (t) => {
  const { frame } = await framed(t, "?n=4");
  await shows(frame, "status", "2 solutions");
  await frame.getByLabel("Go to solution number").fill("2");
  await frame.getByLabel("Go to solution number").press("Enter");
  await frame.getByRole("grid", { name: "Solution 2" }).waitFor();
  await press(frame, "More");
  await press(frame, "Save as text");
  await press(frame, "Show it here");
  assert.equal((await frame.locator("dialog textarea").inputValue()).trim(), "..Q.\nQ...\n...Q\n.Q..");
});

test("a site that navigates without reloading gets a working element on each page", async (t) => {
  const page = await course(t, "<main></main>");
  for (const [n, count] of [
    [6, "4 solutions"],
    [7, "40 solutions"],
  ]) {
    await page.evaluate((n) => {
      history.pushState(null, "", `/lesson/${n}/`);
      const next = new DOMParser().parseFromString(`<main><n-queens n="${n}"></n-queens></main>`, "text/html");
      document.querySelector("main").replaceWith(next.querySelector("main"));
    }, n);
    await shows(page, "status", count);
  }
});

test("settings in the fragment survive a redirect that drops the query", async (t) => {
  const intercept = (file, response) => file === "embed.html" && response.writeHead(301, { Location: "embed" }).end();
  const { frame } = await framed(t, "?n=5#n=6", { intercept });
  await shows(frame, "status", "4 solutions");
  assert.match(frame.url(), /\/embed#n=6$/);
});

test("a host that pages on keys gets those that the widget does not use, and only those", async (t) => {
  const listen = "<script>keys = []; document.addEventListener('keydown', ({ key }) => keys.push(key))</script>";
  const page = await course(t, `<n-queens></n-queens>${listen}`);
  await shows(page, "status", "92");
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.evaluate(() => keys.splice(0));
  };
  assert.deepEqual(await type("ArrowRight", "r"), ["ArrowRight", "r"]);
  await page.locator("[part=board]").click();
  assert.deepEqual(await type("ArrowRight", "ArrowRight", "ArrowLeft", "s", "Escape"), ["s", "Escape"]);
  assert.equal(await page.locator("n-queens").getAttribute("solution"), "2");
  await page.locator("[part=size]").focus();
  assert.deepEqual(await type("ArrowLeft", "s", "Tab"), ["Tab"]);
  assert.deepEqual(await type("Space"), []);
});
