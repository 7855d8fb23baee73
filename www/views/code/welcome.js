/** What the page says while the box is empty. */

import { html, nothing } from "lit";
import { formatHelp } from "../check/feedback.js";
import { button } from "../shared/controls.js";
import { withDraft } from "./drafts.js";
import { EXAMPLES } from "./starters.js";
import { startersFor } from "./toolbar.js";
import { wordsOf } from "./words.js";

/** @import { Ui } from "../shared/view.js" */
/** @import { Actions, Feedback } from "./code.js" */

/** @param {Ui} ui @param {Actions} actions */
function examples(ui, { replace, edit }) {
  const t = wordsOf(ui);
  const buttons = startersFor(ui, EXAMPLES).map(({ name, draft }) =>
    button(t.examples[name], () => {
      replace(withDraft(ui.latestState(), draft));
      edit();
    }),
  );
  return html`<div class="stack tight control"><h2>${t.tryExample}</h2><div class="row wrap">${buttons}</div></div>`;
}

/** @param {Ui} ui @param {Actions} actions @returns {Feedback} */
export function welcome(ui, actions) {
  const t = wordsOf(ui);
  const { exercise } = ui.state;
  if (exercise === "output") return { status: t.pasteOutput, details: formatHelp(ui) };
  const details = html`<ol class="numbered-steps">${t.welcome.map((text) => html`<li>${text}</li>`)}</ol>
    ${exercise ? nothing : examples(ui, actions)}
    <p class="note">${t.staysHere}</p>`;
  return { status: exercise ? t.pasteProgram : t.pasteEither, details };
}
