/** Verdicts, causes and replays. Every browser takes one program of each kind, and Chromium takes them all. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BUGS, CLEVER, PLAIN, program, UNPROVEN } from "../common/programs.js";
import { ENGINES } from "./drivers.js";
import { expect, host, inPage, javascript, judge, python, run } from "./judging.js";

/** The queens that the plain algorithm places. */
const PLACED = { 8: 2056, 4: 16 };

const languageOf = (file) => file.split(".")[1];
const firstOfEach = (items, kind) =>
  items.filter((item, at) => items.findIndex((other) => kind(other) === kind(item)) === at);

async function rightPrograms(t, driver, isThorough) {
  for (const file of isThorough ? PLAIN : firstOfEach(PLAIN, languageOf)) {
    await t.test(`${file} is right, and measured`, async () => {
      const search = { placed: PLACED[8] };
      const { task, ...rest } = await judge(driver, program(file));
      assert.deepEqual(rest, { verdict: "correct", n: 8, cause: null, line: null, search, score: 1 });
      assert.equal(task, /^(flags|masks|marks)/.test(file) ? "count" : "boards");
    });
  }
  for (const file of isThorough ? CLEVER : []) {
    await t.test(`${file} is not accused`, async () => {
      const result = await judge(driver, { ...program(file), n: 7 });
      expect(result, { verdict: "correct", cause: null });
      assert.ok(result.search.placed > 0);
    });
  }
}

async function plantedBugs(t, driver, isThorough) {
  for (const [cause, file, blamed, ...edits] of isThorough
    ? BUGS
    : firstOfEach(BUGS, (bug) => bug[0] + languageOf(bug[1]))) {
    await t.test(`${cause} in ${file}: ${JSON.stringify(edits[0])}`, async () => {
      const faulty = program(file, ...edits);
      const result = await judge(driver, faulty);
      expect(result, { verdict: "wrong", cause });
      const line = faulty.source.split("\n")[result.line - 1];
      if (blamed) assert.ok(line?.includes(blamed), `line ${result.line} was blamed`);
    });
  }
  for (const [file, ...edits] of isThorough ? UNPROVEN : []) {
    await t.test(`no cause is proved in ${file}: ${JSON.stringify(edits[0])}`, async () => {
      expect(await judge(driver, program(file, ...edits)), { verdict: "wrong", cause: null, line: null });
    });
  }
}

const ONE_BOARD = { verdict: "correct", n: 8, answer: { scope: "one", expected: 92 }, search: { placed: 113 } };
const FIXED = { verdict: "correct", n: 6, program: { fixed: true }, passed: [6], search: { placed: 152 } };

