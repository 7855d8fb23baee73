/** My code, given a program. Python is slow to start, so most programs here are JavaScript. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { program } from "../common/programs.js";
import { axeFindings } from "./axe.js";
import { course, events, press, visit } from "./course.js";
import { settle, shows, site } from "./harness.js";
import { box, drop, language, paste, pasteAtCursor, run, textInBox } from "./my-code.js";
import { becomes, CLIPBOARD, clipboard } from "./student.js";

const example = (file) => readFileSync(new URL(`../../www/views/code/examples/${file}`, import.meta.url), "utf8");

const NO_UNDO = example("too-few.js");
const NO_CHECK = example("too-many.js");
const RIGHT = NO_UNDO.replace("cols.delete(col);", "cols.delete(col); diag.delete(row - col);");
const ONE_BOARD = `${RIGHT.replace("solveNQueens", "all").replace("(n) {", "(n, _) {")}
console.log(all(8)[0].join("\\n"));`;
const ONLY_FOUR = ONE_BOARD.replace('all(8)[0].join("\\n")', "JSON.stringify(all(4))");
const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 740 };

const sentence = (page, text) => page.locator(".stage .sentence").filter({ hasText: text }).waitFor();
const draft = (page) =>
  page.evaluate(() => Object.values(document.querySelector("n-queens").saveWork().records)[0].draft);
const scores = async (page, count) => (await events(page, "attempt", count)).map(({ score }) => score);
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);

async function openCode(t, settings = "", options = {}) {
  const page = await visit(t, `${site.url}?view=check${settings}`, { viewport: LAPTOP, ...options });
  await box(page).waitFor();
  return page;
}

async function assertAccessible(page) {
  await settle(page);
  assert.deepEqual(await axeFindings(page), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "it scrolls sideways");
}

/** What a compiled search prints with the line that we give, where it tests columns and one diagonal. */
function snapshots(n, queens = []) {
  const row = queens.length;
  const isFree = (column) => queens.every((other, above) => other !== column && row - above !== column - other);
  const columns = Array.from({ length: row < n ? n : 0 }, (_, column) => column).filter(isFree);
  const below = columns.map((column) => snapshots(n, [...queens, column]));
  const answer = row === n ? `[${queens}]\n` : "";
  return `@queens n=${n} row=${row} [${queens}]\n${answer}${below.join("")}`;
}

test("a faulty program opens on its first wrong step, on one screen, and is mended at that line", async (t) => {
  const page = await openCode(t);
  await run(page, NO_UNDO);
  await shows(page, "status", "Wrong for n = 4: your program finds 0 of 2 solutions.");
  await sentence(page, "but “diag” still holds its entry (-1)");
  await page.getByText("After the recursive call, undo every change").waitFor();
  assert.match(await page.locator("[part=code] mark").textContent(), /diag\.has/);
  assert.match(await page.locator(".variables .blamed dt").textContent(), /^diag$/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), "it needs scrolling");
  await page.locator("[part=tree]").waitFor();
  await assertAccessible(page);

  await page.keyboard.press("Home");
  await sentence(page, "your program's own search for n = 4");
  await page.keyboard.press("End");
  await sentence(page, "The search is over.");
  await press(page, "Wrong step");
  await sentence(page, "skips row 0, column 1");

  await press(page, "Edit the code");
  await page.locator(".cm-focused .marked").filter({ hasText: "diag.has" }).waitFor();
  await assertAccessible(page);
  for (let line = 0; line < 7; line++) await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await page.keyboard.type(" diag.delete(row - col);");
  await shows(page, "status", "The code has changed");
  await page.locator(".outdated").filter({ hasText: "Before your changes" }).waitFor();
  assert.equal(await page.locator(".marked").count(), 0);
  await assertAccessible(page);

  await press(page, "Run");
  await shows(page, "status", "✓ Correct for every n from 1 to 8.");
  assert.deepEqual(await scores(page, 2), [0, 1]);
});

