/** The bar above every view: the field for n and the tabs, or an exercise's task, and the menu. */

import { html, nothing } from "lit";
import { percentOf, scoreOf, showing } from "../state/record/record.js";
import { largestSize } from "../state/settings.js";
import { hasProgram, recordOf } from "../state/work.js";
import { button, segments } from "../views/shared/controls.js";
import "../views/shared/number-field.js";
import "./menu.js";

/** @import { Ui, View } from "../views/shared/view.js" */

/** A press of a button, with the repeats of a key that is held on it. */
let press = {};

/** @param {KeyboardEvent | PointerEvent} event */
function notePress(event) {
  if (!("repeat" in event && event.repeat)) press = {};
}

/** @param {Ui} ui */
function sizeControl(ui) {
  const { t, state, act } = ui;
  const max = largestSize(state);
  /** @type {import("../views/shared/number-field.js").Spec} */
  const spec = {
    name: "n",
    label: t.size,
    value: state.n,
    max,
    eager: true,
    set: (n, gesture) => act({ n }, { gesture }),
  };
  /** @param {number} by */
  const resize = (by) => () => act({ n: state.n + by }, { gesture: press });
  // A program is run at every size.
  const isIdle = state.view === "check" && hasProgram(state);
  return html`<div class="row size control" ?inert=${isIdle} @keydown=${{ handleEvent: notePress, capture: true }} @pointerdown=${notePress}>
    <label for="n" aria-hidden="true"><i>n</i> =</label>
    <n-queens-number class=${state.n > 9999 ? "wide" : ""} .ui=${ui} .spec=${spec}></n-queens-number>
    ${button(t.smaller, resize(-1), { icon: "minus", off: state.n === 1 })}
    ${button(t.larger, resize(1), { icon: "plus", off: state.n === max })}
  </div>`;
}

/** @param {Ui} ui */
function tabs({ t, state, act }) {
  if (state.views.length < 2) return nothing;
  const choices = state.views.map((name) => /** @type {const} */ ([name, t.views[name]]));
  return html`<div class="tabs control">${segments(t.view, choices, state.view, (view) => act({ view }))}</div>`;
}

/** @param {Ui} ui @param {NonNullable<Ui["state"]["exercise"]>} exercise */
function task({ t, state, edit }, exercise) {
  const record = recordOf(state);
  const toBest = record.best ? showing(record, record.best) : {};
  return html`<div class="task">
    <p>${t.tasks[exercise](state.n)}</p>
    <div class="row wrap">
      ${state.assignment ? nothing : html`<p class="note"><b>${t.bestScore(percentOf(scoreOf(record)))}</b></p>`}
      ${Object.keys(toBest).length > 0 ? button(t.work.showBest, () => edit(toBest)) : nothing}
    </div>
  </div>`;
}

/** @param {Ui} ui @param {View | undefined} view @param {boolean} canShare */
export function bar(ui, view, canShare) {
  const { exercise, assignment, student } = ui.state;
  const menu = html`<n-queens-menu class="control" .ui=${ui} .view=${view} .canShare=${canShare && !exercise}></n-queens-menu>`;
  const header = assignment ? html`<n-queens-assignment .ui=${ui}></n-queens-assignment>` : nothing;
  // Until the student has given their name, no task is on view.
  if (assignment && student === null) return html`<div class="bar">${header}${menu}</div>`;
  return html`${header}<div class="bar">
    ${exercise ? task(ui, exercise) : html`${sizeControl(ui)}${tabs(ui)}`} ${menu}
  </div>`;
}
