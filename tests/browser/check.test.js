/** My code, given a program's output. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/nqueens.js";
import { axeFindings } from "./axe.js";
import { newPage, open, shows, site } from "./harness.js";
import { box, drop, language, paste, textInBox } from "./my-code.js";
import { becomes, button, CLIPBOARD, enter, listen, painted, part, press, says } from "./student.js";

const LIMIT = 16 * 2 ** 20;
const INTRO = "Paste your program, or what it printed.";
const PNG = [...Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex")];

const grids = (boards) => boards.map((board) => board.join("\n")).join("\n\n");
const correct = (n, total) => `✓ Correct for n = ${n}: your output has all ${total} solutions.`;
const captions = (page, kind) => page.locator(`.${kind} li p`).allTextContents();
const openCheck = (t, settings = "") => open(t, `?view=check${settings}`, CLIPBOARD);
const holds = (page, text) => becomes(() => textInBox(page), text);

const isAccessible = async (page) => assert.deepEqual(await axeFindings(page), []);

test("a pasted answer in any order is correct, and sets an n that nobody chose", async (t) => {
  const page = await openCheck(t);
  const solved = await listen(page, "nqueens-solved");
  await says(page, INTRO);
  await isAccessible(page);
  await paste(page, JSON.stringify(solve(6).reverse()));
  await says(page, correct(6, 4));
  assert.equal(await part(page, "size").inputValue(), "6");
  assert.deepEqual(await solved(), [{ view: "check", n: 6, assisted: false }]);
  await paste(page, `Solutions:\n${grids(solve(4))}\nTime: 1234`);
  await says(page, correct(4, 2));
  assert.equal(await page.locator(".reading").textContent(), "Read 2 boards as grids. Skipped lines 1, 11.");
  await paste(page, `${grids(solve(4))}\nTotal: 3`);
  await page.getByText("the boards are correct, but their total is 2, not 3.").waitFor();
});

test("an n that the teacher or the student chose is kept", async (t) => {
  const page = await openCheck(t, "&n=5");
  const attempts = await listen(page, "nqueens-attempt");
  await paste(page, grids(solve(4)));
  await says(page, "Wrong for n = 5: this is the answer for n = 4.");
  assert.deepEqual(await attempts(), [{ view: "check", n: 5, score: 0 }]);
  await button(page, "Check it for n = 4").click();
  await says(page, correct(4, 2));
  await paste(page, grids(solve(6).slice(1)));
  await says(page, "Wrong for n = 4: 3 boards of the wrong size and 2 of 2 solutions missing.");
  assert.equal((await captions(page, "invalid"))[1], "Board 2, line 8: it is 6 × 6, not 4 × 4.");
});

test("texts without boards get their own verdicts, and no marks", async (t) => {
  const page = await openCheck(t, "&n=4");
  const attempts = await listen(page, "nqueens-attempt");
  for (const [text, verdict] of [
    ["2", "2 is the correct count for n = 4."],
    ["3", "Wrong for n = 4: your output counts 3, and the answer is 2."],
    ["[1] 500 segmentation fault", "This looks like an error message. It has no boards."],
    ["hello world", "No boards were found in this text."],
    ["[]", "Wrong for n = 4: 2 of 2 solutions missing."],
  ]) {
    await paste(page, text);
    await says(page, verdict);
  }
  assert.deepEqual(new Set((await attempts()).map(({ score }) => score)), new Set([0]));
  await enter(part(page, "size"), 3);
  await says(page, "✓ Correct for n = 3: there is no solution.");
});

test("colour codes are dropped from a paste and from a file", async (t) => {
  const page = await openCheck(t);
  for (const [n, total, give] of [
    [4, 2, paste],
    [6, 4, drop],
  ]) {
    await give(page, grids(solve(n)).replaceAll("Q", "\x1b[1;31mQ\x1b[0m"));
    await says(page, correct(n, total));
    await holds(page, grids(solve(n)));
    assert.equal(await language(page), "output");
  }
});

test("a dropped file is checked, even one dropped before the solver has loaded", async (t) => {
  const page = await newPage(t);
  const download = new Promise((hold) => page.route("**/nqueens.wasm*", hold));
  await page.goto(`${site.url}?view=check`);
  await drop(page, grids(solve(5)));
  await (await download).continue();
  await says(page, correct(5, 10));
});

test("a file that is still being read does not reach the next student", async (t) => {
  const page = await openCheck(t);
  const download = new Promise((hold) => page.route("**/extras.wasm*", hold));
  await drop(page, grids(solve(5)));
  await says(page, "Opening the file…");
  await page.locator("n-queens").evaluate((element) => element.setAttribute("student", "next"));
  await says(page, INTRO);
  await (await download).continue();
  await paste(page, grids(solve(4)));
  await says(page, correct(4, 2));
  assert.equal(await button(page, "Bring it back").count(), 0);
});

test("a UTF-16 file from a Windows shell is opened and checked", async (t) => {
  const page = await openCheck(t);
  const text = `输出：\n${grids(solve(4))}\n`;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setFiles({ name: "output.txt", mimeType: "text/plain", buffer });
  await says(page, correct(4, 2));
  await holds(page, text);
});

test("what cannot be taken gets a message, and the text and its verdict stay", async (t) => {
  const page = await openCheck(t);
  await paste(page, grids(solve(4)));
  for (const [message, give] of [
    ["That file is not text.", () => drop(page, PNG)],
    ["That is over the limit of 16 MB.", () => drop(page, LIMIT + 1)],
    ["That file is empty.", () => drop(page, "")],
    ["Drop one file at a time.", () => drop(page, "[]", "[]")],
    ["That is over the limit of 16 MB.", () => paste(page, ".".repeat(LIMIT + 1))],
  ]) {
    await give();
    await shows(page, "error", message);
    await says(page, correct(4, 2));
    await holds(page, grids(solve(4)));
  }
});

