/** The draft in the box, and how the student's actions change it. Each change is given as fields for `ui.edit`. */

import { LIMITS } from "../../runner/limits.js";
import { hasSnapshots } from "../../runner/pasted.js";
import { draftsBeside } from "../../state/record/record.js";
import { scoredTaskOf } from "../../state/task.js";
import { recordOf } from "../../state/work.js";
import { cleanText } from "./clean-text.js";
import { detectLanguage } from "./detect.js";
import { runsHere } from "./languages.js";
import { starterOf } from "./starters.js";

/** @import { Draft } from "../../state/record/record.js" */
/** @import { State } from "../../state/state.js" */
/** @import { DraftLanguage } from "./detect.js" */

/** Of a longer text, the box shows only the start. All of it is checked. */
export const MAX_SHOWN = 200_000;

/** The language of an empty box. JavaScript runs in every copy of the page. @param {State} state */
export const defaultLanguage = ({ code }) => (runsHere(code) ? code : runsHere("python") ? "python" : "javascript");

/** @param {State} state @returns {Draft} */
export function draftIn(state) {
  const draft = recordOf(state).draft ?? { language: defaultLanguage(state), source: "" };
  return state.exercise === "output" ? { language: "output", source: draft.source } : draft;
}

/** @param {Draft} one @param {Draft} other */
export const isSameDraft = (one, other) => one.language === other.language && one.source === other.source;

/** Whether a verdict that was asked for in one state may be scored in a later one. @param {State} then @param {State} now */
export const isSameWork = (then, now) =>
  then.visit === now.visit && scoredTaskOf(then) === scoredTaskOf(now) && isSameDraft(draftIn(then), draftIn(now));

/**
 * What the page does with the draft. A `trace` is output that holds the lines of a tracing statement, and a
 * `foreign` program is in a language that does not run here.
 * @param {State} state @returns {"blank" | "output" | "trace" | "program" | "foreign"}
 */
export function kindOf(state) {
  const { language, source } = draftIn(state);
  if (!/\S/.test(source)) return "blank";
  if (language !== "output") return runsHere(language) ? "program" : "foreign";
  return state.exercise !== "output" && hasSnapshots(source) ? "trace" : "output";
}

/** The text was edited. Its language follows it, unless the student has chosen one. @param {State} state @param {string} source */
export function withEdit(state, source) {
  const draft = draftIn(state);
  const isFixed = draft.isChosen || state.exercise === "output";
  return { draft: { ...draft, source, language: (!isFixed && detectLanguage(source)) || draft.language } };
}

/** Puts another draft in the box, and keeps the present one among the earlier ones. @param {State} state @param {Draft} draft */
export function withDraft(state, draft) {
  const present = draftIn(state);
  // Storage is small. The editor's Undo still brings back a long output.
  const isWorthKeeping = present.source.length <= LIMITS.source && !starterOf(present);
  return { draft, earlier: draftsBeside(draft, [isWorthKeeping ? present : null, ...recordOf(state).earlier]) };
}

/** A whole new text was pasted or opened. @param {State} state @param {string} text */
export function withText(state, text) {
  // Cleaning megabytes would be slow, and the checker does not need it.
  const source = text.length > MAX_SHOWN ? text : cleanText(text);
  if (state.exercise === "output") return withDraft(state, { language: "output", source });
  const present = draftIn(state);
  const known = recordOf(state).earlier.find((draft) => draft.source === source);
  const detected = detectLanguage(source);
  // The next version of a program that was misread would be misread in the same way.
  const choiceHolds =
    present.isChosen && [undefined, present.language, detectLanguage(present.source)].includes(detected);
  return withDraft(state, known ?? (choiceHolds ? { ...present, source } : { language: detected ?? "output", source }));
}

/** The student corrects the language. An untouched starter is given in the new one. @param {State} state @param {DraftLanguage} language */
export function withLanguage(state, language) {
  const draft = draftIn(state);
  return { draft: { language, source: starterOf(draft)?.[language] ?? draft.source, isChosen: true } };
}

/**
 * Whether a paste takes the place of the whole text, wherever the cursor is. A program and its output make no sense
 * together, and two traces would be read as one search.
 * @param {State} state @param {string} pasted
 */
export function replacesAll(state, pasted) {
  const kind = kindOf(state);
  const detected = detectLanguage(pasted);
  if (detected === "output") return hasSnapshots(pasted) || (kind === "foreign" && pasted.trim().includes("\n"));
  return detected !== undefined && (kind === "output" || kind === "trace");
}