test("a right program is measured, and can be watched at another size or through another variable", async (t) => {
  const page = await openCode(t);
  await run(page, RIGHT);
  await page.locator(".code-effort").filter({ hasText: "1,360" }).waitFor();
  const placed = await page.locator(".code-effort td:last-child").allTextContents();
  assert.deepEqual(placed, ["2,056", "2,056", "1,724", "1,360"]);
  assert.equal(await page.locator("[data-outcome=passed]").count(), 8);
  await assertAccessible(page);

  await press(page, "Watch your search");
  await page.getByRole("group", { name: "Run at n =" }).getByRole("button", { name: "4" }).click();
  await sentence(page, "own search for n = 4");
  await choose(page, "The variable that holds the board", "cols");
  await page.locator("[aria-busy=false]").first().waitFor();
  await press(page, "Next solution");
  await sentence(page, "This is solution 1");
  assert.equal(await page.getByLabel("The variable that holds the board").inputValue(), "cols");
  assert.deepEqual(await scores(page, 1), [1]);
});

test("sizes that a program refuses are not called right", async (t) => {
  const page = await openCode(t);
  const refusal = 'function queens(n) {\n  if (n < 4) throw new Error("too small");';
  await run(page, RIGHT.replace("function solveNQueens(n) {", refusal));
  await shows(page, "status", /✓ Correct for n = .*4, 5, 6, 7, 8\./);
  await page.locator("[data-outcome=untested]").filter({ hasText: "n = 1: not tested" }).waitFor();
});

test("each of our examples has the fault that it is named for, in both languages", async (t) => {
  const faults = {
    tooFew: "“diag” still holds",
    tooMany: "on the same ↙ diagonal as the queen at row 0, column 1",
    blank: "stores “board” itself in “boards”",
  };
  const page = await openCode(t);
  for (const language of ["javascript", "python"]) {
    for (const [name, fault] of Object.entries(faults)) {
      await choose(page, "Start from…", name);
      await choose(page, "Read as", language);
      await press(page, "Run");
      await page.locator(".stage .sentence").filter({ hasText: fault }).waitFor({ timeout: 180_000 });
      await press(page, "Edit the code");
    }
    for (const stub of ["boards", "count"]) {
      await choose(page, "Start from…", stub);
      await press(page, "Run");
      await shows(page, "status", "Wrong for n = 1");
      await page.getByText("nothing to replay").waitFor();
    }
  }
});

