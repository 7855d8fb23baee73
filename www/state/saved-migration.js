/**
 * Saved work of versions 1 and 2, as version 3 stores it. Version 1 has only the summary. Version 2 adds `games`,
 * `program`, `handIn`, `predictions` and `scores`. Neither tells an exercise from practice, or when it was edited.
 */

import * as v from "valibot";
import { hashOf } from "./hash.js";
import { modeOf, playTaskOf, taskOf } from "./task.js";

/** @import { Saved } from "../element-type.js" */
/** @import { Settings } from "./settings.js" */

const Version2 = v.object({
  games: v.optional(v.record(v.string(), v.looseObject({ now: v.looseObject({ assisted: v.boolean() }) })), {}),
  program: v.optional(v.object({ language: v.string(), source: v.string() }), { language: "python", source: "" }),
  handIn: v.optional(v.picklist(["output", "code"]), "output"),
  predictions: v.optional(v.record(v.string(), v.string()), {}),
  scores: v.optional(v.record(v.string(), v.number()), {}),
});

/** The id of a task that was named as `play 8:`, `check 8`, `code` or `predict 4 …`. @param {string} name @param {Settings} settings */
const taskNamed = (name, settings) =>
  `${modeOf(settings)} ${settings.exercise ? name.replace(/^check/, "output") : name}`;

/** There were two text boxes. The one on view gives the draft, and the other can be brought back. @param {Saved} saved @param {v.InferOutput<typeof Version2>} fields @param {Settings} settings */
function draftsOf({ answer }, { program, handIn }, { exercise }) {
  const output = { language: "output", source: answer };
  const [draft, other] = (exercise ?? handIn) === "code" ? [program, output] : [output, program];
  return draft.source || other.source ? { draft, earlier: other.source ? [other] : [] } : undefined;
}

/**
 * @param {Saved} saved @param {Settings} settings of the widget that it is opened in, at the saved view and size
 * @returns {unknown} for `readRecords` to check
 */
export function recordsOfOldVersion(saved, settings) {
  const { success, output: fields } = v.safeParse(Version2, saved);
  if (!success) return undefined;
  // One id stands for the visits that made the work. The same work always gives the same id.
  const edits = { [hashOf(JSON.stringify(saved)).toString(36)]: 1 };
  /** @type {Record<string, Record<string, any>>} */
  const records = {};
  /** @param {string} task @param {object} more */
  function add(task, more) {
    records[task] = { ...records[task], ...more, edits };
  }

  for (const [name, game] of Object.entries(fields.games))
    add(taskNamed(`play ${name}`, settings), { game, hints: Number(game.now.assisted) });
  for (const [name, tries] of Object.entries(fields.predictions)) add(taskNamed(name, settings), { tries });
  for (const [name, score] of Object.entries(fields.scores)) add(taskNamed(name, settings), { best: { score } });

  const drafts = draftsOf(saved, fields, settings);
  if (drafts) add(taskOf({ ...settings, view: "check", n: saved.n }), drafts);

  const { n, placed, assisted } = saved;
  const task = playTaskOf(settings);
  if (n === settings.n && (placed || assisted)) {
    const { now, past = [], future = [] } = records[task]?.game ?? {};
    add(task, { game: { now: { crossed: "", ...now, placed, assisted }, past, future }, hints: Number(assisted) });
  }
  return records;
}
