/** What the element says about the student's work on this device. */

import { html, nothing } from "lit";
import { editedAt } from "../state/record/record.js";
import { save } from "../state/saved.js";
import { button } from "../views/shared/controls.js";
import { download } from "../views/shared/files.js";
import { timeInWords } from "../views/shared/time.js";

/** @import { Ui } from "../views/shared/view.js" */

/** Offers the work that someone has left on this device. @param {Ui} ui */
export function offerOfWork({ t, keeper, state }) {
  const copy = keeper?.offer;
  if (!keeper || !copy || (state.view === "solutions" && state.controls !== "all")) return nothing;
  return html`<div class="work-notice offer row wrap" role="group" aria-labelledby="offer">
    <p id="offer">${t.work.offer(timeInWords(editedAt(copy.record), t.locale))}</p>
    <div class="row wrap">
      ${button(t.work.accept, () => keeper.accept(copy), { primary: true })}
      ${button(t.work.decline, () => keeper.decline(copy))}
      ${button(t.work.discard, () => keeper.discard(copy))}
    </div>
  </div>`;
}

/** @param {Ui} ui */
export function saveWorkAsFile({ state }) {
  download(new File([JSON.stringify(save(state))], "queens-work.json", { type: "application/json" }));
}

/** Says that the browser has not stored the work. @param {Ui} ui */
export function storageWarning(ui) {
  const { t, keeper, state } = ui;
  if (!keeper?.isFull || state.controls === "none") return nothing;
  return html`<div class="work-notice row wrap">
    <p role="alert">${t.work.notKept}</p>
    ${button(t.work.saveFile, () => saveWorkAsFile(ui))}
  </div>`;
}