test("errors stand at their line, limits are stated, and what is printed stays text", async (t) => {
  const page = await openCode(t);
  await run(page, "function queens(n) {\n  return [;\n}");
  await shows(page, "status", "There is a mistake on line 2");
  assert.match(await page.locator(".marked").textContent(), /return \[;/);

  await run(page, 'function queens(n) {\n  console.log("<img src=x>");\n  throw new TypeError("<b>no</b>");\n}');
  await page.locator(".diagnosis").filter({ hasText: "TypeError: <b>no</b>" }).waitFor();
  await page.locator(".code-details pre").filter({ hasText: "<img src=x>" }).waitFor();
  assert.equal(await page.locator("n-queens-code img[src], .diagnosis b").count(), 0);
  await assertAccessible(page);

  await run(page, "function queens(n) {\n  return queens(n) + 1;\n}");
  await page.locator(".diagnosis").filter({ hasText: "recursion went too deep" }).waitFor();
  await run(page, 'function queens(n) {\n  for (;;) console.log("Q".repeat(5000));\n}');
  await page.locator(".diagnosis").filter({ hasText: "printed too much" }).waitFor();
  await page.getByText("only the start is shown").waitFor();
});

test("Stop ends an endless loop, and the next run is clean", async (t) => {
  const page = await openCode(t);
  await run(page, "function queens(n) {\n  for (;;);\n}");
  await shows(page, "status", "Running…");
  await page.getByRole("button", { name: "Stop" }).dblclick();
  await shows(page, "status", "Stopped.");
  await run(page, RIGHT);
  await shows(page, "status", "✓ Correct");
  assert.deepEqual(await scores(page, 1), [1]);
});

test("a verdict that arrives after an edit is not taken for the new code's", async (t) => {
  const download = {};
  const allowed = new Promise((resolve) => Object.assign(download, { allow: resolve }));
  const intercept = (file) => file.startsWith("quickjs") && allowed;
  const page = await course(t, '<n-queens exercise="code"></n-queens>', { intercept });
  await run(page, RIGHT);
  await page.getByRole("button", { name: "Stop" }).waitFor();
  await page.keyboard.type("oops");
  download.allow();
  await shows(page, "status", "The code has changed");
  assert.deepEqual(await events(page, "attempt", 0), []);
});

test("code outlasts a reload and is in the saved work, and neither runs it, nor does a link", async (t) => {
  const page = await openCode(t);
  await run(page, RIGHT);
  await shows(page, "status", "✓ Correct");
  await press(page, "Play");
  await press(page, "My code");
  await shows(page, "status", "✓ Correct");
  const saved = await page.evaluate(() => document.querySelector("n-queens").saveWork());
  assert.deepEqual(await draft(page), { language: "javascript", source: RIGHT });
  assert.doesNotMatch(page.url(), /solveNQueens/);

  const other = await course(t, '<n-queens view="check"></n-queens>');
  await box(other).waitFor();
  await other.evaluate((work) => document.querySelector("n-queens").restoreWork(work), saved);
  await page.reload();
  for (const restored of [page, other]) {
    await shows(restored, "status", "Press Run");
    await box(restored).filter({ hasText: "function solveNQueens" }).waitFor();
    await settle(restored);
    assert.equal(restored.frames().length, 1);
  }
  assert.deepEqual(
    other.host.requests.filter((file) => /quickjs|sandbox|^python/.test(file)),
    [],
  );

  const linked = await openCode(t, `&exercise=code&run&source=${encodeURIComponent(RIGHT)}&program=1&code=1`);
  await shows(linked, "status", "Paste your program");
  assert.equal(linked.frames().length, 1);
});

test("a paste picks its language, and a correction holds through edits, a reload and the next version", async (t) => {
  const page = await openCode(t);
  await paste(page, RIGHT);
  await shows(page, "status", "This looks like JavaScript.");
  await paste(page, "def queens(n):\n\u00a0\u00a0return 0\n");
  assert.deepEqual(await draft(page), { language: "python", source: "def queens(n):\n  return 0\n" });

  await paste(page, "int count;\nvoid place(int row) {}");
  await becomes(() => language(page), "cpp");
  await choose(page, "Read as", "java");
  await box(page).press("Enter");
  await page.reload();
  await box(page).press("Enter");
  await paste(page, "int count;\nvoid place(int row) { count++; }");
  await box(page).filter({ hasText: "count++" }).waitFor();
  assert.equal(await language(page), "java");
  await paste(page, "2 4 1 3\n3 1 4 2");
  await shows(page, "status", "✓ Correct for n = 4");
  await pasteAtCursor(page, RIGHT);
  assert.deepEqual(await draft(page), { language: "javascript", source: RIGHT });
});

test("a dropped file takes the place of the program, and Undo brings that back", async (t) => {
  const page = await openCode(t);
  await paste(page, RIGHT);
  await drop(page, "def queens(n):\r\n\treturn 0\r\n");
  await becomes(() => draft(page), { language: "python", source: "def queens(n):\n\treturn 0\n" });
  await press(page, "Undo");
  await becomes(() => draft(page), { language: "javascript", source: RIGHT });
});

test("each draft that was replaced can be brought back, after a reload too", async (t) => {
  const page = await openCode(t);
  for (const source of [RIGHT, "print(1)"]) await paste(page, source);
  await choose(page, "Start from…", "count");
  await choose(page, "Start from…", "blank");
  await choose(page, "Read as", "javascript");
  assert.equal((await draft(page)).source, example("blank.js"));
  await page.reload();
  await choose(page, "Earlier texts", { index: 1 });
  await press(page, "Bring it back");
  assert.deepEqual(await draft(page), { language: "javascript", source: RIGHT });
  await press(page, "Bring it back");
  await becomes(() => textInBox(page), "print(1)");
});

test("Undo brings back nothing of another task or another student", async (t) => {
  const page = await course(t, '<n-queens exercise="code" student="first"></n-queens>');
  for (const [name, value] of [
    ["student", "second"],
    ["exercise", "output"],
  ]) {
    await paste(page, "print(1)");
    await paste(page, "print(2)");
    await page.locator("n-queens").evaluate((element, given) => element.setAttribute(...given), [name, value]);
    await becomes(() => textInBox(page), "");
    await box(page).press("ControlOrMeta+z");
    await settle(page);
    assert.equal(await textInBox(page), "");
  }
});

test("Enter follows the program's own indentation", async (t) => {
  const page = await openCode(t);
  for (const unit of ["\t", "  ", "    "]) {
    const source = `def queens(n):\n${unit}for row in range(n):`;
    await paste(page, source);
    await page.locator(".cm-content[data-language=python]").waitFor();
    await page.keyboard.press("Control+End");
    await page.keyboard.type("\npass");
    assert.equal((await draft(page)).source, `${source}\n${unit}${unit}pass`);
  }
});

test("the editor works under a strict policy, keeps its keys from the page, and lets Escape and Tab out", async (t) => {
  const headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  const before = () => addEventListener("keydown", ({ key }) => key.length === 1 && seen.messages.push(key));
  const page = await course(t, '<n-queens exercise="code"></n-queens>', { headers, before });
  await box(page).click();
  await page.locator(".cm-content[data-language=python]").waitFor();
  await page.keyboard.type("def f(n):\nreturn n");
  await page.keyboard.press("Tab");
  assert.equal((await draft(page)).source, "def f(n):\n        return n");
  assert.equal(await page.locator(".cm-scroller").evaluate((scroller) => getComputedStyle(scroller).display), "flex");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.locator("button:focus", { hasText: "Open a file" }).waitFor();
  const { messages, violations } = await page.evaluate(() => seen);
  assert.deepEqual(messages, []);
  assert.deepEqual(
    violations.filter((directive) => directive.startsWith("style")),
    [],
  );
});

test("where code cannot run, it says why and offers the output check", async (t) => {
  const intercept = (file, response) => file.startsWith("python/") && response.writeHead(404).end();
  const headers = { "Content-Security-Policy": "frame-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
  const page = await course(t, '<n-queens view="check"></n-queens>', { intercept, headers });
  await run(page, example("blank.py"));
  await shows(page, "error", "dist/python");
  await run(page, RIGHT);
  await shows(page, "error", "does not let programs run");
  await press(page, "Paste its output");
  await pasteAtCursor(page, "2 4 1 3\n3 1 4 2");
  await shows(page, "status", "✓ Correct for n = 4");
  await press(page, "Bring it back");
  assert.equal((await draft(page)).source, RIGHT);
});

test("C++ states its download first, which can be cancelled and tried again, and then its examples run", async (t) => {
  const network = { answer: () => new Promise(() => {}) };
  const isCompiler = (file) => file.startsWith("cpp/") && file !== "cpp/sizes.json";
  const intercept = (file, response) => isCompiler(file) && network.answer(response);
  const page = await course(t, '<n-queens view="check" code="cpp"></n-queens>', { intercept });
  const isLoaded = (matches) => page.host.requests.some(matches);
  await press(page, "Finds nothing");
  await page.locator(".cm-content[data-language=cpp] .keyword").first().waitFor();
  assert.ok(!isLoaded((file) => file.startsWith("cpp/")));
  await press(page, "Run");
  await shows(page, "status", /needs a compiler of \d\d MB/);
  await assertAccessible(page);
  assert.ok(!isLoaded(isCompiler));

  await press(page, "Download and run");
  await shows(page, "status", /Downloading C\/C\+\+: 0 of \d\d MB/);
  await press(page, "Cancel");
  await shows(page, "status", "Stopped.");
  network.answer = (response) => response.writeHead(503).end();
  await press(page, "Run");
  await shows(page, "error", "The compiler could not be downloaded.");
  await page.getByRole("button", { name: "Paste its output" }).waitFor();
  network.answer = () => {};
  await press(page, "Try again");

  const slowly = (selector, hasText) => page.locator(selector).filter({ hasText }).waitFor({ timeout: 300_000 });
  for (const [next, fault] of [
    ["tooMany", "“diag” still holds"],
    ["count", "on the same ↙ diagonal"],
  ]) {
    await slowly(".stage .sentence", fault);
    await press(page, "Edit the code");
    await choose(page, "Start from…", next);
    await press(page, "Run");
  }
  await slowly("[part=status]", "Wrong for n = 1");
});

test("an exercise offers no example, and wants every solution", async (t) => {
  const page = await openCode(t, "&exercise=code");
  const starters = await page.getByLabel("Start from…").locator("option:enabled").allTextContents();
  assert.deepEqual(starters, ["LeetCode 51: all boards", "LeetCode 52: the count"]);
  assert.equal(await page.getByText("Find the bug").count(), 0);
  await run(page, ONE_BOARD);
  await page.getByText("One board earns half marks").waitFor();
  await run(page, ONLY_FOUR);
  await page.getByText("For full marks, solve n = 8").waitFor();
  await paste(page, "2 4 1 3\n3 1 4 2");
  await page.getByText("Pasted output earns no marks").waitFor();
  await run(page, RIGHT);
  assert.deepEqual(await scores(page, 3), [0.5, 0.5, 1]);
});

test("a stored answer earns nothing, and a cause with no step is told beside its line", async (t) => {
  const page = await openCode(t, "&exercise=code");
  await run(page, "console.log(92);");
  await shows(page, "status", "No marks");
  await run(page, RIGHT.replace(/Array.from\(.*/, 'Array(n).fill(Array(n).fill("."));'));
  await page.locator(".diagnosis").filter({ hasText: "Line 5 builds a board whose rows are all the same" }).waitFor();
  await page.locator(".marked").filter({ hasText: "Array(n).fill" }).waitFor();
  await run(page, RIGHT.replace("return boards;", "return boards.slice(0, 1);"));
  await page.getByText("A solution that you miss").waitFor();
  await assertAccessible(page);
  assert.deepEqual(await scores(page, 3), [0, 0, 0]);
});

test("an exercise opens in the language of the code attribute, if that runs here", async (t) => {
  const page = await course(t, '<n-queens exercise="code" code="javascript"></n-queens>');
  await becomes(() => language(page), "javascript");
  await page.locator("n-queens").evaluate((element) => element.setAttribute("code", "java"));
  await becomes(() => language(page), "python");
});

test("Java is given back with the tracing line, and what it prints is replayed", async (t) => {
  const page = await openCode(t, "", CLIPBOARD);
  await paste(page, program("Columns.java").source);
  await shows(page, "status", "This looks like Java");
  await press(page, "Copy the program");
  assert.match(await clipboard(page), /int n\) {\n {4}System.out.println\("@queens n=" \+ n /);
  await assertAccessible(page);
  await pasteAtCursor(page, snapshots(4));
  await shows(page, "status", "Wrong for n = 4");
  await press(page, "Watch it go wrong");
  await sentence(page, "on the same ↙ diagonal");
  await assertAccessible(page);
  assert.equal(page.frames().length, 1);

  await press(page, "Back");
  await pasteAtCursor(page, snapshots(5));
  await shows(page, "status", "Wrong for n = 5");
  await paste(page, "@queens n=99 row=0 []");
  await shows(page, "error", "None of the @queens lines");
});

test("on a dark phone, in Chinese", async (t) => {
  const page = await openCode(t, "&lang=zh&theme=dark", { viewport: PHONE, hasTouch: true });
  await assertAccessible(page);
  await paste(page, NO_CHECK);
  await press(page, "运行");
  await sentence(page, "代码第 21 行在棋盘第 1 行第 0 列放置了皇后");
  await assertAccessible(page);
  await press(page, "修改代码");
  await page.locator(".marked").waitFor();
  await assertAccessible(page);
});
