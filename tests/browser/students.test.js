/** `judge` on programs as students really write, paste and break them. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { program } from "../common/programs.js";
import { FOLDER } from "./course.js";
import { ENGINES } from "./drivers.js";
import { expect, host, inPage, javascript, python, run } from "./judging.js";

const [chromium] = ENGINES;
const driver = await chromium.start(chromium.path);
after(() => driver.close());
await driver.goto((await host({ after })).url);

const PYTHON_SEARCH = `def place(n, queens):
    if len(queens) == n:
        yield queens
    for col in range(n):
        if all(c != col and abs(c - col) != len(queens) - r for r, c in enumerate(queens)):
            yield from place(n, queens + [col])`;
const JAVASCRIPT_SEARCH = `function* place(n, queens) {
  if (queens.length === n) yield queens;
  for (let col = 0; col < n; col++)
    if (queens.every((c, r) => c !== col && Math.abs(c - col) !== queens.length - r)) yield* place(n, [...queens, col]);
}`;
const py = (...lines) => python(PYTHON_SEARCH, ...lines);
const js = (...lines) => javascript(JAVASCRIPT_SEARCH, ...lines);
const changed = ({ source, language }, change) => ({ source: change(source), language });
const PRINT_COUNT = "print(len(list(place(n, []))))";

const right = (task, score = 1) => ({ verdict: "correct", task, score });
const wrong = (cause, more) => ({ verdict: "wrong", cause, score: 0, ...more });
const NO_MARKS = { score: 0, deduction: "no-search" };

/** Each as a title, a program, and what its result must be like. */
const CASES = [
  ["a count that is printed as a constant", python("print(92)"), NO_MARKS],
  [
    "a table of counts",
    javascript("var totalNQueens = (n) => ({ 1: 1, 4: 2, 5: 10, 6: 4, 7: 40, 8: 0x5c })[n] ?? 0;"),
    NO_MARKS,
  ],
  [
    "a table beside a search that it ignores",
    py("n = int(input())", "list(place(n, []))", "print([1, 0, 0, 2, 10, 4, 40, 92][n - 1])"),
    NO_MARKS,
  ],
  [
    "a table of boards",
    python(
      "for board in [[1, 3, 0, 2], [2, 0, 3, 1]]:",
      "  for col in board: print(*('.Q'[c == col] for c in range(4)))",
      "  print()",
    ),
    NO_MARKS,
  ],
  ["a search that tests itself", py("n = 8", "assert len(list(place(n, []))) == 92", PRINT_COUNT), right("count")],
  [
    "brute force",
    python(
      "def count(n):",
      "  return sum(n == len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)})",
      "    for p in permutations(range(n)))",
    ),
    right("count"),
  ],
  [
    "a cache that is filled at the start",
    py(
      "counts = [len(list(place(n, []))) for n in range(9)]",
      "class Solution:",
      "  def totalNQueens(self, n): return counts[n]",
    ),
    right("count"),
  ],

  ["a script that reads n and ignores it", py("input()", "for queens in place(8, []): print(queens)"), wrong(null)],
  [
    "results that a class keeps",
    program("grid.py", ["found = []", "found = self.kept"], ["class Solution:", "class Solution:\n    kept = []"]),
    wrong("kept-state", { n: 2 }),
  ],
  [
    "results that a global keeps",
    program("masks.js", ["  let total = 0;\n", ""], [/var totalN|function totalN|const totalN/, "let total = 0; $&"]),
    wrong("kept-state", { finding: { variable: "total" } }),
  ],
  [
    "a global that the program's own test fills",
    py(
      "found = []",
      "class Solution:",
      "  def totalNQueens(self, n):",
      "    found.extend(place(n, []))",
      "    return len(found)",
      "print(Solution().totalNQueens(4))",
    ),
    wrong("kept-state"),
  ],
  ["shared rows in Python", program("grid.py", [/board = .*/, 'board = [["."] * n] * n']), wrong("shared-rows")],
  [
    "shared rows in JavaScript",
    program("grid.js", [/const board = .*/, 'const board = Array(n).fill(Array(n).fill("."));']),
    wrong("shared-rows"),
  ],
  [
    "a return inside the loop, in Python",
    program("flags.py", ["total += count(row + 1)", "return count(row + 1)"]),
    wrong("stops-early"),
  ],
  [
    "a return inside the loop, in JavaScript",
    program("grid.js", ['board[row][col] = ".";', 'board[row][col] = "."; return;']),
    wrong("stops-early"),
  ],
  ["a return inside a loop over bits", program("masks.py", ["total += count", "return count"]), wrong("stops-early")],
  [
    "every square for every queen",
    javascript(
      "function count(n, queens = []) {",
      "  let total = Number(queens.length === n);",
      "  for (let row = 0; row < n; row++) for (let col = 0; col < n; col++)",
      "    if (queens.every(([r, c]) => r !== row && c !== col && Math.abs(r - row) !== Math.abs(c - col)))",
      "      total += count(n, [...queens, [row, col]]);",
      "  return total;",
      "}",
    ),
    wrong("repeats", { n: 4 }),
  ],
  [
    "the first three boards and the total",
    py(
      "found = list(place(int(input()), []))",
      "for queens in found[:3]: print(*(c + 1 for c in queens))",
      "print(len(found))",
    ),
    right("first-and-count"),
  ],
  [
    "an endless loop that calls a short one",
    javascript(
      "function safe() { for (let i = 0; i < 9; i++); }",
      "var totalNQueens = (n) => {",
      "  while (n) safe();",
      "};",
    ),
    { verdict: "timeout", line: 3 },
  ],
  [
    "sleeping in Python",
    py("import time", "for queens in place(int(input()), []):", "  print(queens)", "  time.sleep(1)"),
    right("boards"),
  ],
  [
    "sleeping in JavaScript",
    js(
      "for (const queens of place(8, [])) {",
      "  console.log(queens);",
      "  for (const end = Date.now() + 500; new Date() < end; );",
      "}",
    ),
    right("boards"),
  ],

  [
    "a Python method without its class",
    changed(program("grid.py"), (text) => text.replace("class Solution:", "")),
    right("boards"),
  ],
  [
    "a JavaScript method without its class",
    changed(program("masks.js"), (text) =>
      text.replace(/.*totalNQueens.*/, "totalNQueens(n) {").replace(/};\s*$/, "}"),
    ),
    right("count"),
  ],
  ["code that is all indented", changed(program("flags.py"), (text) => text.replace(/^/gm, "\t")), right("count")],
  [
    "odd spaces and a byte-order mark",
    changed(
      program("flags.py"),
      (text) => `\ufeff${text.replaceAll("    ", "\u3000\u3000").replaceAll("\n", "\u200b\r\n")}`,
    ),
    right("count"),
  ],
  [
    "a word processor's quotes and dashes",
    program("grid.py", ['= "Q"', "= “Q”"], ["col - gap", "col – gap"]),
    right("boards"),
  ],
  ["open(0)", py("n = int(open(0).read())", PRINT_COUNT), right("count")],
  [
    "the buffers of the standard streams",
    py(
      "import sys",
      "n = int(sys.stdin.buffer.readline())",
      "sys.stdout.buffer.write(b'%d' % len(list(place(n, []))))",
    ),
    right("count"),
  ],
  [
    "a thread for a deeper stack",
    py(
      "import sys, threading",
      "sys.setrecursionlimit(10 ** 6)",
      "threading.stack_size(2 ** 26)",
      `def main(): n = int(input()); ${PRINT_COUNT}`,
      "threading.Thread(target=main).start()",
    ),
    right("count"),
  ],
  [
    "LeetCode's imports",
    py(
      "class Solution:",
      "  def totalNQueens(self, n: int) -> Optional[int]:",
      "    return json.loads(str(len(deque(place(n, [])))))",
    ),
    right("count"),
  ],
  ["lodash", js("var totalNQueens = (n) => _.size([...place(n, [])]);"), right("count")],
  [
    "TypeScript",
    js("function totalNQueens(n: number): number {", "  return [...place(n, [] as number[])].length;", "}"),
    right("count"),
  ],
  [
    "input that is awaited",
    js(
      "const lines = require('readline').createInterface({ input: process.stdin });",
      "(async () => { for await (const n of lines) console.log([...place(Number(n), [])].length); })();",
    ),
    right("count"),
  ],
  [
    "console.table",
    js(
      "for (const queens of place(5, [])) console.table(queens.map((col) => queens.map((_, c) => (c === col ? 'Q' : ' '))));",
    ),
    right("boards"),
  ],
  [
    "colour codes",
    py("for queens in place(4, []): print(f'\\033[31m{queens}\\033[0m')"),
    { ...right("boards"), printed: "[1, 3, 0, 2]\n[2, 0, 3, 1]\n" },
  ],
  [
    "a prompt that is printed",
    py("print('How many queens? (4 gives 2 solutions)')", "n = int(input())", PRINT_COUNT),
    right("count"),
  ],
  [
    "a table of the counts for several sizes",
    py("def count(n): return len(list(place(n, [])))", "for n in range(1, 9): print(n, count(n))"),
    right("count"),
  ],
  [
    "counts for several sizes, and no function",
    py("for n in range(4, 9): print(f'n = {n}: {len(list(place(n, [])))} solutions')"),
    right("count"),
  ],
  [
    "a wrong count among several",
    py("for n in range(4, 9): print(f'n = {n}: {len(list(place(n, []))) + (n == 6)} solutions')"),
    wrong(null, { n: 6 }),
  ],

  [
    "debug prints in a method",
    program("grid.py", ["place(row + 1)", "print(row, col); place(row + 1)"]),
    right("boards"),
  ],
  ...[
    "print('trying', len(queens), col)",
    "print(len(queens), col)",
    "print(queens)",
    "print(f'row={len(queens)} queens={queens}')",
    "print((len(queens), col))",
  ].flatMap((debug) =>
    [
      [
        "boards",
        "for queens in list(place(n, [])): print(*('.' * c + 'Q' + '.' * (n - c - 1) for c in queens), '', sep='\\n')",
      ],
      ["count", PRINT_COUNT],
    ].map(([task, answer]) => [
      `${debug} in a script that gives the ${task}`,
      changed(py("n = int(input())", answer), (text) => text.replace("yield from", `${debug}; yield from`)),
      { verdict: "correct", score: 1 },
    ]),
  ),

  ["Python 2's print", python("n = 8", "print n"), { failure: { code: "python2", name: "print", line: 2 } }],
  [
    "Python 2's xrange",
    program("grid.py", ["col in range", "col in xrange"]),
    { failure: { code: "python2", name: "xrange" } },
  ],
  [
    "a package that is not here",
    javascript("const chalk = require('chalk');"),
    { failure: { code: "import", name: "chalk", line: 1 } },
  ],
];

