/** The controls and the advice beside the verdict, while a search is replayed. */

import { html, nothing } from "lit";
import { button, segments } from "../../shared/controls.js";
import { wrongStep } from "../runs.js";
import { nextStep } from "../verdict.js";
import { wordsOf } from "../words.js";

/** @import { Ui } from "../../shared/view.js" */
/** @import { Runs, Watched } from "../runs.js" */

/** The sizes at which a program can be watched, besides that of its verdict. */
const SIZES = [4, 5, 6, 8];

/** @param {Ui} ui @param {Runs} runs @param {number} shown */
function sizeButtons(ui, runs, shown) {
  const t = wordsOf(ui);
  const sizes = [...new Set([runs.last?.result.n ?? shown, ...SIZES])].sort((one, other) => one - other);
  const choices = sizes.map((n) => /** @type {const} */ ([n, String(n)]));
  return html`<div class="row">
    <span class="note" aria-hidden="true">${t.runAt}</span>${segments(t.runAt, choices, shown, (n) => runs.watchAt(n))}
  </div>`;
}

/** @param {Ui} ui @param {Runs} runs @param {Watched} watched */
export function replayTools(ui, runs, { result, replay, step }) {
  const t = wordsOf(ui);
  const wrong = wrongStep(result);
  return html`<div class="row wrap replay-tools control">
    ${wrong === undefined ? nothing : button(t.wrongStep, () => runs.seek(wrong), { off: step === wrong })}
    ${result.program.fixed ? nothing : sizeButtons(ui, runs, replay.n)}
  </div>
  ${result.finding ? html`<div class="next-step">${nextStep(ui, result)}</div>` : nothing}`;
}
