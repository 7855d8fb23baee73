import { html, nothing } from "lit";
import { button } from "../shared/controls.js";
import { addStyles } from "../shared/styles.js";
import { Component, fields } from "../shared/view.js";
import styles from "./assignment.css?text";
import "./hand-in-dialog.js";
import { progressOf } from "./progress.js";
import { wordsOf } from "./words.js";

/** @import { Assignment } from "../../state/assignment.js" */

addStyles(styles);

/** Stands above each task of an assignment: its title, the tasks with their marks, and Hand in. */
export class AssignmentHeader extends Component {
  static properties = fields("isHandingIn");

  constructor() {
    super();
    this.isHandingIn = false;
  }

  /** @param {Assignment} assignment @param {ReturnType<typeof progressOf>} progress */
  #tasks(assignment, progress) {
    const t = wordsOf(this.ui);
    const { state, act } = this.ui;
    const buttons = assignment.tasks.map(({ title, exercise, points }, i) => {
      const { earned, isStarted, isDone } = progress.tasks[i];
      const mark = isStarted ? t.earned(t.number(earned), points) : t.points(points);
      return html`<button type="button" aria-current=${state.task === i + 1 ? "step" : nothing} @click=${() => act({ task: i + 1 })}>
        <span class="number ${isDone ? "done" : ""}">${isDone ? "✓" : i + 1}</span>
        <b>${title || t.kinds[exercise]}</b> <span class="note">${mark}</span>
      </button>`;
    });
    return html`<div class="assigned-tasks" role="group" aria-label=${t.taskList}>${buttons}</div>`;
  }

  /** @param {boolean} isOpen */
  #setHandingIn(isOpen) {
    this.isHandingIn = isOpen;
  }

  render() {
    const t = wordsOf(this.ui);
    const { state, keeper, act } = this.ui;
    const { assignment, student } = state;
    if (!assignment) return nothing;
    const title = html`<h2>${assignment.title || t.untitled}</h2>`;
    if (student === null) return title;
    const progress = progressOf(assignment, state);
    const canLeave = keeper && !keeper.isCourse;
    const close = () => this.#setHandingIn(false);
    return html`<div class="row wrap assignment-top">
        <div class="assignment-title">
          ${title}
          <p class="note">${student} ${canLeave ? button(t.notYou, () => act({ student: null })) : nothing}</p>
        </div>
        <p class="assignment-total"><b>${t.earned(t.number(progress.earned), t.number(progress.points))}</b>
          <span class="note">${t.tasksLeft(progress.left)}</span></p>
        ${button(t.handIn, () => this.#setHandingIn(true), { primary: !keeper?.isCourse })}
      </div>
      ${this.#tasks(assignment, progress)}
      ${this.isHandingIn ? html`<n-queens-hand-in .ui=${this.ui} .close=${close}></n-queens-hand-in>` : nothing}`;
  }
}

customElements.define("n-queens-assignment", AssignmentHeader);
