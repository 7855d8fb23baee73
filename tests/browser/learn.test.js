/** The lesson, as a beginner goes through it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, trace } from "../../dist/nqueens.js";
import { axeFindings } from "./axe.js";
import { newPage, open, settle, shows, site } from "./harness.js";
import { at, becomes, button, CLIPBOARD, clipboard, PHONE, part, says } from "./student.js";

const taskIn = (page, number) => page.locator(`#part-${number} .task`).first();
const feedbackOf = (task) => task.locator("> .feedback");
const doneParts = (page) => page.locator(".contents .done").count();

async function chooseSquares(task, n, squares) {
  await task.scrollIntoViewIfNeeded();
  await task.locator("[part=status]", { hasNotText: /Loading|加载/ }).waitFor();
  for (const square of squares) await part(task, "board").click(await at(task, n, square));
}

/** The squares of the search's first moves. */
function firstMoves(n, count) {
  const search = trace(n);
  return Array.from({ length: search.length }, (_, index) => search.at(index))
    .filter(({ kind }) => kind === "place" || kind === "undo")
    .slice(0, count)
    .map(({ row, column }) => [row, column]);
}

/** Hint 2 of the last part, in JavaScript. */
const PROGRAM = `function totalNQueens(n) {
  const columns = new Set(), sums = new Set(), diffs = new Set();
  let total = 0;
  function search(row) {
    if (row === n) { total++; return; }
    for (let col = 0; col < n; col++) {
      if (columns.has(col) || sums.has(row + col) || diffs.has(row - col)) continue;
      columns.add(col); sums.add(row + col); diffs.add(row - col);
      search(row + 1);
      columns.delete(col); sums.delete(row + col); diffs.delete(row - col);
    }
  }
  search(0);
  return total;
}`;

const allLoaded = (page) =>
  becomes(
    () =>
      page
        .locator("n-queens")
        .evaluateAll((all) => all.filter(({ shadowRoot }) => shadowRoot.querySelector(".placeholder")).length),
    0,
  );

test("from the first screen to an accepted program, with all of it still there after a reload", async (t) => {
  const page = await open(t, "", CLIPBOARD);
  await page.getByRole("link", { name: "Learn backtracking" }).click();
  await chooseSquares(taskIn(page, 1), 4, [
    [0, 0],
    [0, 0],
    [0, 1],
    [1, 3],
    [2, 0],
    [3, 2],
  ]);
  await chooseSquares(taskIn(page, 2), 5, [[0, 0]]);
  assert.equal(await feedbackOf(taskIn(page, 2)).textContent(), "");
  await chooseSquares(taskIn(page, 2), 5, [[2, 2]]);
  await chooseSquares(taskIn(page, 5), 6, firstMoves(6, 10));

  for (const question of await page.locator(".question").all()) {
    await question.locator("input:not([data-right])").first().check();
    assert.match(await feedbackOf(question).textContent(), /^✗ Not quite\. \w/);
    await question.locator("[data-right]").check();
    assert.match(await feedbackOf(question).textContent(), /^✓ \w/);
  }
  await becomes(() => doneParts(page), 7);

  await page.locator("#part-8 .languages").getByText("JavaScript").click();
  const editor = taskIn(page, 8).locator(".cm-content");
  await editor.click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), PROGRAM);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("ControlOrMeta+Enter");
  await feedbackOf(taskIn(page, 8)).getByText("Accepted").waitFor();

  await page.reload();
  await becomes(() => doneParts(page), 8);
  await editor.getByText("totalNQueens").waitFor();
  await shows(taskIn(page, 1), "status", "Solved");
  await shows(taskIn(page, 5), "status", "10 of 10");
  assert.equal(await page.getByText("left on this device").count(), 0);

  await page.getByRole("link", { name: "中文" }).click();
  await page.getByRole("heading", { name: "动手实现" }).waitFor();
  await becomes(() => doneParts(page), 8);
  await editor.getByText("totalNQueens").waitFor();

  page.once("dialog", (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent("load"), page.locator("footer button").click()]);
  await allLoaded(page);
  assert.deepEqual([await doneParts(page), await page.evaluate(() => scrollY)], [0, 0]);
  await shows(taskIn(page, 1), "status", "4");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test("a reader whose language does not run here is judged by the program's output", async (t) => {
  const page = await open(t, "learn.html#part-8");
  await page.locator("#part-8 .languages").getByText("Rust").click();
  await page.getByText("does not run in the page").waitFor();
  await taskIn(page, 8)
    .locator(".cm-content")
    .fill(JSON.stringify(solve(6)));
  await feedbackOf(taskIn(page, 8)).getByText("Accepted").waitFor();
  await page.locator("#part-8 .languages").getByText("Python").click();
  await button(taskIn(page, 8), "Run").waitFor();
  assert.equal(await page.getByText("does not run in the page").isVisible(), false);
});

