/** A widget that is one task, and what reaches the gradebook from it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { count, solve } from "../../dist/nqueens.js";
import { course, events, FOUR, place, press } from "./course.js";
import { open, shows } from "./harness.js";
import { at, becomes, button, PHONE, parameter, part, says, touch } from "./student.js";

const squaresOf = (board) => board.map((text, row) => [row, text.indexOf("Q")]);
const cellsWith = (page, text) =>
  page
    .getByRole("gridcell")
    .filter({ hasText: text })
    .evaluateAll((cells) => cells.map(({ id }) => id.split("-").slice(1).map(Number)));

test("an exercise states its task, and has no size control and no way to the answers", async (t) => {
  const page = await open(t, "?exercise=play&n=6&hints=off");
  await says(page, "6 queens to go.");
  await page.getByText("Complete the board: 6 queens").waitFor();
  await place(page, 6, [0, 0]);
  await page.keyboard.press("h");
  await says(page, "5 queens to go.");
  await press(page, "More");
  const names = await page.getByRole("button").allTextContents();
  assert.deepEqual(
    names.filter((name) => /Solutions|Steps|Check|Hint|Finish|puzzle|Share|JSON/.test(name)),
    [],
  );
  assert.equal(await part(page, "size").count(), 0);
});

test("only a counted hint tells whether a position can be completed, and hints show half of the answer", async (t) => {
  const page = await open(t, "?exercise=play&n=4");
  await says(page, "4 queens to go.");
  await place(page, 4, [0, 0]);
  await says(page, "3 queens to go.");
  assert.equal(await button(page, "Finish it").count(), 0);
  await press(page, "Hint");
  await says(page, "Take back the queen at row 1, column 1.");
  await press(page, "Clear");
  await press(page, "Hint");
  await page.getByText("0 hints left").waitFor();
  assert.ok(await button(page, "Hint").isDisabled());
  assert.equal(parameter(page, "placed"), null);
});

test("help is remembered through Clear and a reload, and the best work can be shown again", async (t) => {
  const page = await course(t, '<n-queens exercise="play" n="4" student="Ann"></n-queens>');
  await press(page, "Hint");
  await shows(page, "status", "leads to a solution");
  await place(page, 4, FOUR[0]);
  await press(page, "Clear");
  await page.reload();
  await says(page, "4 queens to go.");
  await place(page, 4, ...FOUR);
  await says(page, "✓ Solved, with help.");
  await press(page, "Clear");
  await page.getByText("Best score: 50%").waitFor();
  assert.equal((await events(page, "attempt")).at(-1).score, 0.5);
  await press(page, "Show my best work");
  await says(page, "✓ Solved, with help.");
});

test("a puzzle from a student's number has one completion, which scores 1", async (t) => {
  const page = await course(t, '<n-queens exercise="play" puzzle="20261225"></n-queens>');
  await says(page, "5 queens to go.");
  const given = await cellsWith(page, "given queen");
  const [board] = solve(8, { queens: given });
  await place(page, 8, ...squaresOf(board).filter(([row]) => !given.some((queen) => queen[0] === row)));
  await says(page, "✓ Solved!");
  await page.getByText("Best score: 100%").waitFor();
});

test("any visitor gets a new puzzle, and Back returns to the game before it", async (t) => {
  const page = await open(t, "?view=play&n=4&placed=0,1");
  await press(page, "New puzzle");
  await becomes(async () => count(5, { queens: await cellsWith(page, "given queen") }), 1);
  assert.deepEqual([parameter(page, "n"), parameter(page, "queens")], ["5", null]);
  await page.goBack();
  await becomes(() => cellsWith(page, "queen"), [[0, 1]]);
});

test("a queen can be dragged by mouse, but not onto another, and a given one stays", async (t) => {
  const page = await open(t, "?view=play&n=4&queens=3,2&placed=0,0");
  await shows(page, "status", "Dead end");
  async function drag(from, to) {
    await part(page, "board").hover(await at(page, 4, from));
    await page.mouse.down();
    await part(page, "board").hover(await at(page, 4, to));
    await page.mouse.up();
  }
  await drag([0, 0], [3, 2]);
  await drag([0, 0], [0, 1]);
  await becomes(
    () => cellsWith(page, "queen"),
    [
      [0, 1],
      [3, 2],
    ],
  );
  await press(page, "Undo");
  await becomes(
    () => cellsWith(page, "queen"),
    [
      [0, 0],
      [3, 2],
    ],
  );
  // The link's queen is a move too, and the given one is not.
  await press(page, "Undo");
  await becomes(() => cellsWith(page, "queen"), [[3, 2]]);
  assert.ok(await button(page, "Undo").isDisabled());
});

test("a finger drags a queen down the board, and the page does not scroll", async (t) => {
  const page = await open(t, "?view=play&n=4&placed=3,0", PHONE);
  await shows(page, "status", "Dead end");
  await touch(page, [0.125, 0.875, 0.375, 0.125]);
  await becomes(() => cellsWith(page, "queen"), [[0, 1]]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("squares are crossed out by the tool, a right click or X, and a queen takes a cross's place", async (t) => {
  const page = await open(t, "?view=play&n=4");
  await shows(page, "status", "2 ways");
  await part(page, "board").click({ ...(await at(page, 4, [0, 0])), button: "right" });
  await part(page, "board").hover(await at(page, 4, [1, 1]));
  await page.keyboard.press("x");
  await press(page, "Cross out");
  await place(page, 4, [2, 2]);
  await press(page, "Place queens");
  await place(page, 4, [0, 0]);
  await page.reload();
  await becomes(
    () => cellsWith(page, "crossed out"),
    [
      [1, 1],
      [2, 2],
    ],
  );
});

test("labels name the squares in every sentence, and a puzzle in chess notation has chess axes", async (t) => {
  const page = await open(t, "?view=play&queens=b4+d5");
  await press(page, "Hint");
  await shows(page, "status", /at [a-h][1-8] leads/);
  assert.deepEqual(await page.locator(".ruler").allTextContents(), ["abcdefgh", "87654321"]);
  await page.locator("n-queens").evaluate((element) => Object.assign(element, { view: "solutions", labels: "0" }));
  await shows(page, "status", "2 solutions");
  assert.deepEqual(await page.locator(".ruler").allTextContents(), ["01234567", "01234567"]);
});
