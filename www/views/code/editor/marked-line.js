/**
 * Marks the line at fault in red, until the next edit.
 *
 * The message is shown outside the editor. With a block widget after the line, typing at the line's end made
 * CodeMirror delete the line break.
 */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** Takes a line number from 1, or null for no mark. @type {import("@codemirror/state").StateEffectType<number | null>} */
export const markLine = StateEffect.define();

/** An error at the end of a program may name the line after the last. @param {import("@codemirror/state").Text} text @param {number} number */
export const lineIn = (text, number) => text.line(Math.max(1, Math.min(number, text.lines)));

export const markedLine = StateField.define({
  create: () => Decoration.none,
  update(shown, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markLine));
    if (effect?.value)
      return Decoration.set(Decoration.line({ class: "marked" }).range(lineIn(newDoc, effect.value).from));
    return effect || docChanged ? Decoration.none : shown;
  },
  provide: (field) => EditorView.decorations.from(field),
});
