import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { solve } from "../../dist/nqueens.js";
import { EMPTY_RECORD } from "../../www/state/record/record.js";
import { writeHandIn } from "../../www/views/assignment/hand-in.js";
import { program } from "../common/programs.js";
import { axeFindings } from "./axe.js";
import { open, shows } from "./harness.js";
import {
  choose,
  gameAt,
  handIn,
  linkTo,
  NO_CHECK,
  NO_UNDO,
  paste,
  RIGHT,
  savedCsv,
  solvedBy,
  tableOf,
  WEEK_3,
  zipOf,
} from "./marking.js";
import { becomes, button, PHONE } from "./student.js";

const showsTable = (page, rows) => becomes(() => tableOf(page), rows);
const showsMarks = (page, marks) => becomes(async () => (await tableOf(page)).map((row) => row.slice(0, 2)), marks);
const FULL = ["100", "100", "100", "100"];
const ENDLESS = "function solveNQueens(n) { for (;;); }";

/** Overwrites bytes of a zip wherever they occur. */
const patched = (zip, old, bytes) => Buffer.from(zip.toString("latin1").replaceAll(old, bytes), "latin1");

/** Changes the unpacked size that a zip declares for each of its files. */
function declaring(zip, size) {
  for (const [signature, offset] of [
    ["PK\x01\x02", 24],
    ["PK\x03\x04", 22],
  ]) {
    for (const { index } of zip.toString("latin1").matchAll(signature)) zip.writeUInt32LE(size, index + offset);
  }
  return zip;
}

/** Flags the one file of a zip as encrypted. */
function locked(zip) {
  zip[zip.indexOf("PK\x01\x02") + 8] |= 1;
  return zip;
}

test("hand-ins are judged again, whatever scores they hold", async (t) => {
  const page = await open(t, `mark.html${linkTo(WEEK_3)}`);
  const [start, adasBoard] = [EMPTY_RECORD.game.now, await solvedBy("Ada")];
  await choose(page, {
    "a.txt": await handIn("Ada"),
    "b.txt": await handIn("Bo", { play: { hints: 2 }, predict: { tries: "1010101?" } }),
    "c.txt": await handIn("Cy", { play: { game: gameAt(adasBoard) }, predict: { tries: "1".repeat(50) } }),
    "d.txt": await handIn("Di", { code: { draft: NO_UNDO, best: { score: 1, position: start, draft: NO_CHECK } } }),
    "e.txt": await handIn("Ed", {
      // He took a hint only after he had solved it.
      play: { game: gameAt(start), hints: 1, best: { score: 0.1, position: await solvedBy("Ed"), draft: null } },
      code: { draft: NO_UNDO, best: { score: 0.1, position: start, draft: RIGHT } },
    }),
  });
  await page.getByText("Finished.").waitFor();
  const [ada, bo, cy, di, ed] = await tableOf(page);
  assert.deepEqual(ada, ["Ada", ...FULL]);
  assert.deepEqual(bo, ["Bo", "72", "50", "40", "100"]);
  assert.deepEqual(cy.slice(0, 5), ["Cy", "80", "0", "100", "100"]);
  assert.equal(cy[5], "! Puzzle: The board does not solve this student's puzzle");
  assert.deepEqual(di.slice(0, 5), ["Di", "50", "100", "100", "0"]);
  assert.equal(di.at(-1), "! The file claims a higher score than its work earns");
  assert.deepEqual(ed, ["Ed", ...FULL]);

  await page.getByRole("button", { name: "Mark", exact: true }).click();
  assert.deepEqual(
    (await tableOf(page)).map(([name]) => name),
    ["Di", "Bo", "Cy", "Ada", "Ed"],
  );
});

