/** The element's frame: the bar, the messages, and the view under them. */

import { html, nothing } from "lit";
import { button } from "../views/shared/controls.js";
import { addStyles } from "../views/shared/styles.js";
import { bar } from "./bar.js";
import { caption } from "./caption.js";
import styles from "./styles/index.css?text";
import { retryAll } from "./view-loader.js";
import { offerOfWork, storageWarning } from "./work-notices.js";

/** @import { Problem } from "../state/problem.js" */
/** @import { Ui } from "../views/shared/view.js" */
/** @import { ViewLoader } from "./view-loader.js" */

addStyles(styles);

/** Keeps about the room that a view will take. @param {Ui["t"]} t */
const placeholder = (t) =>
  html`<div class="view placeholder">
    <div class="summary"><p part="status" role="status">${t.loading}</p></div>
    <div class="columns"><div class="blank-board"></div></div>
  </div>`;

/** An element that has not been woken. It is cheap, since a page may have dozens. @param {Ui["state"]} state @param {Ui["t"]} t */
export const asleep = (state, t) =>
  html`<div class="frame"><div class="app asleep ${state.controls === "none" ? "bare" : ""}">${placeholder(t)}</div></div>`;

/** Why something cannot run. @param {Ui} ui @param {Problem} failure */
function failed({ t }, failure) {
  const canRetry = failure.code === "download-failed";
  return html`<div class="stack failed">
    <p part="error" role="alert">${t.explain(failure)}</p>
    ${canRetry ? html`<div>${button(t.retry, retryAll, { primary: true })}</div>` : nothing}
  </div>`;
}

/** @param {Ui} ui @param {Problem[]} problems */
function messages({ t }, problems) {
  const text = problems.map((problem) => t.explain(problem)).join(" ");
  const isNotice = problems.every(({ notice }) => notice);
  return html`<p part="error" id="error" role="alert" class=${isNotice ? "notice" : ""}>${text || nothing}</p>`;
}

/**
 * Where there is no view to show, the slot shows the host's own fallback content.
 * @param {Ui} ui @param {ViewLoader} loader @param {Problem[]} problems @param {boolean} canShare
 */
function contents(ui, { view, failure, hasSolver }, problems, canShare) {
  if (failure && !hasSolver) return html`${failed(ui, failure)}<slot></slot>`;
  const top = ui.state.controls === "all" ? bar(ui, view, canShare) : nothing;
  if (failure && !view) return html`${top}${failed(ui, failure)}<slot></slot>`;
  const message = failure ? failed(ui, failure) : messages(ui, problems);
  return html`${caption(ui, view)}${top}${offerOfWork(ui)}${message}${view ?? placeholder(ui.t)}${storageWarning(ui)}`;
}

/** @param {Ui} ui @param {ViewLoader} loader @param {Problem[]} problems @param {boolean} canShare */
export function layout(ui, loader, problems, canShare) {
  const { state, look, t } = ui;
  const classes = [look.dark && "dark", state.controls === "none" && "bare", state.fit && "fit"].filter(Boolean);
  const app = html`<div class="app ${classes.join(" ")}" lang=${t.locale}>${contents(ui, loader, problems, canShare)}</div>`;
  // Outside `.app` the host's type applies, under which white space could take up room.
  return html`<i class="sensor"></i><div class="frame ${state.fit ? "fit" : ""}">${app}</div>`;
}
