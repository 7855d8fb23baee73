/** Alternates contenders in one run, so that a noisy machine slows them all alike. */

import assert from "node:assert/strict";
import { execSync } from "node:child_process";

/** @typedef {() => Promise<{ answer: number, ms: number }>} Contender */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
export const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * Prints each contender's median time, and the median of the first one's time over its own.
 * @param {string} title @param {number} expected @param {number} rounds @param {Record<string, Contender>} contenders
 */
export async function race(title, expected, rounds, contenders) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, run, times } of round % 2 ? entries.toReversed() : entries) {
      const { answer, ms } = await run();
      assert.equal(answer, expected, `${name} gave a wrong answer`);
      times.push(ms);
    }
  }
  const [first, ...others] = entries;
  const columns = others.map(({ name, times }) => {
    const ratio = median(times.map((ms, round) => first.times[round] / ms));
    return `${name} ${figure(median(times))} ms (ratio ${figure(ratio)})`;
  });
  console.log([`${title}: ${first.name} ${figure(median(first.times))} ms`, ...columns].join("; "));
}

/** A command that prints the count among its output. `{n}` in it stands for n. @param {string} line @param {number} n @param {number} expected @returns {Contender} */
export const command = (line, n, expected) => async () => {
  const start = performance.now();
  const output = execSync(line.replaceAll("{n}", String(n)), { encoding: "utf8" });
  const ms = performance.now() - start;
  return {
    answer:
      output
        .match(/\d+/g)
        ?.map(Number)
        .find((number) => number === expected) ?? Number.NaN,
    ms,
  };
};
