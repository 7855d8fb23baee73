/** What stands above the table: the assignment, the class's figures, and how far the marking is. */

import { html, nothing } from "lit";
import { LANGUAGES } from "../../runner/languages.js";
import { button, progress } from "../../views/shared/controls.js";
import { languageOf } from "../judging.js";
import { taskNames, titleOf } from "../notes.js";
import { PROGRAM_ONLY, sameAssignment } from "../rows.js";

/** @import { Marking } from "../marking.js" */
/** @import { Line } from "../report.js" */
/** @import { Words } from "../words/index.js" */

/** @param {Words} t @param {Marking} marking */
function originOf(t, { given, found, assignment }) {
  if (given) return t.givenHelp;
  const named = found.find((other) => sameAssignment(other.assignment, assignment));
  return named && assignment !== PROGRAM_ONLY ? t.foundHelp(named.students) : t.programOnlyHelp;
}

/** Offered where the files could belong to more than one. @param {Words} t @param {Marking} marking */
function assignmentChoice(t, marking) {
  const { given, found, rows } = marking;
  const hasPrograms = rows.some(({ submissions }) => submissions.some(({ program }) => program));
  const choices = [
    ...found.map(({ assignment, students }) => ({ assignment, label: t.namedBy(titleOf(t, assignment), students) })),
    ...(hasPrograms ? [{ assignment: PROGRAM_ONLY, label: t.programsAlone }] : []),
  ];
  if (given || choices.length < 2) return nothing;
  const pick = (/** @type {Event} */ { target }) =>
    marking.pick(choices[/** @type {HTMLSelectElement} */ (target).selectedIndex].assignment);
  return html`<select aria-label=${t.assignment} @change=${pick}>${choices.map(
    ({ assignment, label }) =>
      html`<option .selected=${sameAssignment(assignment, marking.assignment)}>${label}</option>`,
  )}</select>`;
}

/** @param {Words} t @param {Marking} marking */
function assignmentHeading(t, marking) {
  const { assignment, rows } = marking;
  const tasks = taskNames(t, assignment).map((name, i) => t.about(name, t.points(assignment.tasks[i].points)));
  return html`<div class="assignment stack tight">
    <div class="row wrap"><h2>${titleOf(t, assignment)}</h2>${assignmentChoice(t, marking)}</div>
    <p class="note">${rows.length > 0 ? originOf(t, marking) : tasks.join(" · ")}</p>
  </div>`;
}

/** @param {Words} t @param {Line[]} lines */
function figures(t, lines) {
  const marks = lines.flatMap(({ total }) => total ?? []);
  const average = marks.length > 0 ? Math.round(marks.reduce((sum, mark) => sum + mark) / marks.length) : "–";
  const shown = [
    [t.marked, t.number(marks.length)],
    [t.average, average],
    [t.toLookAt, t.number(lines.filter(({ warns }) => warns).length)],
  ];
  return html`<dl class="figures">${shown.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** @param {Words} t @param {Marking} marking @param {Line[]} lines */
export const overview = (t, marking, lines) =>
  html`<div class="overview">${assignmentHeading(t, marking)}${lines.length > 0 ? figures(t, lines) : nothing}</div>`;

/** @param {Words} t @param {Marking} marking @param {Line[]} lines @returns {{ text: string, done: number }} */
function activityOf(t, { queue }, lines) {
  const { answer, progress } = queue.current ?? {};
  const language = answer && languageOf(answer);
  const name = language ? LANGUAGES[language].name : "";
  if (progress?.stage === "loading") return { text: t.downloading(name), done: progress.loaded / progress.total };
  const marked = lines.filter(({ total }) => total !== null).length;
  const all = marked + lines.filter(({ isWaiting }) => isWaiting).length;
  const text = progress?.stage === "starting" ? t.starting(name) : t.marking(t.number(marked), t.number(all));
  return { text, done: marked / Math.max(all, 1) };
}

/** @param {Words} t @param {Marking} marking @param {Line[]} lines */
function restingText(t, marking, lines) {
  const left = lines.filter(({ isWaiting }) => isWaiting).length;
  if (lines.length === 0) return "";
  if (left > 0) return (marking.queue.next ? t.stopped : t.notFinished)(t.number(left));
  return marking.hasUnsavedMarks ? t.finished : t.saved;
}

/** A screen reader hears how it ends, and not each step. @param {Words} t @param {Marking} marking @param {Line[]} lines */
export function status(t, marking, lines) {
  const { queue, filesRead } = marking;
  const isBusy = filesRead !== null || queue.isRunning;
  const { text, done } = activityOf(t, marking, lines);
  const busy =
    filesRead === null
      ? html`${progress(text, done)}<p>${text}</p>`
      : html`<progress aria-label=${t.reading("")}></progress><p>${t.reading(t.number(filesRead))}</p>`;
  const action = isBusy
    ? button(t.cancel, () => marking.cancel())
    : queue.next && button(t.continue, () => queue.start());
  return html`<div class="status row">
    ${isBusy ? busy : nothing}
    <p role="status">${isBusy ? "" : restingText(t, marking, lines)}</p>
    ${action ?? nothing}
  </div>`;
}

/** What keeps some answers from being marked, each with the button that goes on. @param {Words} t @param {Marking} marking */
export function obstacles(t, { queue }) {
  /** @param {string} text @param {string} label @param {() => void} action */
  const notice = (text, label, action) =>
    html`<div class="notice row wrap"><p role="alert">${text}</p>${button(label, action, { primary: true })}</div>`;
  const failed = queue.answers.filter(({ outcome }) => outcome?.kind === "failed").length;
  const downloads = [...queue.holds].map(([language, hold]) => {
    const programs = queue.waitingFor(language);
    if (programs === 0) return nothing;
    const { name } = LANGUAGES[language];
    const allow = () => queue.allow(language);
    return "problem" in hold
      ? notice(t.unavailable(programs, name), t.retry, allow)
      : notice(t.needsDownload(programs, name, Math.round(hold.bytes / 1e6)), t.download, allow);
  });
  return [downloads, failed > 0 ? notice(t.someFailed(failed), t.retry, () => queue.retryFailed()) : nothing];
}
