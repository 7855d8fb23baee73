import assert from "node:assert/strict";
import { test } from "node:test";
import { attackMap, solve, trace } from "../../dist/nqueens.js";
import { open, shows } from "./harness.js";
import { openSteps, position, slider } from "./stepping.js";
import {
  at,
  becomes,
  button,
  CLIPBOARD,
  clipboard,
  figure,
  parameter,
  part,
  press,
  says,
  showsBoard,
  tabTo,
} from "./student.js";

const nodes = (page) => page.getByRole("listbox", { name: "Search tree" }).getByRole("option", { name: /^Queen/ });
const wholeTree = (page) => page.getByRole("switch", { name: "Show the whole tree" });
const matrix = (page) =>
  page
    .locator(".matrix tbody tr")
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].slice(1).map((cell) => Number(cell.textContent))));

/** Every step of a small search, each with the number that the page gives it. */
function stepsOf(n) {
  const search = trace(n);
  return Array.from({ length: search.length }, (_, index) => ({ ...search.at(index), number: index + 1 }));
}

const SIX = stepsOf(6);
const FOUND = SIX.filter(({ kind }) => kind === "solution");

/** Waits for a step, then holds the board, the matrix and the counters to the library's. */
async function isAt(page, number, { marks, queens, tested, placed, found } = SIX[number - 1]) {
  await becomes(() => position(page), number);
  assert.deepEqual(await matrix(page), marks);
  assert.deepEqual(await page.locator(".counters dd").allTextContents(), [tested, placed, found].map(figure));
  assert.deepEqual(
    (await page.getByRole("gridcell").allTextContents()).filter((text) => text.includes("queen")),
    queens.map(([row, column]) => `Row ${row}: queen in column ${column}.`),
  );
}

test("the first lesson marks what a queen attacks, wherever it is put", async (t) => {
  const page = await openSteps(t, "n=6");
  await button(page, "1. Attacks").click();
  await becomes(() => matrix(page), attackMap(6, [[3, 2]]));
  await part(page, "board").click(await at(page, 6, [0, 5]));
  await shows(page, "status", "From row 0, column 5, a queen attacks 15 squares.");
  await becomes(() => matrix(page), attackMap(6, [[0, 5]]));
  await press(page, "ArrowDown", "ArrowLeft", "Enter");
  await becomes(() => matrix(page), attackMap(6, [[1, 4]]));
  await tabTo(page, button(page, "Next: the search"));
  await press(page, "Enter");
  await shows(page, "status", "One queen goes in each row");
  await page.locator("[role=grid]:focus").waitFor();
  await press(page, "ArrowRight");
  await isAt(page, 1);
});

const KEYS = {
  "Step forward": "ArrowRight",
  "Step back": "ArrowLeft",
  "Next solution": "n",
  "Previous solution": "p",
  "Skip this subtree": "s",
  Run: "Space",
  Pause: "Space",
};
const WAYS = {
  mouse: (page, control) => button(page, control).click(),
  "their keys": (page, control) => press(page, KEYS[control]),
  "Tab and Enter": async (page, control) => {
    await tabTo(page, button(page, control));
    await press(page, "Enter");
  },
};

for (const [way, use] of Object.entries(WAYS)) {
  test(`the controls work by ${way}`, async (t) => {
    const page = await openSteps(t, "n=6&step=1");
    const firstQueenLifted = SIX.find(({ kind, row }) => kind === "undo" && row === 0).number;
    for (const [control, number] of [
      ["Step forward", 2],
      ["Skip this subtree", firstQueenLifted],
      ["Step back", firstQueenLifted - 1],
      ["Next solution", FOUND[0].number],
      ["Next solution", FOUND[1].number],
      ["Previous solution", FOUND[0].number],
    ]) {
      await use(page, control);
      await isAt(page, number);
    }
    await showsBoard(page, solve(6)[0]);
    await use(page, "Run");
    await becomes(async () => (await position(page)) > FOUND[0].number, true);
    await use(page, "Pause");
    await button(page, "Run").waitFor();
    await isAt(page, await position(page));
  });
}

test("a fast run stops at the end, and runs again from the start", async (t) => {
  const page = await openSteps(t, "n=6");
  const speed = page.getByLabel("Speed");
  await speed.selectOption({ label: "500 steps/s" });
  await press(page, "+");
  assert.equal(await speed.locator(":checked").textContent(), "10K steps/s");
  await button(page, "Run").click();
  await shows(page, "status", "The search is over: 4 solutions.");
  await isAt(page, SIX.length);
  await press(page, ..."-------");
  assert.equal(await speed.locator(":checked").textContent(), "1 step/s");
  await button(page, "Run").click();
  await button(page, "Pause").click();
  assert.ok((await position(page)) < SIX.length);
});

test("the slider covers the whole search, by mouse and by key", async (t) => {
  const page = await openSteps(t, "n=6");
  await slider(page).click();
  const middle = await position(page);
  assert.ok(Math.abs(middle / SIX.length - 0.5) < 0.02);
  await isAt(page, middle);
  await press(page, "ArrowRight");
  await isAt(page, middle + 1);
  await press(page, "End");
  await isAt(page, SIX.length);
  await press(page, "Home", "n");
  await isAt(page, FOUND[0].number);
});

