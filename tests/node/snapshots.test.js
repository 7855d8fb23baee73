/** The judge of programs without a browser: on what compiled programs print. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import * as wasm from "../../pkg/extras/nqueens.js";
import { root, which } from "../../scripts/lib/shell.js";
import { builtWasm } from "../../scripts/lib/wasm.js";
import { hasSnapshots, PRINT_LINES } from "../../www/runner/pasted.js";
import { Replay } from "../../www/runner/replay.js";
import { program } from "../common/programs.js";

wasm.initSync({ module: readFileSync(join(root, builtWasm("extras"))) });

const explain = (text) => JSON.parse(wasm.gradeSnapshots(text));
const lineFor = (file) => {
  const form = file.endsWith(".java") ? "any" : file.replace(".cpp", "");
  return PRINT_LINES.find(({ board }) => board === form).code;
};

/** What a program prints with the line added, just as the page gives it. */
function output(t, file, ...edits) {
  const cwd = mkdtempSync(join(tmpdir(), "nqueens-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, file), program(file, ["// The line goes here.", () => lineFor(file)], ...edits).source);
  if (file.endsWith(".java")) return execFileSync("java", [file], { cwd, encoding: "utf8" });
  execFileSync("g++", [file, "-o", "program"], { cwd });
  return execFileSync(join(cwd, "program"), { encoding: "utf8" });
}

const CHECK = { cause: "missing-check", square: [1, 0], attacker: [0, 1], along: "antidiagonal" };
const UNDO = { cause: "missing-undo", variable: "board" };

/** Each as the file, its edits, and the size, queens placed and finding that must come of it. */
const COMPILED = [
  ["grid.cpp", [], 6, 152, null],
  ["grid.cpp", [["col + gap < n &&", "false &&"]], 2, 3, CHECK],
  ["grid.cpp", [["board[row][col] = '.';", ""]], 4, undefined, UNDO],
  ["columns.cpp", [], 6, 152, null],
  ["columns.cpp", [["int col = 0", "int col = 1"]], 6, undefined, { cause: "too-strict" }],
  ["Grid.java", [], 4, 16, null],
  ["Grid.java", [["board[row][col] = '.';", ""]], 4, undefined, UNDO],
  ["Columns.java", [], 5, 53, null],
  [
    "Columns.java",
    [["Math.abs(board.get(above) - col)", "col - board.get(above)"]],
    5,
    undefined,
    { along: CHECK.along },
  ],
];

for (const [file, edits, n, placed, finding] of COMPILED) {
  const compiler = file.endsWith(".java") ? "javac" : "g++";
  const skip = !process.env.CI && !which(compiler) && `no ${compiler}`;
  test(`the snapshots of ${file} show ${finding ? `its bug: ${edits[0][0]}` : "a right search"}`, { skip }, (t) => {
    const text = output(t, file, ...edits);
    assert.ok(hasSnapshots(text));
    const explanation = explain(text);
    assert.deepEqual([explanation.n, explanation.verdict], [n, finding ? "wrong" : "correct"]);
    if (placed !== undefined) assert.equal(explanation.search.placed, placed);
    assert.deepEqual(explanation.finding, finding && { ...explanation.finding, ...finding });
    const replay = new Replay(explanation.replay, 0);
    assert.equal(replay.at(replay.length - 1).placed, explanation.search.placed);
    if (finding) assert.deepEqual(replay.at(explanation.finding.step).square, explanation.finding.square);
  });
}

/** The snapshots of a search over lists of columns, which goes on wherever `allows` says. */
function snapshots(n, allows, queens = []) {
  const columns = Array.from({ length: queens.length < n ? n : 0 }, (_, column) => column);
  const deeper = columns
    .filter((column) => allows(queens, column))
    .map((column) => snapshots(n, allows, [...queens, column]));
  return `@queens n=${n} row=${queens.length} [${queens}]\n${deeper.join("")}`;
}

test("a search that may test its boards afterwards is not accused without its answer", () => {
  const orders = snapshots(4, (queens, column) => !queens.includes(column));
  assert.deepEqual([explain(orders).verdict, explain(orders).finding], ["undecided", null]);
  assert.equal(explain(`${orders}[1, 3, 0, 2]\n[2, 0, 3, 1]`).verdict, "correct");
  assert.equal(explain(`${orders}Total: 24`).finding.cause, "missing-check");
});

test("a search that uses the mirror is not accused without its answer", () => {
  const isFree = (queens, column) =>
    queens.every((other, row) => ![0, queens.length - row].includes(Math.abs(other - column)));
  const half = snapshots(6, (queens, column) => isFree(queens, column) && (queens.length > 0 || column < 3));
  assert.deepEqual([explain(half).verdict, explain(half).finding], ["undecided", null]);
  assert.equal(explain(`${half}4`).verdict, "correct");
  assert.equal(explain(`${half}2`).finding.cause, "too-strict");
});

test("a text without snapshots has no explanation", () => {
  for (const text of ["", "[1, 3, 0, 2]", "@queens n=0 row=0 []", "@queens n=99 row=0 []"])
    assert.equal(explain(text), null);
});
