/** `<n-queens>` as a host's script uses it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { course, events, FOLDER, FOUR, place, press } from "./course.js";
import { settle, shows } from "./harness.js";

const TALL = { viewport: { width: 900, height: 2000 } };
const answers = (page) => page.evaluate(() => seen.workers.reduce((sum, { answers }) => sum + answers, 0));

test("attributes and properties are live, and mirror each other and the user", async (t) => {
  const page = await course(t, '<n-queens id="q" n="6"></n-queens>');
  await shows(page, "status", "4 solutions");
  await page.evaluate(() => q.setAttribute("n", "8"));
  await shows(page, "status", "92");
  await page.evaluate(() => (q.unique = true));
  await shows(page, "status", "12 solutions up to symmetry");
  assert.deepEqual(await page.evaluate(() => [q.n, q.getAttribute("unique")]), [8, ""]);
  await page.evaluate(() => Object.assign(q, { unique: false, queens: [[0, 0]] }));
  await shows(page, "status", "4 solutions with these queens");
  await page.evaluate(() => q.setAttribute("queens", "b4 d5"));
  assert.deepEqual(await page.evaluate(() => q.queens.map(String).sort()), ["3,3", "4,1"]);
  await page.evaluate(() => Object.assign(q, { queens: null, views: ["solutions", "play"] }));
  await press(page, "Play");
  assert.deepEqual(await page.evaluate(() => [q.view, q.getAttribute("view"), q.queens]), ["play", "play", []]);
  assert.equal(await page.getByRole("button", { name: "Steps" }).count(), 0);
  await page.evaluate(() => (document.documentElement.lang = "zh-CN"));
  await shows(page, "status", /92.*\p{Script=Han}/u);
});

test("properties set before the script loads are kept", async (t) => {
  const page = await course(t, '<n-queens id="q"></n-queens><script>q.n = 7</script>');
  await shows(page, "status", "40 solutions");
});

test("a bad value is reported, and the last good one stays", async (t) => {
  const page = await course(t, '<n-queens id="q" n="6"></n-queens>');
  await shows(page, "status", "4 solutions");
  await page.evaluate(() => (q.n = 4.5));
  const [{ code, name, message }] = await events(page, "error");
  assert.deepEqual([code, name, await page.evaluate(() => q.n)], ["bad-number", "n", 6]);
  await shows(page, "error", message);
});

test("events reach the window from inside a host's shadow root", async (t) => {
  const page = await course(
    t,
    '<div><template shadowrootmode="open"><n-queens n="4" view="play"></n-queens></template></div>',
  );
  await shows(page, "status", "2 ways");
  await place(page, 4, ...FOUR);
  assert.deepEqual(await events(page, "solved"), [{ view: "play", n: 4, queens: FOUR, assisted: false }]);
  assert.deepEqual((await events(page, "attempt")).at(-1), { view: "play", n: 4, score: 1 });
  const changes = await events(page, "change");
  assert.deepEqual(
    changes.map(({ changed }) => changed),
    Array(4).fill(["placed"]),
  );
  assert.deepEqual(changes.at(-1).placed, FOUR);
  assert.deepEqual(await events(page, "ready"), [{}]);
});

test("saveWork and restoreWork carry work from one element to another", async (t) => {
  const page = await course(
    t,
    '<n-queens id="a" n="4" view="play" placed="0,1"></n-queens><n-queens id="b"></n-queens>',
    TALL,
  );
  const saved = await page.evaluate(() => a.saveWork());
  const { version, view, n, placed, assisted, answer } = saved;
  assert.deepEqual([version, view, n, placed, assisted, answer], [3, "play", 4, "0,1", false, ""]);
  assert.deepEqual(await page.evaluate((saved) => [b.restoreWork({}), b.restoreWork(saved)], saved), [false, true]);
  await shows(page.locator("#b"), "status", "1 way");
});

test("many elements are independent, and share one wasm load and one pool", async (t) => {
  const counts = { 5: "10", 6: "4", 7: "40", 8: "92", 9: "352", 10: "724" };
  const body = Object.keys(counts).map(
    (n) => `<n-queens id="n${n}" n="${n}" controls="none" style="width: 100px"></n-queens>`,
  );
  const before = () => Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  const page = await course(t, body.join(""), { before });
  for (const [n, count] of Object.entries(counts)) await shows(page.locator(`#n${n}`), "status", `${count} solutions`);
  assert.deepEqual(
    page.host.requests.filter((file) => file.includes(".wasm")),
    ["nqueens.wasm"],
  );
  assert.ok((await page.evaluate(() => seen.workers.filter(({ ended }) => !ended).length)) <= 3);
  await page.evaluate(() => (n5.solution = 3));
  assert.deepEqual(await page.evaluate(() => [n5.solution, n6.solution]), [3, 1]);
});

test("an element out of view is made ready by itself, and fits its box when scrolled to", async (t) => {
  const page = await course(t, '<div style="height: 5000px"></div><n-queens id="q"></n-queens>');
  await shows(page, "status", "92");
  await page.evaluate(() => q.scrollIntoView());
  await settle(page);
  assert.ok(await page.locator("[part=board]").evaluate((canvas) => canvas.width === canvas.clientWidth));
});

/** A page whose element is in a count that outlasts any test. */
async function counting(t) {
  const page = await course(t, '<n-queens id="q" n="21"></n-queens><div style="height: 5000px"></div>');
  await events(page, "ready");
  await press(page, "Count them");
  await shows(page, "status", "Counting");
  return page;
}

const allEnded = (page) => page.waitForFunction(() => seen.workers.every(({ ended }) => ended));

test("a count rests while out of view, and goes on afterwards", async (t) => {
  const page = await counting(t);
  await page.evaluate(() => scrollTo(0, 4000));
  await allEnded(page);
  const before = await answers(page);
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction((before) => seen.workers.reduce((sum, w) => sum + w.answers, 0) > before, before);
  await shows(page, "status", "Counting");
});

test("removing an element ends its work, and putting it back works", async (t) => {
  const page = await counting(t);
  const element = await page.$("#q");
  await element.evaluate((element) => element.remove());
  await allEnded(page);
  await element.evaluate((element) => document.body.prepend(Object.assign(element, { n: 9 })));
  await shows(page, "status", "352");
  await element.evaluate((element) => document.body.prepend(Object.assign(element, { view: "play" })));
  await shows(page, "status", "352 ways");
});

test("loading the script twice is harmless", async (t) => {
  const page = await course(t, `<script type="module" src="${FOLDER}element.js?again"></script><n-queens></n-queens>`);
  await shows(page, "status", "92");
  assert.equal(page.host.requests.filter((file) => file === "element.js").length, 2);
  assert.equal((await events(page, "ready")).length, 1);
});
