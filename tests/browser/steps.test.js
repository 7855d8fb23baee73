import assert from "node:assert/strict";
import { test } from "node:test";
import { attackMap, solve, trace } from "../../dist/nqueens.js";
import { open, settle, shows } from "./harness.js";
import {
  at,
  becomes,
  button,
  CLIPBOARD,
  clipboard,
  figure,
  PHONE,
  parameter,
  part,
  press,
  says,
  showsBoard,
  tabTo,
} from "./student.js";

const slider = (page) => page.getByRole("slider");
const position = async (page) => Number(await slider(page).inputValue());
const nodes = (page) => page.getByRole("listbox", { name: "Search tree" }).getByRole("option");
const matrix = (page) =>
  page
    .locator(".matrix tr")
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => Number(cell.textContent))));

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
    queens.map(([row, column]) => `Row ${row + 1}: queen in column ${column + 1}.`),
  );
}

async function openSearch(t, query, options) {
  const page = await open(t, `?view=steps&${query}`, options);
  await page.getByText(/^Step [\d,]+ of [1-9]/).waitFor();
  return page;
}

test("the first lesson marks what a queen attacks, wherever she is put", async (t) => {
  const page = await openSearch(t, "n=6");
  await button(page, "1. What a queen attacks").click();
  await becomes(() => matrix(page), attackMap(6, [[3, 2]]));
  await part(page, "board").click(await at(page, 6, [0, 5]));
  await shows(page, "status", "From row 1, column 6, a queen attacks 15 squares.");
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

test("each step has its sentence, its call and its line of code", async (t) => {
  const page = await openSearch(t, "n=4");
  const steps = stepsOf(4);
  const lines = { test: /== 0:/, place: /mark\(row, col\)/, solution: /boards\.append/, undo: /marks = saved/ };
  for (const step of steps.slice(0, steps.findIndex(({ kind }) => kind === "solution") + 2)) {
    await press(page, "ArrowRight");
    await isAt(page, step.number, step);
    const square = `row ${step.row + 1}, column ${step.column + 1}`;
    const sentences = {
      test: `Try ${square}: ${step.marks[step.row]?.[step.column] ? "the queen in row" : "it is free"}`,
      place: `place a queen in ${square}`,
      solution: "this is solution 1.",
      undo: `Lift the queen from ${square}`,
    };
    assert.match(await part(page, "status").textContent(), new RegExp(sentences[step.kind]));
    assert.match((await page.locator(".code mark").allTextContents()).join(""), lines[step.kind]);
    assert.equal(await page.locator(".calls li").count(), step.queens.length + (step.kind === "place" ? 0 : 1));
  }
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
    const page = await openSearch(t, "n=6&step=1");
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
  const page = await openSearch(t, "n=6");
  const speed = page.getByLabel("Speed");
  await speed.selectOption({ label: "500 steps/s" });
  await press(page, "+");
  assert.equal(await speed.locator(":checked").textContent(), "10,000 steps/s");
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
  const page = await openSearch(t, "n=6");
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

test("the whole tree has a node for each placement, which leads to its step", async (t) => {
  const [page, placements] = [await openSearch(t, "n=6"), SIX.filter(({ kind }) => kind === "place")];
  await becomes(() => nodes(page).count(), placements.length);
  assert.equal(await nodes(page).filter({ hasText: "★" }).count(), 4);
  for (const index of [151, 3, 70]) {
    await nodes(page).nth(index).locator("g").click();
    await isAt(page, placements[index].number);
    assert.equal(await nodes(page).nth(index).getAttribute("aria-selected"), "true");
  }
  await press(page, "ArrowDown");
  await isAt(page, placements[71].number);
  await press(page, "ArrowUp", "ArrowUp");
  await isAt(page, placements[69].number);
});

test("a larger tree shows the path and its siblings, with their sizes", async (t) => {
  const page = await openSearch(t, "n=8");
  await becomes(() => nodes(page).count(), 8);
  const sizes = (await nodes(page).locator("title").allTextContents()).map((title) =>
    title.match(/(\d+) placements, (\d+) solutions/),
  );
  assert.deepEqual(
    [1, 2].map((group) => sizes.reduce((sum, size) => sum + Number(size[group]), 0)),
    [2056, 92],
  );
  await nodes(page).nth(3).locator("g").click();
  await shows(page, "status", "place a queen in row 1, column 4");
  const number = await position(page);
  await isAt(page, number, trace(8).at(number - 1));
  assert.equal(await nodes(page).count(), 8 + 5);
});

test("every listing marks the current line, and copies without its tags", async (t) => {
  const page = await openSearch(t, `n=6&step=${FOUND[0].number}`, CLIPBOARD);
  const copies = new Set();
  for (const language of ["C++", "Python", "Java", "JavaScript", "Rust"]) {
    for (const [problem, name] of [
      ["51", /solve_?n_?queens/i],
      ["52", /total_?n_?queens/i],
    ]) {
      await page.getByLabel("Programming language").selectOption({ label: language });
      await page.getByLabel("Problem").selectOption(problem);
      assert.notEqual(await page.locator(".code mark").count(), 0);
      await button(page, "Copy").click();
      const code = await page.locator(".code").textContent();
      await becomes(() => clipboard(page), code);
      assert.match(code, name);
      assert.doesNotMatch(code, /@(test|place|solution|undo)/);
      copies.add(code);
    }
  }
  assert.equal(copies.size, 10);
});

test("a link opens on its step, and a step past the end is refused", async (t) => {
  const page = await openSearch(t, "n=6&step=120");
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

test("on a phone the panels are folded, and one that is opened stays open", async (t) => {
  const page = await openSearch(t, "n=12&step=5000", PHONE);
  assert.equal(await page.locator("details[open]").count(), 0);
  await page.getByText("Search tree").tap();
  await button(page, "Step forward").tap();
  await settle(page);
  assert.ok(await nodes(page).first().isVisible());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});
