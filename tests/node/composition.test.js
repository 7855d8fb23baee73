/** One function of the library takes what another gives. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { check, findOne, indexOf, solutionAt, solutions, solve, toSvg, trace } from "../../dist/nqueens.js";

await init();

const columnsOf = (board) => board.map((row) => row.indexOf("Q"));

test("a list of columns stands for its board", () => {
  const columns = findOne(9);
  const board = solutionAt(9, indexOf(columns));
  assert.deepEqual(columnsOf(board), [...columns]);
  assert.equal(toSvg(columns), toSvg(board));
  assert.equal(toSvg([...columns], { shade: true }), toSvg(board, { shade: true }));
  assert.equal(toSvg(findOne(0)), toSvg([]));
});

test("check accepts the solver's own answers at every size", () => {
  for (let n = 0; n <= 8; n++) {
    for (const answer of [solve(n), solutions(n), solve(n).map(columnsOf)]) {
      assert.equal(check(n, answer).outcome, "correct", `n = ${n}`);
    }
  }
  for (const board of [findOne(8), [...findOne(8)], solutionAt(8, 5)])
    assert.equal(check(8, board).outcome, "one-board");
});

test("check finds the faults in a list of boards, whose columns count from 0", () => {
  const [first, second] = solve(4);
  const { invalid, duplicates, missing } = check(4, [first, [1, 2, 3, 3], columnsOf(first), ["Q"]]);
  assert.deepEqual(
    invalid.map(({ index, fault, board }) => [index, fault, board]),
    [
      [1, "clash", [".Q..", "..Q.", "...Q", "...Q"]],
      [3, "size", ["Q"]],
    ],
  );
  assert.deepEqual([duplicates.map(({ index }) => index), missing], [[2], [second]]);
  assert.equal(check(4, []).outcome, "wrong");
});

test("what is no board is refused", () => {
  for (const take of [toSvg, indexOf, (board) => check(4, board), (board) => check(4, [board])]) {
    assert.throws(() => take(findOne(3)), { code: "invalid-argument", message: /not null/ });
    assert.throws(() => take([1, "...Q", 0, 2]), { code: "invalid-argument" });
    assert.throws(() => take([1.5, 3, 0, 2]), { code: "invalid-argument" });
    assert.throws(() => take([2, 4, 1, 3]), { code: "off-board", message: /\[1, 4\]/ });
    assert.throws(() => take(["Q.", "no"]), { code: "invalid-board" });
    assert.throws(() => take(findOne(100)), { code: "out-of-range" });
  }
});

test("a trace can be iterated, more than once", () => {
  for (const algorithm of ["marks", "fewest", "min-conflicts"]) {
    const steps = trace(4, { algorithm });
    const byIndex = Array.from({ length: steps.length }, (_, index) => steps.at(index));
    assert.deepEqual([...steps], byIndex);
    assert.deepEqual([...steps], byIndex);
  }
});
