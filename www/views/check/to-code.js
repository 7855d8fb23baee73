/** Hands to Code what belongs there: a program, or the record of its search. */

import { html } from "lit";
import { hasSnapshots } from "../../runner/pasted.js";
import { guessLanguage, programOf } from "../code/guess.js";
import { programIn, textIn } from "../code/program.js";
import { button } from "../shared/controls.js";
import { wordsOf } from "./words.js";

/** @import { Ui } from "../shared/view.js" */

/** Whether the student may switch to Code, and back. @param {Ui} ui */
export const hasCodeMode = ({ state }) => !state.exercise && state.controls !== "none";

/** @param {Ui} ui */
export function offerToRun(ui) {
  const t = wordsOf(ui);
  const source = textIn(ui.state);
  if (guessLanguage(source) === "other" || !hasCodeMode(ui)) return html`<p class="advice">${t.runItYourself}</p>`;
  function move() {
    ui.remember({ pasting: false });
    ui.edit({ draft: programOf(source, programIn(ui.state).language) });
  }
  return html`<div class="advice"><p>${t.runItHere}</p>${button(t.moveToCode, move, { primary: true })}</div>`;
}

/** @param {Ui} ui @param {string} source */
function replay(ui, source = textIn(ui.state)) {
  ui.remember({ pasting: true });
  ui.edit({ draft: { ...programIn(ui.state), source } });
}

/** @param {Ui} ui @param {string} pasted */
export function replayIfRecord(ui, pasted) {
  if (hasCodeMode(ui) && hasSnapshots(pasted)) replay(ui, pasted);
}

/** @param {Ui} ui */
export const offerToReplay = (ui) =>
  html`<div>${button(wordsOf(ui).replay, () => replay(ui), { primary: true })}</div>`;
