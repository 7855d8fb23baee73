/** Groups a class by what is wrong with their programs. */

import { answersTo, isJudged } from "./rows.js";

/** @import { Result } from "../runner/types.js" */
/** @import { Assignment } from "../state/assignment.js" */
/** @import { Answer, Row } from "./rows.js" */

/** @typedef {{ row: Row, answer: Answer, result: Result }} Case */
/** @typedef {{ example: Case, rows: Row[] }} Mistake */

/** How a program failed or fell short, for a run that proves no cause. @param {Result} result */
export const shortfallOf = ({ failure, deduction }) => failure?.code ?? deduction ?? "unexplained";

/** A student's best program on each task, where it falls short. @param {Row} row @param {Assignment} assignment @returns {Case[]} */
function casesOf(row, { tasks }) {
  return tasks.flatMap((_, task) => {
    const answers = answersTo(row, task);
    const outcome = answers.every(isJudged) ? answers[0]?.outcome : undefined;
    return outcome?.kind === "code" && outcome.score < 1 ? [{ row, answer: answers[0], result: outcome.result }] : [];
  });
}

/** On a slide, the best example has a line to point at, and is short. @param {Case} one @param {Case} other */
function byClarity(one, other) {
  const length = (/** @type {Case} */ { answer }) => answer.record.draft?.source.length ?? 0;
  return Number(one.result.line === null) - Number(other.result.line === null) || length(one) - length(other);
}

/** The commonest first. @param {Row[]} rows @param {Assignment} assignment @returns {Mistake[]} */
export function commonMistakes(rows, assignment) {
  /** @type {Map<string, Case[]>} */
  const groups = new Map();
  for (const found of rows.flatMap((row) => casesOf(row, assignment))) {
    const mistake = found.result.cause ?? shortfallOf(found.result);
    const cases = groups.get(mistake) ?? [];
    cases.push(found);
    groups.set(mistake, cases);
  }
  return [...groups.values()]
    .map((cases) => ({ rows: [...new Set(cases.map(({ row }) => row))], example: cases.sort(byClarity)[0] }))
    .sort((one, other) => other.rows.length - one.rows.length);
}
