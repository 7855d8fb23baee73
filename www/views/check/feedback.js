/** What the page says of pasted output. */

import { html, nothing } from "lit";
import { axesOf } from "../shared/axes.js";
import { button } from "../shared/controls.js";
import { faultyBoards } from "./boards.js";
import { wordsOf } from "./words.js";

/** @import { Pattern } from "../../engine/reader.js" */
/** @import { Actions, Feedback } from "../code/code.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { CheckResult, Report } from "./check.js" */

const SHOWN_STRETCHES = 6;

/** Everything that is wrong, with totals. @param {Ui} ui @param {Report} report */
function allFaults(ui, { totals }) {
  const t = wordsOf(ui);
  const clashing = totals.invalid - totals.wrongSize;
  const faults = [
    clashing > 0 && t.invalidBoards(t.number(clashing)),
    totals.wrongSize > 0 && t.wrongSizeBoards(t.number(totals.wrongSize)),
    totals.duplicates > 0 && t.repeatedBoards(t.number(totals.duplicates)),
    totals.missing > 0 && t.missingBoards(t.number(totals.missing), t.number(totals.expected)),
  ];
  return t.allOf(faults.filter((fault) => fault !== false));
}

/** @param {Ui} ui @param {Report} report */
function headline(ui, report) {
  const t = wordsOf(ui);
  const { n, outcome, rightFor, looksLike } = report;
  const expected = t.number(report.totals.expected);
  if (rightFor !== null) return t.rightForOther(n, rightFor);
  switch (outcome) {
    case "correct":
      return report.totals.expected === 0 ? t.rightlyNone(n) : t.correct(n, expected);
    case "first-and-count":
      return t.firstAndCount(n, t.number(report.read), expected);
    case "one-board":
      return t.oneBoard(n, t.number(report.totals.missing), expected);
    case "right-count":
      return ui.state.exercise === "output" ? t.countOnly(n, expected) : t.rightCount(n, expected);
    case "wrong-count":
      return (report.read > 0 ? t.wrongTotal : t.wrongCount)(n, t.number(report.count ?? 0), expected);
    case "wrong":
      return t.wrong(n, allFaults(ui, report));
    case "unread":
      return looksLike ? t.looksLike[looksLike] : t.noBoards;
  }
}

/** @param {Ui} ui @param {Pattern} pattern */
function likelyBug(ui, pattern) {
  const t = wordsOf(ui);
  if (pattern.kind === "one-direction") return t.directions[pattern.direction];
  if (pattern.kind === "first-column-missing") return t.firstColumnMissing(axesOf(ui, "1").column(pattern.column));
  return t.patterns[pattern.kind];
}

/** What to do next. @param {Ui} ui @param {Report} report */
function nextStep(ui, { outcome, pattern, rightFor, looksLike, count, totals }) {
  const t = wordsOf(ui);
  const { exercise, hints } = ui.state;
  if (looksLike === "code") return exercise === "output" ? t.runItYourself : t.chooseLanguage;
  if (looksLike === "crash") return outcome === "unread" ? t.readTheError : t.alsoCrashed;
  if (outcome === "unread") return exercise === "output" ? "" : t.chooseLanguage;
  if (rightFor !== null) return exercise ? t.runFor(ui.state.n) : "";
  if (outcome === "correct" && count !== null && count !== totals.expected) return t.doubtfulTotal(t.number(count));
  if (pattern && hints !== "off") return likelyBug(ui, pattern);
  return outcome.startsWith("wrong") && !exercise ? t.pasteTheProgram : "";
}

/** @param {Ui} ui @param {Report} report */
function advice(ui, report) {
  const t = wordsOf(ui);
  const { rightFor } = report;
  const { exercise } = ui.state;
  if (rightFor !== null && !exercise) {
    return html`<div>${button(t.checkFor(rightFor), () => ui.act({ n: rightFor }), { primary: true })}</div>`;
  }
  const sentences = [nextStep(ui, report), exercise === "code" && t.earnsNothing].filter(Boolean);
  return sentences.length > 0 ? sentences.map((sentence) => html`<p>${sentence}</p>`) : undefined;
}

/** The format, the number of boards and the lines that were skipped. @param {Ui} ui @param {Report} report */
function whatWasRead(ui, { format, rival, skipped, totals, ignored }) {
  const t = wordsOf(ui);
  if (!format) return nothing;
  const stretches = skipped
    .slice(0, SHOWN_STRETCHES)
    .map(([first, last]) => (first === last ? first : `${first}–${last}`));
  if (skipped.length > SHOWN_STRETCHES) stretches.push("…");
  const isOneLine = skipped.length === 1 && skipped[0][0] === skipped[0][1];
  const sentences = [
    format === "count" || format === "nothing"
      ? t.readAs[format]
      : t.readBoards(t.number(totals.read), t.readAs[format]),
    ignored > 0 && t.ignoredBoards(t.number(ignored)),
    rival && t.couldAlsoBe(t.readAs[rival]),
    skipped.length > 0 && (isOneLine ? t.skippedLine : t.skippedLines)(stretches.join(t.comma)),
  ];
  return html`<p class="note reading">${sentences.filter(Boolean).join(t.betweenSentences)}</p>`;
}

/** @param {Ui} ui */
export function formatHelp(ui) {
  const t = wordsOf(ui);
  return html`<section class="stack tight">
    <h2>${t.helpTitle}</h2>
    <dl class="forms">${t.forms.map(([name, sample]) => html`<dt>${name}</dt><dd><code>${sample}</code></dd>`)}</dl>
    <p class="note">${t.help}</p>
  </section>`;
}

/** @param {Ui} ui @param {import("../../state/problem.js").Problem} problem @param {Actions} actions */
function adviceOnProblem(ui, problem, { edit }) {
  const t = wordsOf(ui);
  // The element's message goes at the next action, but the problem lasts as long as the text does.
  const isShownAbove = ui.refused("answer") !== undefined;
  const line = Number(problem.line);
  return html`<p>${isShownAbove ? t.fixOutput : t.explain(problem)}</p>
    ${line ? html`<div>${button(t.goToLine(line), () => edit(line))}</div>` : nothing}`;
}

/** @param {Report} report @returns {Feedback["tone"]} */
function toneOf({ outcome, rightFor, score }) {
  if (score === 1) return "good";
  return outcome.startsWith("wrong") || rightFor !== null ? "bad" : undefined;
}

/** @param {Ui} ui @param {CheckResult | undefined} result @param {Actions} actions @returns {Feedback} */
export function outputFeedback(ui, result, actions) {
  const t = wordsOf(ui);
  const { report, problem } = result ?? {};
  if (problem)
    return {
      status: t.notChecked,
      tone: "bad",
      advice: adviceOnProblem(ui, problem, actions),
      details: formatHelp(ui),
    };
  if (!report) return { status: t.checking };
  const details = report.outcome === "unread" ? formatHelp(ui) : [faultyBoards(ui, report), whatWasRead(ui, report)];
  return { status: headline(ui, report), tone: toneOf(report), advice: advice(ui, report), details };
}
