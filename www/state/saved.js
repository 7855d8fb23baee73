/** Saved work: a student's records in the form that a course site or a file holds. */

import * as v from "valibot";
import { read } from "./link.js";
import { writeSquares } from "./reading.js";
import { readRecords, writeRecords } from "./record/format.js";
import { shareAVisit } from "./record/record.js";
import { recordsOfOldVersion } from "./saved-migration.js";
import { select } from "./state.js";
import { playTaskOf, taskOf } from "./task.js";
import { bringBack, forNextStudent, hadHelp, recordOf } from "./work.js";

/** @import { Saved } from "../element-type.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Records } from "./record/record.js" */
/** @import { Settings } from "./settings.js" */
/** @import { State } from "./state.js" */

/** Raise this when the format changes, and migrate every earlier one in `saved-migration.js`. */
const VERSION = 3;

/** Every version starts with these, which the manual documents. */
const Summary = v.object({
  version: v.picklist([1, 2, 3]),
  view: v.string(),
  n: v.number(),
  placed: v.string(),
  assisted: v.boolean(),
  answer: v.string(),
});
const Named = v.object({ student: v.string() });

/** @typedef {{ records: Records, place: Partial<Settings>, student: string | null }} SavedWork `place` is where the student was. */

/** Given queens are not saved: the puzzle is the teacher's, and comes from the link. @param {State} state @returns {Saved} */
export function save(state) {
  const { view, n, records, fromTab } = state;
  const { draft } = recordOf(state, taskOf({ ...state, view: "check" }));
  const shown = Object.keys({ ...fromTab, ...records }).map((task) => [task, recordOf(state, task)]);
  const summary = {
    version: VERSION,
    view,
    n,
    placed: writeSquares(recordOf(state, playTaskOf(state)).game.now.placed),
    assisted: hadHelp(state),
    answer: draft?.language === "output" ? draft.source : "",
  };
  // An assignment's tasks follow from the student's name, so its work means nothing without that.
  const student = state.assignment && { student: state.student };
  return Object.assign(summary, { records: writeRecords(Object.fromEntries(shown)) }, student);
}

/** Reads saved work of any version: all of it, or none. @param {State} state @param {any} saved @returns {SavedWork | { problem: Problem }} */
export function readSaved(state, saved) {
  const refusal = { problem: { code: saved?.version > VERSION ? "newer-state" : "bad-state" } };
  if (!v.is(Summary, saved)) return refusal;
  // An exercise's view and size are the teacher's.
  const { state: there, problems } = read(state, state.exercise ? {} : { view: saved.view, n: String(saved.n) });
  const stored = saved.version === VERSION ? Reflect.get(saved, "records") : recordsOfOldVersion(saved, there);
  const records = readRecords(stored);
  if (!records || problems.length > 0) return refusal;
  const student = state.assignment && v.is(Named, saved) ? saved.student : null;
  return { records, place: { view: there.view, n: there.n }, student };
}

/** Shows work that a script hands over. Unless it shares a visit with the work here, it is another student's. @param {State} state @param {SavedWork} work */
export function restore(state, { records, place, student }) {
  const start = shareAVisit(state.records, records) ? state : forNextStudent(state);
  return select(bringBack(select(start, { student: student ?? state.student }), records), place);
}
