/** How the student has done so far. Answers have the form of a record's `tries`. */

import { html } from "lit";
import { button } from "../shared/controls.js";
import { upTo } from "../shared/up-to.js";
import { wordsOf } from "./words.js";

/** @import { Ui } from "../shared/view.js" */

/** The scorecard shows this many moves at a time. */
const MOVES_SHOWN = 40;

/** @param {string} answers */
export const hitsIn = (answers) => answers.replace(/[^1]/g, "").length;

/** @param {string | undefined} answer @param {boolean} isCurrent */
function mark(answer, isCurrent) {
  const current = isCurrent ? "current" : "";
  if (answer === undefined) return html`<span class=${current}></span>`;
  return answer === "1" ? html`<span class="hit">✓</span>` : html`<span class="missed ${current}">✗</span>`;
}

/** @param {Ui} ui @param {string} answers @param {number} total @param {() => void} showMove */
export function scorecard(ui, answers, total, showMove) {
  const t = wordsOf(ui);
  const made = answers.replace("?", "").length;
  const current = Math.min(made, total - 1);
  const first = current - (current % MOVES_SHOWN);
  const shown = upTo(Math.min(MOVES_SHOWN, total - first)).map((i) => first + i);
  return html`<div class="row">
      <b>${t.moveOf(t.number(current + 1), t.number(total))}</b>
      <span class="note push">${t.hits(t.number(hitsIn(answers)))}</span>
    </div>
    <div class="row control">
      ${button(t.showMove, showMove, { off: !answers.endsWith("?") })}
      <span class="note">${t.firstTryCounts}</span>
    </div>
    <div class="record" aria-hidden="true">${shown.map((move) => mark(answers[move], move === made))}</div>`;
}
