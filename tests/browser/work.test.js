/** A user's work outlasts a reload, Back, and a look at another size or view. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { solutionAt } from "../../dist/nqueens.js";
import { seeded } from "../common/seeded.js";
import { course, FOUR, place, press, server, visit } from "./course.js";
import { newPage, open, settle, shows, site } from "./harness.js";
import { becomes, button, enter, parameter, part, picture, says, showsBoard } from "./student.js";

const setting = (page, name) => page.locator("n-queens").evaluate((element, name) => element[name], name);
const historyLength = (page) => page.evaluate(() => history.length);
const jumpTo = (page, number) => enter(page.getByLabel("Go to solution number"), number);

for (const [where, start] of Object.entries({
  "our page": (t) => open(t, "?view=play&n=6"),
  "the iframe's page": (t) => open(t, "embed.html#view=play&n=6"),
  "a course page": (t) => course(t, '<n-queens view="play" n="6"></n-queens>'),
})) {
  test(`on ${where}, a reload keeps the game, its undo list, its shading and its help`, async (t) => {
    const page = await start(t);
    await shows(page, "status", "4 ways");
    await place(page, 6, [0, 1]);
    await press(page, "Finish it");
    await page.getByRole("switch").click();
    await says(page, "✓ Solved, with help.");
    const before = await picture(page);
    await page.reload();
    await says(page, "✓ Solved, with help.");
    await becomes(async () => (await picture(page)) === before, true);
    await press(page, "Undo");
    assert.deepEqual(await setting(page, "placed"), [[0, 1]]);
  });
}

test("Back to a page from before the game leaves the game alone", async (t) => {
  const page = await open(t, "?n=4");
  await press(page, "Play");
  await shows(page, "status", "2 ways");
  await place(page, 4, FOUR[0]);
  await page.goBack();
  await press(page, "Play");
  await shows(page, "status", "1 way");
});

test("a puzzle and its game outlast games at other sizes", async (t) => {
  const page = await open(t, "?view=play&n=8&queens=b4+d5");
  await shows(page, "status", "2 ways");
  await place(page, 8, [0, 0]);
  await press(page, "Smaller board");
  await place(page, 7, [1, 1]);
  for (const name of ["Smaller board", "Larger board", "Larger board"]) await press(page, name);
  await becomes(() => [parameter(page, "queens"), parameter(page, "placed")], ["4,1 3,3", "0,0"]);
});

test("a look at Steps costs neither n nor the place", async (t) => {
  const page = await open(t, "?view=play&n=16&placed=15,15");
  for (const name of ["Steps", "Play"]) await press(page, name);
  assert.deepEqual([await setting(page, "n"), await setting(page, "placed")], [16, [[15, 15]]]);
  await page.goto(`${site.url}?n=14&solution=200000`);
  await press(page, "Steps");
  await page.reload();
  await press(page, "Solutions");
  await showsBoard(page, solutionAt(14, 199_999));
});

test("My code's text outlasts a reload", async (t) => {
  const page = await open(t, "?view=check");
  await page.locator(".cm-content").fill("2 4 1 3");
  await page.reload();
  await becomes(() => page.locator(".cm-content").textContent(), "2 4 1 3");
});

test("a number typed slowly is one place, and a jump is another", async (t) => {
  const page = await open(t);
  await says(page, "92 solutions");
  await part(page, "size").selectText();
  await page.keyboard.type("14", { delay: 300 });
  await says(page, "365,596 solutions");
  await jumpTo(page, "200,000");
  await showsBoard(page, solutionAt(14, 199_999));
  await page.goBack();
  await showsBoard(page, solutionAt(14, 0));
  await page.goBack();
  await says(page, "92 solutions");
});

test("typing 100,000 raises no error, and it and a held key make one entry each", async (t) => {
  const page = await visit(t, site.url);
  await says(page, "92 solutions");
  const length = await historyLength(page);
  await part(page, "size").selectText();
  await page.keyboard.type("100,000", { delay: 300 });
  await becomes(() => parameter(page, "n"), "100000");
  assert.equal(await historyLength(page), length + 1);
  await button(page, "Larger board").focus();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await becomes(() => parameter(page, "n"), "100006");
  assert.equal(await historyLength(page), length + 2);
  assert.deepEqual(await page.evaluate(() => seen.events.filter(({ type }) => type === "error")), []);
});

test("Back returns from a rotation, and keeps the language", async (t) => {
  const page = await open(t, "?solution=5");
  await page.locator(".images [aria-disabled=false]").nth(2).click();
  await becomes(async () => (await setting(page, "solution")) === 5, false);
  await press(page, "More");
  await press(page, "中文");
  await page.goBack();
  await showsBoard(page, solutionAt(8, 4));
  await shows(page, "status", "个解");
  await becomes(() => parameter(page, "lang"), "zh");
});

test("a zoomed huge board is the same after a reload, and from its link", async (t) => {
  const page = await open(t, "?n=1000");
  await shows(page, "status", "One solution");
  await enter(page.getByLabel("Go to row").last(), 777);
  for (let times = 0; times < 3; times++) await press(page, "Zoom in");
  await becomes(() => parameter(page, "zoom")?.split(",")[2].slice(0, 4), "15.6");
  const before = await picture(page);
  await page.reload();
  const other = await newPage(t);
  await other.goto(page.url());
  for (const copy of [page, other]) {
    await copy.getByText("Row 777: queen").waitFor();
    await becomes(async () => (await picture(copy)) === before, true);
  }
});

test("a long count and the board outlast a look at the classes, and a reload", async (t) => {
  const page = await open(t, "?n=18&solution=3");
  await press(page, "Count them");
  await part(page, "status").filter({ hasText: "666,090,624" }).waitFor({ timeout: 300_000 });
  await page.getByRole("switch").click();
  await says(page, "Not counted yet");
  await page.reload();
  await page.getByRole("switch").click();
  await says(page, "666,090,624 solutions");
  assert.equal(await setting(page, "solution"), 3);
});

test("after any run of actions, a reload gives the same screen", async (t) => {
  const page = await open(t, "?n=6");
  const draw = seeded(10);
  const pick = (choices) => choices[draw(choices.length)];
  const pressIfThere = (name) => button(page, name).evaluateAll(([found]) => found?.click());
  const actions = [
    () => pressIfThere(pick(["Solutions", "Steps", "Play", "Play", "My code"])),
    () => pressIfThere(pick(["Smaller board", "Larger board"])),
    () => pressIfThere(pick(["Hint", "Finish it", "Undo", "Clear", "Cross out", "Next solution", "Step forward"])),
    () => page.getByRole("switch").evaluateAll(([found]) => found?.click()),
    () => page.getByRole("gridcell").evaluateAll((cells, i) => cells[i % cells.length]?.click(), draw(99)),
    async () =>
      (await part(page, "answer").count()) && page.locator(".cm-content").fill(pick(["1 3 5 0 2 4", "0 1 2 3"])),
  ];
  const screen = () =>
    page.locator("n-queens").evaluate((element) => ({
      work: { ...element.saveWork(), records: undefined },
      status: element.shadowRoot.querySelector("[part=status]")?.textContent,
      board: element.shadowRoot.querySelector("[part=board]")?.toDataURL(),
      pressed: [...element.shadowRoot.querySelectorAll("[aria-pressed=true], [aria-checked=true]")].map(
        (node) => node.textContent,
      ),
    }));
  async function screenAtRest() {
    await page.locator("[part=status]:not([aria-busy=true])").filter({ hasNotText: "…" }).waitFor();
    await settle(page);
    const first = await screen();
    await page.waitForTimeout(150);
    return JSON.stringify(first) === JSON.stringify(await screen()) ? first : screenAtRest();
  }
  for (let run = 0; run < 10; run++) {
    for (let i = 0; i < 8; i++) {
      await pick(actions)();
      await page.locator(".view:not(.placeholder)").waitFor();
    }
    const before = await screenAtRest();
    await page.reload();
    await becomes(screen, before);
  }
});

test("storage that throws costs only the reload", async (t) => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const forbid = () =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("no", "SecurityError");
      },
    });
  for (const before of [refuse, forbid]) {
    const page = await course(t, '<n-queens view="play" n="4"></n-queens>', { before });
    await shows(page, "status", "2 ways");
    await place(page, 4, FOUR[0]);
    for (const name of ["Larger board", "Solutions", "Smaller board", "Play"]) await press(page, name);
    await shows(page, "status", "1 way");
    await page.reload();
    await shows(page, "status", "2 ways");
    assert.equal(await part(page, "error").textContent(), "");
  }
});

test("identical elements in one page, frames of one address and other pages of the tab keep their own work", async (t) => {
  const element = '<n-queens view="play" n="4"></n-queens>';
  const frame = '<iframe src="/cs 101/files/embed.html#view=play&n=4" width="800" height="600"></iframe>';
  const body = `<script type="module" src="/cs 101/files/element.js"></script>${element}${element}${frame}${frame}`;
  const { url } = await server(t, { body });
  const page = await visit(t, url, { viewport: { width: 900, height: 2600 } });
  const widgets = [0, 1].flatMap((i) => [
    page.locator("n-queens").nth(i),
    page.frameLocator("iframe").nth(i).locator("n-queens"),
  ]);
  const positions = () => Promise.all(widgets.map((widget) => widget.evaluate(({ placed }) => String(placed))));
  for (const [column, widget] of widgets.entries()) {
    await shows(widget, "status", "2 ways");
    await place(widget, 4, [0, column]);
  }
  await page.goto(`${url}another-lesson`);
  await becomes(positions, ["", "", "", ""]);
  await page.goto(url);
  await becomes(positions, ["0,0", "0,1", "0,2", "0,3"]);
});

test("a reload that sets out from an address that is a moment behind still gives the newest game", async (t) => {
  const page = await open(t, "?view=play&n=4");
  await shows(page, "status", "2 ways");
  await place(page, 4, ...FOUR);
  await becomes(() => parameter(page, "placed"), "0,1 1,3 2,0 3,2");
  await page.addInitScript(() => history.replaceState(history.state, "", "?n=4&view=play&placed=0,1"));
  await page.reload();
  await says(page, "✓ Solved!");
});
