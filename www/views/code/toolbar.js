/** The controls above and below the box. */

import { html, nothing } from "lit";
import { DRAFT_LANGUAGES } from "../../state/record/record.js";
import { recordOf } from "../../state/work.js";
import { button } from "../shared/controls.js";
import { defaultLanguage, draftIn, kindOf, withDraft, withLanguage } from "./drafts.js";
import { dropdown } from "./dropdown.js";
import { nameOf, runsHere } from "./languages.js";
import { EXAMPLES, STARTERS, STUBS } from "./starters.js";
import { wordsOf } from "./words.js";

/** @import { Draft, TaskRecord } from "../../state/record/record.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { StarterName } from "./starters.js" */

/** @typedef {(changes: Partial<TaskRecord>) => void} Replace Changes the draft, and forgets the last run. */

/** @param {Ui} ui @param {Draft["language"]} language */
function labelOf(ui, language) {
  const t = wordsOf(ui);
  return nameOf(language) ?? (language === "output" ? t.programOutput : t.otherLanguage);
}

/** Shows what the text was taken for, and lets the student correct it. @param {Ui} ui @param {Replace} replace */
export function languageMenu(ui, replace) {
  const t = wordsOf(ui);
  if (ui.state.exercise === "output") return nothing;
  const draft = draftIn(ui.state);
  const choices = DRAFT_LANGUAGES.map((language) => /** @type {const} */ ([language, labelOf(ui, language)]));
  const isOpen = kindOf(ui.state) === "blank" && !draft.isChosen && !ui.state.exercise;
  const shown = isOpen ? { prompt: t.automatic } : { chosen: draft.language };
  return html`<span class="note" aria-hidden="true">${t.readAs}</span>
    ${dropdown(t.readAs, choices, shown, (language) => replace(withLanguage(ui.latestState(), language)))}`;
}

/** Those of the starters that exist in the box's language. @param {Ui} ui @param {StarterName[]} names */
export function startersFor({ state }, names) {
  const own = draftIn(state).language;
  const language = runsHere(own) ? own : defaultLanguage(state);
  return names.flatMap((name) => {
    const texts = STARTERS[name];
    const source = texts.output ?? texts[language];
    return source
      ? [{ name, draft: /** @type {Draft} */ ({ language: texts.output ? "output" : language, source }) }]
      : [];
  });
}

/** @param {Ui} ui @param {Replace} replace */
export function starterMenu(ui, replace) {
  const t = wordsOf(ui);
  const { exercise } = ui.state;
  if (exercise === "output") return nothing;
  const starters = startersFor(ui, exercise ? STUBS : [...STUBS, ...EXAMPLES]);
  const choices = starters.map(({ name }) => /** @type {const} */ ([name, t.starters[name]]));
  const start = (/** @type {StarterName} */ name) =>
    replace(withDraft(ui.latestState(), startersFor(ui, [name])[0].draft));
  return dropdown(t.startFrom, choices, { prompt: t.startFrom }, start);
}

/** Offers back the drafts that were replaced. @param {Ui} ui @param {Replace} replace */
export function earlierDrafts(ui, replace) {
  const t = wordsOf(ui);
  const { earlier } = recordOf(ui.state);
  if (earlier.length === 0) return nothing;
  const labels = earlier.map(({ language, source }) =>
    t.draft(labelOf(ui, language), source.trimEnd().split("\n").length),
  );
  const options = labels.map((label, i) => html`<option>${i + 1}. ${label}</option>`);
  function bringBack(/** @type {Event} */ { target }) {
    const menu = /** @type {Element} */ (target).parentElement?.querySelector("select");
    replace(withDraft(ui.latestState(), earlier[menu?.selectedIndex ?? 0]));
    if (menu) menu.selectedIndex = 0;
  }
  return html`<div class="row earlier-drafts">
    <p>${t.replaced}${earlier.length === 1 ? labels[0] : nothing}</p>
    ${earlier.length > 1 ? html`<select aria-label=${t.earlierDrafts}>${options}</select>` : nothing}
    ${button(t.bringBack, bringBack)}
  </div>`;
}
