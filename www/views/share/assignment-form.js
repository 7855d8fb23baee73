/** The controls in which a teacher puts an assignment together. */

import { html, nothing } from "lit";
import { MAX_MOVES, MAX_POINTS, MAX_TASKS, MAX_TITLE, sizesOfTask } from "../../state/assignment.js";
import { clamp } from "../../state/clamp.js";
import { DEFAULTS } from "../../state/settings.js";
import { wordsOf as wordsOfAssignment } from "../assignment/words.js";
import { button, toggle } from "../shared/controls.js";
import { USUAL_TASKS } from "./choices.js";
import { algorithmNames, field, menu, numberOf } from "./fields.js";
import { wordsOf } from "./words.js";

/** @import { AssignedTask } from "../../state/assignment.js" */
/** @import { Form } from "./share.js" */

/** @param {string} label @param {string} placeholder @param {string} title @param {(title: string) => void} set */
function titleBox(label, placeholder, title, set) {
  const typed = (/** @type {Event} */ { target }) => set(/** @type {HTMLInputElement} */ (target).value);
  return html`<input class="text-field" aria-label=${label} placeholder=${placeholder} maxlength=${MAX_TITLE}
    autocomplete="off" .value=${title} @input=${typed}>`;
}

/** The preview shows the task that was changed last. @param {Form} form @param {AssignedTask[]} tasks @param {number} changed its index */
const setTasks = ({ choices, choose }, tasks, changed) =>
  choose({ assignment: { ...choices.assignment, tasks }, task: changed + 1 });

/** What a task of one kind can be asked. @param {Form} form @param {number} index @param {(changes: Partial<AssignedTask>) => void} change */
function options({ ui, choices }, index, change) {
  const t = wordsOf(ui);
  const task = choices.assignment.tasks[index];
  const { exercise, n = DEFAULTS.n, algorithm = DEFAULTS.algorithm, moves = 1, hints } = task;
  if (exercise === "code") return nothing;
  /** @param {"n" | "moves"} name @param {string} label @param {{ value: number, min?: number, max: number }} range */
  const number = (name, label, range) =>
    numberOf(ui, {
      ...range,
      name: `${name}-${index}`,
      label: t.ofTask(label, index + 1),
      set: (value) => change({ [name]: value }),
    });
  /** @param {typeof algorithm} algorithm */
  const setAlgorithm = (algorithm) => change({ algorithm, n: clamp(1, n, sizesOfTask({ exercise, algorithm }).max) });
  const search =
    () => html`<label class="row">${t.moves} ${number("moves", t.moves, { value: moves, max: MAX_MOVES })}</label>
    ${menu(t.ofTask(t.algorithm, index + 1), algorithmNames(ui), algorithm, setAlgorithm)}`;
  return html`<label class="row"><i>n</i> = ${number("n", t.size, { value: n, ...sizesOfTask(task) })}</label>
    ${exercise === "predict" ? search() : nothing}
    ${exercise === "play" ? toggle(t.hints, hints !== "off", (on) => change({ hints: on ? "on" : "off" })) : nothing}`;
}

/** @param {Form} form @param {number} index */
function taskCard(form, index) {
  const t = wordsOf(form.ui);
  const { kinds } = wordsOfAssignment(form.ui);
  const { tasks } = form.choices.assignment;
  const { title, points, exercise } = tasks[index];
  const named = (/** @type {string} */ label) => t.ofTask(label, index + 1);
  const replace = (/** @type {AssignedTask} */ task) =>
    setTasks(
      form,
      tasks.map((other, i) => (i === index ? task : other)),
      index,
    );
  const change = (/** @type {Partial<AssignedTask>} */ changes) => replace({ ...tasks[index], ...changes });
  const moveUp = () =>
    setTasks(
      form,
      [...tasks.slice(0, index - 1), tasks[index], tasks[index - 1], ...tasks.slice(index + 1)],
      index - 1,
    );
  const remove = () =>
    setTasks(
      form,
      tasks.filter((_, i) => i !== index),
      0,
    );
  const setPoints = (/** @type {number} */ points) => change({ points });
  const pointsSpec = {
    name: `points-${index}`,
    label: named(t.points),
    value: points,
    max: MAX_POINTS,
    set: setPoints,
  };
  return html`<li class="stack tight">
    <div class="row">
      <b>${index + 1}</b>
      ${titleBox(named(t.taskTitle), kinds[exercise], title, (title) => change({ title }))}
      ${button(named(t.moveUp), moveUp, { icon: "up", off: index === 0 })}
      ${button(named(t.remove), remove, { icon: "close", off: tasks.length === 1 })}
    </div>
    <div class="row wrap">
      ${menu(named(t.kind), t.exercises, exercise, (kind) => replace({ ...USUAL_TASKS[kind], title, points }))}
      <label class="row">${t.points} ${numberOf(form.ui, pointsSpec)}</label>
      ${options(form, index, change)}
    </div>
  </li>`;
}

/** @param {Form} form */
export function assignmentForm(form) {
  const t = wordsOf(form.ui);
  const { assignment } = form.choices;
  const { tasks } = assignment;
  const setTitle = (/** @type {string} */ title) => form.choose({ assignment: { ...assignment, title } });
  const add = () => setTasks(form, [...tasks, USUAL_TASKS.play], tasks.length);
  const points = tasks.reduce((sum, task) => sum + task.points, 0);
  return html`${field(t.taskTitle, html`<div class="row">${titleBox(t.assignmentTitle, t.sampleTitle, assignment.title, setTitle)}</div>`)}
    <ol class="stack tight share-tasks">${tasks.map((_, index) => taskCard(form, index))}</ol>
    <div class="row">
      ${button(t.addTask, add, { off: tasks.length === MAX_TASKS })}
      <span class="note push">${t.pointsInAll(t.number(points))}</span>
    </div>`;
}
