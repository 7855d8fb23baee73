/** Shows one answer in our own element, as the student saw it. */

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { spelledOut, write } from "../../state/link.js";
import { workIn } from "../../state/record/record.js";
import { save } from "../../state/saved.js";
import { INITIAL } from "../../state/state.js";
import { taskOf } from "../../state/task.js";

/** @import { Settings } from "../../state/settings.js" */
/** @import { Answer } from "../rows.js" */
/** @import { Words } from "../words/index.js" */

/** @typedef {Pick<Settings, "lang" | "theme">} Look */

/** The task stands alone, without the assignment's header and the student's name. @param {Answer} answer @param {Look} look */
function elementFor({ settings: assigned, record, outcome }, look) {
  const controls = assigned.exercise === "play" ? "none" : "player";
  /** @type {Settings} */
  const settings = { ...assigned, ...look, assignment: null, student: null, task: 1, hints: "on", controls };
  const element = /** @type {import("../../element-type.js").NQueensElement} */ (document.createElement("n-queens"));
  for (const [name, text] of spelledOut(write(settings))) element.setAttribute(name, text);
  const best = outcome?.score ? { score: outcome.score, ...workIn(record) } : null;
  element.restoreWork(save({ ...INITIAL, ...settings, records: { [taskOf(settings)]: { ...record, best } } }));
  if (outcome?.kind === "code") {
    const run = () => element.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true }));
    element.addEventListener("nqueens-ready", run);
  }
  return element;
}

/** All that is known of a prediction is which moves were right at the first try. @param {Answer} answer */
function tries({ record, outcome }) {
  const made = [...record.tries.slice(0, outcome?.kind === "predict" ? outcome.moves : 0)];
  return html`<p class="tries" aria-hidden="true">${made.map((hit) =>
    hit === "1" ? html`<span class="hit">✓</span>` : html`<span>✗</span>`,
  )}</p>`;
}

/** @param {Words} t @param {Answer} answer @param {Look} look */
export function work(t, answer, look) {
  if (answer.settings.exercise === "predict") return html`${tries(answer)}<p class="note">${t.triesUnproved}</p>`;
  return html`${guard([answer, answer.outcome], () => elementFor(answer, look))}<p class="note">${t.tryHere}</p>`;
}
