/** The Share dialog's choices, its preview and its worksheet. */

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import init, { count } from "../../dist/nqueens.js";
import { place, press, server, visit } from "./course.js";
import { open, settle, shows } from "./harness.js";
import { choose, controlsOf, previewOf, setTask, share, snippet, type } from "./teacher.js";

await init();

const settingsOf = async (page) => Object.fromEntries(new URL(await snippet(page, "Link")).searchParams);
const says = (page, text) => controlsOf(page).getByText(text).waitFor();
const tick = (page, name) => controlsOf(page).getByRole("checkbox", { name }).click();

test("views, panels and theme reach the link and the preview, and leave the page as it was", async (t) => {
  const page = await open(t, "?n=5&view=steps&step=7");
  await share(page, "Dark");
  for (const name of ["Solutions", "My code", "Stack", "Counters"]) await tick(page, name);
  const wanted = { views: "steps play", panels: "board tree code state", theme: "dark" };
  assert.deepEqual(await settingsOf(page), { n: "5", view: "steps", step: "7", ...wanted });
  for (const [name, text] of Object.entries(wanted)) assert.equal(await previewOf(page).getAttribute(name), text);
  await previewOf(page).locator(".app.dark").waitFor();
  await tick(page, "Steps");
  assert.ok(await controlsOf(page).getByRole("checkbox", { name: "Play" }).isDisabled());
  assert.equal(new URL(page.url()).search, "?n=5&view=steps&step=7");
});

test("an exercise holds what applies to it, and none of the teacher's moves or place", async (t) => {
  const page = await open(t, "?n=6&view=play&queens=0,1&placed=1,3&step=9&solution=1&shade&algorithm=sets&code=rust");
  await share(page, "Exercise");
  await controlsOf(page).getByRole("switch", { name: "Allow a few hints" }).click();
  assert.deepEqual(await settingsOf(page), { n: "6", exercise: "play", queens: "0,1", hints: "off" });
  await shows(previewOf(page), "status", "5 queens to go");
  await type(page, "Puzzle", '<b>"week" 3');
  assert.deepEqual(await settingsOf(page), { n: "6", exercise: "play", puzzle: '<b>"week" 3', hints: "off" });

  await setTask(page, "predict");
  await controlsOf(page).getByRole("switch", { name: "Up to the first solution" }).click();
  await type(page, "Moves", "15");
  assert.deepEqual(await settingsOf(page), {
    n: "6",
    exercise: "predict",
    algorithm: "sets",
    moves: "15",
    hints: "off",
  });
  await setTask(page, "output");
  assert.deepEqual(await settingsOf(page), { n: "6", exercise: "output" });
  await setTask(page, "code");
  assert.deepEqual(await settingsOf(page), { n: "8", exercise: "code" });
});

test("a refused number is explained in the dialog, and the last good one stays", async (t) => {
  const page = await open(t, "?n=40");
  await share(page, "Exercise");
  await setTask(page, "output");
  await type(page, "Board size n", "13");
  await says(page, "from 1 to 12, not “13”");
  assert.match(await controlsOf(page).getByRole("textbox", { name: "Link" }).inputValue(), /\?n=12&/);
  await type(page, "Board size n", "７");
  assert.equal((await settingsOf(page)).n, "7");
  assert.equal(await controlsOf(page).getByRole("alert").textContent(), "");
});

test("the position on the page is locked, with its number of completions", async (t) => {
  const page = await open(t, "?n=8&view=play&queens=0,0&placed=1,6");
  const queens = [
    [0, 0],
    [1, 6],
  ];
  await share(page, "Exercise");
  await says(page, `has ${count(8, { queens })} completions`);
  await choose(page, "Lock these queens");
  assert.equal((await settingsOf(page)).queens, "0,0 1,6");
  await choose(page, "This view");
  assert.deepEqual(await settingsOf(page), { n: "8", view: "play", queens: "0,0 1,6" });
  await choose(page, "Unlock");
  await says(page, "Lock these queens");
});

test("a position that is made in the preview can be locked, and a hopeless one is called so", async (t) => {
  const page = await open(t, "?n=6");
  await share(page, "Exercise");
  await shows(previewOf(page), "status", "6 queens to go");
  await place(previewOf(page), 6, [0, 0]);
  await says(page, "no completion");
  await place(previewOf(page), 6, [0, 0], [0, 1]);
  await says(page, "has 1 completion.");
  assert.equal((await settingsOf(page)).queens, undefined);
  await choose(page, "Lock these queens");
  assert.deepEqual(await settingsOf(page), { n: "6", exercise: "play", queens: "0,1" });
});

test("choices outlast a reload, and give way to a change on the page", async (t) => {
  const page = await open(t, "?n=6");
  await share(page, "Exercise", "Light");
  await type(page, "Board size n", "9");
  await page.reload();
  await share(page);
  assert.deepEqual(await settingsOf(page), { n: "9", exercise: "play", theme: "light" });
  await page.keyboard.press("Escape");
  await press(page, "Larger board");
  await share(page);
  assert.deepEqual(await settingsOf(page), { n: "7", exercise: "play", theme: "light" });
});