for (const [title, source, shape] of CASES) test(title, async () => expect(await run(driver, source), shape));

/** Runs in the page: judges programs in turn, and counts how often a runtime starts. */
async function judgeInTurn(folder, programs) {
  const { run } = await import(`${folder}runner.js`);
  const [printed, stages] = [[], []];
  for (const { source, language } of programs) {
    printed.push((await run(source, { language, onProgress: ({ stage }) => stages.push(stage) })).printed);
  }
  return { printed, starts: stages.filter((stage) => stage === "starting").length };
}

const PYTHON_WITNESS = python(
  "import json, math, os, sys, threading",
  "print(len('ab'), math.ceil(0.5), json.dumps(1), 'left' in sys.modules, 'LEFT' in os.environ, os.path.exists('left.txt'))",
);
const JAVASCRIPT_WITNESS = javascript("console.log([].left, typeof left, Math.abs(-1), _.size([1]))");

test("nothing of one program reaches the next, and the runtimes stay warm", async () => {
  const meddlers = [
    python("import builtins, math", "math.ceil = builtins.len = None"),
    python("import json, os, sys", "json.dumps = sys.modules['left'] = os", "os.environ['LEFT'] = '1'"),
    python("import sys, io", "sys.stdout.close()", "sys.stdout = io.StringIO()"),
    python("import sys, threading", "threading.Thread(target=sys.settrace, args=[lambda *_: print('traced')]).start()"),
    python("import runtime, environment", "environment.BUILTINS['print'] = runtime.prepare = None"),
    python("print(1, file=open('left.txt', 'w'))"),
    javascript("Array.prototype.left = globalThis.left = Math.abs = _.size = 1"),
  ];
  const programs = meddlers.flatMap((each) => [each, each.language === "python" ? PYTHON_WITNESS : JAVASCRIPT_WITNESS]);
  await inPage(driver, judgeInTurn, FOLDER, [PYTHON_WITNESS, JAVASCRIPT_WITNESS]);
  const { printed, starts } = await inPage(driver, judgeInTurn, FOLDER, programs);
  assert.deepEqual(
    printed.filter((_, index) => index % 2),
    [...Array(6).fill("2 1 1 False False False\n"), "undefined undefined 1 1\n"],
  );
  assert.equal(starts, 0);
});
