/** Java programs in several styles get the tracing line, are compiled and run, and what they print is judged. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import * as wasm from "../../pkg/extras/nqueens.js";
import { root, which } from "../../scripts/lib/shell.js";
import { builtWasm } from "../../scripts/lib/wasm.js";
import { addTracing } from "../../www/views/code/java/tracing.js";
import { program } from "../common/programs.js";

wasm.initSync({ module: readFileSync(join(root, builtWasm("extras"))) });

const skip = !process.env.CI && !which("javac") && "no javac";

/** What the program prints, with 5 as its input. */
function outputOf(t, file, source) {
  const cwd = mkdtempSync(join(tmpdir(), "nqueens-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, basename(file)), source);
  execFileSync("javac", ["-d", ".", basename(file)], { cwd });
  const main = [source.match(/^package (.*);/)?.[1], source.match(/class (\w+)/)[1]].filter(Boolean).join(".");
  return execFileSync("java", [main], { cwd, input: "5\n", encoding: "utf8" });
}

/** Each as the file, the queens that it places at its last size or the cause of its bug, and the edits that plant that. */
const CASES = [
  ["Grid.java", 16],
  ["Columns.java", 53],
  ["java/LeetCodeGrid.java", 152],
  ["java/LeetCodeFlags.java", 152],
  ["java/Textbook.java", 53],
  ["java/Copies.java", 53],
  ["java/Marks.java", 152],
  ["java/LeetCodeGrid.java", "missing-undo", ["grid[r][c] = '.';", ""]],
  ["java/LeetCodeFlags.java", "missing-check", [" || up[u]", ""]],
  ["java/Textbook.java", "too-strict", ["int i = 1", "int i = 2"]],
];

for (const [file, expected, ...edits] of CASES) {
  test(`${file} shows ${edits.length > 0 ? expected : "its search"}`, { skip }, (t) => {
    const traced = addTracing(program(file, ...edits).source);
    assert.match(traced.source.split("\n")[traced.line - 1], /@queens/);
    const { verdict, search, finding } = JSON.parse(wasm.gradeSnapshots(outputOf(t, file, traced.source)));
    if (edits.length > 0) assert.deepEqual([verdict, finding?.cause], ["wrong", expected]);
    else assert.deepEqual([verdict, search.placed], ["correct", expected]);
  });
}

test("a program that already has the line gets no second one", () => {
  const once = addTracing(program("Grid.java").source);
  assert.deepEqual(addTracing(once.source), once);
});

test("nothing is given back where no search over a board is found", () => {
  const masks = "class A { int f(int c, int d) { int s = 0; while (d > 0) s += f(c | 1, --d); return s; } }";
  for (const source of ["", "class {", "int x = 1;", masks]) assert.equal(addTracing(source), undefined, source);
});
