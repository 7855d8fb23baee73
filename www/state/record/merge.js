/** Merges two records of one student's work on one task, wherever they were kept. */

import { NEW_GAME, samePosition, withUndoTo } from "./game.js";
import { draftsBeside, EMPTY_RECORD, editedAt, hasText, scoreOf } from "./record.js";

/** @import { Records, TaskRecord } from "./record.js" */

/** @param {TaskRecord} record @param {TaskRecord} other */
const hasEveryEditOf = (record, other) =>
  Object.entries(other.edits).every(([visit, time]) => record.edits[visit] >= time);

/** How much of its work a record still has. A course site with little room leaves some out. @param {TaskRecord} record */
function sizeOf({ game, draft, earlier, tries, best }) {
  const drafts = [draft, best?.draft, ...earlier].reduce((sum, each) => sum + (each?.source.length ?? 0), 0);
  return drafts + tries.length + game.past.length + game.future.length + game.now.placed.length;
}

/** Whether a record's work is the other's, or was made from it. @param {TaskRecord} record @param {TaskRecord} other */
function follows(record, other) {
  return hasEveryEditOf(record, other) && (!hasEveryEditOf(other, record) || sizeOf(record) >= sizeOf(other));
}

/** Whether merging the other record in would add nothing. @param {TaskRecord} record @param {TaskRecord} other */
export const holds = (record, other) => follows(record, other) && scoreOf(record) >= scoreOf(other);

/** Whether each has edits that the other lacks, as when two tabs were used. @param {TaskRecord} one @param {TaskRecord} other */
export const haveDiverged = (one, other) => !follows(one, other) && !follows(other, one);

/** A move that was missed in either place was not right at the first try. @param {string} one @param {string} other */
function mergeTries(one, other) {
  return Array.from({ length: Math.max(one.length, other.length) }, (_, move) => {
    const marks = (one[move] ?? "") + (other[move] ?? "");
    if (!/[01]/.test(marks)) return "?";
    return /[0?]/.test(marks) ? "0" : "1";
  }).join("");
}

/** The newer work stays on view, and the older can be brought back. @param {TaskRecord} newer @param {TaskRecord} older @returns {TaskRecord} */
function combine(newer, older) {
  const draft = hasText(newer.draft) ? newer.draft : (older.draft ?? newer.draft);
  const isPositionKnown = [NEW_GAME, newer.game].some(({ now }) => samePosition(now, older.game.now));
  const laterEdits = Object.entries(older.edits).filter(([visit, time]) => time > (newer.edits[visit] ?? 0));
  return {
    ...newer,
    game: isPositionKnown ? newer.game : withUndoTo(newer.game, older.game.now),
    draft,
    earlier: draftsBeside(draft, [older.draft, ...newer.earlier, ...older.earlier]),
    tries: mergeTries(newer.tries, older.tries),
    hints: Math.max(newer.hints, older.hints),
    edits: { ...newer.edits, ...Object.fromEntries(laterEdits) },
  };
}

/** @param {TaskRecord} one @param {TaskRecord} other */
function mergeWork(one, other) {
  if (follows(one, other)) return one;
  if (follows(other, one)) return other;
  return editedAt(one) >= editedAt(other) ? combine(one, other) : combine(other, one);
}

/** Scores and help only rise, and the newer draft wins. Gives `one` itself if the other adds nothing. @param {TaskRecord} one @param {TaskRecord} other */
export function merge(one, other) {
  const merged = mergeWork(one, other);
  const { best } = [merged, one, other].reduce((most, record) => (scoreOf(record) > scoreOf(most) ? record : most));
  return best === merged.best ? merged : { ...merged, best };
}

/** Merges task by task. Gives `records` itself if the others add nothing. @param {Records} records @param {[task: string, record: TaskRecord][]} others */
export function mergeAll(records, others) {
  const all = { ...records };
  for (const [task, other] of others) {
    const known = all[task] ?? EMPTY_RECORD;
    const merged = merge(known, other);
    if (merged !== known) all[task] = merged;
  }
  return others.every(([task]) => all[task] === records[task]) ? records : all;
}