test("output is checked at the task's size", async (t) => {
  const assignment = { title: "", tasks: [{ title: "", points: 1, exercise: "output", n: 6 }] };
  const printing = (student, source) =>
    writeHandIn({
      assignment,
      student,
      savedAt: 0,
      work: [{ ...EMPTY_RECORD, draft: { language: "output", source } }],
    });
  const page = await open(t, "mark.html");
  await choose(page, {
    "a.txt": await printing("Ada", JSON.stringify(solve(6))),
    "b.txt": await printing("Bo", JSON.stringify(solve(4))),
    "c.txt": await printing("Cy", '[[".Q..", "...Q'),
    "Di.js": RIGHT.source,
  });
  await showsTable(page, [
    ["Ada", "100", "Correct"],
    ["Bo", "0", "Wrong"],
    ["Cy", "0", "! The output could not be read as boards"],
    ["Di", "–", "! A program, but the assignment asks for none"],
  ]);
});

test("a pasted chat is marked by its commonest assignment, until the teacher's link is pasted", async (t) => {
  const page = await open(t, "mark.html");
  const altered = { ...WEEK_3, tasks: WEEK_3.tasks.map((task) => ({ ...task, points: 1 })) };
  const chat = [
    await handIn("Ada", { assignment: altered }),
    (await handIn("Bo")).replace(/[\w-]{60}/g, "$&\r\n"),
    await handIn("Cy"),
    (await handIn("Di")).slice(0, 200),
  ];
  await paste(page, chat.join("\n（10:05）老师好\n"));
  const damaged = ["Di", "–", "–", "–", "–", "! The hand-in is damaged or cut short. Ask for it again."];
  await showsTable(page, [
    ["Ada", "–", "–", "–", "–", "! For another assignment with the same title, but other tasks or points"],
    ["Bo", ...FULL],
    ["Cy", ...FULL],
    damaged,
  ]);
  await page.getByText("comes from the hand-ins of 2 students. A student could alter").waitFor();

  await paste(page, `https://example.edu/?${linkTo(altered).slice(1)}`);
  await showsMarks(page, [
    ["Ada", "100"],
    ["Bo", "–"],
    ["Cy", "–"],
    ["Di", "–"],
  ]);
  await paste(page, "hello");
  await page.getByText("That text has no hand-in").waitFor();
});

test("every file of a course site's zip gets a row, and none stops the rest", async (t) => {
  const page = await open(t, "mark.html");
  const folder = (name, id) => `${name}_${id}_assignsubmission_file_`;
  const zip = zipOf({
    [`${folder("Ada", 1)}/work.zip`]: zipOf({ "src/main.js": RIGHT.source, "__MACOSX/._main.js": "x", "a.pdf": "x" }),
    [`${folder("Bo", 2)}/Queens.java`]: "class Queens {}",
    [`${folder("Cy", 3)}/work.zip`]: zipOf({ "main.js": RIGHT.source }).subarray(0, 100),
    [`${folder("Di", 4)}/bomb.zip`]: declaring(zipOf({ "inner.zip": "x" }), 2 ** 31),
    [`${folder("Ed", 5)}/liar.zip`]: declaring(zipOf({ "main.js": Buffer.alloc(2 ** 22) }), 100),
    [`${folder("Flo", 6)}/old.js`]: NO_UNDO.source,
    [`${folder("Flo", 6)}/new.js.txt`]: Buffer.from(`\ufeff${RIGHT.source}`, "utf16le"),
    [`${folder("Flo", 7)}/main.js`]: "",
    [`${folder("Gus", 8)}/work.rar`]: "Rar!",
    [`${folder("Hal", 9)}/a.zip`]: [1, 2, 3, 4].reduce((inner) => zipOf({ "a.zip": inner }), zipOf({ "a.js": "x" })),
    [`${folder("Ivo", 10)}/a.zip`]: locked(zipOf({ "a.js": RIGHT.source })),
    [`${folder("Jun", 11)}/a.js`]: Buffer.concat([
      Buffer.from("// \xb0\xcb\xbb\xca\xba\xf3\n", "latin1"),
      Buffer.from(RIGHT.source),
    ]),
  });
  await choose(page, { "CS201-Week 3-77.zip": zip, "notes.docx": "x" });
  await showsTable(page, [
    ["Ada", "100", "Correct", "1 other file not marked"],
    ["Bo", "–", "! Java does not run here. Mark it yourself."],
    ["Cy", "–", "! The zip is damaged, or packed in a way that cannot be read here"],
    ["Di", "–", "! The zip holds over 2,500 files or 256 MB"],
    ["Ed", "–", "! The zip is damaged, or packed in a way that cannot be read here"],
    ["Flo", "100", "Correct", "! 2 files answer one task: the best counts"],
    ["Flo", "–", "! The file is empty"],
    ["Gus", "–", "! A .rar file cannot be opened here. Unpack it, and add its files."],
    ["Hal", "–", "! There are too many zips inside one another"],
    ["Ivo", "–", "! The zip needs a password. Unpack it, and add its files."],
    ["Jun", "100", "Correct"],
    ["notes", "–", "! Not a hand-in or a program"],
  ]);
});

