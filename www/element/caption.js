/** The line that heads a printed sheet. Paper has no controls, so it says what they would have shown. */

import { html, nothing } from "lit";
import { axesOf } from "../views/shared/axes.js";

/** @import { Subject } from "../views/saving/exports.js" */
/** @import { Ui, View } from "../views/shared/view.js" */

/** Which board this is, of all that its view can show. @param {Ui} ui @param {Subject} subject */
function factsOf(ui, { huge, list, search, unnumbered }) {
  const { t, state } = ui;
  if (huge) return [t.printed.seed(state.seed)];
  if (search) {
    const seed = search.algorithm === "min-conflicts" && t.printed.seed(search.seed);
    return [t.printed.algorithm(search.algorithm), seed, t.printed.step(t.number(search.step))];
  }
  if (state.view === "steps") return [];
  const given = state.queens.map(axesOf(ui, "1").square);
  return [
    list && !unnumbered && t.printed.solution(t.number(state.solution), state.unique),
    state.puzzle === null ? given.length > 0 && t.printed.given(given) : t.printed.puzzle(state.puzzle),
  ];
}

/** @param {Ui} ui @param {View | undefined} view */
export function caption(ui, view) {
  const { t, state, look, ready } = ui;
  if (!look.printing || state.controls !== "all") return nothing;
  const subject = ready ? view?.subject() : undefined;
  const facts = [`n = ${t.number(state.n)}`, t.views[state.view], ...(subject ? factsOf(ui, subject) : [])];
  return html`<p class="caption">${facts.filter(Boolean).join(" · ")}</p>`;
}
