/** The choices that change what is in the editor. */

import { html, nothing } from "lit";
import { recordOf } from "../../state/work.js";
import { button } from "../shared/controls.js";
import { choice } from "./choice.js";
import { broughtBack, replacedBy } from "./drafts.js";
import { guessLanguage } from "./guess.js";
import { LANGUAGES } from "./languages/index.js";
import { isPasting } from "./pasting.js";
import { programIn } from "./program.js";
import { EXAMPLES, STARTERS, STUBS, starterOf } from "./starters.js";
import { wordsOf } from "./words.js";

/** @import { TaskRecord } from "../../state/record/record.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { StarterName } from "./starters.js" */

/** @typedef {keyof typeof LANGUAGES | "other"} Chosen */
/** @typedef {(changes: Partial<TaskRecord>) => void} Replace Edits, and forgets the last run. */

/** A starter that is still untouched follows the language. @param {Ui} ui @param {Chosen} language */
function chooseLanguage({ state, edit, remember }, language) {
  remember({ pasting: language === "other" });
  if (language === "other") return;
  const program = programIn(state);
  edit({ draft: { language, source: starterOf(program)?.[language] ?? program.source } });
}

/** @param {Ui} ui */
export function languageChoice(ui) {
  const t = wordsOf(ui);
  const runnable = Object.entries(LANGUAGES).map(([language, { name }]) => [language, name]);
  const choices = /** @type {[Chosen, string][]} */ ([...runnable, ["other", t.otherLanguages]]);
  const chosen = isPasting(ui.state) ? "other" : programIn(ui.state).language;
  return choice(t.codeLanguage, choices, { chosen }, (language) => chooseLanguage(ui, language));
}

/** @param {Ui} ui @param {StarterName} name */
function startingFrom({ state }, name) {
  const { language } = programIn(state);
  return replacedBy(state, { language, source: STARTERS[name][language] });
}

/** @param {Ui} ui @param {Replace} replace */
export function starterChoice(ui, replace) {
  const t = wordsOf(ui);
  const names = /** @type {StarterName[]} */ (Object.keys(ui.state.exercise ? STUBS : STARTERS));
  const choices = names.map((name) => /** @type {const} */ ([name, t.starters[name]]));
  return choice(t.startFrom, choices, { prompt: t.startFrom }, (name) => replace(startingFrom(ui, name)));
}

/** Offers another language where the code is plainly in it. @param {Ui} ui */
export function languageOffer(ui) {
  const t = wordsOf(ui);
  const { language, source } = programIn(ui.state);
  const guess = guessLanguage(source);
  if (!guess || guess === language) return nothing;
  const name = guess === "other" ? undefined : LANGUAGES[guess].name;
  return html`<div class="row code-offer">
    <p>${name ? t.looksLike(name) : t.looksCompiled}</p>
    ${button(name ? t.switchTo(name) : t.showHow, () => chooseLanguage(ui, guess))}
  </div>`;
}

/** @param {Ui} ui @param {Replace} replace */
export function draftOffer(ui, replace) {
  const t = wordsOf(ui);
  if (recordOf(ui.state).earlier.length === 0) return nothing;
  return html`<div class="row code-offer">
    <p>${t.draftKept}</p>
    ${button(t.bringBack, () => replace(broughtBack(ui.state)))}
  </div>`;
}

/** What stands beside the code before a run. @param {Ui} ui @param {Replace} replace */
export function welcome(ui, replace) {
  const t = wordsOf(ui);
  const names = /** @type {StarterName[]} */ (Object.keys(EXAMPLES));
  const examples = html`<div class="stack tight control">
    <h2>${t.tryExample}</h2>
    <div class="row wrap">${names.map((name) => button(t.examples[name], () => replace(startingFrom(ui, name))))}</div>
  </div>`;
  return html`<ol class="code-welcome">${t.welcome.map((text) => html`<li>${text}</li>`)}</ol>
    ${ui.state.exercise ? nothing : examples}
    <p class="note">${t.staysHere}</p>`;
}
