import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { solve } from "../../dist/nqueens.js";
import { newPage, open, shows, site } from "./harness.js";
import { becomes, button, CLIPBOARD, enter, listen, painted, part, press, says } from "./student.js";

const LIMIT = 16 * 2 ** 20;
const INTRO = "Paste your program's output to check it.";
const PNG = [...Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex")];

const box = (page) => part(page, "answer");
const grids = (boards) => boards.map((board) => board.join("\n")).join("\n\n");
const correct = (n, total) => `✓ Correct: n = ${n} has ${total} solutions, and none is missing.`;
const captions = (page, kind) => page.locator(`.${kind} li p`).allTextContents();
const openCheck = (t, settings = "") => open(t, `?view=check${settings}`, CLIPBOARD);
const holds = (page, text) => becomes(() => box(page).inputValue(), text);

async function paste(page, text) {
  await box(page).click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press(page, "ControlOrMeta+a", "ControlOrMeta+v");
}

/** Drops files on the verdict. Each is a text, a list of bytes, or a size. */
async function drop(page, ...contents) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const file of files) {
      transfer.items.add(new File([typeof file === "string" ? file : new Uint8Array(file)], "output.txt"));
    }
    return transfer;
  }, contents);
  await box(page).waitFor();
  await part(page, "status").dispatchEvent("drop", { dataTransfer });
}

async function isAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag22aa"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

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
  await page.getByText("the boards are right, but their total is 2, not 3.").waitFor();
});

test("an n that the teacher or the student chose is kept", async (t) => {
  const page = await openCheck(t, "&n=5");
  const attempts = await listen(page, "nqueens-attempt");
  await paste(page, grids(solve(4)));
  await says(page, "Not right for n = 5: this is the answer for n = 4.");
  assert.deepEqual(await attempts(), [{ view: "check", n: 5, score: 0 }]);
  await button(page, "Check it for n = 4").click();
  await says(page, correct(4, 2));
  await paste(page, grids(solve(6).slice(1)));
  await says(page, "Not right yet for n = 4: 3 boards of the wrong size and 2 of 2 solutions missing.");
  assert.equal((await captions(page, "invalid"))[1], "Board 2, line 8: it is 6 × 6, not 4 × 4.");
});

test("texts without boards get their own verdicts, and no marks", async (t) => {
  const page = await openCheck(t, "&n=4");
  const attempts = await listen(page, "nqueens-attempt");
  for (const [text, verdict] of [
    ["2", "2 is the right count for n = 4, as LeetCode 52 asks."],
    ["3", "Not right yet: n = 4 has 2 solutions, not 3."],
    ["[1] 500 segmentation fault", "This looks like a crash, and holds no boards."],
    ["hello world", "No boards were found in this text."],
    ["[]", "Not right yet for n = 4: 2 of 2 solutions missing."],
  ]) {
    await paste(page, text);
    await says(page, verdict);
  }
  assert.deepEqual(new Set((await attempts()).map(({ score }) => score)), new Set([0]));
  await enter(part(page, "size"), 3);
  await says(page, "✓ Correct: n = 3 has no solution.");
});

test("code can be moved to Code", async (t) => {
  const page = await openCheck(t);
  const source = 'def solve(n):\n    grid[0][0] = "Q"\n    return grid\n';
  await paste(page, source);
  await says(page, "This looks like code, not its output.");
  await isAccessible(page);
  await button(page, "Move it to Code").click();
  const program = () => page.locator("n-queens").evaluate((element) => JSON.stringify(element.saveWork()));
  await becomes(async () => (await program()).includes("def solve(n)"), true);
  await page.locator("n-queens-code").waitFor({ state: "attached" });
});

test("the record of a search is not judged, but offered to Code", async (t) => {
  const page = await openCheck(t);
  const record = "@queens n=4 row=0 []\n@queens n=4 row=1 [0]\n";
  await drop(page, record);
  await says(page, "These lines record a search.");
  await button(page, "Replay the search").click();
  await page.locator("n-queens-code").waitFor({ state: "attached" });
  await button(page, "Output").click();
  await paste(page, record);
  await page.locator("n-queens-code").waitFor({ state: "attached" });
});

