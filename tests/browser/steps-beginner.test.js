/** Steps for a beginner: the first look, guessing the next move, and figures that show a few steps. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "../../dist/nqueens.js";
import { axeFindings } from "./axe.js";
import { open, shows, site } from "./harness.js";
import { ALGORITHMS, openSteps, position, set } from "./stepping.js";
import { at, becomes, button, parameter, part, press } from "./student.js";

const toggle = (page, name) => page.getByRole("switch", { name });
const panels = (page) => page.locator(".panel h2").allTextContents();
const size = (page) => page.getByLabel("Board size n").inputValue();
const chooseSquare = async (page, n, square) => part(page, "board").click(await at(page, n, square));
const ALL_PANELS = ["Search tree", "Code", "Mark matrix", "Call stack"];

test("with no n chosen, Steps opens on n = 4 and the tree alone; the rest stays open once asked for", async (t) => {
  const page = await open(t);
  await button(page, "Steps").click();
  await shows(page, "status", "One queen goes in each row");
  assert.deepEqual([await size(page), await panels(page)], ["4", ["Search tree"]]);
  await page.reload();
  await becomes(() => panels(page), ["Search tree"]);

  await toggle(page, "Show the code").click();
  await becomes(() => panels(page), ALL_PANELS);
  await button(page, "Solutions").click();
  await shows(page, "status", "92");
  await button(page, "Steps").click();
  await page.reload();
  await becomes(() => panels(page), ALL_PANELS);
  assert.equal(await size(page), "4");
});

test("a link to Steps, and an n that was chosen, open with every panel at that n", async (t) => {
  const linked = await openSteps(t, "");
  assert.deepEqual([await size(linked), await panels(linked)], ["8", ALL_PANELS]);
  const chosen = await open(t, "?n=8");
  await button(chosen, "Steps").click();
  await becomes(() => panels(chosen), ALL_PANELS);
  assert.equal(await size(chosen), "8");
});

test("a first look is not a choice of n, and does not change how the next link opens", async (t) => {
  const page = await open(t);
  await button(page, "Steps").click();
  await button(page, "Step forward").click();
  await becomes(() => parameter(page, "step"), "1");
  assert.deepEqual([await size(page), await part(page, "error").textContent()], ["4", ""]);
  await page.goBack();
  await shows(page, "status", "92");
  await page.goForward();
  await becomes(() => panels(page), ["Search tree"]);
  await page.goto(`${site.url}?view=steps`);
  await becomes(() => panels(page), ALL_PANELS);
  await button(page, "Step forward").click();
  assert.equal(await size(page), "8");
});

test("panels that a teacher left out cannot be switched on", async (t) => {
  const page = await openSteps(t, "n=4&panels=board,tree");
  assert.equal(await toggle(page, "Show the code").count(), 0);
});

test("a wrong guess is explained, and a right one moves the search on", async (t) => {
  const page = await openSteps(t, "n=4");
  await toggle(page, "Guess the next move").click();
  await chooseSquare(page, 4, [0, 0]);
  await shows(page, "status", "✓ Right.");
  await chooseSquare(page, 4, [1, 1]);
  await shows(page, "status", /✗ .*row 0, column 0 attacks it/);
  assert.deepEqual(await axeFindings(page), []);
  await button(page, "Show the move").click();
  await becomes(() => parameter(page, "step"), "6");
  await page.reload();
  await shows(page, "status", "What comes next?");
  await chooseSquare(page, 4, [1, 2]);
  await shows(page, "status", /✓ Right.*dead end/);
  await toggle(page, "Guess the next move").click();
  await becomes(() => position(page), 11);
});

test("every algorithm can be guessed to its last move", async (t) => {
  const page = await openSteps(t, "n=3");
  await toggle(page, "Guess the next move").click();
  for (const algorithm of ALGORITHMS) {
    const n = algorithm === "min-conflicts" ? 5 : 3;
    await set(page, { algorithm, n, step: 0 });
    const search = trace(n, { algorithm });
    for (let index = 0; index < search.length; index++) {
      const { kind, row, column } = search.at(index);
      if (!["place", "undo", "move"].includes(kind)) continue;
      await chooseSquare(page, n, [row, column]);
      await becomes(() => page.locator("n-queens").evaluate(({ step }) => step), index + 1);
    }
    await shows(page, "status", "That was the last move.");
  }
});

test("a player shows the steps from `from` to `to`, and nothing else to press", async (t) => {
  const page = await openSteps(t, "n=4&from=6&to=13&panels=board&controls=player");
  const names = await page.getByRole("button").evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(names, ["To the start", "Step back", "Run", "Step forward"]);
  assert.equal(await position(page), 6);
  assert.equal(await button(page, "Step back").getAttribute("aria-disabled"), "true");
  await button(page, "Step forward").click();
  await becomes(() => position(page), 7);
  await press(page, "n", "End", "ArrowRight");
  await becomes(() => position(page), 13);
  await press(page, "+", "+", "Space");
  await becomes(async () => (await position(page)) < 13, true);
  await becomes(() => position(page), 13);
  await button(page, "Run").waitFor();
  await press(page, "Home");
  await becomes(() => position(page), 6);
});

for (const name of ["from", "to"]) {
  test(`\`${name}\` past the last step is refused`, async (t) => {
    const page = await openSteps(t, `n=4&${name}=95`);
    await shows(page, "error", "from 0 to 94, not “95”");
  });
}
