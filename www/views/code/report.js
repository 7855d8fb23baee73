/** The details of a run: the sizes that passed, how much work the search did, and what came out. */

import { html, nothing } from "lit";
import { MAX } from "../../engine/limits.js";
import { boardCard } from "../check/boards.js";
import "./effort.js";
import { wordsOf } from "./words.js";

/** @import { Result } from "../../runner/types.js" */
/** @import { Ui } from "../shared/view.js" */

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];
/** The most characters of printed text that are shown. */
const MAX_PRINTED = 20_000;
const SIGNS = { passed: "✓", failed: "✗", untested: "–" };

/** @param {Result} result @param {number} n */
function outcomeAt(result, n) {
  if (result.passed.includes(n)) return "passed";
  return n === result.n && result.failure?.code !== "unreadable" ? "failed" : "untested";
}

/** @param {Ui} ui @param {Result} result */
function sizes(ui, result) {
  const t = wordsOf(ui);
  if (result.program.fixed || result.n === null) return nothing;
  const items = SIZES.map((n) => {
    const outcome = outcomeAt(result, n);
    return html`<li data-outcome=${outcome}>
      <span aria-hidden="true">${n}<b>${SIGNS[outcome]}</b></span>
      <span class="unseen">${t.sizeOutcomes[outcome](n)}</span>
    </li>`;
  });
  return html`<div class="row code-sizes"><span aria-hidden="true"><i>n</i> =</span><ol aria-label=${t.sizes}>${items}</ol></div>`;
}

/** @param {Ui} ui @param {Result} result */
function effort(ui, { verdict, n, search, answer }) {
  const placed = search?.placed ?? null;
  if (verdict !== "correct" || placed === null || n === null || n > MAX.traced) return nothing;
  return html`<n-queens-effort .ui=${ui} .n=${n} .first=${answer?.scope === "one"} .placed=${placed}></n-queens-effort>`;
}

/** What came and what was expected, by one board of each. @param {Ui} ui @param {Result} result */
function boards(ui, { verdict, answer }) {
  const t = wordsOf(ui);
  if (verdict !== "wrong" || !answer || !(answer.firstInvalid ?? answer.firstMissing)) return nothing;
  const names = /** @type {const} */ (["firstInvalid", "firstMissing"]);
  return html`<ul class="faults">${names.map((name) => (answer[name] ? boardCard(ui, answer[name], t[name]) : nothing))}</ul>`;
}

/** @param {"returned" | "printed"} kind @param {string} title @param {string} text @param {unknown} [note] */
const quoted = (kind, title, text, note = nothing) =>
  html`<div class="stack tight">
    <h2>${title} <span class="note">${note}</span></h2>
    <pre class=${kind} tabindex="0" role="group" aria-label=${title} translate="no">${text}</pre>
  </div>`;

/** @param {Ui} ui @param {Result} result */
export function report(ui, result) {
  const t = wordsOf(ui);
  const { n, program, returned, printed, verdict, replay } = result;
  const cut = printed.length > MAX_PRINTED ? t.onlyTheStart : nothing;
  const lacksReplay = !replay && (verdict === "correct" || verdict === "wrong");
  return [
    sizes(ui, result),
    effort(ui, result),
    boards(ui, result),
    returned === null ? nothing : quoted("returned", t.returned(program.name ?? "", n ?? ""), returned),
    printed === "" ? nothing : quoted("printed", t.printed(n), printed.slice(0, MAX_PRINTED), cut),
    lacksReplay ? html`<p class="note">${t.noReplay}</p>` : nothing,
  ];
}
