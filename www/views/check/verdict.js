/** A result in words. */

import { html, nothing } from "lit";
import { axesOf } from "../shared/axes.js";
import { button } from "../shared/controls.js";
import { offerToRun } from "./to-code.js";
import { wordsOf } from "./words.js";

/** @import { Pattern } from "../../engine/reader.js" */
/** @import { Ui } from "../shared/view.js" */

/** @typedef {ReturnType<typeof import("../../engine/tasks/extras.js").tasks.check>} Result */

const SHOWN_STRETCHES = 6;

/** Everything that is wrong, with totals. @param {Ui} ui @param {Result} result */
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

/** @param {Ui} ui @param {Result} result */
export function headline(ui, result) {
  const t = wordsOf(ui);
  const { n, outcome, rightFor, looksLike } = result;
  const expected = t.number(result.totals.expected);
  if (rightFor !== null) return t.rightForOther(n, rightFor);
  switch (outcome) {
    case "correct":
      return result.totals.expected === 0 ? t.rightlyNone(n) : t.correct(n, expected);
    case "first-and-count":
      return t.firstAndCount(n, t.number(result.read), expected);
    case "one-board":
      return t.oneBoard(n, t.number(result.totals.missing), expected);
    case "right-count":
      return ui.state.exercise ? t.countOnly(n, expected) : t.rightCount(n, expected);
    case "wrong-count":
      return (result.read > 0 ? t.wrongTotal : t.wrongCount)(n, t.number(result.count ?? 0), expected);
    case "wrong":
      return t.wrong(n, allFaults(ui, result));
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

/** What to do next, where the text shows it. @param {Ui} ui @param {Result} result */
export function advice(ui, { outcome, pattern, rightFor, looksLike, count, totals }) {
  const t = wordsOf(ui);
  const { exercise, hints } = ui.state;
  if (looksLike === "code") return offerToRun(ui);
  if (looksLike === "crash")
    return html`<p class="advice">${outcome === "unread" ? t.readTheError : t.alsoCrashed}</p>`;
  if (rightFor !== null && !exercise) {
    return html`<div class="control">${button(t.checkFor(rightFor), () => ui.act({ n: rightFor }), { primary: true })}</div>`;
  }
  if (outcome === "correct" && count !== null && count !== totals.expected) {
    return html`<p class="advice">${t.doubtfulTotal(t.number(count))}</p>`;
  }
  if (!pattern || hints === "off") return nothing;
  return html`<div class="advice"><h2>${t.likelyCause}</h2><p>${likelyBug(ui, pattern)}</p></div>`;
}

/** The format, the number of boards and the lines that were skipped. @param {Ui} ui @param {Result} result */
export function whatWasRead(ui, { format, rival, skipped, totals, ignored }) {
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
