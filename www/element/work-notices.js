/** What the element says about the student's work on this device. */

import { html, nothing } from "lit";
import { editedAt } from "../state/record/record.js";
import { save } from "../state/saved.js";
import { button } from "../views/shared/controls.js";
import { download } from "../views/shared/download.js";

/** @import { Ui } from "../views/shared/view.js" */

/** The time alone for today, or else with the day. @param {number} time @param {string} locale */
function when(time, locale) {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  const day = isToday ? {} : /** @type {const} */ ({ month: "short", day: "numeric" });
  return new Date(time).toLocaleString(locale, { ...day, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
}

/** Offers the work that someone has left on this device. @param {Ui} ui */
export function offerOfWork({ t, keeper, state }) {
  const copy = keeper?.offer;
  if (!keeper || !copy || (state.view === "solutions" && state.controls !== "all")) return nothing;
  return html`<div class="work-notice offer row wrap" role="group" aria-labelledby="offer">
    <p id="offer">${t.work.offer(when(editedAt(copy.record), t.locale))}</p>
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
