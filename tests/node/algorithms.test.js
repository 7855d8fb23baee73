import assert from "node:assert/strict";
import { test } from "node:test";
import init, { effort, solve, trace } from "../../dist/nqueens.js";
import { ALGORITHMS } from "../../www/engine/algorithms.js";

await init();

const BACKTRACKING = ALGORITHMS.filter((name) => name !== "min-conflicts");

const boardOf = ({ queens }) =>
  [...queens].sort().map(([, column]) => `${".".repeat(column)}Q`.padEnd(queens.length, "."));

test("effort gives the figures of an independent program", () => {
  assert.deepEqual(effort(8, { algorithm: "scan" }), { checks: 46_752, placed: 2_056, found: 92 });
  assert.deepEqual(effort(8, { algorithm: "forward" }), { checks: 13_024, placed: 1_724, found: 92 });
  assert.deepEqual(effort(20, { algorithm: "scan", first: true }), { checks: 25_428_842, placed: 199_635, found: 1 });
  assert.deepEqual(effort(20, { algorithm: "fewest", first: true }), { checks: 4_144, placed: 145, found: 1 });
  assert.deepEqual(effort(8), { checks: null, placed: 2_056, found: 92 });
  assert.deepEqual(effort(3, { algorithm: "sets", first: true }), { checks: null, placed: 5, found: 0 });
  assert.deepEqual(effort(0, { algorithm: "bitmask" }), { checks: null, placed: 0, found: 1 });
});

test("every backtracking trace passes each solution, and ends on its effort", () => {
  for (const algorithm of BACKTRACKING) {
    const steps = [...trace(6, { algorithm })];
    const { checks = null, placed, found } = steps.at(-1);
    assert.deepEqual({ checks, placed, found }, effort(6, { algorithm }));
    assert.deepEqual(
      steps
        .filter(({ kind }) => kind === "solution")
        .map(boardOf)
        .sort(),
      solve(6).sort(),
    );
  }
});

test("a step of marks has the same fields, with options or without", () => {
  const marks = [[1]];
  const placing = { kind: "place", row: 0, column: 0, queens: [[0, 0]], marks, tested: 1, placed: 1, found: 0 };
  assert.deepEqual(trace(1).at(1), placing);
  assert.deepEqual(trace(1, { algorithm: "marks", seed: 5 }).at(1), placing);
  const empty = { kind: "solution", row: 0, column: 0, queens: [], marks: [], tested: 0, placed: 0, found: 1 };
  assert.deepEqual([...trace(0)], [empty]);
});

test("a step of another algorithm has that algorithm's state", () => {
  assert.deepEqual(trace(4, { algorithm: "forward" }).at(1), {
    ...{ kind: "filter", row: 1, column: null, queens: [[0, 0]], tested: 0, checks: 4, placed: 1, found: 0 },
    ...{ remaining: [null, [2, 3], [0, 1, 2, 3], [0, 1, 2, 3]], removed: [0, 1] },
  });
  const { masks, next } = trace(4, { algorithm: "bitmask" }).at(1);
  assert.deepEqual(masks, { row: 0, columns: 0, rightward: 0, leftward: 0, free: 0b1110 });
  assert.deepEqual(next, { row: 1, columns: 0b1, rightward: 0b10, leftward: 0, free: 0b1100 });
});

test("min-conflicts replays from its seed, as it does natively", () => {
  const last = (n, seed) => {
    const steps = trace(n, { algorithm: "min-conflicts", seed });
    return steps.at(steps.length - 1);
  };
  assert.deepEqual(
    last(8).queens.map(([, column]) => column),
    [2, 5, 1, 6, 0, 3, 7, 4],
  );
  assert.deepEqual(last(64, 2 ** 32 - 1), last(64, 2 ** 32 - 1));
  assert.notDeepEqual(last(64, 1).queens, last(64, 2).queens);
  assert.deepEqual([last(64, 1).kind, last(3).kind], ["solution", "give-up"]);
  const { checks, placed, found } = last(30, 7);
  assert.deepEqual(effort(30, { algorithm: "min-conflicts", first: true, seed: 7 }), { checks, placed, found });
});

test("bad arguments are refused by name", () => {
  const refuses = (call, code, message) => assert.throws(call, { name: "NQueensError", code, message });
  refuses(() => trace(13, { algorithm: "fewest" }), "out-of-range", /n must be .* 0 to 12, not 13/);
  refuses(() => trace(65, { algorithm: "min-conflicts" }), "out-of-range", /0 to 64, not 65/);
  refuses(
    () => trace(4, { algorithm: "dfs" }),
    "invalid-argument",
    /algorithm must be one of marks, scan, .*, not "dfs"/,
  );
  refuses(() => trace(4, "scan"), "invalid-argument", /options must be an object/);
  refuses(() => trace(4, { first: true }), "unknown-option", /"first"/);
  refuses(() => trace(4, { seed: -1 }), "out-of-range", /seed/);
  refuses(() => trace(4, { algorithm: "bitmask" }).at(49), "no-such-index", /below 49/);
  refuses(() => effort(15), "out-of-range", /0 to 14, not 15/);
  refuses(() => effort(33, { first: true }), "out-of-range", /0 to 32, not 33/);
  refuses(() => effort(8, { first: 1 }), "invalid-argument", /first must be true or false/);
});

test("a search that passes the budget is refused", () => {
  const details = { code: "over-budget", algorithm: "sets", n: 32, max: 500_000_000 };
  assert.throws(() => effort(32, { algorithm: "sets", first: true }), { details });
});
