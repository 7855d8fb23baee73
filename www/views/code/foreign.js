/** What the page says of a program that it cannot run: how to get output, or a trace, to paste back. */

import { html, nothing } from "lit";
import { PRINT_LINES } from "../../runner/pasted.js";
import { copyButton } from "../shared/controls.js";
import { draftIn } from "./drafts.js";
import { nameOf, rowOf } from "./languages.js";
import { wordsOf } from "./words.js";

/** @import { Ui } from "../shared/view.js" */
/** @import { Feedback } from "./code.js" */
/** @import { TracedProgram } from "./java/tracing.js" */

const TRACE_FORMAT = "@queens n=4 row=2 [1,3]";

/** @param {string} label @param {string} code */
const listing = (label, code) => html`<pre tabindex="0" role="group" aria-label=${label} translate="no">${code}</pre>`;

/** The tracing line, for students to put in themselves. @param {Ui} ui */
export function tracingByHand(ui) {
  const t = wordsOf(ui);
  const lines = PRINT_LINES.filter(({ language }) => language === draftIn(ui.state).language);
  const copyable = lines.map(
    ({ board, code }) => html`<div class="stack tight copyable">
      <div class="row"><p class="note">${t.boardKinds[board]}</p><span class="push">${copyButton(t, code)}</span></div>
      ${listing(t.boardKinds[board], code)}
    </div>`,
  );
  return html`<details class="tracing">
    <summary>${t.replayToo}</summary>
    <div class="stack">
      <p>${lines.length > 0 ? t.addLine : t.printLine}</p>
      ${lines.length > 0 ? copyable : listing(t.replayToo, TRACE_FORMAT)}
      <p>${t.runSmall}</p>
    </div>
  </details>`;
}

/** @param {Ui} ui @param {TracedProgram} traced */
function tracedProgram(ui, { source, line, hasNewMain }) {
  const t = wordsOf(ui);
  return html`<div class="stack copyable">
    <ol class="numbered-steps">${t.javaSteps.map((text) => html`<li>${text}</li>`)}</ol>
    <div>${copyButton(t, source, { label: t.copyTraced })}</div>
    <details>
      <summary>${hasNewMain ? t.addedLineAndMain(line) : t.addedLine(line)}</summary>
      ${listing(t.tracedProgram, source)}
    </details>
  </div>`;
}

/** @param {Ui} ui @param {{ isRunning: boolean, value?: TracedProgram }} java @returns {Feedback} */
export function foreignFeedback(ui, java) {
  const t = wordsOf(ui);
  const { language } = draftIn(ui.state);
  const name = nameOf(language);
  const isSupported = rowOf(language) !== undefined;
  const status = name ? (isSupported ? t.notInThisCopy : t.cannotRun)(name) : t.cannotRunOther;
  const noMarks = ui.state.exercise ? html`<p>${isSupported ? t.askTeacher : t.marksNeedRun}</p>` : nothing;
  // While the student types, the last version stays, so that the page does not jump.
  const traced = language === "java" ? java.value : undefined;
  if (traced) return { status, advice: [noMarks, tracedProgram(ui, traced)] };
  if (java.isRunning) return { status };
  return { status, advice: [noMarks, html`<p>${t.runItYourself}</p>`], details: tracingByHand(ui) };
}
