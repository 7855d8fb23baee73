import { html, nothing } from "lit";
import { button, copyButton } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { download, safeFileName } from "../shared/files.js";
import { Component, fields } from "../shared/view.js";
import { ViewTask } from "../shared/view-task.js";
import { writeHandIn } from "./hand-in.js";
import { openingControls } from "./opening.js";
import { progressOf } from "./progress.js";
import { wordsOf } from "./words.js";

/** Chats cut or refuse a message of many more characters than this. */
const MAX_CHAT_TEXT = 4000;

/** Gives the student their work on the assignment, as a file or as text. */
export class HandInDialog extends Component {
  static properties = fields("close", "savedAs");
  #text = new ViewTask(this, {
    args: () => [this.ui.state.records],
    task: async () => {
      const { state } = this.ui;
      const { assignment, student } = state;
      if (!assignment || student === null) return undefined;
      const work = progressOf(assignment, state).tasks.map(({ record }) => record);
      return writeHandIn({ assignment, student, savedAt: Date.now(), work });
    },
  });

  constructor() {
    super();
    this.close = () => {};
    /** The name of the file that was saved. */
    this.savedAs = "";
  }

  /** @param {string} text @param {string} title */
  #save(text, title) {
    this.savedAs = `${safeFileName(`${this.ui.state.student} - ${title}`)}.txt`;
    download(new File([text], this.savedAs, { type: "text/plain" }));
  }

  /** @param {string} text */
  #asText(text) {
    const t = wordsOf(this.ui);
    return html`<div class="stack tight">
      <label for="hand-in-text">${t.asText}</label>
      <div class="row top copyable">
        <textarea id="hand-in-text" readonly rows="3" .value=${text}></textarea>${copyButton(t, text)}
      </div>
      ${text.length > MAX_CHAT_TEXT ? html`<p class="note">${t.tooLongForChat}</p>` : nothing}
    </div>`;
  }

  render() {
    const { ui } = this;
    const t = wordsOf(ui);
    const { assignment, student } = ui.state;
    if (!assignment) return nothing;
    const { earned, points, left } = progressOf(assignment, ui.state);
    const text = this.#text.result ?? "";
    const save = () => this.#save(text, assignment.title || t.untitled);
    const content = html`<div class="stack">
      <p><b>${student}: ${t.earned(t.number(earned), t.number(points))}</b> <span class="note">${t.tasksLeft(left)}</span></p>
      <p>${ui.keeper?.isCourse ? t.handInInCourse : t.handInHelp}</p>
      <div class="row wrap">
        ${button(t.saveFile, save, { primary: true, off: !text })}
        <p class="note" role="status">${this.savedAs ? t.saved(this.savedAs) : nothing}</p>
      </div>
      ${this.#asText(text)} ${openingControls(ui, assignment, this.close)}
    </div>`;
    return dialog(ui, t.handIn, content, this.close);
  }
}

customElements.define("n-queens-hand-in", HandInDialog);