/** Each as a title, a program, and what its result must be like. */
const CASES = [
  ["a Python script that reads n and prints one board", program("first.py"), ONE_BOARD],
  ["a Node script that does", program("first.js"), ONE_BOARD],
  [
    "a script that shows its one board twice",
    program("first.py", ["    for cells in board:", "    for cells in [*board, [], *board]:"]),
    ONE_BOARD,
  ],
  ["a Python script that fixes n, and never recurses for its last queen", program("fixed.py"), FIXED],
  ["a Node script that does, asked for another n", { ...program("fixed.js"), n: 4 }, FIXED],
  [
    "a script with no recursion, which refuses small sizes",
    program("loop.py"),
    { verdict: "correct", search: null, passed: [2, 3, 4, 5, 6, 7, 8] },
  ],
  [
    "a script that prints each board as it goes, and then its total",
    program(
      "fixed.js",
      ["x[k] = i;", "x[k] = i; console.log(x.slice(1));"],
      ['console.log(x.slice(1).join(" "))', "total++"],
      ["\nqueens(1);", "let total = 0; queens(1); console.log(total);"],
    ),
    FIXED,
  ],
  [
    "a script that prints a column to a line",
    program("fixed.js", ['x.slice(1).join(" ")', 'x.slice(1).join("\\n")']),
    FIXED,
  ],
  [
    "a Python class that is made with n",
    program("flags.py", [
      "def totalNQueens(self, n: int) -> int:",
      "def __init__(self, n):\n        self.n = n\n    def total(self):\n        n = self.n",
    ]),
    { verdict: "correct", n: 8, search: { placed: PLACED[8] } },
  ],
  [
    "a JavaScript class that is",
    program(
      "list.js",
      ["module.exports = function (n) {", "class Queens { constructor(n) { this.n = n; } all() { const { n } = this;"],
      ["return found;\n};", "return found; } }"],
    ),
    { verdict: "correct", n: 8, search: { placed: PLACED[8] } },
  ],
  [
    "a lone function that is no search",
    javascript("const f = (n) => n;"),
    { verdict: "wrong", n: 2, passed: [1], returned: "2", search: null },
  ],
  [
    "a function that gives all the boards at one size and one at another",
    program("list.js", ["return found", "return n === 4 ? found.slice(1) : found"]),
    { verdict: "wrong", n: 4 },
  ],
  [
    "a queen on an attacked square",
    program("grid.py", ["col + gap < n and", "False and"]),
    {
      n: 2,
      finding: { square: [1, 0], attacker: [0, 1], along: "antidiagonal", line: 23 },
      replay: { variable: "board", opening: { kind: "place", line: 23, square: [1, 0] } },
    },
  ],
  [
    "a square that a lifted queen still blocks",
    program("sets.js", ["diag.delete(r - c);", ""]),
    {
      n: 4,
      finding: { square: [0, 1], variable: "diag", holds: -1, lifted: [1, 2] },
      replay: { opening: { kind: "pass" } },
    },
  ],
  [
    "Python that does not parse",
    python("x = 1", "def f(n)", "  pass"),
    { verdict: "error", line: 2, failure: { code: "syntax" } },
  ],
  [
    "JavaScript that does not",
    javascript("let x;", "let y = (;"),
    { verdict: "error", line: 2, failure: { code: "syntax" } },
  ],
  [
    "an error in Python, after some printing",
    program("flags.py", ["anti = [False] * (2 * n)", "anti = [False] * n; print('<b>', n)"]),
    {
      verdict: "error",
      n: 3,
      line: 12,
      printed: "<b> 3\n",
      failure: { name: "IndexError" },
      replay: { opening: { line: 12 } },
    },
  ],
  [
    "an error in JavaScript",
    program("grid.js", ["above < row", "above < row + 2"]),
    { verdict: "error", n: 1, line: 10, failure: { code: "exception", name: "TypeError" } },
  ],
  ["a module that is not here", python("import numpy"), { failure: { code: "import", name: "numpy", line: 1 } }],
  ["nothing to run", python("x = 1"), { verdict: "error", failure: { code: "no-program" } }],
  [
    "words that hold no answer",
    javascript("prompt(); console.log('hello')"),
    { verdict: "error", failure: { code: "unreadable" } },
  ],
];

/** Runs in the page: plays the last result's steps, and lists those whose board does not follow from the one before. */
async function jumps() {
  const { replay } = result;
  const steps = Array.from({ length: replay.length }, (_, index) => replay.at(index));
  const change = { place: 1, lift: -1 };
  const follows = (step, at) => step.queens.length === (steps[at - 1]?.queens.length ?? 0) + (change[step.kind] ?? 0);
  const { placed, found } = steps.at(-1);
  const other = await replay.pick(replay.candidates[1]);
  return { jumps: steps.filter((step, at) => !follows(step, at)), placed, found, other: other.search.placed };
}

async function results(t, driver) {
  for (const [title, source, shape] of CASES) await t.test(title, async () => expect(await run(driver, source), shape));
  for (const file of ["sets.py", "sets.js"]) {
    await t.test(`${file} plays a queen at a time, through any of its variables`, async () => {
      await run(driver, { ...program(file), n: 4 });
      assert.deepEqual(await inPage(driver, jumps), { jumps: [], placed: PLACED[4], found: 2, other: PLACED[4] });
    });
  }
  await t.test("judge refuses what it cannot take", async () => {
    expect(await judge(driver, { source: "", language: "java" }), { refused: "invalid-argument" });
    expect(await judge(driver, { ...python(""), n: 0 }), { refused: "out-of-range" });
    expect(await judge(driver, { ...python(""), size: 4 }), { refused: "unknown-option" });
    expect(await judge(driver, python("#".repeat(100_001))), { refused: "source-too-long" });
  });
}

for (const { name, path, start } of ENGINES) {
  describe(name, { skip: !path && `${name} is not installed` }, () => {
    test("judges programs", async (t) => {
      const driver = await start(path);
      t.after(() => driver.close());
      await driver.goto((await host(t)).url);
      await rightPrograms(t, driver, name === "Chromium");
      await plantedBugs(t, driver, name === "Chromium");
      await results(t, driver);
    });
  });
}
