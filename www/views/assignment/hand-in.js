/**
 * A hand-in: one student's work on an assignment, as text that survives a chat. It is a stored format.
 *
 *     Week 3 · Li Wei
 *     NQUEENS-HAND-IN-1.H4sIAAAAAAAAA6tWykxRslIyVKoFAMX4XUQIAAAA.END
 *
 * The first line is for people. After the version comes JSON, gzipped and in URL-safe base 64.
 */

import * as v from "valibot";
import { readAssignment, settingsOfTask } from "../../state/assignment.js";
import { readRecord, writeRecord } from "../../state/record/format.js";
import { EMPTY_RECORD } from "../../state/record/record.js";
import { DEFAULTS, EXERCISES } from "../../state/settings.js";
import { taskOf } from "../../state/task.js";

/** @import { Assignment } from "../../state/assignment.js" */
/** @import { TaskRecord } from "../../state/record/record.js" */
/** @import { Settings } from "../../state/settings.js" */

/**
 * @typedef {object} HandIn
 * @property {Assignment} assignment
 * @property {string} student
 * @property {number} savedAt In milliseconds since 1970, by the student's clock.
 * @property {TaskRecord[]} work One for each task, in order. Anyone could have written its scores.
 */

/** @typedef {{ problem: { code: "damaged-hand-in" | "newer-hand-in" | "huge-hand-in" } }} Refusal */

const VERSION = 1;
/** Room for several tasks that each hold the longest text that can be checked. */
const MAX_JSON_BYTES = 64 * 2 ** 20;
/** No file that is larger is read. */
export const MAX_HAND_IN_BYTES = 16 * 2 ** 20;
/** Every hand-in starts with this. */
export const MARKER = "NQUEENS-HAND-IN-";

const Stored = v.object({
  assignment: v.unknown(),
  student: v.pipe(v.string(), v.nonEmpty()),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  work: v.array(v.unknown()),
});

/** The settings under which a student does each task. @param {Assignment} assignment @param {string | null} student @returns {Settings[]} */
export const settingsOfTasks = (assignment, student) =>
  assignment.tasks.map(({ exercise }, i) => ({
    ...DEFAULTS,
    ...settingsOfTask(assignment, i + 1, student),
    ...{ assignment, student, task: i + 1, view: EXERCISES[exercise] },
  }));

/** The undo list and the replaced drafts would only make a hand-in long. @param {TaskRecord} record @returns {TaskRecord} */
const withoutHistory = (record) => ({
  ...record,
  game: record.game === EMPTY_RECORD.game ? record.game : { now: record.game.now, past: [], future: [] },
  earlier: [],
});

/** @param {HandIn} handIn */
export async function writeHandIn({ assignment, student, savedAt, work }) {
  const json = JSON.stringify({ assignment, student, savedAt, work: work.map(withoutHistory).map(writeRecord) });
  const gzipped = await new Response(
    new Blob([json]).stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(gzipped), (byte) => String.fromCharCode(byte)).join(""));
  const urlSafe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${[assignment.title, student].filter(Boolean).join(" · ")}\n${MARKER}${VERSION}.${urlSafe}.END\n`;
}

/** Gzip's checksum finds any damage. @param {string} urlSafe @returns {Promise<unknown>} */
async function unpack(urlSafe) {
  const bytes = Uint8Array.from(atob(urlSafe.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  let size = 0;
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    size += value.length;
    if (size > MAX_JSON_BYTES) throw new RangeError("the hand-in is too large");
    chunks.push(value);
  }
  return JSON.parse(await new Blob(chunks).text());
}

/** @param {unknown} data @returns {HandIn | undefined} */
function checked(data) {
  if (!v.is(Stored, data)) return undefined;
  const read = readAssignment(data.assignment);
  if (!("assignment" in read) || data.work.length !== read.assignment.tasks.length) return undefined;
  const { student, savedAt } = data;
  const work = settingsOfTasks(read.assignment, student).map((task, i) => readRecord(taskOf(task), data.work[i]));
  return work.every((record) => record !== undefined) ? { ...read, student, savedAt, work } : undefined;
}

/** @param {number} version @param {string} urlSafe @returns {Promise<HandIn | Refusal>} */
async function readOne(version, urlSafe) {
  if (version > VERSION) return { problem: { code: "newer-hand-in" } };
  try {
    return checked(await unpack(urlSafe)) ?? { problem: { code: "damaged-hand-in" } };
  } catch (error) {
    return { problem: { code: error instanceof RangeError ? "huge-hand-in" : "damaged-hand-in" } };
  }
}

/** Each hand-in in a text, which may be a whole chat. @param {string} text @returns {AsyncGenerator<HandIn | Refusal, undefined>} */
export async function* readHandIns(text) {
  // A chat may break a long line anywhere.
  const unbroken = text.replace(/[\s\u200b]+/g, "");
  for (const rest of unbroken.split(MARKER).slice(1)) {
    const [, version = "0", urlSafe = ""] = rest.match(/^(\d+)\.([\w-]*)/) ?? [];
    yield readOne(Number(version), urlSafe);
  }
}
