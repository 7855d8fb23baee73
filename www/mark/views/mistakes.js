/** "Common mistakes": a card for each, with an example that names no student. */

import { html, nothing } from "lit";
import { DEFAULTS } from "../../state/settings.js";
import { diagnosis, headline } from "../../views/code/verdict.js";
import { button } from "../../views/shared/controls.js";
import { mistakeName, nameOf } from "../notes.js";

/** @import { Ui } from "../../views/shared/view.js" */
/** @import { Case, Mistake } from "../mistakes.js" */
/** @import { Row } from "../rows.js" */
/** @import { Words } from "../words/index.js" */

/** @typedef {{ openRow: (row: Row) => void, openExample: (example: Case) => void }} Actions */

/** Lines that are shown on each side of the one at fault. */
const CONTEXT = 2;
const MAX_LINE = 200;

/** @param {Words} t @param {Case} example */
function excerpt(t, { answer, result: { line } }) {
  if (line === null) return nothing;
  const first = Math.max(1, line - CONTEXT);
  const lines = (answer.record.draft?.source ?? "").split(/\r\n?|\n/).slice(first - 1, line + CONTEXT);
  const indent = Math.min(...lines.map((text) => text.search(/\S/)).filter((column) => column >= 0));
  return html`<pre tabindex="0" role="group" aria-label=${t.exampleCode}>${lines.map((text, i) => {
    const numbered = html`<i>${first + i}</i>${text.slice(indent, indent + MAX_LINE)}`;
    return first + i === line ? html`<mark>${numbered}</mark>` : html`<span>${numbered}</span>`;
  })}</pre>`;
}

/** @param {Words} t @param {Mistake} mistake @param {Actions} actions */
function card(t, { example, rows }, { openRow, openExample }) {
  // The verdict's words read only the language and the board's labels.
  const ui = /** @type {Ui} */ (/** @type {unknown} */ ({ t, state: DEFAULTS }));
  return html`<li class="stack">
    <div class="row top"><h3>${mistakeName(t, example.result)}</h3><b class="push">${t.students(rows.length)}</b></div>
    <p>${diagnosis(ui, example.result) || headline(ui, example.result)}</p>
    ${excerpt(t, example)}
    <div class="row top ending">
      ${button(t.showExample, () => openExample(example))}
      <details>
        <summary>${t.who}</summary>
        ${rows.map((row) => html`<button type="button" @click=${() => openRow(row)}>${nameOf(t, row)}</button>`)}
      </details>
    </div>
  </li>`;
}

/** @param {Words} t @param {Mistake[]} mistakes @param {Actions} actions */
export const mistakeCards = (t, mistakes, actions) =>
  mistakes.length > 0
    ? html`<ol class="mistakes">${mistakes.map((mistake) => card(t, mistake, actions))}</ol>`
    : html`<p class="no-mistakes">${t.noMistakes}</p>`;
