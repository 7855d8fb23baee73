import assert from "node:assert/strict";
import { test } from "node:test";
import { count, solve } from "../../dist/nqueens.js";
import { FOUR, place } from "./course.js";
import { open, shows } from "./harness.js";
import {
  at,
  becomes,
  button,
  listen,
  PHONE,
  parameter,
  part,
  picture,
  press,
  says,
  showsBoard,
  tabTo,
} from "./student.js";

const NAUCK = [
  [4, 1],
  [3, 3],
];

const squareIn = (text) =>
  text
    .match(/row (\d+), column (\d+)/i)
    .slice(1)
    .map((line) => line - 1);
const queens = async (page) =>
  (await page.getByRole("gridcell").filter({ hasText: "queen" }).allTextContents()).map(squareIn);

async function openPlay(t, query, options) {
  const page = await open(t, `?view=play&labels=1&${query}`, options);
  await page
    .locator("[part=status][aria-busy=false]")
    .filter({ hasNotText: /Loading|Searching/ })
    .waitFor();
  return page;
}

/** Asks for a hint, and gives the square that it names. */
async function hint(page) {
  await button(page, "Hint").click();
  await shows(page, "status", /leads to a solution|Take back the queen/);
  return squareIn(await part(page, "status").textContent());
}

test("clicks place and lift queens, and solving is announced once", async (t) => {
  const page = await openPlay(t, "n=4");
  const solved = await listen(page, "nqueens-solved");
  await says(page, "This position can be completed in 2 ways.");
  await place(page, 4, [0, 0]);
  await says(page, "Dead end: this position cannot be completed.");
  await place(page, 4, [2, 2]);
  await says(page, "Two queens attack each other.");
  for (const square of [[0, 0], [2, 2], ...FOUR]) await place(page, 4, square);
  await says(page, "✓ Solved!");
  await showsBoard(page, solve(4)[0]);
  await page.getByRole("switch").click();
  assert.deepEqual(await solved(), [{ view: "play", n: 4, queens: FOUR, assisted: false }]);
});

test("taps place and lift queens, even on the largest board", async (t) => {
  const page = await openPlay(t, "n=32", PHONE);
  for (const square of [
    [0, 0],
    [15, 20],
    [31, 30],
    [15, 20],
  ])
    await part(page, "board").tap(await at(page, 32, square));
  await becomes(
    () => queens(page),
    [
      [0, 0],
      [31, 30],
    ],
  );
  await says(page, "This position can be completed.");
});

test("the keyboard alone solves a board", async (t) => {
  const page = await openPlay(t, "n=4");
  await tabTo(page, page.getByRole("grid"));
  await press(page, "ArrowRight", "Enter", "ArrowDown", "End", "Space", "ArrowDown", "Home", "Enter");
  await says(page, "This position can be completed in 1 way.");
  await press(page, "Control+z");
  assert.deepEqual(await queens(page), FOUR.slice(0, 2));
  await press(page, "Control+Shift+Z", "ArrowDown", "End", "ArrowLeft", "Enter");
  await says(page, "✓ Solved!");
});

test("undo, redo and clear", async (t) => {
  const page = await openPlay(t, "n=4");
  assert.ok(await button(page, "Undo").isDisabled());
  for (const square of FOUR.slice(0, 3)) await place(page, 4, square);
  for (const [control, left] of [
    ["Undo", 2],
    ["Undo", 1],
    ["Redo", 2],
    ["Clear", 0],
    ["Undo", 2],
  ]) {
    await button(page, control).click();
    await becomes(() => queens(page), FOUR.slice(0, left));
  }
  await place(page, 4, [3, 3]);
  assert.ok(await button(page, "Redo").isDisabled());
});

test("the position is in the link, and outlasts a slip of n", async (t) => {
  const [page, placed] = [
    await openPlay(t, "n=8"),
    [
      [1, 2],
      [5, 0],
    ],
  ];
  for (const square of placed) await place(page, 8, square);
  await becomes(() => parameter(page, "placed"), "1,2 5,0");
  await page.reload();
  await shows(page, "status", `completed in ${count(8, { queens: placed })} way`);
  await button(page, "Larger board").click();
  await becomes(() => queens(page), []);
  await button(page, "Smaller board").click();
  await becomes(() => queens(page), placed);
});

test("shading shows the attacked squares", async (t) => {
  const page = await openPlay(t, "n=4&placed=0,0");
  const plain = await picture(page);
  await page.getByRole("switch").click();
  await becomes(() => page.getByRole("gridcell").filter({ hasText: "attacked" }).count(), 9);
  assert.notEqual(await picture(page), plain);
});

test("Nauck's puzzle has two completions, and its queens stay", async (t) => {
  const page = await openPlay(t, "n=8&queens=b4+d5");
  const solved = await listen(page, "nqueens-solved");
  await says(page, "This position can be completed in 2 ways.");
  await place(page, 8, NAUCK[0]);
  await says(page, "That queen is part of the puzzle. It cannot move.");
  await place(page, 8, [0, 7]);
  await button(page, "Clear").click();
  assert.deepEqual(await queens(page), [NAUCK[1], NAUCK[0]]);
  for (const [row, text] of solve(8, { queens: NAUCK })[1].entries())
    if (row !== 3 && row !== 4) await place(page, 8, [row, text.indexOf("Q")]);
  await says(page, "✓ Solved!");
  await becomes(async () => (await solved()).map(({ assisted }) => assisted), [false]);
});

test("hints lead out of a dead end and on to a solution", async (t) => {
  const page = await openPlay(t, "n=6&placed=0,1+1,4");
  await says(page, "Dead end: this position cannot be completed.");
  assert.ok(await button(page, "Finish it").isDisabled());
  assert.deepEqual(await hint(page), [1, 4]);
  await place(page, 6, [1, 4]);
  for (let row = 1; row < 6; row++) await place(page, 6, await hint(page));
  await says(page, "✓ Solved, with help.");
  await showsBoard(page, solve(6)[0]);
});

test("Finish it completes a large board around the queens placed", async (t) => {
  const page = await openPlay(t, "n=32&placed=9,9+31,0");
  const solved = await listen(page, "nqueens-solved");
  await button(page, "Finish it").click();
  await says(page, "✓ Solved, with help.");
  const finished = await queens(page);
  assert.equal(count(32, { queens: finished }), 1);
  assert.deepEqual([finished.length, finished[9], finished[31]], [32, [9, 9], [31, 0]]);
  await becomes(async () => (await solved()).map(({ assisted }) => assisted), [true]);
  await button(page, "Undo").click();
  await becomes(
    () => queens(page),
    [
      [9, 9],
      [31, 0],
    ],
  );
});

test("a search that does not answer can be cancelled, and a hint starts it again", async (t) => {
  const page = await openPlay(t, "n=9");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.a[0]?.name === "advise") Worker.prototype.postMessage = postMessage;
      else postMessage.call(this, message);
    };
  });
  await place(page, 9, [0, 0]);
  await button(page, "Cancel").click();
  await says(page, "The search was cancelled.");
  assert.notEqual(count(9, { queens: [[0, 0], await hint(page)] }), 0);
});

test("a board without solutions says so, and offers no hint", async (t) => {
  const page = await openPlay(t, "n=3");
  await says(page, "There is no solution for n = 3.");
  assert.ok(await button(page, "Hint").isDisabled());
});
