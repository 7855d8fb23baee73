/** Puts a row into words, for the table and for the CSV file. */

import { scoreOf } from "../state/record/record.js";
import { wordsOf as verdictWordsOf } from "../views/code/verdict-words.js";
import { shortfallOf } from "./mistakes.js";
import { keyOf } from "./names.js";
import { answersTo, isJudged, PROGRAM_ONLY } from "./rows.js";
import { explain } from "./words/index.js";

/** @import { Result } from "../runner/types.js" */
/** @import { Assignment } from "../state/assignment.js" */
/** @import { Submission } from "./reading/files.js" */
/** @import { Answer, Row } from "./rows.js" */
/** @import { Words } from "./words/index.js" */

/** @typedef {{ text: string, warns: boolean }} Note One that warns needs the teacher's eye. */

/** @param {Words} t @param {Assignment} assignment */
export const titleOf = (t, assignment) =>
  assignment === PROGRAM_ONLY ? t.programOnly : assignment.title || t.untitled;

/** Two tasks of one name get their numbers. @param {Words} t @param {Assignment} assignment */
export function taskNames(t, { tasks }) {
  const names = tasks.map(({ title, exercise }) => title || t.kinds[exercise]);
  return new Set(names).size === names.length ? names : names.map((name, i) => `${i + 1}. ${name}`);
}

/** @param {Words} t @param {Row} row */
export const nameOf = (t, row) => row.name || t.pasted;

/** @param {Words} t @param {Submission} submission */
export const pathOf = (t, { path }) => path.join("/") || t.pasted;

/** @param {Words} t @param {Submission} submission */
export const fileNameOf = (t, { path }) => path.at(-1) ?? t.pasted;

/** @param {Words} t @param {Result} result */
export const mistakeName = (t, result) =>
  result.cause ? verdictWordsOf({ t }).causes[result.cause].name : t.shortfalls[shortfallOf(result)];

/** In a few words. @param {Words} t @param {Answer | undefined} answer @returns {string} */
export function verdictOf(t, answer) {
  if (!answer) return t.noWork;
  const { outcome, record } = answer;
  if (!outcome) return t.waiting;
  switch (outcome.kind) {
    case "play":
      if (outcome.score === 0) return outcome.isFull ? t.notTheirPuzzle : t.unfinished;
      return record.hints > 0 ? t.solvedWithHints(record.hints) : t.solved;
    case "predict":
      return t.predicted(outcome.hits, outcome.moves);
    case "output":
      return outcome.score === 1 ? t.outputs.right : outcome.score > 0 ? t.outputs.part : t.outputs.wrong;
    case "code": {
      const { result } = outcome;
      if (outcome.score === 1) return t.correct;
      return result.line === null ? mistakeName(t, result) : t.onLine(mistakeName(t, result), result.line);
    }
    default:
      return explain(t, outcome.problem);
  }
}

/** A report or a picture beside a student's work needs no look. @param {Words} t @param {Row} row @returns {Note[]} */
function refusalNotes(t, { refused, submissions }) {
  const hasWork = refused.size < submissions.length;
  const serious = [...refused].filter(([, { code }]) => code !== "unrelated");
  const shown = serious.length > 0 || hasWork ? serious.slice(0, 2) : [...refused].slice(0, 1);
  const notes = shown.map(([submission, problem]) => ({
    text: submissions.length > 1 ? t.about(fileNameOf(t, submission), explain(t, problem)) : explain(t, problem),
    warns: true,
  }));
  const others = refused.size - shown.length;
  return others > 0 ? [...notes, { text: t.otherFiles(others), warns: false }] : notes;
}

/** Whether a hand-in's stored score on some task is above what its work earns. @param {Row} row */
function overclaims({ answers }) {
  const earned = (/** @type {Answer} */ { submission, settings }) =>
    answers
      .filter((other) => other.submission === submission && other.settings.task === settings.task)
      .map((other) => (isJudged(other) ? (other.outcome?.score ?? 0) : 1));
  return answers.some((answer) => answer.record.best && scoreOf(answer.record) > Math.max(...earned(answer)));
}

/** @param {Words} t @param {Row} row @param {Assignment} assignment @returns {Note[]} */
function handInNotes(t, row, { tasks }) {
  const marked = row.submissions.filter((submission) => !row.refused.has(submission));
  const handIns = marked.flatMap(({ handIn }) => handIn ?? []);
  const answering = new Set(
    row.answers.filter(({ settings }) => settings.exercise === "code").map((a) => a.submission),
  );
  const warnings = [
    ...row.sharedNames.map((name) => t.sharedName(name)),
    handIns.length > 1 ? t.severalHandIns(handIns.length) : answering.size > 1 && t.severalPrograms(answering.size),
    tasks.length > 1 && marked.length > 0 && handIns.length === 0 && t.onlyProgram,
    overclaims(row) && t.overclaims,
  ];
  const otherNames = new Set(handIns.map(({ student }) => student).filter((name) => keyOf(name) !== keyOf(row.name)));
  return [
    ...warnings.filter((text) => text !== false).map((text) => ({ text, warns: true })),
    ...[...otherNames].map((name) => ({ text: t.signedAs(name), warns: false })),
  ];
}

/** With several tasks, only what their marks do not tell. @param {Words} t @param {Row} row @param {Assignment} assignment @returns {Note[]} */
function taskNotes(t, row, assignment) {
  if (row.refused.size === row.submissions.length) return [];
  if (row.answers.some(({ outcome }) => !outcome)) return [{ text: t.waiting, warns: false }];
  return taskNames(t, assignment).flatMap((name, task) => {
    const answers = answersTo(row, task);
    const answer = answers.find((other) => !isJudged(other)) ?? answers.at(0);
    const outcome = answer?.outcome;
    const isWrongBoard = outcome?.kind === "play" && outcome.isFull && outcome.score === 0;
    const warns = isWrongBoard || outcome?.kind === "refused" || outcome?.kind === "failed";
    if (assignment.tasks.length === 1) return [{ text: verdictOf(t, answer), warns }];
    const isWrongProgram = outcome?.kind === "code" && outcome.score < 1;
    return warns || isWrongProgram ? [{ text: t.about(name, verdictOf(t, answer)), warns }] : [];
  });
}

/** @param {Words} t @param {Row} row @param {Assignment} assignment */
export const notesOn = (t, row, assignment) => [
  ...taskNotes(t, row, assignment),
  ...handInNotes(t, row, assignment),
  ...refusalNotes(t, row),
];
