import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { test } from "node:test";
import init from "../../dist/nqueens.js";
import * as extras from "../../pkg/extras/nqueens.js";
import * as lesson from "../../pkg/lesson/nqueens.js";
import * as solver from "../../pkg/solver/nqueens.js";
import { builtWasm } from "../../scripts/lib/wasm.js";
import { refusal as makeRefusal } from "../../www/engine/error.js";
import { MAX } from "../../www/engine/limits.js";

const q = await import("../../dist/nqueens.js");

const refusal =
  (code, message = /./) =>
  (error) => {
    assert.ok(error instanceof q.NQueensError, String(error));
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  };

const SIZED = {
  solve: 32,
  solutions: 32,
  count: 21,
  solutionAt: 17,
  findOne: 1e6,
  attackMap: 32,
  trace: 12,
  check: 12,
};

test("a call before init is refused", async () => {
  for (const name of [...Object.keys(SIZED), "indexOf", "parseBoards", "toSvg", "drawBoard"])
    assert.throws(() => q[name](4), refusal("not-initialized"));
  await assert.rejects(q.countAsync(4), refusal("not-initialized"));
  await init();
});

test("no n is coerced, and the message names the range", async () => {
  const sizes = {
    "invalid-argument": [4.5, NaN, Infinity, "4", null, undefined, 4n, [4], true, Symbol("n")],
    "out-of-range": [-1, 2 ** 32 + 4],
  };
  for (const [code, values] of Object.entries(sizes)) {
    for (const n of values) {
      for (const [name, max] of Object.entries(SIZED))
        assert.throws(() => q[name](n), refusal(code, new RegExp(`0 to ${max}`)));
      await assert.rejects(q.countAsync(n), refusal(code));
    }
  }
  assert.equal(q.count(8), 92);
});

test("each other fault has its code", async () => {
  const faults = {
    "unknown-option": [
      () => q.solve(4, { limt: 1 }),
      () => q.count(4, { limit: 1 }),
      () => q.toSvg(["Q"], { colors: { king: "red" } }),
    ],
    "invalid-argument": [
      () => q.solve(4, 1),
      () => q.solve(4, null),
      () => q.count(4, { unique: 1 }),
      () => q.solve(4, { queens: [1, 2] }),
      () => q.findOne(4, { queens: null }),
      () => q.parseBoards(4),
      () => q.indexOf("Q"),
      () => q.drawBoard({}, ["Q"]),
    ],
    "out-of-range": [
      () => q.solve(18, { offset: 400_001, limit: 1 }),
      () => q.solve(4, { limit: 400_001 }),
      () => q.findOne(33, { queens: [[0, 0]] }),
      () => q.findOne(8, { seed: 2 ** 32 }),
    ],
    "off-board": [() => q.solve(4, { queens: [[0, 4]] }), () => q.attackMap(4, [[-1, 0]])],
    "conflicting-options": [() => q.count(8, { unique: true, queens: [[0, 0]] })],
    "too-many-boards": [() => q.solve(15), () => q.solve(32), () => q.solve(32, { queens: [[5, 5]] })],
    "too-many-rows": [() => q.count(23, { queens: [[0, 0]] })],
    "no-such-index": [() => q.solutionAt(8, 92), () => q.solutionAt(3, 0), () => q.trace(1).at(4)],
    "invalid-board": [() => q.indexOf(["Q.", "x."]), () => q.toSvg(["Q."])],
    "not-a-solution": [() => q.indexOf(["Q.", ".Q"])],
    unreadable: [() => q.parseBoards(".Q..\n...Q\nQ..\n..Q.")],
    "text-too-large": [() => q.parseBoards(" ".repeat(MAX.text + 1)), () => q.check(4, "中".repeat(MAX.text / 2))],
  };
  for (const [code, calls] of Object.entries(faults))
    for (const call of calls) assert.throws(call, refusal(code), String(call));
  await assert.rejects(q.countAsync(8, { workers: 0 }), refusal("out-of-range"));
  assert.equal(q.solve(4).length, 2);
});

test("the limits that JavaScript checks are the ones that Rust has", () => {
  for (const [name, bindings] of Object.entries({ solver, extras, lesson })) {
    bindings.initSync({ module: readFileSync(builtWasm(name)) });
    bindings.refuseWith(makeRefusal);
  }
  const calls = {
    listed: (n) => solver.attackMap(n, []),
    counted: (n) => new solver.Job(n, [], false),
    indexed: (n) => new solver.PrefixCounter(n, false),
    traced: (n) => new lesson.Trace(n, "marks", 0),
    repaired: (n) => new lesson.Trace(n, "min-conflicts", 0),
    puzzle: (n) => solver.makePuzzle(n, ""),
    checked: (n) => new extras.Checked(n, "", false),
    drawn: (n) => solver.queensOf(Array(n).fill("")),
    huge: (n) => solver.findOne(n, [], 0),
    boards: (limit) => solver.list(4, [], false, 0, limit),
    text: (length) => extras.decode(new Uint8Array(length)),
  };
  for (const [name, call] of Object.entries(calls))
    assert.throws(
      () => call(MAX[name] + 1),
      (error) => error.details.max === MAX[name],
      name,
    );
});

test("a panic throws its message, which names no folder of the machine that built it", () => {
  const tooShort = new Uint32Array(1);
  assert.throws(() => solver.indexByPrefixCounts(Uint8Array.of(1, 3, 0, 2), false, tooShort), /index out of bounds/);
  assert.ok(!readFileSync(builtWasm("solver"), "latin1").includes(homedir()));
});
