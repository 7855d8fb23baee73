/** The dialog in which a figure is chosen, previewed and saved. */

import { html, nothing } from "lit";
import { button, segments } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { Component, fields } from "../shared/view.js";
import { AnimationTab } from "./tabs/animation.js";
import { BoardTab } from "./tabs/board.js";
import { choice } from "./tabs/tab.js";
import { TreeTab } from "./tabs/tree.js";
import "./preview.js";
import { styleOf } from "./drawings.js";
import { wordsOf } from "./words.js";

/** @import { Labels, Subject } from "./exports.js" */
/** @import { FigureTab, TabContent } from "./tabs/tab.js" */
/** @import { FileMaker } from "./saving.js" */

/** @typedef {"board" | "tree" | "stretch"} Kind */
/** The choices that are remembered when the dialog closes. @typedef {{ kind?: Kind, print?: boolean }} FigurePreferences */

export class FigureDialog extends Component {
  static properties = fields("subject", "save", "close", "labels");
  /** The tabs that have been opened. @type {Map<Kind, FigureTab>} */
  #tabs = new Map();

  constructor() {
    super();
    /** @type {Subject} */
    this.subject = { name: "" };
    /** @type {(label: string, make: FileMaker) => void} */
    this.save = () => {};
    this.close = () => {};
    /** The labels that the user chose, if any. By default they are those on screen. @type {Labels | undefined} */
    this.labels = undefined;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    for (const tab of this.#tabs.values()) tab.close?.();
    this.#tabs.clear();
  }

  /** @returns {FigurePreferences} */
  get #preferences() {
    return this.ui.state.memory.figures;
  }

  /** @param {FigurePreferences} changes */
  #remember(changes) {
    this.ui.remember({ figures: { ...this.#preferences, ...changes } });
    this.requestUpdate();
  }

  /** @returns {Kind[]} */
  get #kinds() {
    const { search } = this.subject;
    if (!search) return ["board"];
    return search.algorithm === "min-conflicts" ? ["board", "stretch"] : ["board", "tree", "stretch"];
  }

  /** @param {Kind} kind @returns {FigureTab} */
  #makeTab(kind) {
    const { search, figure } = this.subject;
    if (kind === "board" || !search || !figure) return new BoardTab(this, this.subject);
    return kind === "tree" ? new TreeTab(this, figure.n, search) : new AnimationTab(this, figure.n, search);
  }

  /** @param {Labels} labels */
  #labelsChoice(labels) {
    const t = wordsOf(this.ui);
    const choices = /** @type {const} */ ([
      ["none", t.noLabels],
      ["0", "0 1 2"],
      ["1", "1 2 3"],
      ["chess", "a b c"],
    ]);
    return choice(t.labels, choices, labels, (chosen) => {
      this.labels = chosen;
    });
  }

  /** @param {TabContent} shown */
  #buttons({ files, error }) {
    return files.map(([label, make], i) => {
      const save = () => {
        this.save(label, make);
        this.querySelector("dialog")?.close();
      };
      return button(label, save, { primary: i === 0, off: Boolean(error) });
    });
  }

  render() {
    const t = wordsOf(this.ui);
    const kinds = this.#kinds;
    const kind = kinds.find((name) => name === this.#preferences.kind) ?? "board";
    const print = this.#preferences.print === true;
    const tab = this.#tabs.get(kind) ?? this.#makeTab(kind);
    this.#tabs.set(kind, tab);
    const labels = (tab.choosesLabels && this.labels) || this.subject.labels || "none";
    const shown = tab.show(styleOf(this.ui.look, labels, print));

    const kindChoices = kinds.map((name) => /** @type {const} */ ([name, t.kinds[name]]));
    const styles = /** @type {const} */ ([
      [false, t.asOnScreen],
      [true, t.blackAndWhite],
    ]);
    const content = html`<div class="figures">
      ${kinds.length > 1 ? segments(t.kind, kindChoices, kind, (chosen) => this.#remember({ kind: chosen })) : nothing}
      <div class="proof" role="img" aria-label=${t.preview}>
        <n-queens-preview .ui=${this.ui} .drawing=${shown.drawing}></n-queens-preview>
      </div>
      <div class="stack">
        ${choice(t.style, styles, print, (chosen) => this.#remember({ print: chosen }))}
        ${tab.choosesLabels ? this.#labelsChoice(labels) : nothing}
        ${shown.controls}
        <div class="stack tight outcome">
          <p id="figure-note" class="note ${shown.error ? "error" : ""}" aria-live="polite">${shown.error ?? shown.note}</p>
          <div class="row wrap">${this.#buttons(shown)}</div>
        </div>
      </div>
    </div>`;
    return dialog(this.ui, t.figureTitle, content, this.close);
  }
}

customElements.define("n-queens-figures", FigureDialog);
