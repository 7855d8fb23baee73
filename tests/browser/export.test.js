import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { findOne, parseBoards, solve, toSvg } from "../../dist/nqueens.js";
import { newPage, open, site } from "./harness.js";
import { becomes, button, painted, part, rowsOf, says, showsBoard } from "./student.js";

async function choose(page, item) {
  await button(page, "More").click();
  await button(page, item).click();
}

async function save(page, item) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, item)]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: String(bytes) };
}

/** Opens a saved picture as a browser does, on a canvas. */
const decode = (page, type, { bytes }) =>
  page.evaluateHandle(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
      canvas.getContext("2d").drawImage(image, 0, 0);
      return canvas;
    },
    `data:${type};base64,${bytes.toString("base64")}`,
  );

test("the selected board is saved as PNG, SVG and text", async (t) => {
  const [page, board] = [await open(t, "?solution=17"), solve(8)[16]];
  await showsBoard(page, board);
  const [png, svg, text] = [
    await save(page, "Save as PNG"),
    await save(page, "Save as SVG"),
    await save(page, "Save as text"),
  ];
  assert.deepEqual([png.name, svg.name, text.name], ["queens-8-17.png", "queens-8-17.svg", "queens-8-17.txt"]);
  assert.deepEqual(await painted(await decode(page, "image/png", png), 8), board);
  assert.deepEqual(await painted(await decode(page, "image/svg+xml", svg), 8), board);
  assert.equal(svg.text, toSvg(board, { size: 800 }));
  assert.deepEqual(parseBoards(text.text), [board]);
});

test("all boards are saved as LeetCode's JSON, under any filter", async (t) => {
  const page = await newPage(t);
  for (const [query, boards] of [
    ["n=1", solve(1)],
    ["n=11", solve(11)],
    ["n=8&unique", solve(8, { unique: true })],
    [
      "n=8&queens=b4+d5",
      solve(8, {
        queens: [
          [4, 1],
          [3, 3],
        ],
      }),
    ],
  ]) {
    await page.goto(`${site.url}?${query}`);
    await part(page, "status").locator("b").waitFor();
    await page.locator(".images button").first().waitFor();
    const { text } = await save(page, "Save all boards as JSON");
    assert.deepEqual(JSON.parse(text), boards);
    assert.deepEqual(parseBoards(text), boards);
  }
});

test("a long JSON export shows progress, and cancelling it saves nothing", async (t) => {
  const [page, saved] = [await open(t, "?n=20"), []];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await showsBoard(page, solve(20, { limit: 1 })[0]);
  await choose(page, "Save the first 400,000 as JSON");
  const progress = page.getByRole("progressbar", { name: "Saving…" });
  await becomes(() => progress.evaluate(({ value }) => value > 0), true);
  await button(page, "Cancel").click();
  await progress.waitFor({ state: "detached" });
  await save(page, "Save as text");
  assert.deepEqual(saved, ["queens-20-1.txt"]);
  assert.equal(await part(page, "error").textContent(), "");
});

test("a huge board is saved as its columns, and as pictures", async (t) => {
  const page = await open(t, "?n=64&seed=7");
  await says(page, "One solution of very many");
  const board = rowsOf(findOne(64, { seed: 7 }));
  assert.deepEqual(parseBoards((await save(page, "Save the list of columns")).text), [board]);
  assert.deepEqual(await painted(await decode(page, "image/png", await save(page, "Save as PNG")), 64), board);
  assert.deepEqual(await painted(await decode(page, "image/svg+xml", await save(page, "Save as SVG")), 64), board);

  await page.goto(`${site.url}?n=100000`);
  await says(page, "One solution of very many");
  assert.deepEqual(JSON.parse((await save(page, "Save the list of columns")).text), [...findOne(100_000, { seed: 0 })]);
});

test("a position of play or of the search is saved as it stands", async (t) => {
  const page = await newPage(t);
  for (const [query, status, board] of [
    ["view=play&n=4&placed=0,1+0,3", "Two queens attack each other.", [".Q.Q", "....", "....", "...."]],
    ["view=play&n=4", "This position can be completed in 2 ways.", ["....", "....", "....", "...."]],
    ["view=steps&n=4&step=5", "Try row 2, column 3: it is free.", ["Q...", "....", "....", "...."]],
  ]) {
    await page.goto(`${site.url}?${query}`);
    await says(page, status);
    assert.deepEqual(parseBoards((await save(page, "Save as text")).text), [board]);
  }
});

/** The red of the board's first square, which is a light one. */
const brightness = (canvas) => canvas.getContext("2d").getImageData(4, 4, 1, 1).data[0];

test("printing draws the board light, and puts the dark one back afterwards", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(`addEventListener("afterprint", () => {
    window.printed = (${brightness})(document.querySelector("n-queens").shadowRoot.querySelector("[part=board]"));
  })`);
  await page.goto(`${site.url}?theme=dark`);
  await showsBoard(page, solve(8)[0]);
  const dark = await part(page, "board").evaluate(brightness);
  await page.pdf();
  const printed = await page.evaluate(() => window.printed);
  assert.ok(printed > 200 && printed > dark, `${printed} in print, ${dark} on screen`);
  await becomes(() => part(page, "board").evaluate(brightness), dark);
});

test("print media shows a light board and no controls, in every view with a board", async (t) => {
  const page = await newPage(t);
  for (const query of ["n=8", "n=40", "view=steps", "view=play"]) {
    await page.emulateMedia({ media: "screen" });
    await page.goto(`${site.url}?theme=dark&${query}`);
    await becomes(() => part(page, "board").evaluate(({ width }) => width > 1), true);
    await page.emulateMedia({ media: "print" });
    await becomes(async () => (await part(page, "board").evaluate(brightness)) > 200, true);
    assert.ok(await part(page, "board").isVisible());
    assert.equal(await page.locator("button, input, select").filter({ visible: true }).count(), 0);
  }
});
