/** The measures of an algorithm's work, and the brute-force counts that they are compared with. */

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Measured } from "../../engine/tasks/lesson.js" */

/** Each gives null where an algorithm has no such measure. @satisfies {Record<string, (effort: Measured) => number | null>} */
export const MEASURES = {
  placed: ({ placed }) => placed,
  checks: ({ checks }) => checks,
  operations: ({ operations }) => operations,
  perQueen: ({ operations, placed }) => Math.round(operations / placed),
};

/** @typedef {keyof typeof MEASURES} Measure */

export const MEASURE_NAMES = /** @type {Measure[]} */ (Object.keys(MEASURES));

/** These place the same queens in the same order. @type {Algorithm[]} */
export const SAME_TREE = ["scan", "marks", "sets", "bitmask"];

/** @param {bigint} n @returns {bigint} */
const factorial = (n) => (n < 2n ? 1n : n * factorial(n - 1n));

/** The boards that brute force would try. */
export const REFERENCES = /** @type {const} */ ([
  { name: "power", formula: "nⁿ", at: (/** @type {bigint} */ n) => n ** n },
  { name: "factorial", formula: "n!", at: factorial },
]);

/** @param {number} exponent */
export const powerOfTen = (exponent) => `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;
