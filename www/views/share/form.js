/** The controls for what is shared: a view, an exercise, an assignment or a worksheet. */

import { html, nothing } from "lit";
import { MAX_MOVES } from "../../state/assignment.js";
import { button, toggle } from "../shared/controls.js";
import { assignmentForm } from "./assignment-form.js";
import { isPerStudent, sizesOf } from "./choices.js";
import { algorithmNames, field, menu, numberOf, oneOf, someOf } from "./fields.js";
import { wordsOf } from "./words.js";

/** @import { Form } from "./share.js" */

const USUAL_MOVES = 10;
const MAX_PUZZLES = 120;

/** @param {Form} form */
function theme({ ui, choices, choose }) {
  const t = wordsOf(ui);
  /** @type {[typeof choices.theme, string][]} */
  const themes = [
    [null, t.automatic],
    ["light", t.light],
    ["dark", t.dark],
  ];
  return oneOf(t.theme, themes, choices.theme === "host" ? null : choices.theme, (theme) => choose({ theme }));
}

/** @param {Form} form */
function size({ ui, choices, choose }) {
  const label = ui.t.size;
  const { n, min, max } = sizesOf(choices);
  return field(label, numberOf(ui, { name: "size", label, value: n, min, max, set: (n) => choose({ n }) }));
}

/** @param {Form} form @param {string} label */
function hints({ ui, choices, choose }, label) {
  const allow = (/** @type {boolean} */ on) => choose({ hints: on ? "on" : "off" });
  return field(wordsOf(ui).hints, toggle(label, choices.hints === "on", allow));
}

/** @param {Form} form */
function puzzle({ ui, choices, shared, choose }) {
  const t = wordsOf(ui);
  const set = (/** @type {string} */ text) =>
    choose({ given: { n: shared.n, queens: [], puzzle: text.trim() === "" ? null : text } });
  const typed = (/** @type {Event} */ { target }) => set(/** @type {HTMLInputElement} */ (target).value);
  return field(
    t.puzzle,
    html`<div class="row">
      <input class="text-field" aria-label=${t.puzzle} placeholder=${t.anyText} autocomplete="off"
        .value=${choices.given.puzzle ?? ""} @input=${typed}>
      ${button(t.newPuzzle, () => set(Math.random().toString(36).slice(2, 8)))}
    </div>`,
  );
}

/** @param {Form} form @param {() => unknown} lock */
function playOptions(form, lock) {
  const given = isPerStudent(form.choices) ? nothing : [puzzle(form), lock()];
  return [size(form), hints(form, wordsOf(form.ui).allowHints), given];
}

/** @param {Form} form */
function predictOptions(form) {
  const { ui, choices, choose } = form;
  const t = wordsOf(ui);
  const { moves } = choices;
  const toFirst = toggle(t.toFirstSolution, moves === null, (on) => choose({ moves: on ? null : USUAL_MOVES }));
  const spec = {
    name: "moves",
    label: t.moves,
    max: MAX_MOVES,
    set: (/** @type {number} */ moves) => choose({ moves }),
  };
  return [
    size(form),
    field(
      t.algorithm,
      menu(t.algorithm, algorithmNames(ui), choices.algorithm, (algorithm) => choose({ algorithm })),
    ),
    field(
      t.moves,
      html`<div class="row wrap">${toFirst}${moves === null ? nothing : numberOf(ui, { ...spec, value: moves })}</div>`,
    ),
    hints(form, t.allowShading),
  ];
}

/** @type {Record<Form["choices"]["exercise"], (form: Form, lock: () => unknown) => unknown>} */
const OPTIONS = { play: playOptions, predict: predictOptions, output: size, code: () => nothing };

/** @param {Form} form @param {() => unknown} lock */
function exerciseForm(form, lock) {
  const { ui, choices, choose } = form;
  const t = wordsOf(ui);
  const kinds = menu(t.task, t.exercises, choices.exercise, (exercise) => choose({ exercise }));
  return html`${field(t.task, kinds)}
    ${OPTIONS[choices.exercise](form, lock)} ${theme(form)}`;
}

/** @param {Form} form @param {() => unknown} lock */
function viewForm(form, lock) {
  const { ui, choices, choose } = form;
  const t = wordsOf(ui);
  const panels = someOf(t.panelsOfSteps, t.panels, choices.panels, (panels) => choose({ panels }));
  return html`${someOf(t.viewsOnOffer, t.views, choices.views, (views) => choose({ views }))}
    ${choices.views.includes("steps") ? panels : nothing} ${lock()} ${theme(form)}`;
}

/** @param {Form} form */
function worksheetForm(form) {
  const { ui, choices, choose } = form;
  const t = wordsOf(ui);
  const set = (/** @type {number} */ puzzles) => choose({ puzzles });
  const count = numberOf(ui, { name: "puzzles", label: t.puzzles, value: choices.puzzles, max: MAX_PUZZLES, set });
  const others = button(t.otherPuzzles, () => choose({ set: choices.set + 1 }));
  return html`${size(form)} ${field(t.puzzles, html`<div class="row wrap">${count}${others}</div>`)}`;
}

export const FORMS = { view: viewForm, exercise: exerciseForm, assignment: assignmentForm, worksheet: worksheetForm };