test("Home and End work at once, and Space runs and pauses after any click", async (t) => {
  const page = await openSteps(t, "n=6");
  await press(page, "End");
  await isAt(page, SIX.length);
  await press(page, "Home");
  await becomes(() => position(page), 0);
  const openAgain = async () => {
    await button(page, "Play").click();
    await button(page, "Steps").click();
    await shows(page, "status", /row/i);
  };
  for (const click of [
    () => button(page, "Step forward").click(),
    () => wholeTree(page).click(),
    () => button(page, "Larger board").click(),
    () => part(page, "code").locator("mark").first().click(),
    openAgain,
  ]) {
    await click();
    await press(page, "Space");
    await button(page, "Pause").waitFor();
    await press(page, "Space");
    await button(page, "Run").waitFor();
  }
  assert.equal(await wholeTree(page).getAttribute("aria-checked"), "true");
  await becomes(() => parameter(page, "n"), "7");
});

test("the tree grows with the search, and shows what lies ahead only when asked", async (t) => {
  const page = await openSteps(t, "n=4");
  const placements = stepsOf(4).filter(({ kind }) => kind === "place");
  assert.equal(await nodes(page).count(), 0);
  await slider(page).fill(String(placements[1].number));
  await becomes(() => nodes(page).count(), 2);
  assert.equal(await page.locator(".tree .sign").count(), 0, "the dead end is told before it is found");
  await wholeTree(page).click();
  await becomes(
    () => nodes(page).locator("text").allTextContents(),
    placements.map(({ column }) => String(column)),
  );
  assert.equal(await page.locator(".tree .sign.solved").count(), 2);
});

test("pointing at a node shows its board, and choosing it pauses there or on its solution", async (t) => {
  const page = await openSteps(t, "n=4&step=94");
  const steps = stepsOf(4);
  const placements = steps.filter(({ kind }) => kind === "place");
  await nodes(page).nth(1).locator(".face").hover({ force: true });
  await becomes(() => page.locator(".peek p").textContent(), "Queen in row 1, column 2: a dead end");
  assert.ok(await page.locator(".peek canvas").isVisible());
  await wholeTree(page).click();
  await button(page, "Run").click();
  await nodes(page).nth(5).locator(".face").click({ force: true });
  await button(page, "Run").waitFor();
  await isAt(page, placements[5].number, placements[5]);
  await press(page, "ArrowDown");
  await isAt(page, placements[6].number, placements[6]);
  await page
    .getByRole("option", { name: /a solution$/ })
    .last()
    .locator(".face")
    .click({ force: true });
  await says(page, "Every row has its queen: this is solution 2.");
  await showsBoard(page, solve(4)[1]);
});

test("a large tree folds what is done, and its folded nodes account for the whole search", async (t) => {
  const page = await openSteps(t, `n=8&step=${trace(8).length}`);
  const names = await page
    .getByRole("option", { name: /^Queen in row 0/ })
    .evaluateAll((all) => all.map((node) => node.querySelector("title").textContent));
  const sum = (pattern) => names.reduce((total, name) => total + Number(name.match(pattern)[1]), 0);
  assert.deepEqual([names.length + sum(/(\d+) placements/), sum(/(\d+) solutions/)], [2056, 92]);
  assert.ok((await nodes(page).count()) < 150);
});

test("a control copies the link to this step", async (t) => {
  const page = await openSteps(t, "n=6&algorithm=sets&step=40", CLIPBOARD);
  await button(page, "Step forward").click();
  await button(page, "Copy the link to this step").click();
  await page.locator("[data-done]").waitFor();
  const sentence = await part(page, "status").textContent();
  await page.goto(await clipboard(page));
  await says(page, sentence);
  assert.equal(await position(page), 41);
});

test("a link opens on its step, and a step past the end is refused", async (t) => {
  const page = await openSteps(t, "n=6&step=120");
  await isAt(page, 120);
  await press(page, "ArrowRight");
  await becomes(() => parameter(page, "step"), "121");
  await page.goto(page.url().replace("121", "99999"));
  await shows(page, "error", `from 0 to ${figure(SIX.length)}, not “99999”`);
  assert.equal(await position(page), 0);
});

test("n = 12 can be sought to its end, and a larger n is lowered to it", async (t) => {
  const [page, search] = [await open(t, "?n=20"), trace(12)];
  await button(page, "Steps").click();
  await shows(page, "error", "This view goes up to n = 12");
  await shows(page, "status", "One queen goes in each row");
  await slider(page).fill("7654321");
  await isAt(page, 7_654_321, search.at(7_654_320));
  await press(page, "End");
  await isAt(page, search.length, search.at(search.length - 1));
  await press(page, "p");
  await says(page, "Every row has its queen: this is solution 14,200.");
  await showsBoard(page, solve(12).at(-1));
});

test("the tree holds as many DOM nodes after three passes over the same steps as after one", async (t) => {
  const page = await openSteps(t, "n=10");
  const pass = () =>
    page.locator("n-queens").evaluate(async (element) => {
      for (let step = 0; step <= 60_000; step += 1500) {
        element.step = step;
        await new Promise(requestAnimationFrame);
      }
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      const walker = document.createTreeWalker(element.shadowRoot.querySelector(".tree"));
      let count = 0;
      while (walker.nextNode()) count++;
      return count;
    });
  const first = await pass();
  await pass();
  assert.equal(await pass(), first);
});