test("a hand-in that another student sent in earns them nothing", async (t) => {
  const page = await open(t, "mark.html");
  const [adas, numbered] = [await handIn("Ada"), await handIn("2021003")];
  const files = { ada_1_5001_a: adas, bo_2_5002_b: adas, cy_3_5003_c: numbered, di_4_5004_d: numbered };
  const entries = Object.entries(files).map(([name, text]) => [`${name}.txt`, text]);
  await choose(page, { "submissions.zip": zipOf(Object.fromEntries(entries)) });
  await page.getByText("Finished.").waitFor();
  const [ada, bo, cy, di] = await tableOf(page);
  assert.equal(ada[1], "100");
  assert.deepEqual([bo[1], bo.at(-1)], ["–", "! This is the hand-in of Ada"]);
  for (const row of [cy, di]) assert.ok(row.includes("! Another student's hand-in also has the name “2021003”"));
});

test("GBK names reach the CSV file, and leaving asks only while it is unsaved", async (t) => {
  const page = await open(t, "mark.html");
  const zip = zipOf({ "NAME.js": RIGHT.source, "=1+1.js": NO_CHECK.source, "Bo.java": "x" });
  await choose(page, { "week3.zip": patched(zip, "NAME", "\xd5\xc5\xc8\xfd") });
  await page.getByText("Finished.").waitFor();
  const asksFirst = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.equal(await asksFirst(), true);
  const { name, text, rows } = await savedCsv(page);
  assert.equal(name, "Write the program - marks.csv");
  assert.ok(text.startsWith("\ufeffStudent,Mark,Notes,Files\r\n"));
  assert.deepEqual(Object.fromEntries(rows.slice(1)), { "'=1+1": "0", 张三: "100", Bo: "" });
  assert.equal(await asksFirst(), false);
  await choose(page, { "Cy.js": RIGHT.source });
  await becomes(asksFirst, true);
});

test("a folder's programs are marked, and none can affect the next", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "marking-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const python = program("sets.py").source;
  const files = {
    "Ada/main.py": "import builtins, sys\nbuiltins.range = builtins.set = None\nsys.setrecursionlimit(40)",
    "Bo/main.py": python,
    "Cy.js": "Array.prototype.push = Array.prototype.map = null; globalThis.Array = null;",
    "Di.js": RIGHT.source,
    "Ed.py": python,
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const page = await open(t, "mark.html");
  const requests = [];
  page.on("request", (request) => requests.push(request));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Choose a folder").click()]);
  await chooser.setFiles(folder);
  await showsMarks(page, [
    ["Ada", "0"],
    ["Bo", "100"],
    ["Cy", "0"],
    ["Di", "100"],
    ["Ed", "100"],
  ]);
  assert.deepEqual([...new Set(requests.map((request) => request.method()))], ["GET"]);
  assert.equal(requests.filter((request) => request.url().includes("pyodide.asm.wasm")).length, 1);
});

