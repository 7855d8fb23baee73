/** The judge of programs without a browser: on what compiled programs print, and on recordings that make no sense. */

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
import { seeded } from "../common/seeded.js";

wasm.initSync({ module: readFileSync(join(root, builtWasm("extras"))) });

const explain = (text) => JSON.parse(wasm.explainPasted(text));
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
    assert.deepEqual([explanation.n, explanation.standing], [n, finding ? "wrong" : "right"]);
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
  assert.deepEqual([explain(orders).standing, explain(orders).finding], ["unread", null]);
  assert.equal(explain(`${orders}[1, 3, 0, 2]\n[2, 0, 3, 1]`).standing, "right");
  assert.equal(explain(`${orders}Total: 24`).finding.cause, "missing-check");
});

test("a search that uses the mirror is not accused without its answer", () => {
  const isFree = (queens, column) =>
    queens.every((other, row) => ![0, queens.length - row].includes(Math.abs(other - column)));
  const half = snapshots(6, (queens, column) => isFree(queens, column) && (queens.length > 0 || column < 3));
  assert.deepEqual([explain(half).standing, explain(half).finding], ["unread", null]);
  assert.equal(explain(`${half}4`).standing, "right");
  assert.equal(explain(`${half}2`).finding.cause, "too-strict");
});

test("a text without snapshots has no explanation", () => {
  for (const text of ["", "[1, 3, 0, 2]", "@queens n=0 row=0 []", "@queens n=99 row=0 []"])
    assert.equal(explain(text), null);
});

test("no recording, however senseless, breaks the judge or changes its verdict", () => {
  const below = seeded(13);
  const some = (most, make) => Array.from({ length: below(most) }, make);
  const data = (depth) => {
    const scalars = [() => below(5), () => below(5), () => -(2 ** 63), () => ".Q..", () => true, () => null];
    const items = () => some(5, () => data(depth - 1));
    const makers = depth ? [items, items, () => ({ set: items() }), () => ({ map: items() }), ...scalars] : scalars;
    return makers[below(makers.length)]();
  };
  for (let round = 0; round < 1500; round++) {
    const values = Array.from({ length: 12 }, (_, index) => ["abc"[index % 3], "", data(2)]);
    let calls = 0;
    const events = some(40, () => {
      const snapshot = below(8) ? [0, 1, 2].map((variable) => variable + 3 * below(4)) : null;
      if (calls > 0 && below(2)) return [1 + below(2), below(calls), null, below(9), snapshot];
      return [0, calls, calls++ && below(6) ? below(calls - 1) : null, 1, snapshot];
    });
    const n = 1 + below(5);
    const submission = { task: ["boards", "count"][below(2)], n, output: "", returned: [[], 0, 1, data(3)][below(4)] };
    const run = { n, recording: JSON.stringify({ name: "f", values, events, unrecorded: 0 }) };
    const { standing, replay } = JSON.parse(wasm.explain(JSON.stringify({ submission, failed: false, run })));
    assert.equal(standing, JSON.parse(wasm.assess(JSON.stringify(submission))).standing);
    for (const { node } of replay?.steps ?? []) assert.ok(node < replay.nodes.length);
  }
});
