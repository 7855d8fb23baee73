import { vocabulary } from "../../i18n/index.js";
import { say, some } from "../../i18n/phrases.js";
import { wordsOf as wordsOfSteps } from "../steps/words.js";

export const en = {
  goal: "How far to search",
  firstSolution: "First solution",
  allSolutions: "All solutions",
  onlyFirst: say((n) => `All solutions are compared up to n = ${n}.`),
  saveCsv: "Save CSV",
  resume: "Continue",
  measuring: "Measuring…",
  cancelled: "The comparison was cancelled.",

  toFirst: say((n) => `To find one solution for n = ${n}`),
  toAll: say((n, found) => `To find ${found === "1" ? "the one solution" : `all ${found} solutions`} for n = ${n}`),
  toNone: say((n) => `To show that n = ${n} has no solution`),
  atLeast: say((count) => `at least ${count}`),
  finding: say(
    (goal, one, placed, other, otherPlaced) =>
      `${goal}, “${one}” places ${some(placed, "queen")}; “${other}” places ${otherPlaced}.`,
  ),

  tableLabel: say((n) => `The work of each algorithm for n = ${n}`),
  algorithm: "Algorithm",
  measures: { placed: "Queens placed", checks: "Checks", operations: "Operations", perQueen: "Per queen" },
  chartedMeasures: {
    placed: "Queens placed",
    checks: "Checks",
    operations: "Operations",
    perQueen: "Operations per queen placed",
  },
  sameTree: "These four search the same tree",
  otherWays: "These search a smaller tree, or none",
  openSteps: "Watch its steps",
  none: "none",
  findsOne: "finds one solution only",
  unmeasured: "not measured",
  over: say((steps) => `over ${steps} steps`),
  references: { power: "boards with one queen per row", factorial: "with one per column too" },
  meanings:
    "A check compares one square with one queen. An operation is a check, or one use of a matrix cell, a set or a mask. “Per queen” is operations ÷ queens placed.",

  charted: "What the chart shows",
  toFindFirst: "to find one solution",
  toFindAll: "to find all solutions",
  chartTitle: say((measure, goal) => `${measure} ${goal} (log scale)`),
  chartLabel: say(
    (measure, from, to) =>
      `${measure} for n from ${from} to ${to}, on a log scale. The table has the numbers for the chosen n.`,
  ),
  sameTreeLine: "First four, one tree",
};

export const wordsOf = vocabulary("compare", en);

/** @param {import("../shared/view.js").Ui} ui @param {import("../../engine/algorithms.js").Algorithm} algorithm */
export const nameOf = (ui, algorithm) => wordsOfSteps(ui).algorithms[algorithm].name;
