/** The element's frame: the field for n, the tabs, the menu, and the view under them. */

import { html, nothing } from "lit";
import { MAX } from "../../solver/limits.js";
import { firstAttack } from "../../state/actions.js";
import { MAX_N } from "../../state/state.js";
import "../check/check.js";
import "../huge/huge.js";
import "../play/play.js";
import { button, segments } from "../shared/controls.js";
import "../shared/number-field.js";
import "../solutions/solutions.js";
import "../steps/attack.js";
import "../steps/search.js";
import "./menu.js";

/** @import { Ui, View } from "../shared/view.js" */

/** @param {Ui} ui @param {() => View | null} view @param {string | undefined} site */
export function header(ui, view, site) {
  const { t, state, act, refused } = ui;
  const [max, set] = [MAX_N[state.view], (/** @type {number} */ n) => act({ n })];
  const spec = { name: "n", label: t.size, value: state.n, max, set, eager: true, refused: refused("n") };
  /** @type {[typeof state.view, string][]} */
  const tabs = state.views.map((name) => [name, t.views[name]]);
  return html`<div class="bar control">
    <div class="row size">
      <label for="n" aria-hidden="true"><i>n</i> =</label>
      <n-queens-number class=${state.n > 9999 ? "wide" : ""} .ui=${ui} .spec=${spec}></n-queens-number>
      ${button(t.smaller, () => set(state.n - 1), { icon: "minus", off: state.n === 1 })}
      ${button(t.larger, () => set(state.n + 1), { icon: "plus", off: state.n === max })}
    </div>
    ${tabs.length > 1 ? html`<div class="tabs">${segments(t.view, tabs, state.view, (name) => act({ view: name }))}</div>` : nothing}
    <n-queens-menu .ui=${ui} .view=${view} .site=${site}></n-queens-menu>
  </div>`;
}

/** @param {Ui} ui */
export function body(ui) {
  const { t, state, act } = ui;
  if (state.view === "play") return html`<n-queens-play class="view" .ui=${ui}></n-queens-play>`;
  if (state.view === "check") return html`<n-queens-check class="view" .ui=${ui}></n-queens-check>`;
  if (state.view === "solutions" && state.n > MAX.listed)
    return html`<n-queens-huge class="view" .ui=${ui}></n-queens-huge>`;
  if (state.view === "solutions") return html`<n-queens-solutions class="view" .ui=${ui}></n-queens-solutions>`;
  const open = (/** @type {boolean} */ first) => act({ attack: first ? firstAttack(state.n) : null });
  return html`<div class="lessons control">${segments(
    t.lesson,
    [
      [true, t.lessonAttack],
      [false, t.lessonSearch],
    ],
    state.attack !== null,
    open,
  )}</div>
    ${state.attack ? html`<n-queens-attack class="view" .ui=${ui}></n-queens-attack>` : html`<n-queens-search class="view" .ui=${ui}></n-queens-search>`}`;
}

/** What stands in for a widget that cannot run: the cause, and the host's own fallback content.
 * @param {Ui} ui @param {import("../../state/state.js").Problem} failure @param {() => void} retry */
export function failed({ t }, failure, retry) {
  return html`<div class="stack failed">
    <p part="error" role="alert">${t.explain(failure)}</p>
    ${failure.code === "download-failed" ? html`<div>${button(t.retry, retry, { primary: true })}</div>` : nothing}
    <slot></slot>
  </div>`;
}
