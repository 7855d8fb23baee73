/** What the benchmarks run inside the browser. Times are in milliseconds. */

import init, { count, countAsync, findOne, indexOf, solutionAt } from "../dist/nqueens.js";
import instantiate, { Job } from "../pkg/solver/nqueens.js";
import { seeded } from "../tests/common/seeded.js";
import { Forecast } from "../www/engine/forecast.js";

await init();

/** @template T @param {() => T} work */
function timed(work) {
  const start = performance.now();
  const answer = work();
  return { answer, ms: performance.now() - start };
}

/** The usual answer to LeetCode 52: bitmasks, over half of the first row. @param {number} n */
function plainCount(n) {
  const all = (1 << n) - 1;
  let total = 0;
  for (let column = 0; 2 * column < n; column++) {
    const queen = 1 << column;
    total += (2 * column + 1 === n ? 1 : 2) * extend(all, queen, queen << 1, queen >> 1);
  }
  return total;
}

/** @param {number} all @param {number} columns @param {number} right @param {number} left @returns {number} */
function extend(all, columns, right, left) {
  if (columns === all) return 1;
  let total = 0;
  for (let free = all & ~(columns | right | left); free !== 0; free &= free - 1) {
    const queen = free & -free;
    total += extend(all, columns | queen, (right | queen) << 1, (left | queen) >> 1);
  }
  return total;
}

/** @param {(n: number) => number} counter */
const repeated =
  (counter) =>
  (/** @type {number} */ n, times = 1) => {
    const { answer, ms } = timed(() => {
      let sum = 0;
      for (let i = 0; i < times; i++) sum += counter(n);
      return sum;
    });
    return { answer: answer / times, ms: ms / times };
  };

/** @param {ArrayLike<number>} columns */
const isSolution = (columns) =>
  [0, 1, -1].every(
    (slope) => new Set(Array.from(columns, (column, row) => column + slope * row)).size === columns.length,
  );

export const probes = {
  ours: repeated(count),
  plain: repeated(plainCount),

  /** Also gives the time left that was forecast after a tenth, over the true one. @param {number} n @param {number} [workers] */
  async inWorkers(n, workers) {
    const start = performance.now();
    const forecast = new Forecast();
    let told = 0;
    let toldAt = 0;
    const onProgress = (/** @type {number} */ done) => {
      forecast.update(done);
      if (done < 0.1 || told) return;
      told = (forecast.secondsLeft ?? 0) * 1000;
      toldAt = performance.now();
    };
    const answer = await countAsync(n, { workers, onProgress });
    return { answer, ms: performance.now() - start, forecast: told / (performance.now() - toldAt) };
  },

  /** Needs a fresh page, since the index is kept. */
  jumps() {
    const draw = seeded(16);
    const counted = [0, 1, 2].map(() => timed(() => count(16)).ms).sort((a, b) => a - b)[1];
    const [first, ...later] = Array.from({ length: 201 }, () => {
      const index = draw(14_772_512);
      const { answer, ms } = timed(() => solutionAt(16, index));
      if (indexOf(answer) !== index) throw new Error(`board ${index} is wrong`);
      return ms / counted;
    });
    return { first, later };
  },

  /** 100 non-attacking positions at n = 32 for each number of queens from 1 to 28. */
  completions() {
    const draw = seeded(32);
    return Array.from({ length: 2800 }, (_, i) => {
      /** @type {number[][]} */
      let queens = [];
      for (let misses = 0; queens.length <= i % 28; ) {
        const [row, column] = [draw(32), draw(32)];
        if (queens.every(([r, c]) => r !== row && c !== column && Math.abs(r - row) !== Math.abs(c - column)))
          queens.push([row, column]);
        else if (++misses > 20_000) [queens, misses] = [[], 0];
      }
      const { answer, ms } = timed(() => findOne(32, { queens }));
      if (answer && !(isSolution(answer) && queens.every(([row, column]) => answer[row] === column)))
        throw new Error("a wrong completion");
      return ms;
    });
  },

  /** @param {number} n */
  huge(n) {
    const { answer, ms } = timed(() => findOne(n));
    return { answer: answer && isSolution(answer) ? answer.length : 0, ms };
  },

  /** The megabytes of a fresh wasm instance after 200 units of a count. @param {number} n */
  async memory(n) {
    const { memory } = await instantiate({ module_or_path: "../dist/nqueens.wasm" });
    new Job(n, [], false).run(0, 200);
    return memory.buffer.byteLength / 2 ** 20;
  },
};
