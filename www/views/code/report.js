/** What stands beside the code after a run. */

import { html, nothing } from "lit";
import { MAX } from "../../engine/limits.js";
import { button } from "../shared/controls.js";
import { upTo } from "../shared/up-to.js";
import "./effort.js";
import { wrongStep } from "./runs.js";
import { shortfallOf } from "./score.js";
import { diagnosis } from "./sentences.js";
import { wordsOf } from "./words.js";

/** @import { Result } from "../../runner/types.js" */
/** @import { Ui } from "../shared/view.js" */

const LARGEST_TRIED = 8;
/** The most characters of what was printed that are shown. */
const MAX_PRINTED = 20_000;
const SIGNS = { right: "✓", wrong: "✗", unjudged: "–" };

/** @param {Result} result @param {number} n */
function standingAt(result, n) {
  if (result.passed.includes(n)) return "right";
  const isDoubted = result.verdict === "undecided" || result.failure?.code === "unreadable";
  return n === result.n && !isDoubted ? "wrong" : "unjudged";
}

/** @param {Ui} ui @param {Result} result */
function sizes(ui, result) {
  const t = wordsOf(ui);
  if (result.task.fixed || result.n === null) return nothing;
  const items = upTo(LARGEST_TRIED).map((i) => {
    const standing = standingAt(result, i + 1);
    return html`<li class=${standing}>
      <span aria-hidden="true">${i + 1}<b>${SIGNS[standing]}</b></span>
      <span class="unseen">${t.standings[standing](i + 1)}</span>
    </li>`;
  });
  return html`<div class="row code-sizes"><span aria-hidden="true"><i>n</i> =</span><ol aria-label=${t.sizes}>${items}</ol></div>`;
}

/** What the headline leaves unsaid. @param {Ui} ui @param {Result} result */
function remarks(ui, result) {
  const t = wordsOf(ui);
  const { state } = ui;
  const { verdict, task, answer, finding, replay, search } = result;
  const isRight = verdict === "correct";
  const isSilent = answer?.scope === "nothing";
  const isSet = state.exercise !== null;
  return [
    isRight && shortfallOf(result, state.n) === "one" && (isSet ? t.taskWantsAll : t.notAll(answer?.expected ?? null)),
    isRight && isSet && shortfallOf(result, state.n) === "size" && t.taskWantsSize(state.n),
    task.kind === "pasted" && isSet && t.pastedEarnsNothing,
    verdict === "undecided" && t.printTheAnswer,
    verdict === "wrong" && isSilent && t.forgotReturn,
    verdict === "wrong" && !isSilent && !finding && replay && t.noCause,
    (isRight || verdict === "wrong") && !search && t.noSearch,
    isRight && search?.placed === null && t.tooLongToCount,
  ].filter(Boolean);
}

/** @param {Ui} ui @param {Result} result */
function effort(ui, { verdict, n, search, answer }) {
  const placed = search?.placed ?? null;
  if (verdict !== "correct" || placed === null || n === null || n > MAX.traced) return nothing;
  return html`<n-queens-effort .ui=${ui} .n=${n} .first=${answer?.scope === "one"} .placed=${placed}></n-queens-effort>`;
}

/** @param {"returned" | "printed"} kind @param {string} title @param {string} text @param {unknown} [note] */
const quoted = (kind, title, text, note = nothing) =>
  html`<div class="stack tight">
    <h2>${title} <span class="note">${note}</span></h2>
    <pre class=${kind} tabindex="0" role="group" aria-label=${title} translate="no">${text}</pre>
  </div>`;

/** @param {Ui} ui @param {Result} result */
function output(ui, { n, task, returned, printed }) {
  const t = wordsOf(ui);
  const cut = printed.length > MAX_PRINTED ? t.onlyTheStart : nothing;
  return [
    returned === null ? nothing : quoted("returned", t.returned(task.name ?? "", n ?? ""), returned),
    printed === "" ? nothing : quoted("printed", t.printed(n), printed.slice(0, MAX_PRINTED), cut),
  ];
}

/** @param {Ui} ui @param {Result} result @param {() => void} watch opens its replay */
export function report(ui, result, watch) {
  const t = wordsOf(ui);
  const sentence = diagnosis(ui, result);
  const label = wrongStep(result) === undefined ? t.watch : t.watchWrong;
  return html`${sizes(ui, result)}
    ${sentence ? html`<p class="diagnosis">${sentence}</p>` : nothing}
    ${remarks(ui, result).map((text) => html`<p>${text}</p>`)}
    ${result.replay ? html`<div>${button(label, watch)}</div>` : nothing}
    ${effort(ui, result)} ${output(ui, result)}`;
}
