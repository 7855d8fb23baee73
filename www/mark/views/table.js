/** The table of marks. */

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { fields } from "../../views/shared/view.js";
import { taskNames } from "../notes.js";
import { PROGRAM_ONLY } from "../rows.js";
import { wordsFor } from "../words/index.js";
import { LightElement } from "./light-element.js";

/** @import { Note } from "../notes.js" */
/** @import { Line } from "../report.js" */
/** @import { Row } from "../rows.js" */
/** @import { Words } from "../words/index.js" */

/** @typedef {"name" | "total" | "notes" | number} Column A number is a task's index. */

/** A large class is drawn over several frames, so that the page keeps answering. */
const ROWS_PER_FRAME = 50;

/** @param {Words} t @param {Note[]} notes */
export const noteList = (t, notes) =>
  notes.map(({ text, warns }) =>
    warns ? html`<p class="warns"><span class="unseen">${t.warning} </span>${text}</p>` : html`<p>${text}</p>`,
  );

/** @param {Words} t @param {number | null} mark */
export const markText = (t, mark) => mark ?? html`<span role="img" aria-label=${t.noMark} class="none">–</span>`;

/** Lines come sorted by name, and keep that order among equals. @param {Line[]} lines @param {Column} column @param {boolean} isReversed */
function sorted(lines, column, isReversed) {
  if (column === "name") return isReversed ? [...lines].reverse() : lines;
  const markOf = (/** @type {Line} */ line) => (typeof column === "number" ? line.tasks[column] : line.total) ?? -1;
  const textOf = (/** @type {Line} */ { notes }) => notes[0]?.text ?? "\uffff";
  /** @type {(one: Line, other: Line) => number} */
  const compare =
    column === "notes"
      ? (one, other) => Number(other.warns) - Number(one.warns) || textOf(one).localeCompare(textOf(other))
      : (one, other) => markOf(one) - markOf(other);
  return [...lines].sort((one, other) => (isReversed ? compare(other, one) : compare(one, other)));
}

export class MarksTable extends LightElement {
  static properties = fields("t", "lines", "assignment", "open", "column", "isReversed", "drawn");

  constructor() {
    super();
    this.t = wordsFor("en");
    /** @type {Line[]} */
    this.lines = [];
    this.assignment = PROGRAM_ONLY;
    /** @type {(row: Row) => void} */
    this.open = () => {};
    /** @type {Column} */
    this.column = "name";
    this.isReversed = false;
    /** How many rows are drawn so far. */
    this.drawn = ROWS_PER_FRAME;
  }

  updated() {
    const { drawn } = this;
    if (drawn < this.lines.length) requestAnimationFrame(() => Object.assign(this, { drawn: drawn + ROWS_PER_FRAME }));
  }

  /** @param {Column} column @param {string} label @param {string} kind @param {string} [detail] */
  #heading(column, label, kind, detail) {
    const isSorted = column === this.column;
    const sort = () => Object.assign(this, { column, isReversed: isSorted && !this.isReversed, drawn: ROWS_PER_FRAME });
    const order = this.isReversed ? "descending" : "ascending";
    return html`<th scope="col" class=${kind} aria-sort=${isSorted ? order : nothing}>
      <button type="button" title=${label} @click=${sort}><span>${label}</span>${detail && html`<small>${detail}</small>`}</button>
    </th>`;
  }

  /** The name is the row's button, and a click anywhere on the row reaches the same handler. @param {Line} line */
  #row({ row, name, total, tasks, notes }) {
    const { t } = this;
    const bar = total === null ? { visibility: "hidden" } : { "--mark": `${total}%` };
    return html`<tr @click=${() => this.open(row)}>
      <th scope="row" class="name"><button type="button">${name}</button>${row.id && html` <small>${row.id}</small>`}</th>
      <td class="total"><b>${markText(t, total)}</b><i style=${styleMap(bar)}></i></td>
      ${tasks.length > 1 ? tasks.map((mark) => html`<td class="task-mark">${markText(t, mark)}</td>`) : nothing}
      <td class="notes">${noteList(t, notes)}</td>
    </tr>`;
  }

  render() {
    const { t, assignment } = this;
    const lines = sorted(this.lines, this.column, this.isReversed).slice(0, this.drawn);
    const tasks = assignment.tasks.length > 1 ? taskNames(t, assignment) : [];
    return html`<table aria-label=${t.marks} style=${styleMap({ "--tasks": tasks.length })}>
      <thead>
        <tr>
          ${this.#heading("name", t.student, "name")} ${this.#heading("total", t.mark, "total")}
          ${tasks.map((name, i) => this.#heading(i, name, "task-mark", t.points(assignment.tasks[i].points)))}
          ${this.#heading("notes", t.notes, "notes")}
        </tr>
      </thead>
      <tbody>${repeat(
        lines,
        ({ row }) => row.submissions[0],
        (line) => guard([line], () => this.#row(line)),
      )}</tbody>
    </table>`;
  }
}

customElements.define("marks-table", MarksTable);
