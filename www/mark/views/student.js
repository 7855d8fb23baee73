/** What a row opens: a student's marks, their work on each task, and their files. */

import { html, nothing } from "lit";
import { percentOf } from "../../state/record/record.js";
import { fields } from "../../views/shared/view.js";
import { fileNameOf, pathOf, taskNames, verdictOf } from "../notes.js";
import { answersTo, PROGRAM_ONLY } from "../rows.js";
import { explain, wordsFor } from "../words/index.js";
import { LightElement } from "./light-element.js";
import { markText, noteList } from "./table.js";
import { work } from "./work.js";

/** @import { Line } from "../report.js" */
/** @import { Answer } from "../rows.js" */
/** @import { OwnedSubmission } from "../students.js" */

export class StudentWork extends LightElement {
  static properties = fields("t", "look", "line", "assignment", "task", "answer");

  constructor() {
    super();
    this.t = wordsFor("en");
    /** @type {import("./work.js").Look} */
    this.look = { lang: null, theme: null };
    /** @type {Line} */
    this.line = /** @type {any} */ (undefined);
    this.assignment = PROGRAM_ONLY;
    /** The index of the task on view. @type {number | undefined} */
    this.task = undefined;
    /** One that the teacher picked in place of the best. @type {Answer | undefined} */
    this.answer = undefined;
  }

  /** It opens on the program, where there is one. */
  get #task() {
    const { answers } = this.line.row;
    const first = answers.find(({ settings }) => settings.exercise === "code") ?? answers.at(0);
    return this.task ?? (first?.settings.task ?? 1) - 1;
  }

  #tasks() {
    const { t, line } = this;
    return html`<div class="task-tabs" role="group" aria-label=${t.task}>${taskNames(t, this.assignment).map(
      (name, task) => html`<button type="button" aria-pressed=${task === this.#task}
          @click=${() => Object.assign(this, { task, answer: undefined })}>
        <span>${name}</span><b>${markText(t, line.tasks[task])}</b><small>${verdictOf(t, answersTo(line.row, task)[0])}</small>
      </button>`,
    )}</div>`;
  }

  /** @param {Answer[]} answers @param {Answer} shown */
  #versions(answers, shown) {
    const { t } = this;
    const pick = (/** @type {Event} */ { target }) => {
      this.answer = answers[/** @type {HTMLSelectElement} */ (target).selectedIndex];
    };
    const label = (/** @type {Answer} */ { submission, outcome }, /** @type {number} */ i) =>
      t.numberedVersion(i + 1, fileNameOf(t, submission), outcome ? percentOf(outcome.score) : t.waiting);
    return html`<label class="row note">${t.version}<select @change=${pick}>${answers.map(
      (answer, i) => html`<option .selected=${answer === shown}>${label(answer, i)}</option>`,
    )}</select></label>`;
  }

  #work() {
    const answers = answersTo(this.line.row, this.#task);
    const shown = this.answer ?? answers.at(0);
    if (!shown) return nothing;
    return html`${answers.length > 1 ? this.#versions(answers, shown) : nothing}${work(this.t, shown, this.look)}`;
  }

  /** @param {OwnedSubmission} submission */
  #file(submission) {
    const { t } = this;
    const problem = this.line.row.refused.get(submission);
    const savedAt = submission.handIn?.savedAt;
    const time = savedAt && new Date(savedAt).toLocaleString(t.locale, { dateStyle: "medium", timeStyle: "short" });
    const remark = problem ? explain(t, problem) : time && t.savedAt(time);
    return html`<li>${pathOf(t, submission)}${remark ? html` <span class="note">· ${remark}</span>` : nothing}</li>`;
  }

  render() {
    const { t, line } = this;
    const warnings = line.notes.filter(({ warns }) => warns);
    const hasTabs = this.assignment.tasks.length > 1 && line.row.answers.length > 0;
    return html`${warnings.length > 0 ? html`<div class="notes">${noteList(t, warnings)}</div>` : nothing}
      ${hasTabs ? this.#tasks() : nothing} ${this.#work()}
      <section class="files"><h3>${t.files}</h3><ul>${line.row.submissions.map((file) => this.#file(file))}</ul></section>`;
  }
}

customElements.define("student-work", StudentWork);
