import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "../../dist/nqueens.js";
import { axeFindings } from "./axe.js";
import { open, settle, shows } from "./harness.js";
import { at, button, listen, PHONE, part, press } from "./student.js";

async function openPredict(t, query, options) {
  const page = await open(t, `?exercise=predict&${query}`, options);
  await page
    .locator("n-queens-predict [part=status]")
    .filter({ hasNotText: /Loading|加载/ })
    .waitFor();
  return page;
}

async function click(page, n, ...squares) {
  for (const square of squares) {
    await part(page, "board").click(await at(page, n, square));
    await settle(page);
  }
}

/** The steps that are moves, as the library traces them. */
function movesOf(n, algorithm) {
  const steps = trace(n, { algorithm });
  const all = Array.from({ length: steps.length }, (_, index) => steps.at(index));
  return all.filter(({ kind }) => ["place", "undo", "move"].includes(kind));
}

const squaresOf = (moves) => moves.map(({ row, column }) => [row, column]);

/** Guesses a square, and expects the reason why it is wrong. */
async function misses(page, n, square, reason) {
  await click(page, n, square);
  await shows(page, "status", new RegExp(`Not that one.*${reason}`));
}

test("every move right, up to the first solution, scores 1", async (t) => {
  const page = await openPredict(t, "n=4");
  const [attempts, solved] = [await listen(page, "nqueens-attempt"), await listen(page, "nqueens-solved")];
  await click(page, 4, ...squaresOf(movesOf(4, "marks").slice(0, 12)), [0, 0]);
  await shows(page, "status", /Finished: 12 of 12 right at the first try.*That is a solution/);
  assert.deepEqual(
    (await attempts()).map(({ score }) => Math.round(score * 12)),
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  );
  assert.deepEqual(await solved(), [{ view: "steps", n: 4, assisted: false }]);
  assert.deepEqual(await axeFindings(page), []);
});

test("each kind of miss is explained, and the board stays where it is", async (t) => {
  const page = await openPredict(t, "n=4", PHONE);
  const box = await part(page, "board").boundingBox();
  await misses(page, 4, [0, 1], "further left");
  await misses(page, 4, [2, 0], "row 0 is still empty");
  await click(page, 4, [0, 0]);
  await misses(page, 4, [0, 0], "That queen stays for now");
  await misses(page, 4, [0, 3], "Row 0 has its queen");
  await misses(page, 4, [1, 1], "The queen in row 0, column 0 attacks it");
  assert.deepEqual(await axeFindings(page), []);
  await click(page, 4, [1, 2]);
  await misses(page, 4, [0, 0], "newest queen");
  await misses(page, 4, [1, 3], "in that row first");
  await misses(page, 4, [3, 1], "Row 2 is a dead end");
  await button(page, "Show the move").click();
  await shows(page, "status", "The queen in row 1, column 2 is taken back.");
  await misses(page, 4, [1, 2], "tried already");
  assert.deepEqual(await part(page, "board").boundingBox(), box);
});

test("a double click costs nothing", async (t) => {
  const page = await openPredict(t, "n=4&moves=3");
  await part(page, "board").dblclick(await at(page, 4, [0, 0]));
  await part(page, "board").dblclick(await at(page, 4, [1, 2]));
  await shows(page, "status", "Finished: 3 of 3");
});

test("a miss outlasts a reload and Back", async (t) => {
  const page = await openPredict(t, "n=5&moves=4");
  await page.getByRole("switch").click();
  await click(page, 5, [0, 0], [1, 3]);
  await page.reload();
  await button(page, "Continue").click();
  await shows(page, "status", "Not that one");
  await page.evaluate(() => history.pushState(null, "", "#elsewhere"));
  await page.goBack();
  await click(page, 5, [1, 2], [2, 4], [3, 1]);
  await shows(page, "status", "Finished: 3 of 4");
  await page.reload();
  await button(page, "Continue").click();
  await click(page, 5, [4, 3], [0, 0]);
  await shows(page, "status", "Finished: 3 of 4");
  await page.getByText("Best score: 75%.").waitFor();
});

test("forward checking turns back early, and fewest fills rows out of order", async (t) => {
  const forward = await openPredict(t, "n=6&algorithm=forward");
  const moves = movesOf(6, "forward");
  await click(forward, 6, ...squaresOf(moves.slice(0, 4)));
  await misses(forward, 6, [4, 3], "Row 5 has no free square left");

  const fewest = await openPredict(t, "n=6&algorithm=fewest&moves=6");
  await misses(fewest, 6, [1, 0], "the top row comes first");
  await click(fewest, 6, [0, 0], [1, 2]);
  await misses(fewest, 6, [5, 1], "Row 5 has 3 free squares, and another row has only 2");
  await click(fewest, 6, ...squaresOf(movesOf(6, "fewest").slice(2, 6)));
  await shows(fewest, "status", "Finished: 4 of 6");
});

test("in min-conflicts any least attacked square is right", async (t) => {
  const moves = movesOf(8, "min-conflicts").slice(0, 8);
  const others = moves.map(({ row, column, least }) => [row, least.find((other) => other !== column) ?? column]);
  assert.notDeepEqual(others, squaresOf(moves));
  const page = await openPredict(t, "n=8&algorithm=min-conflicts&moves=8");
  await misses(page, 8, [(moves[0].row + 1) % 8, 0], "stays in its own row");
  await click(page, 8, ...others);
  await shows(page, "status", "Finished: 7 of 8");
});

test("the moves asked for end with the search", async (t) => {
  for (const [query, text] of [
    ["n=3", "Move 1 of 10"],
    ["n=4&moves=1000", "Move 1 of 32"],
    ["n=6", "Move 1 of 56"],
    ["n=8&algorithm=bitmask", "Move 1 of 218"],
    ["n=1&algorithm=min-conflicts", "there is nothing to predict"],
  ])
    await (await openPredict(t, query)).getByText(text).waitFor();
});

test("it can be done by keyboard, in Chinese", async (t) => {
  const page = await openPredict(t, "n=5&moves=2&lang=zh&theme=dark");
  await page.getByRole("grid").focus();
  await press(page, "Enter", "ArrowDown", "ArrowRight", "ArrowRight", "Space");
  await shows(page, "status", "完成：共 2 步，一次答对 2 步。");
  assert.deepEqual(await axeFindings(page), []);
});