test("a dropped file is checked, even one dropped before the solver has loaded", async (t) => {
  const page = await newPage(t);
  const download = new Promise((hold) => page.route("**/nqueens.wasm*", hold));
  await page.goto(`${site.url}?view=check`);
  await drop(page, grids(solve(5)));
  await (await download).continue();
  await says(page, correct(5, 10));
  await holds(page, grids(solve(5)));
});

test("a file arrives though the view changes while it is read", async (t) => {
  const page = await openCheck(t);
  const download = new Promise((hold) => page.route("**/extras.wasm*", hold));
  await drop(page, grids(solve(5)));
  await says(page, "Opening the file…");
  await page.getByText("Play", { exact: true }).click();
  await part(page, "board").waitFor();
  await (await download).continue();
  await page.getByText("Check", { exact: true }).click();
  await says(page, correct(5, 10));
});

test("a UTF-16 file from a Windows shell is opened and checked", async (t) => {
  const page = await openCheck(t);
  const text = `输出：\n${grids(solve(7))}\n`;
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setFiles({ name: "output.txt", mimeType: "text/plain", buffer });
  await says(page, correct(7, 40));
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

test("clearing and replacing can be undone, after a reload too", async (t) => {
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
  await page.reload();
  await says(page, correct(6, 4));
  await button(page, "Undo").click();
  await says(page, correct(5, 10));
  await box(page).press("ControlOrMeta+z");
  await says(page, correct(4, 2));
  await button(page, "Redo").click();
  await holds(page, grids(solve(5)));
});

test("the first line names every fault, and each is shown on its board", async (t) => {
  const page = await openCheck(t);
  const [a, b, c, d] = solve(6);
  const clashing = [...a.slice(0, 5), "..Q..."];
  const short = [...b.slice(0, 5), "......"];
  await paste(page, grids([a, clashing, short, c, a]));
  await says(page, "Not right yet for n = 6: 2 invalid boards, 1 repeated board, and 2 of 4 solutions missing.");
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
  assert.equal(await page.locator(".advice").count(), 0);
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
  await button(page, "Try an example").click();
  await says(page, "Not right yet for n = 4: 1 invalid board and 1 of 2 solutions missing.");
  assert.deepEqual(await captions(page, "missing"), ["Columns 3, 1, 4, 2"]);
});

test("an exercise keeps its n, and gives no answer away", async (t) => {
  const page = await open(t, "?exercise=output", CLIPBOARD);
  await says(page, INTRO);
  assert.equal(await button(page, "Try an example").count(), 0);
  await paste(page, grids(solve(4)));
  await says(page, "Not right for n = 8: this is the answer for n = 4.");
  await paste(page, grids(solve(8, { limit: 1 })));
  await shows(page, "status", "One valid board for n = 8");
  assert.equal(await page.locator("canvas").count(), 0);
});

test("unreadable text stays in the box, with its line and cause, until it is put right", async (t) => {
  const page = await openCheck(t);
  const message = "Line 9: this row has 3 squares, but the board's other rows have 4.";
  await paste(page, ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q.");
  await says(page, "This text could not be checked.");
  assert.equal(await part(page, "error").textContent(), message);
  await isAccessible(page);

  await button(page, "More").click();
  await button(page, "Dark").click();
  await press(page, "Escape");
  await page.getByText(message).waitFor();

  await button(page, "Show line 9").click();
  await page.keyboard.type(".Q..");
  await says(page, correct(4, 2));
  assert.equal(await part(page, "error").textContent(), "");
});

test("boards too large to check say so", async (t) => {
  const page = await openCheck(t);
  await paste(page, grids(solve(13, { limit: 2 })));
  await shows(page, "error", "These boards have n = 13, and checking goes up to n = 12.");
});

test("a long paste is checked whole, though only its start is shown", async (t) => {
  const page = await openCheck(t);
  const boards = solve(12);
  await paste(page, grids(boards.slice(0, -1)));
  await says(page, "Not right yet for n = 12: 1 of 14,200 solutions missing.");
  await becomes(() => painted(page.locator(".missing canvas"), 12), boards.at(-1));
  assert.ok(await page.getByText("Only the start of this long text is shown.").isVisible());
  await paste(page, grids(boards.slice(0, 100)));
  await says(page, "Not right yet for n = 12: 14,100 of 14,200 solutions missing.");
  assert.equal(await page.locator(".missing h2").textContent(), "Missing the first 96 of 14,100");
  assert.ok(await box(page).isEditable());
});
