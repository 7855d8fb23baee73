import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../dist/nqueens.js";
import { newPage, open, shows, site } from "./harness.js";
import { becomes, button, CLIPBOARD, enter, listen, painted, part, press, says } from "./student.js";

const LIMIT = 16 * 2 ** 20;

const box = (page) => page.getByLabel("Your program's output");
const grids = (boards) => boards.map((board) => board.join("\n")).join("\n\n");
const correct = (n, total) => `✓ Correct: n = ${n} has ${total} solutions, and none is missing.`;
const captions = (page, kind) => page.locator(`.${kind} li p`).allTextContents();
const openCheck = (t) => open(t, "?view=check", CLIPBOARD);

async function paste(page, text) {
  await box(page).click();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await press(page, "ControlOrMeta+a", "ControlOrMeta+v");
}

async function drop(page, text, times = 1) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text.repeat(file.times)], "output.txt"));
      return transfer;
    },
    { text, times },
  );
  await box(page).dispatchEvent("drop", { dataTransfer });
}

test("a pasted answer in any order is correct, and sets n from its boards", async (t) => {
  const page = await openCheck(t);
  const solved = await listen(page, "nqueens-solved");
  await paste(page, JSON.stringify(solve(6).reverse()));
  await says(page, correct(6, 4));
  assert.equal(await part(page, "size").inputValue(), "6");
  assert.deepEqual(await solved(), [{ view: "check", n: 6, assisted: false }]);
  await button(page, "Clear").click();
  await says(page, "Paste your program's output to check it.");
  assert.equal(await box(page).inputValue(), "");
});

test("an n chosen afterwards is kept, and the boards are then the wrong size", async (t) => {
  const page = await openCheck(t);
  await paste(page, grids(solve(4)));
  await says(page, correct(4, 2));
  await enter(part(page, "size"), 5);
  await says(page, "Not right yet. For n = 5, it has 0 of 10 solutions.");
  assert.equal((await captions(page, "invalid"))[1], "Board 2, line 6: it is 4 × 4, not 5 × 5.");
});

test("an empty list is right for n = 3 only", async (t) => {
  const page = await openCheck(t);
  await paste(page, "[]");
  await says(page, "No boards were found in this text.");
  await enter(part(page, "size"), 3);
  await says(page, correct(3, 0));
});

test("a dropped file is checked, even one dropped before the solver has loaded", async (t) => {
  const page = await newPage(t);
  const download = new Promise((hold) => page.route("**/nqueens.wasm", hold));
  await page.goto(`${site.url}?view=check`);
  await drop(page, grids(solve(5)));
  await (await download).continue();
  await says(page, correct(5, 10));
  assert.equal(await box(page).inputValue(), grids(solve(5)));
});

test("a UTF-16 file from a Windows shell is opened and checked", async (t) => {
  const [page, text] = [await openCheck(t), `输出：\n${grids(solve(7))}\n`];
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a file").click()]);
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await chooser.setFiles({ name: "output.txt", mimeType: "text/plain", buffer });
  await says(page, correct(7, 40));
  assert.equal((await box(page).inputValue()).trim(), text.trim());
});

test("each kind of fault is shown on its board", async (t) => {
  const [page, [a, b, c, d]] = [await openCheck(t), solve(6)];
  const clashing = [...a.slice(0, 5), "..Q..."];
  const short = [...b.slice(0, 5), "......"];
  await paste(page, grids([a, clashing, short, c, a]));
  await says(page, "Not right yet. For n = 6, it has 2 of 4 solutions.");
  assert.deepEqual(await captions(page, "invalid"), [
    "Board 2, line 8: row 3, column 6 attacks row 6, column 3.",
    "Board 3, line 15: it has fewer than 6 queens.",
  ]);
  assert.deepEqual(await captions(page, "duplicates"), ["Board 5, line 29: the same as board 1."]);
  const drawn = (kind, index) => painted(page.locator(`.${kind} canvas`).nth(index), 6);
  await becomes(
    () => Promise.all([drawn("invalid", 1), drawn("duplicates", 0), drawn("missing", 0), drawn("missing", 1)]),
    [short, a, b, d],
  );
});

test("the example has something to find", async (t) => {
  const page = await openCheck(t);
  await button(page, "Try an example").click();
  await says(page, "Not right yet. For n = 4, it has 1 of 2 solutions.");
  assert.deepEqual(await captions(page, "missing"), ["Columns 3, 1, 4, 2"]);
});

test("unreadable text stays in the box, with its line and cause, until it is put right", async (t) => {
  const [page, text] = [await openCheck(t), ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q."];
  const message = "Line 9: this row has 3 squares, but the board's other rows have 4.";
  await paste(page, text);
  await says(page, "This text could not be checked.");
  assert.equal(await part(page, "error").textContent(), message);
  assert.equal(await box(page).inputValue(), text);

  await button(page, "More").click();
  await button(page, "Dark").click();
  await press(page, "Escape");
  await shows(page, "error", message);

  await box(page).press("ControlOrMeta+End");
  await page.keyboard.type(".");
  await says(page, correct(4, 2));
  assert.equal(await part(page, "error").textContent(), "");
});

test("boards too large to check say so", async (t) => {
  const page = await openCheck(t);
  await paste(page, grids(solve(13, { limit: 2 })));
  await shows(page, "error", "These boards have n = 13, and checking goes up to n = 12.");
});

test("a file or a paste over the limit is refused, and the last text stays", async (t) => {
  const page = await openCheck(t);
  for (const [n, total, overfill] of [
    [4, 2, () => drop(page, ".", LIMIT + 1)],
    [6, 4, () => paste(page, ".".repeat(LIMIT + 1))],
  ]) {
    await paste(page, grids(solve(n)));
    await says(page, correct(n, total));
    await overfill();
    await shows(page, "error", "That is over the limit of 16 MB.");
    await says(page, "This text could not be checked.");
    assert.equal(await box(page).inputValue(), grids(solve(n)));
  }
});

test("a long paste is checked whole, though only its start is shown", async (t) => {
  const [page, boards] = [await openCheck(t), solve(12)];
  await paste(page, grids(boards.slice(0, -1)));
  await says(page, "Not right yet. For n = 12, it has 14,199 of 14,200 solutions.");
  await becomes(() => painted(page.locator(".missing canvas"), 12), boards.at(-1));
  assert.ok(await page.getByText("Only the start of this long text is shown.").isVisible());
  await paste(page, grids(boards.slice(0, 100)));
  await says(page, "Not right yet. For n = 12, it has 100 of 14,200 solutions.");
  assert.equal(await page.locator(".missing h2").textContent(), "Missing the first 96 of 14,100");
  assert.ok(await box(page).isEditable());
});
