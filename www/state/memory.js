/** Where the user has been, and what the views remember. It is kept in the tab, and is in no link or saved work. */

import * as v from "valibot";

/** @import { Settings } from "./settings.js" */

/** @type {v.GenericSchema<Partial<Settings>>} */
const SomeSettings = v.custom((settings) => typeof settings === "object");

/** Each field has a type, and a default that also stands in for a damaged value. */
const MemorySchema = v.object({
  /** The settings that were left behind, by the place that they belong to. */
  places: v.fallback(v.record(v.string(), SomeSettings), {}),
  /** The n that was given up for a view with a lower limit. */
  lowered: v.fallback(v.nullable(v.number()), null),
  /** Whether a person chose n, so that it must not be taken from a pasted text. */
  sizeChosen: v.fallback(v.boolean(), false),
  /** Whether the user came to Steps by its tab, before choosing n. */
  isFirstLook: v.fallback(v.boolean(), false),

  /** Solutions: the results of counts that took a while, by what was counted. */
  counts: v.fallback(v.record(v.string(), v.number()), {}),
  /** Play: whether a press crosses a square out. */
  crossing: v.fallback(v.boolean(), false),
  /** Play: the position in which a hint is showing. */
  hintAt: v.fallback(v.string(), ""),
  /** Steps: an index into the player's speeds. */
  speed: v.fallback(v.number(), 1),
  /** Steps: the panel on view where there is room for only one. */
  panel: v.fallback(v.nullable(v.string()), null),
  /** Steps: whether the tree shows the steps still to come. */
  ahead: v.fallback(v.boolean(), false),
  /** Steps: whether the code and the other panels show, once the user has said. */
  details: v.fallback(v.nullable(v.boolean()), null),
  /** Steps: whether the user guesses each move. */
  guessing: v.fallback(v.boolean(), false),
  /** Compare: the measure on the chart. */
  charted: v.fallback(v.string(), "placed"),
  /** The Save dialog: what was last saved, and whether in black and white. */
  figures: v.fallback(
    v.object({ kind: v.optional(v.picklist(["board", "tree", "stretch"])), print: v.optional(v.boolean()) }),
    {},
  ),
  /** The Share dialog: each choice, with the suggestion that it replaced as JSON. */
  share: v.fallback(v.record(v.string(), v.object({ value: v.unknown(), instead: v.string() })), {}),
});

/** @typedef {v.InferOutput<typeof MemorySchema>} Memory */

/** @param {object} data @returns {Memory} */
export const readMemory = (data) => v.parse(MemorySchema, data);
