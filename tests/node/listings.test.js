/** Compiles and runs each listing of the code panel, as LeetCode would, against the solver. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import init, { count, solve } from "../../dist/nqueens.js";
import { ask, root } from "../../scripts/lib/shell.js";

await init();

/** Each driver prints, for n from 1 to 8, the count or the rows of every board. */
const LANGUAGES = {
  py: {
    solve: "for n in range(1, 9):\n    for board in Solution().solveNQueens(n): print(*board)",
    count: "for n in range(1, 9): print(Solution().totalNQueens(n))",
    commands: [["python3", "main.py"]],
  },
  js: {
    solve: "for (let n = 1; n < 9; n++) for (const board of solveNQueens(n)) console.log(...board);",
    count: "for (let n = 1; n < 9; n++) console.log(String(totalNQueens(n)));",
    commands: [[process.execPath, "main.js"]],
  },
  cpp: {
    solve:
      "#include <iostream>\nint main() { Solution s; for (int n = 1; n < 9; n++) for (auto b : s.solveNQueens(n)) for (auto r : b) cout << r << endl; }",
    count:
      "#include <iostream>\nint main() { Solution s; for (int n = 1; n < 9; n++) cout << s.totalNQueens(n) << endl; }",
    commands: [["g++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", "main"], ["./main"]],
  },
  java: {
    solve:
      "class Main { public static void main(String[] a) { for (int n = 1; n < 9; n++) for (var b : new Solution().solveNQueens(n)) b.forEach(System.out::println); } }",
    count:
      "class Main { public static void main(String[] a) { for (int n = 1; n < 9; n++) System.out.println(new Solution().totalNQueens(n)); } }",
    commands: [
      ["javac", "main.java"],
      ["java", "-cp", ".", "Main"],
    ],
  },
  rs: {
    solve:
      'struct Solution; fn main() { for n in 1..9 { for b in Solution::solve_n_queens(n) { println!("{}", b.join(" ")); } } }',
    count: 'struct Solution; fn main() { for n in 1..9 { println!("{}", Solution::total_n_queens(n)); } }',
    commands: [["rustc", "--edition=2021", "-Dwarnings", "main.rs"], ["./main"]],
  },
};

const sizes = [1, 2, 3, 4, 5, 6, 7, 8];
const EXPECTED = { solve: sizes.flatMap((n) => solve(n).flat()), count: sizes.map((n) => String(count(n))) };

for (const [ending, { commands, ...drivers }] of Object.entries(LANGUAGES)) {
  const [compiler] = commands[0];
  const skip = !process.env.CI && ask(compiler, ["--version"]) === undefined && `${compiler} is not installed`;
  for (const [problem, driver] of Object.entries(drivers)) {
    test(`${problem}.${ending} gives the solver's answers`, { skip }, (t) => {
      const listing = readFileSync(join(root, "www/listings", `${problem}.${ending}`), "utf8");
      assert.deepEqual(new Set(listing.match(/(?<=(\/\/|#) @)\w+/g)), new Set(["solution", "test", "place", "undo"]));
      const cwd = mkdtempSync(join(tmpdir(), "nqueens-"));
      t.after(() => rmSync(cwd, { recursive: true }));
      writeFileSync(join(cwd, `main.${ending}`), `${listing}\n${driver}\n`);
      const outputs = commands.map(([program, ...args]) => execFileSync(program, args, { cwd, encoding: "utf8" }));
      assert.deepEqual(outputs.at(-1).trim().split(/\s+/), EXPECTED[problem]);
    });
  }
}
