/** The teaching algorithms' names and limits. A test checks that Rust has the same. */

import { MAX } from "./limits.js";

export const ALGORITHMS = /** @type {const} */ ([
  "marks",
  "scan",
  "sets",
  "bitmask",
  "forward",
  "fewest",
  "min-conflicts",
]);

/** @typedef {(typeof ALGORITHMS)[number]} Algorithm */

const MAX_WHOLE_SEARCH = 14;

/** The largest n whose steps can be shown. @param {Algorithm} algorithm */
export const largestTraced = (algorithm) => (algorithm === "min-conflicts" ? MAX.repaired : MAX.traced);

/** The largest n whose effort is measured. @param {boolean} first whether the search stops at its first solution */
export const largestMeasured = (first) => (first ? MAX.compared : MAX_WHOLE_SEARCH);
