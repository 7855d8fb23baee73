import assert from "node:assert/strict";
import { test } from "node:test";
import init, { check, parseBoards } from "../../dist/nqueens.js";

await init();

test("a report says what was read, and what is likely wrong", () => {
  const { correct, outcome, format, skipped, pattern, totals } = check(4, "n = 4\n2 4 1 3\n2 4 1 3\nTime: 1234");
  assert.deepEqual([correct, outcome, format, pattern], [false, "wrong", "columns", { kind: "all-same" }]);
  assert.deepEqual(skipped, [
    [1, 1],
    [4, 4],
  ]);
  assert.deepEqual(totals, { expected: 2, read: 2, right: 1, invalid: 0, wrongSize: 0, duplicates: 1, missing: 1 });
  assert.equal(check(12, "14200").count, 14200);
});

test("very long lists of faults are whole, and begin as short ones do", () => {
  const lines = "2413\n1234\n3142\n";
  const short = check(4, lines.repeat(10));
  const long = check(4, lines.repeat(21_000));
  for (const name of ["invalid", "duplicates"]) {
    assert.equal(long[name].length, long.totals[name]);
    assert.equal(long[name], long[name]);
    assert.deepEqual(long[name].slice(0, short[name].length), short[name]);
  }
  assert.deepEqual(Object.keys(long), Object.keys(short));
  assert.deepEqual(long.duplicates.at(-1), { index: 62_999, line: 63_000, first: 2, board: short.duplicates[1].board });
});

test("a very long list of different boards is whole", () => {
  const lines = Array.from({ length: 200_000 }, (_, index) => (0o20000000 + index).toString(8));
  const { invalid } = check(8, lines.join("\n"));
  assert.equal(invalid.length, lines.length);
  assert.deepEqual(invalid.at(-1), {
    ...check(8, lines.slice(-2).join("\n")).invalid[1],
    index: 199_999,
    line: 200_000,
  });
});

test("a file in GBK is read", () => {
  const [blank, star] = [
    [0xa1, 0xf5],
    [0xa1, 0xef],
  ];
  assert.deepEqual(parseBoards(Uint8Array.of(...blank, ...star, 13, 10, ...star, ...blank)), [[".Q", "Q."]]);
});

test("bytes that are not text are refused", () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  assert.throws(() => parseBoards(bytes), { code: "not-text" });
});
