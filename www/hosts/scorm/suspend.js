/** Saved work in the form of `cmi.suspend_data`: `{saved, lost}` as JSON, deflated, in base 64. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** @import { Saved } from "../../element-type.js" */
/** @import { writeRecord } from "../../state/record/format.js" */

/** @typedef {"undo" | "answer" | "program" | "predictions" | "board"} Loss A part of the work that did not fit. */
/** @typedef {ReturnType<typeof writeRecord>} StoredRecord */

/** SCORM 1.2 promises to hold 4,096 characters. `site.js` may add one. */
const LIMIT = 4095;
/** Longer work is not worth the time that deflating takes, as only endless repetition would fit. */
const MAX_JSON = 200_000;
/** A few visits are enough to merge by. Without the rest, an old draft may be kept that need not be. */
const VISITS_KEPT = 8;

/** The best score stays, without the work that earned it. @param {StoredRecord} record @returns {StoredRecord} */
function withoutHistory({ game, earlier: _, best, ...record }) {
  return {
    ...record,
    ...(game && { game: { now: game.now, past: [], future: [] } }),
    ...(best && { best: { score: best.score, ...("draft" in best && { draft: null }) } }),
  };
}

/**
 * What is given up, in this order, until the rest fits. Scores and hints always stay.
 * @type {[Loss, (record: StoredRecord) => StoredRecord][]}
 */
const CUTS = [
  ["undo", withoutHistory],
  ["answer", (record) => (record.draft?.language === "output" ? { ...record, draft: undefined } : record)],
  ["program", (record) => ({ ...record, draft: undefined })],
  ["predictions", (record) => ({ ...record, tries: undefined })],
  ["board", (record) => ({ ...record, game: undefined })],
];

/** @param {StoredRecord} record @returns {StoredRecord} */
function withLastVisits(record) {
  const visits = Object.entries(record.edits ?? {}).sort(([, one], [, other]) => other - one);
  return { ...record, edits: Object.fromEntries(visits.slice(0, VISITS_KEPT)) };
}

/** @param {any} saved @param {(record: StoredRecord) => StoredRecord} change @returns {Saved} */
function withEachRecord(saved, change) {
  const records = Object.entries(saved.records).map(([task, record]) => [task, change(record)]);
  return { ...saved, records: Object.fromEntries(records) };
}

/** @param {Saved} saved @param {Loss[]} lost @returns {string | undefined} undefined where it is too long */
function encode(saved, lost) {
  const json = JSON.stringify({ saved, lost });
  if (json.length > MAX_JSON) return undefined;
  const text = btoa(strFromU8(deflateSync(strToU8(json), { level: 9 }), true));
  return text.length <= LIMIT ? text : undefined;
}

/** As much of the work as fits. @param {Saved} whole @returns {{ text: string, lost: Loss[] }} */
export function suspend(whole) {
  /** @type {Loss[]} */
  const lost = [];
  // The summary only repeats what the records hold.
  let saved = withEachRecord({ ...whole, placed: "", answer: "" }, withLastVisits);
  let text = encode(saved, lost);
  for (const [loss, cut] of CUTS) {
    if (text !== undefined) break;
    const less = withEachRecord(saved, cut);
    if (JSON.stringify(less).length === JSON.stringify(saved).length) continue;
    lost.push(loss);
    saved = less;
    text = encode(saved, lost);
  }
  return { text: text ?? "", lost };
}

/**
 * The work in such a text, or `null` where there is none. A damaged text stands for itself, and restoring refuses it.
 * @param {string} text @returns {{ saved: unknown, lost: Loss[] }}
 */
export function unsuspend(text) {
  if (text === "") return { saved: null, lost: [] };
  try {
    const { saved, lost } = JSON.parse(strFromU8(inflateSync(strToU8(atob(text), true))));
    return { saved, lost: CUTS.map(([loss]) => loss).filter((loss) => lost.includes(loss)) };
  } catch {
    return { saved: text, lost: [] };
  }
}
