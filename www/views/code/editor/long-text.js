/** Laying out megabytes would freeze the page. So the editor shows only the start of a long text, and locks it. */

import { invertedEffects } from "@codemirror/commands";
import { EditorState, StateEffect, StateField } from "@codemirror/state";

/** @type {import("@codemirror/state").StateEffectType<string | null>} */
export const setLongText = StateEffect.define();

/** The whole text, while the editor shows only its start. @type {StateField<string | null>} */
export const longText = StateField.define({
  create: () => /** @type {string | null} */ (null),
  update(text, { effects, docChanged }) {
    const effect = effects.find((each) => each.is(setLongText));
    if (effect) return effect.value;
    return docChanged ? null : text;
  },
  provide: (field) => [
    // Undo brings back the whole text with its start.
    invertedEffects.of(({ startState, state }) =>
      startState.field(field) === state.field(field) ? [] : [setLongText.of(startState.field(field))],
    ),
    // It can be replaced or deleted, but not edited.
    EditorState.changeFilter.of(
      ({ startState, effects, newDoc }) =>
        startState.field(field) === null || newDoc.length === 0 || effects.some((each) => each.is(setLongText)),
    ),
  ],
});