test("on paper, a stretch of steps shows its end, and the matrix is full", async (t) => {
  const page = await open(t, "learn.html");
  await allLoaded(page);
  await page.emulateMedia({ media: "print" });
  await shows(page.locator("#part-3 figure").last(), "status", "this is solution 1");
  await becomes(() => taskIn(page, 2).locator(".matrix .on").count(), 15);
});

test("the first screen links to the lesson in the reader's language, but not from an exercise or the single file", async (t) => {
  const page = await open(t, "?lang=zh", PHONE);
  await page.getByRole("link", { name: "回溯入门教程" }).click();
  await page.getByRole("heading", { name: "动手实现" }).waitFor();
  for (const address of ["?exercise=play&n=4", "nqueens.html", "embed.html"]) {
    await page.goto(site.url + address);
    await button(page, "More").click();
    await button(page, "Dark").waitFor();
    assert.equal(await page.getByRole("link").count(), 0, address);
  }
});

test("a reload returns to the same paragraph, and a link to a part opens on it", async (t) => {
  const page = await open(t, "learn.html", PHONE);
  const topOf = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().top / 4));
  const heading = page.getByRole("heading", { name: "Bit masks" });
  await allLoaded(page);
  await settle(page);
  await heading.evaluate((element) => element.scrollIntoView());
  await page.reload();
  await allLoaded(page);
  await becomes(() => topOf(heading).then(Math.abs), 0);

  await page.goto("about:blank");
  await page.goto(`${site.url}learn.html#part-4`);
  await allLoaded(page);
  await becomes(() => topOf(page.locator("#part-4")).then(Math.abs), 0);
});

test("the code follows the reader's programming language, and the whole program can be copied", async (t) => {
  const page = await open(t, "learn.html", CLIPBOARD);
  await page.locator("#part-6 .languages").getByText("C++").click();
  await page.reload();
  assert.equal(await page.locator("#part-6 > pre:visible", { hasText: "void search(int row)" }).count(), 5);
  await part(page.locator("#part-6"), "code").getByText("push_back").waitFor();
  const whole = page.locator("details", { hasText: "The whole program" });
  await whole.locator("summary").click();
  await button(whole, "Copy").click();
  await becomes(async () => /^#include <string>\n.*\n {6}marks = saved;\n.*\n};\n$/s.test(await clipboard(page)), true);
});

test("a figure's markup works when pasted into another page", async (t) => {
  const page = await open(t, "learn.html", CLIPBOARD);
  const figure = page.locator("#part-3 figure").nth(1);
  await figure.getByText("Use this figure").click();
  await button(figure, "Copy").click();
  await becomes(async () => (await clipboard(page)).includes("<n-queens"), true);
  const body = `<!doctype html>${await clipboard(page)}`;
  const notes = await newPage(t);
  await notes.route("**/notes.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await notes.goto(`${site.url}notes.html`);
  await says(notes, "Place a queen in row 1, column 2, and mark the squares that it attacks.");
});

test("pointing at a square lights its two diagonals", async (t) => {
  const page = await open(t, "learn.html");
  await page.locator(".diagonals tr:last-child td").first().hover();
  await becomes(() => page.locator(".diagonals .lit").allTextContents(), Array(6).fill("4"));
});

for (const [look, query] of [
  ["in English", ""],
  ["in Chinese and in the dark", "?lang=zh&theme=dark"],
]) {
  test(`it fits a phone ${look}, no figure is refused, and axe finds nothing`, async (t) => {
    const page = await open(t, `learn.html${query}`, PHONE);
    await allLoaded(page);
    await settle(page);
    assert.deepEqual((await part(page, "error").allTextContents()).filter(Boolean), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(await axeFindings(page), []);
  });
}

test("the menu leads to the manual, which fits a phone", async (t) => {
  const page = await open(t, "", PHONE);
  await button(page, "More").click();
  await page.getByRole("link", { name: "Manual" }).click();
  await page.getByRole("navigation").getByRole("link", { name: "Embedding" }).click();
  await page.getByRole("heading", { name: "Settings" }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await axeFindings(page), []);
});
