/** What a verdict earns. */

/** @import { Result } from "../../runner/types.js" */

/** For a program that is right in what it does, and does less than the task. */
const PART = 0.5;

/** What a right program leaves undone: all boards but one, or the size that is asked. @param {Result} result @param {number} n */
export function shortfallOf({ answer, program, n: judged }, n) {
  if (answer?.scope === "one") return "one";
  return program.fixed && judged !== n ? "size" : undefined;
}

/** @param {Result} result @param {number} n the size of the task */
export function scoreOf(result, n) {
  if (result.verdict !== "correct" || result.deduction === "no-search") return 0;
  return shortfallOf(result, n) ? PART : 1;
}
