import { html, nothing } from "lit";
import { button } from "../shared/controls.js";
import { timeInWords } from "../shared/time.js";
import { fields, View } from "../shared/view.js";
import "./header.js";
import { openingControls } from "./opening.js";
import { wordsOf } from "./words.js";

const MAX_NAME = 60;

/** Full-width digits and doubled spaces would make one student into two. @param {string} text */
const cleanName = (text) => text.normalize("NFKC").replace(/\s+/g, " ").trim();

/** An assignment's first screen where nothing names the student: it lists the tasks, and asks who they are. */
export default class NameForm extends View {
  static properties = fields("isMissing");

  constructor() {
    super();
    this.isMissing = false;
  }

  firstUpdated() {
    this.ui.drawn();
  }

  #start = () => {
    const field = /** @type {HTMLInputElement} */ (this.querySelector("#student"));
    const student = cleanName(field.value);
    this.isMissing = student === "";
    if (student) this.ui.act({ student, task: 1 });
    else field.focus();
  };

  /** Enter also confirms a word in a Chinese input method. @param {KeyboardEvent} event */
  #startOnEnter({ key, isComposing }) {
    if (key === "Enter" && !isComposing) this.#start();
  }

  #lastStudent() {
    const t = wordsOf(this.ui);
    const last = this.ui.keeper?.lastStudent;
    if (!last) return nothing;
    return html`<div class="stack tight last-student">
      <div>${button(t.continueAs(last.name), () => this.ui.act({ student: last.name }))}</div>
      <p class="note">${t.lastWorked(timeInWords(last.editedAt, t.locale))}</p>
    </div>`;
  }

  render() {
    const t = wordsOf(this.ui);
    const { assignment } = this.ui.state;
    if (!assignment) return nothing;
    const tasks = assignment.tasks.map(
      ({ title, exercise, points }) =>
        html`<li>${title || t.kinds[exercise]} <span class="note">${t.points(points)}</span></li>`,
    );
    // No form: a sandbox without `allow-forms` would swallow its submission.
    return html`<div class="stack name-form">
      <ol aria-label=${t.taskList}>${tasks}</ol>
      <div class="stack tight">
        <label for="student">${t.yourName}</label>
        <div class="row">
          <input id="student" class="text-field" maxlength=${MAX_NAME} autocomplete="off" enterkeyhint="go" aria-describedby="name-help"
            aria-invalid=${this.isMissing} @keydown=${this.#startOnEnter}>
          ${button(t.start, this.#start, { primary: true })}
        </div>
        <p id="name-help" part="status" role="status" class="note">${this.isMissing ? t.nameMissing : t.nameHelp}</p>
      </div>
      ${this.#lastStudent()} ${openingControls(this.ui, assignment)}
    </div>`;
  }
}

customElements.define("n-queens-name-form", NameForm);
