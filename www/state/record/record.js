/** A record is what one student has done on one task. */

import { moved, NEW_GAME, samePosition } from "./game.js";

/** @import { Game, Position } from "./game.js" */

/** What a draft can be written in. `output` is what a program printed. */
export const DRAFT_LANGUAGES = /** @type {const} */ (["python", "javascript", "cpp", "java", "other", "output"]);

/**
 * @typedef {object} Draft
 * @property {(typeof DRAFT_LANGUAGES)[number]} language
 * @property {string} source
 * @property {boolean} [isChosen] The student chose the language, so it is not detected from the text.
 */

/** @typedef {{ position: Position, draft: Draft | null }} Work What is on the board, or in the text box. */

/**
 * @typedef {object} TaskRecord
 * @property {Game} game
 * @property {Draft | null} draft
 * @property {Draft[]} earlier Drafts that were replaced, and can be brought back. The newest is first.
 * @property {string} tries Predict's moves so far: `1` for right at the first try, or else `0`. A last `?` is a move
 *   that has been missed and not yet made.
 * @property {number} hints How many were taken in an exercise.
 * @property {(Work & { score: number }) | null} best The best score above 0, with the work that earned it.
 * @property {Record<string, number>} edits When each visit last edited it, by the visit's id. This tells an older
 *   version of a record from one that was edited elsewhere.
 */

/** @typedef {Readonly<Record<string, TaskRecord>>} Records One student's, by task. */

const MAX_EARLIER = 8;

/** @type {TaskRecord} */
export const EMPTY_RECORD = { game: NEW_GAME, draft: null, earlier: [], tries: "", hints: 0, best: null, edits: {} };

/** A visit lasts while one student has one element open. */
export const newVisitId = () => Math.random().toString(36).slice(2, 10);

/** In milliseconds since 1970, or 0 if no student has touched it. @param {TaskRecord} record */
export const editedAt = ({ edits }) => Math.max(0, ...Object.values(edits));

/** @param {TaskRecord} record */
export const isEdited = (record) => editedAt(record) > 0;

/** @param {TaskRecord} record */
export const scoreOf = ({ best }) => best?.score ?? 0;

/** Rounded down, so that only a full score is 100. In floating point, 0.29 × 100 falls just short of 29. @param {number} score */
export const percentOf = (score) => Math.floor(score * 100 + 1e-9);

/** @param {TaskRecord} record @returns {Work} */
export const workIn = ({ game, draft }) => ({ position: game.now, draft });

/** @param {Draft | null} draft @returns {draft is Draft} */
export const hasText = (draft) => draft !== null && /\S/.test(draft.source);

/** Whether it holds anything that a student would want back. @param {TaskRecord} record */
export const hasWork = ({ game, draft, earlier, tries, hints, best }) =>
  [draft, ...earlier].some(hasText) ||
  tries !== "" ||
  hints > 0 ||
  best !== null ||
  !samePosition(game.now, NEW_GAME.now);

/**
 * An edit is later than the one that it follows, even on a device whose clock is behind.
 * @param {TaskRecord} record @param {Partial<TaskRecord>} changes @param {string | null} visit null for no student's
 * @returns {TaskRecord}
 */
export function edited(record, changes, visit) {
  const edit = visit && { [visit]: Math.max(Date.now(), editedAt(record) + 1) };
  return { ...record, ...changes, edits: { ...record.edits, ...edit } };
}

/** The drafts worth keeping beside the present one, each once. @param {Draft | null} present @param {(Draft | null)[]} drafts */
export function draftsBeside(present, drafts) {
  const others = drafts.filter(hasText).filter(({ source }) => source !== present?.source);
  return others
    .filter((draft, i) => others.findIndex(({ source }) => source === draft.source) === i)
    .slice(0, MAX_EARLIER);
}

/** The changes that put other work on view. What it replaces can be brought back. @param {TaskRecord} record @param {Work} work */
export function showing(record, { position, draft }) {
  const { game, earlier } = record;
  const assisted = game.now.assisted || position.assisted;
  return {
    ...(!samePosition(game.now, position) && { game: moved(game, { ...position, assisted }) }),
    ...(draft &&
      draft.source !== record.draft?.source && { draft, earlier: draftsBeside(draft, [record.draft, ...earlier]) }),
  };
}

/** The best score on the tasks that count. @param {Records} records @param {(task: string) => boolean} counts */
export const bestScore = (records, counts) =>
  Math.max(0, ...Object.entries(records).map(([task, record]) => (counts(task) ? scoreOf(record) : 0)));

/** Whether some visit has edited both, which shows that they are the same student's. @param {Records} some @param {Records} others */
export function shareAVisit(some, others) {
  const visitsOf = (/** @type {Records} */ records) =>
    Object.values(records).flatMap(({ edits }) => Object.keys(edits));
  const visits = new Set(visitsOf(some));
  return visitsOf(others).some((visit) => visits.has(visit));
}
