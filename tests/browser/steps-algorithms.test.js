/** What Steps says and shows of each algorithm. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "../../dist/nqueens.js";
import { readListings } from "../../scripts/lib/listings.js";
import { root } from "../../scripts/lib/shell.js";
import { textOf } from "../../www/views/stage/code-text.js";
import { shows } from "./harness.js";
import { ALGORITHMS, openSteps, position, set, slider } from "./stepping.js";
import { becomes, button, CLIPBOARD, clipboard, parameter, part, picture, says } from "./student.js";

const texts = (page, selector) => page.locator(selector).allTextContents();
const marked = async (page) => (await texts(page, ".code mark")).map((line) => line.trim()).join("\n");

/** At n = 4, worked out independently: a step, its sentence, its lines of code, and its innermost call. */
const STEPS = {
  marks: [
    [2, /Place a queen in row 0, column 0/, /^saved = .*search\(row \+ 1\)$/s, "search(1)"],
    [4, /^Try row 1, column 1: the queen in row 0, column 0 attacks it/, /^if marks/, "search(1) col=1"],
    [
      11,
      /^Row 2 had no safe square: a dead end. Take back the queen in row 1, column 2/,
      /= saved$/,
      "search(1) col=2",
    ],
    [25, /^Row 1 has no more squares to try. Take back/, /= saved$/, "search(0) col=0"],
    [40, /^The solution is recorded.* Take back the queen in row 3, column 2/, /= saved$/, "search(3) col=2"],
  ],
  scan: [[8, /check 2 finds the queen in row 1, column 2 on the same ↙ diagonal/, /is_free/, "search(2) col=1"]],
  sets: [
    [
      4,
      /row − col = 0 is already in diffs. The queen in row 0, column 0/,
      /^if row - col in diffs:$/,
      "search(1) col=1",
    ],
    [6, /Add 2 to columns, 3 to sums and −1 to diffs/, /^columns.add/, "search(2)"],
  ],
  bitmask: [
    [3, /^In row 1, the three masks leave columns 2 and 3 free/, /^free = full/, "search(1)"],
    [5, /^In row 2, the three masks cover every column/, /^free = full/, "search(2)"],
  ],
  forward: [
    [
      4,
      /^In row 3, the queen attacks columns 0 and 3. The row has 2 squares left. No row/,
      /search\(rest\)$/,
      "search",
    ],
    [6, /^In row 2, the queen attacks columns 1 and 3. The row has no square left/, /break$/, "search row=1 col=2"],
    [7, /^Row 2 had no square left: a dead end/, /= "\."$/, "search row=1 col=2"],
  ],
  fewest: [[6, /^Row 1 has the fewest squares left \(2\)/, /^row = min\(remaining, key/, "search row=1"]],
};

test("each kind of step has its sentence, its lines of code and its call", async (t) => {
  const page = await openSteps(t, "n=4");
  await becomes(() => marked(page), "search(0)");
  for (const [algorithm, steps] of Object.entries(STEPS)) {
    for (const [step, sentence, code, call] of steps) {
      await set(page, { algorithm, step });
      assert.match(await part(page, "status").textContent(), sentence);
      assert.match(await marked(page), code);
      assert.equal((await texts(page, ".calls li")).at(-1).trim(), call);
    }
  }
});

test("each state panel holds its algorithm's variables", async (t) => {
  const page = await openSteps(t, "n=4&algorithm=scan&step=8");
  assert.deepEqual(await texts(page, ".cells tbody td"), ["0", "2", "", "", "✓", "✗", "", ""]);

  await set(page, { algorithm: "sets", step: 8 });
  assert.deepEqual(await texts(page, ".sets li"), ["0", "2", "0", "3", "0", "−1"]);
  assert.deepEqual(await texts(page, ".sets li.hit"), ["3"]);
  const unpointed = await picture(page);
  await page.locator(".sets li").first().hover();
  await becomes(async () => (await picture(page)) === unpointed, false);

  await set(page, { algorithm: "bitmask", step: 3 });
  assert.deepEqual(await texts(page, ".cells tbody tr"), ["cols1000", "right0100", "left0000", "free0011"]);

  await set(page, { algorithm: "forward", step: 2 });
  assert.deepEqual(await texts(page, ".cells .struck"), ["0", "1"]);
  assert.deepEqual(await texts(page, ".cells .count"), ["", "2", "4", "4"]);
});

test("min-conflicts charts its conflicts, replays from its seed, and goes up to n = 64", async (t) => {
  const page = await openSteps(t, "n=8&algorithm=min-conflicts&seed=5&step=3");
  const { conflicts, row, total } = trace(8, { algorithm: "min-conflicts", seed: 5 }).at(2);
  assert.deepEqual(await texts(page, ".bars span"), conflicts[row].map(String));
  await page.getByRole("img", { name: new RegExp(`^${total} attacking pairs? after 3 steps`) }).waitFor();
  await button(page, "Another random start").click();
  await becomes(() => parameter(page, "seed"), "6");
  assert.equal(await position(page), 0);
  await set(page, { n: 64 });
  await button(page, "To the end").click();
  await says(page, "No queen is attacked: this is a solution.");
  await set(page, { n: 3 });
  await button(page, "To the end").click();
  await shows(page, "status", "That does not prove that there is no solution.");
});

test("each algorithm is chosen from a list, and gives its idea and cost", async (t) => {
  const page = await openSteps(t, "n=5");
  const accounts = new Set();
  for (const algorithm of ALGORITHMS) {
    await page.getByLabel("Algorithm", { exact: true }).selectOption(algorithm);
    await becomes(async () => Number(await slider(page).getAttribute("max")), trace(5, { algorithm }).length);
    await button(page, "About this algorithm").click();
    await page.getByRole("dialog").waitFor();
    for (const text of await texts(page, "dialog dd")) accounts.add(text);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
  assert.equal(accounts.size, 2 * ALGORITHMS.length);
});

test("one numbering serves the axes and the sentence, and given queens are not passed over in silence", async (t) => {
  const page = await openSteps(t, "n=4&step=5&queens=0,1");
  await page.getByText("without the given queens").waitFor();
  for (const [labels, square, axis] of [
    ["0", "row 1, column 2", "0123"],
    ["1", "row 2, column 3", "1234"],
    ["chess", "c3", "abcd"],
  ]) {
    await set(page, { labels });
    await shows(page, "status", `Try ${square}: it is free`);
    assert.equal((await page.locator(".ruler.across").textContent()).replace(/\s/g, ""), axis);
  }
});

test("a listing is shown and copied as the tests run it, and only its language is fetched", async (t) => {
  const page = await openSteps(t, "n=4&algorithm=bitmask&step=2", CLIPBOARD);
  await page.locator(".code .keyword").first().waitFor();
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const bodies = await Promise.all(fetched.map(async (url) => (await page.request.get(url)).text()));
  assert.ok(!bodies.some((body) => body.includes("numberOfTrailingZeros")));
  for (const language of ["cpp", "python", "java", "javascript", "rust"]) {
    await page.getByLabel("Programming language").selectOption(language);
    for (const [problem, lines] of Object.entries(readListings(`${root}/www/listings/${language}`).bitmask)) {
      await page.getByLabel("Problem").selectOption(problem);
      await becomes(() => page.locator(".code").textContent(), textOf(lines));
      assert.match(await marked(page), /search\(row \+ 1/);
      await button(page, "Copy").click();
      await becomes(() => clipboard(page), textOf(lines));
    }
  }
});

test("the comments are in the page's language, on screen and when copied", async (t) => {
  const page = await openSteps(t, "n=4&code=cpp&lang=zh", CLIPBOARD);
  await page.locator(".code .comment", { hasText: "// 回退：撤销皇后" }).waitFor();
  await button(page, "复制").click();
  await becomes(() => clipboard(page), await page.locator(".code").textContent());
  await set(page, { lang: "en" });
  await page.locator(".code .comment", { hasText: "// Undo: take the queen back" }).waitFor();
});