test("a search that plays on behind the dialog leaves its link alone", async (t) => {
  const page = await open(t, "?n=8&view=steps");
  await page.locator("[part=step-controls]").getByRole("button", { name: "Run", exact: true }).click();
  await share(page);
  const link = controlsOf(page).getByRole("textbox", { name: "Link" });
  const before = await link.inputValue();
  const step = await page.evaluate(() => document.querySelector("n-queens").step);
  await page.waitForFunction((step) => document.querySelector("n-queens").step > step, step);
  await settle(page);
  assert.equal(await link.inputValue(), before);
});

test("the iframe is tall enough for each view and exercise, and not much taller", async (t) => {
  const { dist } = await server(t);
  const cases = [["solutions"], ["steps"], ["play", "Exercise"], ["steps", "Exercise"], ["check", "Exercise"]];
  for (const [view, ...buttons] of cases) {
    const page = await visit(t, `${dist}?n=6&view=${view}`);
    await share(page, ...buttons);
    await previewOf(page).locator(".view:not(.placeholder)").waitFor();
    await previewOf(page).locator("canvas:not([width='1']), [part=answer]").first().waitFor();
    await settle(page);
    const [, address, height] = (await snippet(page, "Iframe")).match(/src="(.*?)".*height="(\d+)"/);
    await page.goto(address.replaceAll("&amp;", "&"));
    await page.waitForFunction(() => seen.events.some(({ type }) => type === "ready"));
    for (const width of [700, 1000]) {
      await page.setViewportSize({ width, height: Number(height) });
      await settle(page);
      const spare = height - (await page.evaluate(() => document.body.offsetHeight));
      assert.ok(spare >= 0 && spare < 400, `${view} ${buttons} at ${width}px has ${spare}px to spare`);
    }
    await page.close();
  }
});

/** The queens of each printed board, as its label names them. */
async function printed(page, kind) {
  const labels = await page
    .locator(`body > n-queens-paper .${kind} [role=img]`)
    .evaluateAll((boards) => boards.map((board) => [board.ariaLabel, board.querySelectorAll("use").length]));
  return labels.map(([label, drawn]) => {
    const queens = label.split(";").map((square) => square.match(/\d+/g).map((line) => line - 1));
    assert.ok(drawn >= queens.length);
    return queens;
  });
}

const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a worksheet prints different puzzles of one completion each, and their key", async (t) => {
  const { dist } = await server(t, { headers: { "Content-Security-Policy": "default-src 'self' 'wasm-unsafe-eval'" } });
  const before = () => Object.assign(window, { print: () => seen.events.push({ type: "print" }) });
  const page = await visit(t, `${dist}?n=8&theme=dark`, { before });
  await share(page, "Worksheet");
  await type(page, "Puzzles", "30");
  await page.locator("dialog .given figure").nth(29).waitFor();
  await choose(page, "Print");
  assert.ok(await page.evaluate(() => seen.events.some(({ type }) => type === "print")));

  const [puzzles, answers] = [await printed(page, "given"), await printed(page, "answer")];
  assert.equal(new Set(puzzles.map(String)).size, 30);
  for (const [i, queens] of puzzles.entries()) {
    assert.equal(count(8, { queens }), 1);
    assert.equal(answers[i].length, 8);
    assert.equal(count(8, { queens: answers[i] }), 1);
    assert.ok(queens.every(([row, column]) => answers[i][row][1] === column));
  }
  for (const format of ["A4", "Letter"]) assert.equal(await pagesOf(page, format), 5 + 3);
  assert.deepEqual(await page.evaluate(() => seen.violations), []);

  await choose(page, "Other puzzles");
  await page.locator("dialog").getByText("set 2").first().waitFor();
  assert.notDeepEqual(await printed(page, "given"), puzzles);
  await page.keyboard.press("Escape");
  await page.locator("body > n-queens-paper").waitFor({ state: "detached" });
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("[part=board]").isVisible());
});

test("a board with too few puzzles says so, and repeats none", async (t) => {
  const page = await open(t, "?n=6");
  await share(page, "Worksheet");
  await type(page, "Puzzles", "30");
  // Each of the 4 solutions is fixed by any one of its 6 queens.
  await says(page, "Only 24 different puzzles");
  assert.equal(new Set((await printed(page, "given")).map(String)).size, 24);
});

test("each part of the dialog passes axe, and fits a phone", async (t) => {
  const page = await open(t, "?n=6&view=play&placed=0,1", { viewport: { width: 360, height: 740 } });
  await page.evaluate(axe.source);
  await share(page);
  for (const button of ["Iframe", "Exercise", "File", "SCORM", "Assignment", "Worksheet"]) {
    await choose(page, button);
    await settle(page);
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), runOnly);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${button}: ${id} ${nodes[0].target}`),
      [],
    );
    assert.ok(await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth), button);
  }
});
