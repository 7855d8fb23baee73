/** The class's marks and notes as they stand, in the forms that are shown and saved. */

import { safeFileName } from "../views/shared/files.js";
import { toCsv } from "./csv.js";
import { nameOf, notesOn, pathOf, taskNames, titleOf } from "./notes.js";
import { isJudged, marksOf } from "./rows.js";

/** @import { Assignment } from "../state/assignment.js" */
/** @import { Row } from "./rows.js" */
/** @import { Words } from "./words/index.js" */

/** @typedef {ReturnType<typeof makeLine>} Line */

/** @param {Words} t @param {Row} row @param {Assignment} assignment */
function makeLine(t, row, assignment) {
  const notes = notesOn(t, row, assignment);
  const [warns, isWaiting] = [notes.some((note) => note.warns), !row.answers.every(isJudged)];
  return { row, name: nameOf(t, row), ...marksOf(row, assignment), notes, warns, isWaiting };
}

/** @type {WeakMap<Row, { inputs: unknown[], line: Line }>} */
const lines = new WeakMap();

/** A row's line is the same object until it changes, so that the table redraws only those that do. @param {Words} t @param {Row} row @param {Assignment} assignment */
export function lineOf(t, row, assignment) {
  const inputs = [t.tag, ...row.answers.map(({ outcome }) => outcome)];
  const known = lines.get(row);
  if (known?.inputs.every((input, i) => input === inputs[i])) return known.line;
  const line = makeLine(t, row, assignment);
  lines.set(row, { inputs, line });
  return line;
}

/** A row with no mark has an empty cell, which no gradebook takes for 0. @param {Words} t @param {Line[]} lines @param {Assignment} assignment */
export function csvFileOf(t, lines, assignment) {
  const hasIds = lines.some(({ row }) => row.id);
  const hasTasks = assignment.tasks.length > 1;
  const headings = [t.student, ...(hasIds ? [t.siteId] : []), t.mark, ...(hasTasks ? taskNames(t, assignment) : [])];
  const body = lines.map(({ row, name, total, tasks, notes }) => [
    name,
    ...(hasIds ? [row.id ?? null] : []),
    total,
    ...(hasTasks ? tasks : []),
    notes.map(({ text }) => text).join(" | "),
    row.submissions.map((submission) => pathOf(t, submission)).join(" | "),
  ]);
  const name = `${safeFileName(t.fileName(titleOf(t, assignment)))}.csv`;
  return new File([toCsv([[...headings, t.notes, t.files], ...body])], name, { type: "text/csv" });
}
