/** What the page says of a program or a trace: before its run, during it, and after. */

import { html, nothing } from "lit";
import { button } from "../shared/controls.js";
import { detectLanguage } from "./detect.js";
import { draftIn, isSameDraft, kindOf, withDraft } from "./drafts.js";
import { tracingByHand } from "./foreign.js";
import { nameOf } from "./languages.js";
import { report } from "./report.js";
import { wrongStep } from "./runs.js";
import { diagnosis, headline, nextStep } from "./verdict.js";
import { wordsOf } from "./words.js";

/** @import { Progress, Result } from "../../runner/types.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { Actions, Feedback } from "./code.js" */

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e6);

/** @param {Ui} ui @param {string} language @param {Progress | undefined} progress */
function progressSentence(ui, language, progress) {
  const t = wordsOf(ui);
  if (progress?.stage === "loading")
    return t.downloading(language, megabytes(progress.loaded), megabytes(progress.total));
  return t.stages[progress?.stage ?? "starting"];
}

/** Empties the box, and keeps the program among the earlier drafts. @param {Ui} ui @param {Actions} actions */
const pasteOutputButton = (ui, { replace, edit }) =>
  button(wordsOf(ui).pasteItsOutput, () => {
    replace(withDraft(ui.latestState(), { language: "output", source: "" }));
    edit();
  });

/** The ways on when the program could not be run. @param {Ui} ui @param {Actions} actions */
function otherWays(ui, actions) {
  const t = wordsOf(ui);
  return html`<p>${t.runItYourself}</p>
    ${ui.state.exercise ? html`<p>${t.askTeacher}</p>` : nothing}
    <div class="row wrap">${button(t.retry, actions.run)} ${pasteOutputButton(ui, actions)}</div>`;
}

/** @param {Ui} ui @param {Result} result @param {Actions} [actions] none once the code has changed */
function advice(ui, result, actions) {
  const t = wordsOf(ui);
  const { replay, line, failure } = result;
  const [what, fix] = [diagnosis(ui, result), nextStep(ui, result)];
  const watch = wrongStep(result) === undefined ? t.watch : t.watchWrong;
  const buttons = [
    actions && line !== null && button(t.goToLine(line), () => actions.edit(line)),
    actions && replay && button(watch, () => actions.watch(result)),
  ].filter(Boolean);
  if (!what && !fix && buttons.length === 0) return undefined;
  return html`${what ? html`<p class="diagnosis" translate=${failure ? "no" : nothing}>${what}</p>` : nothing}
    ${fix ? html`<p>${fix}</p>` : nothing}
    ${buttons.length > 0 ? html`<div class="row wrap">${buttons}</div>` : nothing}`;
}

/** @param {Result} result @returns {Feedback["tone"]} */
function toneOf({ verdict, deduction }) {
  if (verdict === "undecided") return undefined;
  return verdict === "correct" && deduction !== "no-search" ? "good" : "bad";
}

/** @param {Ui} ui @param {import("./runs.js").Runs} runs @param {Actions} actions @returns {Feedback} */
export function runFeedback(ui, { status, last, watched }, actions) {
  const t = wordsOf(ui);
  const draft = draftIn(ui.state);
  const language = nameOf(draft.language) ?? "";
  const isCurrent = last && isSameDraft(last.draft, draft);
  if (kindOf(ui.state) === "trace" && !isCurrent)
    return { status: status.name === "refused" ? t.traceUnread : t.readingTrace };
  if (status.name === "running") return { status: progressSentence(ui, language, status.progress) };
  if (status.name === "asking") {
    const advice = html`<p>${t.downloadOnce}</p><p>${t.runItYourself}</p><div>${pasteOutputButton(ui, actions)}</div>`;
    return { status: t.needsDownload(language, megabytes(status.bytes)), advice };
  }
  if (status.name === "stopped") return { status: t.stopped };
  if (status.name === "refused")
    return { status: t.notRun, advice: otherWays(ui, actions), details: tracingByHand(ui) };
  if (!last)
    return {
      status: detectLanguage(draft.source) === draft.language ? t.looksLike(language) : t.pressRun,
      details: html`<p class="note">${t.whatRunDoes}</p>`,
    };
  if (!isCurrent) {
    const before = html`<h2>${t.beforeChanges}</h2><p>${headline(ui, last.result)}</p>${advice(ui, last.result)}`;
    return {
      status: t.changed,
      advice: html`<div class="outdated">${before}</div>`,
      details: html`<div class="stack outdated">${report(ui, last.result)}</div>`,
    };
  }
  // A wrong program may be right at the size that is being watched, which must not look like its verdict.
  const result = watched && watched.result.verdict !== "correct" ? watched.result : last.result;
  return {
    status: headline(ui, result),
    tone: toneOf(result),
    advice: advice(ui, result, actions),
    details: report(ui, result),
  };
}
