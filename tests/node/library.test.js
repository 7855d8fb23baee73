import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, * as q from "../../dist/nqueens.js";
import { published } from "../common/published.js";
import { seeded } from "../common/seeded.js";

await init();

/** The teaching algorithm, as the lesson lists it. */
const listing = readFileSync(new URL("../../www/listings/javascript/marks.js", import.meta.url), "utf8");
const teach = new Function(`${listing}; return solveNQueens;`)();
const NAUCK = [
  [4, 1],
  [3, 3],
];

test("counts are the published ones, with and without symmetry", () => {
  for (let n = 0; n <= 17; n++) assert.equal(q.count(n), published("solutions", n));
  for (let n = 1; n <= 17; n++) assert.equal(q.count(n, { unique: true }), published("unique", n));
});

test("a count is right past 32 bits", async () => {
  assert.equal(await q.countAsync(19), published("solutions", 19));
});

test("lists are the teaching algorithm's", () => {
  for (let n = 0; n <= 10; n++) {
    assert.deepEqual(q.solve(n), teach(n));
    assert.deepEqual([...q.solutions(n)], teach(n));
  }
});

test("all of n = 14 fits in 150 MB", () => {
  const script = `const q = await import(${JSON.stringify(new URL("../../dist/nqueens.js", import.meta.url))});
    await q.init();
    const used = () => (gc(), process.memoryUsage().heapUsed + process.memoryUsage().external);
    const before = used(), boards = q.solve(14);
    console.log(JSON.stringify([used() - before, boards.length]));`;
  const [bytes, length] = JSON.parse(
    execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", script]),
  );
  assert.equal(length, 365_596);
  assert.ok(bytes < 150e6, `${bytes} bytes`);
});

test("offset, limit, solutionAt and indexOf agree with the whole list", () => {
  const draw = seeded(12);
  for (const unique of [false, true]) {
    const all = [...q.solutions(12, { unique })];
    for (let i = 0; i < 40; i++) {
      const [offset, limit] = [draw(all.length + 20), draw(30)];
      assert.deepEqual(q.solve(12, { offset, limit, unique }), all.slice(offset, offset + limit));
      if (!unique && offset < all.length)
        assert.deepEqual([q.solutionAt(12, offset), q.indexOf(all[offset])], [all[offset], offset]);
    }
  }
  assert.deepEqual(q.solve(16, { offset: 14_772_511 }), [
    q.solve(16, { limit: 1 })[0].map((row) => [...row].reverse().join("")),
  ]);
  assert.deepEqual(q.solve(32, { offset: 1, limit: 1 })[0], q.solve(32, { limit: 2 })[1]);
});

test("given queens narrow every search alike", async () => {
  const draw = seeded(9);
  for (let i = 0; i < 30; i++) {
    const queens = Array.from({ length: 1 + draw(3) }, () => [draw(9), draw(9)]);
    const holding = q.solve(9).filter((board) => queens.every(([row, column]) => board[row][column] === "Q"));
    assert.deepEqual([q.solve(9, { queens }), [...q.solutions(9, { queens })]], [holding, holding]);
    assert.deepEqual([q.count(9, { queens }), await q.countAsync(9, { queens })], [holding.length, holding.length]);
    const one = q.findOne(9, { queens, seed: i });
    assert.ok(
      one ? holding.some((board) => one.every((column, row) => board[row][column] === "Q")) : holding.length === 0,
    );
  }
  assert.equal(q.count(8, { queens: NAUCK }), 2);
});

test("the total is the same for any number of workers, and progress runs from 0 to 1", async () => {
  for (const workers of [1, 2, 3, 7]) {
    const seen = [];
    assert.equal(
      await q.countAsync(15, { workers, onProgress: (done) => seen.push(done) }),
      published("solutions", 15),
    );
    assert.deepEqual([seen[0], seen.at(-1), seen], [0, 1, seen.toSorted((a, b) => a - b)]);
    assert.equal(await q.countAsync(14, { workers, unique: true }), published("unique", 14));
  }
  assert.equal(await q.countAsync(0), 1);
});

test("an abort rejects with its reason, and the pool works on", async () => {
  const stop = new AbortController();
  const onProgress = (done) => done > 0 && stop.abort();
  await assert.rejects(q.countAsync(19, { signal: stop.signal, onProgress }), { name: "AbortError" });
  await assert.rejects(q.countAsync(8, { signal: stop.signal }), { name: "AbortError" });
  assert.equal(await q.countAsync(12), 14_200);
});

test("a million queens are at peace, and follow their seed", () => {
  const columns = q.findOne(1e6, { seed: 5 });
  for (const slope of [0, 1, -1])
    assert.equal(new Set(Array.from(columns, (column, row) => column + slope * row)).size, 1e6);
  assert.deepEqual(q.findOne(100, { seed: 5 }), q.findOne(100, { seed: 5 }));
  assert.notDeepEqual(q.findOne(100, { seed: 5 }), q.findOne(100, { seed: 6 }));
  assert.equal(q.findOne(3), null);
});

test("given queens lead to the same board as in the native build", () => {
  const lines = readFileSync(new URL("../data/completions.txt", import.meta.url), "utf8").split("\n");
  for (const line of lines.filter((line) => line.startsWith("["))) {
    const [n, seed, queens, board] = JSON.parse(line);
    assert.deepEqual(q.findOne(n, { queens, seed }), board && Uint32Array.from(board), line);
  }
});

test("a trace has the published counters, and its marks are the attack map", () => {
  const steps = q.trace(8);
  const { tested, placed, found } = steps.at(steps.length - 1);
  assert.deepEqual([tested, placed, found], [15_720, 2_056, 92]);
  const step = steps.at(1000);
  assert.deepEqual(Object.keys(step), ["kind", "row", "column", "queens", "marks", "tested", "placed", "found"]);
  assert.deepEqual(step.marks, q.attackMap(8, step.queens));
});

test("texts and files are read and checked", () => {
  const [first, second] = q.solve(4);
  assert.deepEqual(q.parseBoards(Buffer.from(`\ufeff${first.join("\r\n")}`, "utf16le")), [first]);
  assert.equal(q.check(8, JSON.stringify(q.solve(8).reverse())).correct, true);
  const report = q.check(4, JSON.stringify([first, first, ["Q...", "Q...", "....", "...."]]));
  assert.deepEqual(
    [report.missing, report.duplicates[0].first, report.invalid[0].clash],
    [
      [second],
      0,
      [
        [0, 0],
        [1, 0],
      ],
    ],
  );
});

test("an SVG has the board's queens, in the asked colours", () => {
  const svg = q.toSvg(q.solve(6)[0], { size: 90, colors: { queen: "teal" } });
  assert.equal(svg.match(/<use [^>]*fill="teal"/g).length, 6);
  assert.match(svg, /^<svg [^>]*width="90"/);
});
