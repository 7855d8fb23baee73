/** How the student's records change within the state. */

import { hasSquare } from "./reading.js";
import { moved } from "./record/game.js";
import { merge, mergeAll } from "./record/merge.js";
import { EMPTY_RECORD, edited, hasText, isEdited, newVisitId, scoreOf, showing, workIn } from "./record/record.js";
import { playTaskOf, scoredTaskOf, taskOf } from "./task.js";

/** @import { Square } from "../engine/types.js" */
/** @import { Records, TaskRecord } from "./record/record.js" */
/** @import { State } from "./state.js" */

/** Whether the work on view is the tab's, and this student has not touched it yet. @param {State} state */
export function isFromTab(state, task = taskOf(state)) {
  return task in state.fromTab && !isEdited(state.records[task] ?? EMPTY_RECORD);
}

/** The record on view. @param {State} state @returns {TaskRecord} */
export function recordOf(state, task = taskOf(state)) {
  return isFromTab(state, task) ? state.fromTab[task] : (state.records[task] ?? EMPTY_RECORD);
}

/** Whether the draft on view is a program, and not what one printed. @param {State} state */
export function hasProgram(state) {
  const { draft } = recordOf(state);
  return hasText(draft) && draft.language !== "output";
}

/** An exercise forgets no help. In practice, clearing the board starts afresh. @param {State} state */
export function hadHelp(state) {
  const { hints, game } = recordOf(state, playTaskOf(state));
  return state.exercise ? hints > 0 : game.now.assisted;
}

/** The setting `placed` always shows the game. @param {State} state @param {Partial<State>} [changes] @returns {State} */
export function withRecords(state, changes) {
  const next = { ...state, ...changes };
  return { ...next, placed: recordOf(next, playTaskOf(next)).game.now.placed };
}

/** An action of the student's. @param {State} state @param {Partial<TaskRecord>} changes */
export function edit(state, changes, task = taskOf(state)) {
  const record = edited(recordOf(state, task), changes, state.visit);
  return withRecords(state, { records: { ...state.records, [task]: record } });
}

/** Queens that a script or a link has placed are one move, which can be undone. @param {State} state @param {Square[]} squares */
export function place(state, squares) {
  const task = playTaskOf(state);
  const { game } = recordOf(state, task);
  const placed = squares.filter((square) => !hasSquare(state.queens, square));
  return String(placed) === String(game.now.placed) ? state : edit(state, { game: moved(game, { placed }) }, task);
}

/** Keeps the score of the work on view, if it is the best so far. @param {State} state @param {number} score */
export function withScore(state, score) {
  const task = scoredTaskOf(state);
  const record = state.records[task] ?? EMPTY_RECORD;
  if (score <= scoreOf(record)) return state;
  const judged = recordOf(state);
  const { position, draft } = workIn(judged);
  // A hint that is taken later does not count against this work.
  const best = { score, position: judged.hints > 0 ? { ...position, assisted: true } : position, draft };
  return withRecords(state, { records: { ...state.records, [task]: { ...record, best, edits: judged.edits } } });
}

/** Merges in records that are known to be this student's. @param {State} state @param {[string, TaskRecord][]} records */
export const mergeIn = (state, records) => withRecords(state, { records: mergeAll(state.records, records) });

/** The same, for records that were asked for: their work goes on view even where it is the older. @param {State} state @param {Records} records */
export function bringBack(state, records) {
  return Object.entries(records).reduce((next, [task, record]) => {
    const merged = merge(next.records[task] ?? EMPTY_RECORD, record);
    const changes = showing(merged, workIn(record));
    const shown = Object.keys(changes).length > 0 ? edited(merged, changes, state.visit) : merged;
    return withRecords(next, { records: { ...next.records, [task]: shown } });
  }, state);
}

/** Another student's turn. Only the position that the teacher set stays. @param {State} state */
export function forNextStudent(state) {
  const records = Object.fromEntries(Object.entries(state.records).filter(([, record]) => !isEdited(record)));
  return withRecords(state, { records, fromTab: {}, visit: state.visit && newVisitId() });
}
