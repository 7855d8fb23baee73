/** Replaces the draft so that the earlier one can be brought back. */

import { draftsBeside } from "../../state/record/record.js";
import { recordOf } from "../../state/work.js";
import { starterOf } from "./starters.js";

/** @import { Draft, TaskRecord } from "../../state/record/record.js" */
/** @import { State } from "../../state/state.js" */

/** The draft on view, unless it is an untouched starter. @param {TaskRecord} record */
const ownDraft = ({ draft }) => (draft && !starterOf(draft) ? draft : null);

/** @param {State} state @param {Draft} draft @returns {Partial<TaskRecord>} */
export function replacedBy(state, draft) {
  const record = recordOf(state);
  return { draft, earlier: draftsBeside(draft, [ownDraft(record), ...record.earlier]) };
}

/** Brings back the newest earlier draft. The present one goes last, so that each can be reached. @param {State} state @returns {Partial<TaskRecord>} */
export function broughtBack(state) {
  const record = recordOf(state);
  const [draft, ...others] = record.earlier;
  return { draft, earlier: draftsBeside(draft, [...others, ownDraft(record)]) };
}