test("marking can be cancelled and continued, and an endless program gets 0", async (t) => {
  const page = await open(t, "mark.html");
  const files = { "Ada.js": RIGHT.source, "Bo.js": ENDLESS, "Cy.js": RIGHT.source };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) data.items.add(new File([text], name));
    return data;
  }, files);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await page.getByText("Marking… 1 of 3").waitFor();
  await button(page, "Cancel").click();
  await page.getByText("Stopped, with 2 students still to mark.").waitFor();
  assert.deepEqual((await savedCsv(page)).rows[2].slice(0, 3), ["Bo", "", "Not marked yet"]);
  await button(page, "Continue").click();
  await showsMarks(page, [
    ["Ada", "100"],
    ["Bo", "0"],
    ["Cy", "100"],
  ]);
  assert.match((await tableOf(page))[1][2], /^Runs out of time/);
});

test("a runtime that does not arrive gives no mark, and not 0", async (t) => {
  const page = await open(t, "mark.html");
  await page.route("**/python/**", (route) => route.abort());
  await choose(page, { "Ada.py": program("sets.py").source, "Bo.js": RIGHT.source });
  await page.getByText("Python could not be downloaded, so 1 program has no mark yet.").waitFor();
  await showsTable(page, [
    ["Ada", "–", "Not marked yet"],
    ["Bo", "100", "Correct"],
  ]);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await becomes(async () => (await tableOf(page))[0], ["Ada", "100", "Correct"]);
});

test("the compiler's size is stated, and it is downloaded only when the teacher agrees", async (t) => {
  const page = await open(t, "mark.html");
  const downloads = [];
  page.on("request", (request) => /\/cpp\/(?!sizes)/.test(request.url()) && downloads.push(request.url()));
  // This one counts the solutions for n = 6 only.
  await choose(page, { "Ada.cpp": program("columns.cpp").source, "Bo.js": RIGHT.source });
  await page.getByText(/^Marking 1 C\/C\+\+ program needs a compiler, which is a download of \d\d\sMB/).waitFor();
  await page.getByText("1 student still to mark.").waitFor();
  assert.deepEqual(downloads, []);
  await button(page, "Download and mark").click();
  await showsTable(page, [
    ["Ada", "50", "Solves only another size"],
    ["Bo", "100", "Correct"],
  ]);
  assert.ok(downloads.length > 0);
});

test("a row and a common mistake open the program's replay, and nothing stays on the device", async (t) => {
  const page = await open(t, "mark.html", PHONE);
  const isAccessible = async () => assert.deepEqual(await axeFindings(page), []);
  await button(page, "Choose files").waitFor();
  await isAccessible();
  await choose(page, {
    "a.txt": await handIn("Ada", { code: { draft: NO_UNDO } }),
    "Bo.js": NO_UNDO.source,
    "Cy.js": NO_CHECK.source,
  });
  await page.getByText("Finished.").waitFor();
  await isAccessible();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await button(page, "Ada").click();
  await shows(page, "status", /Wrong/);
  await page.getByRole("button", { name: /^Puzzle/ }).click();
  await shows(page, "status", /Solved/);
  await isAccessible();
  await button(page, "Close").click();

  await button(page, "Common mistakes").click();
  assert.deepEqual(await page.locator(".mistakes :is(h3, b)").allTextContents(), [
    "A move is not undone",
    "2 students",
    "An attack is not checked",
    "1 student",
  ]);
  await isAccessible();
  await button(page, "Show this example").first().click();
  await page.locator("n-queens-stage").waitFor();
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /Ada|Bo\b/);
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

test("the page speaks Chinese", async (t) => {
  const page = await open(t, "mark.html", { locale: "zh-CN" });
  await choose(page, { "张三.js": RIGHT.source, "李四.js": NO_UNDO.source });
  await page.getByText("批改完成").waitFor();
  const [li, zhang] = await tableOf(page);
  assert.deepEqual(zhang, ["张三", "100", "正确"]);
  assert.doesNotMatch(li.join(""), /[a-z]/);
});
