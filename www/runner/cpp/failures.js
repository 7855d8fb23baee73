/** Names the ways in which a running program fails. */

import { failure } from "../failure.js";

/** @import { Failure } from "../types.js" */

/** @param {string} name @param {string} message */
const exception = (name, message) => failure("exception", { name, message });

/** For `__nq_page_fail` in `guest/runtime`. @param {string} kind @param {string} detail @returns {Failure} */
export function reportedFailure(kind, detail) {
  if (kind === "memory" || kind === "recursion") return failure(kind);
  if (/out.of.(bounds|range)/.test(detail) && kind !== "assert") return failure("bounds");
  if (/length_error|bad_array_new_length/.test(detail))
    return exception("library", "a size is negative or far too large");
  /** @type {Record<string, string>} */
  const messages = {
    "null-pointer": "a null pointer is used",
    abort: "the program was aborted",
    assert: `assertion failed: ${detail}`,
    throw: "an exception is thrown, and exceptions cannot be caught here",
    library: detail.replace(/^.*? failed: /s, "").trim(),
  };
  return exception(kind, messages[kind]);
}

/** Each browser has its own words for a trap. @param {Error} trap @returns {Failure} */
export function trapFailure({ message }) {
  if (/by zero/i.test(message)) return exception("division-by-zero", "division by zero");
  if (/unreachable/i.test(message))
    return exception("abort", "a function ended without its value, or was called wrongly");
  return exception("bad-memory", "the program used memory that is not its own");
}

/** @param {number | null} line @param {string} name @param {number} index @returns {Failure} */
export const indexFailure = (line, name, index) => failure("bounds", { line, name, index });
