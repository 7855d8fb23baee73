/** Records as plain data, for storage. A field that is empty is left out. */

import * as v from "valibot";
import { MAX } from "../../engine/limits.js";
import { readSquares, writeSquares } from "../reading.js";
import { NEW_GAME } from "./game.js";
import { DRAFT_LANGUAGES, EMPTY_RECORD } from "./record.js";

/** @import { Square } from "../../engine/types.js" */
/** @import { Position } from "./game.js" */
/** @import { Records, TaskRecord } from "./record.js" */

const Squares = v.pipe(
  v.string(),
  v.transform((text) => readSquares(text, MAX.listed)),
  v.custom((squares) => squares !== undefined),
  v.transform((squares) => /** @type {Square[]} */ (squares)),
);
const StoredPosition = v.object({ placed: Squares, crossed: Squares, assisted: v.boolean() });
const StoredDraft = v.object({
  language: v.picklist(DRAFT_LANGUAGES),
  source: v.pipe(v.string(), v.maxLength(MAX.text)),
  isChosen: v.optional(v.boolean()),
});
const Score = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const StoredRecord = v.partial(
  v.object({
    game: v.object({ now: StoredPosition, past: v.array(StoredPosition), future: v.array(StoredPosition) }),
    draft: StoredDraft,
    earlier: v.array(StoredDraft),
    tries: v.pipe(v.string(), v.regex(/^[01]*\??$/)),
    hints: Count,
    // Where the best work is the work on view, it is not written twice.
    best: v.object({ score: Score, position: v.optional(StoredPosition), draft: v.nullish(StoredDraft) }),
    edits: v.record(v.string(), Count),
  }),
);

/** @param {string} task @param {TaskRecord} record */
function fitsItsBoard(task, { game: { now, past, future }, best }) {
  const n = Number(task.match(/^\w+ play (\d+):/)?.[1] ?? 0);
  const positions = [now, ...past, ...future, best?.position ?? now];
  return positions.every(({ placed, crossed }) => [...placed, ...crossed].flat().every((line) => line < n));
}

/** @param {string} task @param {unknown} data @returns {TaskRecord | undefined} undefined where it is damaged */
export function readRecord(task, data) {
  const { success, output } = v.safeParse(StoredRecord, data);
  if (!success) return undefined;
  const { best, ...stored } = { ...EMPTY_RECORD, ...output };
  const record = { ...stored, best: best && { position: stored.game.now, draft: stored.draft, ...best } };
  return fitsItsBoard(task, record) ? record : undefined;
}

/** @param {unknown} data @returns {Records | undefined} undefined where any of them is damaged */
export function readRecords(data) {
  if (!v.is(v.record(v.string(), v.unknown()), data)) return undefined;
  const entries = Object.entries(data).map(([task, record]) => [task, readRecord(task, record)]);
  return entries.every(([, record]) => record) ? Object.fromEntries(entries) : undefined;
}

/** @param {Position} position */
const writePosition = ({ placed, crossed, assisted }) => ({
  placed: writeSquares(placed),
  crossed: writeSquares(crossed),
  assisted,
});

/** @param {TaskRecord} record @returns {v.InferInput<typeof StoredRecord>} */
export function writeRecord({ game, draft, earlier, tries, hints, best, edits }) {
  const { now, past, future } = game;
  const fields = {
    ...(game !== NEW_GAME && {
      game: { now: writePosition(now), past: past.map(writePosition), future: future.map(writePosition) },
    }),
    ...(draft && { draft }),
    ...(earlier.length > 0 && { earlier }),
    ...(tries && { tries }),
    ...(hints > 0 && { hints }),
    ...(best && {
      best: {
        score: best.score,
        ...(best.position !== now && { position: writePosition(best.position) }),
        ...(best.draft !== draft && { draft: best.draft }),
      },
    }),
  };
  return structuredClone({ ...fields, edits });
}

/** @param {Records} records */
export const writeRecords = (records) =>
  Object.fromEntries(Object.entries(records).map(([task, record]) => [task, writeRecord(record)]));
