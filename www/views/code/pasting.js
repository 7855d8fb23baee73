/** For the languages that do not run here: the line to add, and a place for what it prints. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { MAX } from "../../engine/limits.js";
import { hasSnapshots, PRINT_LINES } from "../../runner/pasted.js";
import { copyButton } from "../shared/controls.js";
import { choice } from "./choice.js";
import { programIn, textIn } from "./program.js";
import { wordsOf } from "./words.js";

/** @import { State } from "../../state/state.js" */
/** @import { Ui } from "../shared/view.js" */

/** The box holds no more characters than this, since a longer text would slow the page. All of it is read. */
const MAX_BOXED = 300_000;
const FORMAT = "@queens n=4 row=2 [1,3]";

/** Whether the box for snapshots stands in the editor's place. @param {State} state */
export function isPasting(state) {
  return state.memory.pasting;
}

/** @param {Ui} ui */
export function lineToAdd(ui) {
  const t = wordsOf(ui);
  const lines = new Map(PRINT_LINES.map(({ language, board, code }) => [`${language} ${board}`, code]));
  const names = [...lines.keys(), "other"];
  const chosen = names.find((name) => name === ui.state.memory.printLine) ?? names[0];
  const choices = names.map((name) => /** @type {const} */ ([name, t.printLines[name]]));
  const code = lines.get(chosen);
  return html`<div class="stack tight copyable print-line">
    <h2>${t.addLine}</h2>
    <p class="note">${code ? t.addLineHow : t.otherLanguageHow}</p>
    <div class="row">
      ${choice(t.yourLanguage, choices, { chosen }, (printLine) => ui.remember({ printLine }))}
      ${code ? html`<span class="push">${copyButton(t, code)}</span>` : nothing}
    </div>
    <pre translate="no">${code ?? FORMAT}</pre>
  </div>`;
}

/** @param {Ui} ui @param {(text: string) => void} replay is given a text that was pasted */
export function snapshotBox(ui, replay) {
  const t = wordsOf(ui);
  const answer = textIn(ui.state);
  /** @param {string} text */
  function take(text) {
    if (text.length > MAX.text) return ui.report({ code: "snapshots-too-long", max: MAX.text });
    ui.edit({ draft: { ...programIn(ui.state), source: text } });
  }
  /** A second run's output after the first would be read as one search, so a paste replaces the text. @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!hasSnapshots(text)) return;
    event.preventDefault();
    take(text);
    if (text.length <= MAX.text) replay(text);
  }
  const typed = (/** @type {Event} */ { target }) => take(/** @type {HTMLTextAreaElement} */ (target).value);
  const isCut = answer.length > MAX_BOXED;
  return html`<div class="stack tight snapshots">
    <h2><label for="snapshots">${t.pasteOutput}</label> <span class="note">${isCut ? t.onlyTheStart : nothing}</span></h2>
    <textarea id="snapshots" part="answer" spellcheck="false" autocapitalize="off" wrap="off" placeholder=${FORMAT}
      ?readonly=${isCut} .value=${live(answer.slice(0, MAX_BOXED))} @input=${typed} @paste=${paste}></textarea>
  </div>`;
}
