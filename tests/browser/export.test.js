import assert from "node:assert/strict";
import { test } from "node:test";
import { findOne, parseBoards, solve, toSvg } from "../../dist/nqueens.js";
import { newPage, open, shows, site } from "./harness.js";
import { choose, decode, save } from "./saving.js";
import { becomes, button, painted, part, rowsOf, says, showsBoard } from "./student.js";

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

test("a board is saved with the labels and shading that it has on screen", async (t) => {
  const page = await open(t, "?view=play&n=4&placed=0,1&labels=chess&shade&theme=dark");
  const { text } = await save(page, "Save as SVG");
  assert.equal(
    text,
    toSvg([".Q..", "....", "....", "...."], { size: 800, labels: "chess", shade: true, theme: "dark" }),
  );
});

test("all boards are saved as LeetCode's JSON, under any filter", async (t) => {
  const page = await newPage(t);
  for (const [query, name, boards] of [
    ["n=1", "queens-1-all.json", solve(1)],
    ["n=11", "queens-11-all.json", solve(11)],
    ["n=8&unique", "queens-8-unique.json", solve(8, { unique: true })],
    [
      "n=8&queens=b4+d5",
      "queens-8-with-b4-d5.json",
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
    const { text, name: savedAs } = await save(page, "Save all boards as JSON");
    assert.equal(savedAs, name);
    assert.deepEqual(JSON.parse(text), boards);
    assert.deepEqual(parseBoards(text), boards);
  }
});

test("a long JSON export shows progress, outlasts a second save, and cancelling it saves nothing", async (t) => {
  const [page, saved] = [await open(t, "?n=20"), []];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await showsBoard(page, solve(20, { limit: 1 })[0]);
  await choose(page, "Save the first 400,000 as JSON");
  const progress = page.getByRole("progressbar", { name: "Saving…" });
  await becomes(() => progress.evaluate(({ value }) => value > 0), true);
  await save(page, "Save as SVG");
  const done = await progress.evaluate(({ value }) => value);
  await becomes(() => progress.evaluate(({ value }, before) => value > before, done), true);
  await page.locator(".toast").getByRole("button", { name: "Cancel" }).click();
  await progress.waitFor({ state: "detached" });
  await save(page, "Save as text");
  assert.deepEqual(saved, ["queens-20-1.svg", "queens-20-1.txt"]);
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
    ["view=play&n=4&placed=", "This position can be completed in 2 ways.", ["....", "....", "....", "...."]],
    ["view=steps&n=4&step=5", "column 2", ["Q...", "....", "....", "...."]],
  ]) {
    await page.goto(`${site.url}?${query}`);
    await shows(page, "status", status);
    assert.deepEqual(parseBoards((await save(page, "Save as text")).text), [board]);
  }
});

/** The mean red of a canvas. */
const brightness = (canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let sum = 0;
  for (let i = 0; i < data.length; i += 4) sum += data[i];
  return Math.round(sum / (data.length / 4));
};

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

test("a printed sheet names n and the board", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(`addEventListener("afterprint", () => {
    window.heading = document.querySelector("n-queens").shadowRoot.querySelector(".caption")?.textContent;
  })`);
  for (const [query, heading] of [
    ["solution=3&unique", "n = 8 · Solutions · solution 3 up to symmetry"],
    ["queens=b4+d5", "n = 8 · Solutions · solution 1 · given: b4; d5"],
    ["n=1000&seed=7", "n = 1,000 · Solutions · seed 7"],
    ["view=steps&n=5&algorithm=sets&step=12", "n = 5 · Steps · algorithm sets · step 12"],
    ["view=play&puzzle=week+3", "n = 8 · Play · puzzle “week 3”"],
  ]) {
    await page.goto(`${site.url}?${query}`);
    await button(page, "More").click();
    await button(page, "Save as PNG").waitFor();
    assert.equal(await page.locator(".caption").count(), 0);
    await page.pdf();
    assert.equal(await page.evaluate(() => window.heading), heading);
  }
});

test("Save items appear in a menu that was opened before the board came", async (t) => {
  for (const query of ["n=6", "view=steps", "view=steps&attack=1,1", "n=99"]) {
    const page = await newPage(t);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm?*", (route) => held.then(() => route.continue()));
    await page.goto(`${site.url}?${query}`);
    await button(page, "More").click();
    await page.locator(".menu[aria-busy=false]").waitFor();
    assert.equal(await button(page, "Save as PNG").count(), 0);
    release();
    await button(page, "Save as PNG").waitFor();
  }
});