test("a dropped folder gets a message", async (t) => {
  const page = await openCheck(t);
  const { x, y } = await box(page).boundingBox();
  const device = await page.context().newCDPSession(page);
  const data = { items: [], files: [import.meta.dirname], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await device.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
  await shows(page, "error", "That is a folder.");
});

test("clearing, dropping and pasting replace the text, and can be undone", async (t) => {
  const page = await openCheck(t);
  await paste(page, grids(solve(4)));
  await button(page, "Clear").click();
  await says(page, INTRO);
  await press(page, "ControlOrMeta+z");
  await says(page, correct(4, 2));

  await drop(page, grids(solve(5)));
  await says(page, correct(5, 10));
  await paste(page, grids(solve(6)));
  await says(page, correct(6, 4));
  await button(page, "Undo").click();
  await says(page, correct(5, 10));
  await box(page).press("ControlOrMeta+z");
  await says(page, correct(4, 2));
  await button(page, "Redo").click();
  await says(page, correct(5, 10));
});

test("the first line names every fault, and each is shown on its board", async (t) => {
  const page = await openCheck(t);
  const [a, b, c, d] = solve(6);
  const clashing = [...a.slice(0, 5), "..Q..."];
  const short = [...b.slice(0, 5), "......"];
  await paste(page, grids([a, clashing, short, c, a]));
  await says(page, "Wrong for n = 6: 2 invalid boards, 1 repeated board, and 2 of 4 solutions missing.");
  assert.deepEqual(await captions(page, "invalid"), [
    "Board 2, line 8: row 3, column 6 attacks row 6, column 3.",
    "Board 3, line 15: row 6 has no queen.",
  ]);
  assert.deepEqual(await captions(page, "duplicates"), ["Board 5, line 29: the same as board 1."]);
  const drawn = (kind, index) => painted(page.locator(`.${kind} canvas`).nth(index), 6);
  await becomes(
    () => Promise.all([drawn("invalid", 1), drawn("duplicates", 0), drawn("missing", 0), drawn("missing", 1)]),
    [short, a, b, d],
  );
  await page.getByText("To find the bug, paste the program itself").waitFor();
  await isAccessible(page);

  await paste(page, "[[");
  await says(page, "No boards were found in this text.");
  assert.equal(await page.locator(".faults").count(), 0);
});

test("a pattern names the likely bug", async (t) => {
  const page = await openCheck(t);
  await paste(page, JSON.stringify(solve(4).map((board) => board.map(() => "...."))));
  await page.getByText("Every board is empty.").waitFor();
  await isAccessible(page);
});

test("the example has something to find", async (t) => {
  const page = await openCheck(t);
  await button(page, "Wrong output").click();
  await says(page, "Wrong for n = 4: 1 invalid board and 1 of 2 solutions missing.");
  assert.deepEqual(await captions(page, "missing"), ["Columns 3, 1, 4, 2"]);
});

test("an exercise keeps its n, and gives no answer away", async (t) => {
  const page = await open(t, "?exercise=output", CLIPBOARD);
  await says(page, "Paste your program's output to check it.");
  assert.equal(await button(page, "Wrong output").count(), 0);
  await paste(page, grids(solve(4)));
  await says(page, "Wrong for n = 8: this is the answer for n = 4.");
  await paste(page, grids(solve(8, { limit: 1 })));
  await shows(page, "status", "one correct board for n = 8");
  assert.equal(await page.locator("canvas").count(), 0);
  await paste(page, 'def solve(n):\n    grid[0][0] = "Q"\n    return grid\n');
  await says(page, "This looks like a program, not its output.");
  assert.equal(await button(page, "Run").count(), 0);
});

test("unreadable text stays in the box, with its line and cause, until it is put right", async (t) => {
  const page = await openCheck(t);
  const message = "Line 9: this row has 3 squares, but the board's other rows have 4.";
  await paste(page, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q.");
  await says(page, "This output could not be read.");
  assert.equal(await part(page, "error").textContent(), message);
  await isAccessible(page);

  await button(page, "More").click();
  await button(page, "Dark").click();
  await press(page, "Escape");
  await page.getByText(message).waitFor();

  await button(page, "Go to line 9").click();
  await press(page, "End", ".");
  await says(page, correct(4, 2));
  assert.equal(await part(page, "error").textContent(), "");
});

test("boards too large to check say so", async (t) => {
  const page = await openCheck(t);
  await paste(page, grids(solve(13, { limit: 2 })));
  await shows(page, "error", "These boards have n = 13, and checking goes up to n = 12.");
});

test("a long paste is checked whole, though only its start is shown, and Undo brings all of it back", async (t) => {
  const page = await openCheck(t);
  const boards = solve(12);
  await paste(page, grids(boards.slice(0, -1)));
  await says(page, "Wrong for n = 12: 1 of 14,200 solutions missing.");
  await becomes(() => painted(page.locator(".missing canvas"), 12), boards.at(-1));
  await page.getByText("only its start is shown").waitFor();
  await press(page, "ControlOrMeta+Home", "x");
  assert.equal(await page.locator(".cm-line").first().textContent(), boards[0][0]);
  await paste(page, grids(boards.slice(0, 100)));
  await says(page, "Wrong for n = 12: 14,100 of 14,200 solutions missing.");
  assert.equal(await page.locator(".missing h2").textContent(), "Missing the first 96 of 14,100");
  await button(page, "Undo").click();
  await says(page, "Wrong for n = 12: 1 of 14,200 solutions missing.");
});
