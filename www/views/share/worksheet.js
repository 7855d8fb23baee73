/** The worksheet in the dialog. While it is there, printing the page prints a copy of it, and nothing else. */

import { html, nothing } from "lit";
import { button } from "../shared/controls.js";
import { ViewTask } from "../shared/view-task.js";
import { sizesOf } from "./choices.js";
import { Paper } from "./paper.js";
import styles from "./printing.css?text";
import { makePuzzles } from "./puzzles.js";
import { wordsOf } from "./words.js";

/** @import { Sheet } from "./paper.js" */
/** @import { Form } from "./share.js" */

const pageStyles = new CSSStyleSheet();
pageStyles.replaceSync(styles);

export class Worksheet {
  #sheet;
  /** A modal dialog cannot run over several pages, so the copy stands in the page's body. */
  #copy = new Paper();

  /** @param {import("../shared/view.js").Component} host @param {() => Form} form */
  constructor(host, form) {
    this.#sheet = new ViewTask(host, {
      args() {
        const { ui, choices } = form();
        const labels = ui.state.labels ?? "1";
        return choices.what === "worksheet" && [sizesOf(choices).n, choices.puzzles, choices.set, labels, wordsOf(ui)];
      },
      task: async ([n, count, set, labels, t], signal) => {
        return { n, set, labels, t, puzzles: await makePuzzles({ n, count, set }, signal) };
      },
    });
    host.addController(this);
  }

  hostUpdated() {
    this.#offerToPrint(this.#sheet.result);
  }

  hostDisconnected() {
    this.#offerToPrint(undefined);
  }

  /** @param {Sheet | undefined} sheet */
  #offerToPrint(sheet) {
    if (sheet === this.#copy.sheet) return;
    this.#copy.sheet = sheet;
    const others = document.adoptedStyleSheets.filter((other) => other !== pageStyles);
    document.adoptedStyleSheets = sheet ? [...others, pageStyles] : others;
    if (sheet) document.body.append(this.#copy);
    else this.#copy.remove();
  }

  /** @param {Form} form */
  actions({ ui, choices }) {
    const t = wordsOf(ui);
    const sheet = this.#sheet.result;
    const isShort = sheet && sheet.puzzles.length < choices.puzzles;
    return html`<div>${button(t.print, () => print(), { primary: true, off: !sheet })}</div>
      <p class="note share-remark share-fault" role="status">${isShort ? t.fewPuzzles(sheet.puzzles.length, sheet.n) : nothing}</p>
      <p class="note">${t.sheetHelp}</p>`;
  }

  /** @param {Form} form */
  preview({ ui }) {
    const t = wordsOf(ui);
    const sheet = this.#sheet.result;
    return html`<div class="share-desk scrolls" role="group" tabindex="0" aria-label=${t.whats.worksheet} aria-busy=${!sheet}>
      ${sheet ? html`<n-queens-paper .sheet=${sheet}></n-queens-paper>` : html`<p class="note late">${t.makingPuzzles}</p>`}
    </div>`;
  }
}
