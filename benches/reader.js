/** The memory that `check` needs for the longest texts. After a build: `node benches/reader.js distinct`, or `repeated`. */

import assert from "node:assert/strict";

/** @type {typeof import("../www/engine/library.js")} */
const { init, check } = await import(new URL("../dist/nqueens.js", import.meta.url).href);

/** Each line is one board, as the digits of its columns. Numbers in base 8 are all different, and hardly ever solutions. */
const KINDS = /** @type {const} */ ({
  distinct: { n: 8, list: "invalid", line: (/** @type {number} */ index) => (0o20000000 + index).toString(8) },
  repeated: { n: 4, list: "duplicates", line: () => "2413" },
});

const { n, list, line } = KINDS[process.argv[2] === "repeated" ? "repeated" : "distinct"];
const lines = Math.floor((16 * 2 ** 20) / (n + 1));
const bytes = Buffer.alloc(lines * (n + 1));
for (let index = 0; index < lines; index++) bytes.write(`${line(index)}\n`, index * (n + 1));
const text = bytes.toString();

/** @param {string} stage */
function printPeak(stage) {
  console.log(`${stage}: the process has peaked at ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}

await init();
printPeak("Before");
const report = check(n, text);
assert.equal(report.read, lines);
printPeak("After check");
assert.equal(report[list].length, report.totals[list]);
printPeak(`After reading all ${report.totals[list]} entries of \`${list}\``);
