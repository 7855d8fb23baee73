/** The dialog in which a teacher sets up a view, an exercise, an assignment or a worksheet, and hands it out. */

import { html, nothing } from "lit";
import { makePuzzle } from "../../engine/bindings/solver.js";
import { toQuery, write } from "../../state/link.js";
import { problemOf } from "../../state/problem.js";
import { segments } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { addStyles } from "../shared/styles.js";
import { Component, fields } from "../shared/view.js";
import { choicesOf, previewedState, sharedState, withChoices } from "./choices.js";
import { FORMS } from "./form.js";
import { Lock } from "./lock.js";
import "./preview.js";
import styles from "./share.css?text";
import { WAYS, Ways } from "./ways.js";
import { wordsOf } from "./words.js";
import { Worksheet } from "./worksheet.js";

/** @import { Settings } from "../../state/settings.js" */
/** @import { Square, Ui } from "../shared/view.js" */
/** @import { Choices } from "./choices.js" */

/**
 * What each piece of the dialog is given.
 * @typedef {object} Form
 * @property {Ui} ui
 * @property {Choices} choices
 * @property {import("../../state/state.js").State} shared The settings that students get.
 * @property {(changes: Partial<Choices>) => void} choose
 */

addStyles(styles);

/** An iframe's least height where students can open another tab or get a verdict, which the preview does not show. */
const ROOMY_HEIGHT = 780;
/** The same under an assignment's header. */
const ASSIGNMENT_HEIGHT = 920;
/** For a message, or a sentence that takes a second line. */
const SPARE_HEIGHT = 48;

export class Share extends Component {
  static properties = fields("close", "problem", "height", "tried");
  #lock = new Lock(this, () => ({ form: this.#form, tried: this.#triedQueens }));
  #ways = new Ways(this, () => this.#form);
  #worksheet = new Worksheet(this, () => this.#form);
  /** The page as it was on opening. A search may go on playing behind the dialog. @type {Ui["state"] | undefined} */
  #opened;

  constructor() {
    super();
    this.close = () => {};
    /** @type {import("../../state/problem.js").Problem | undefined} */
    this.problem = undefined;
    /** The preview's height. */
    this.height = 0;
    /** The position that the teacher has made in the preview, and the settings of that preview. */
    this.tried = { query: "", queens: /** @type {Square[]} */ ([]) };
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has("ui")) this.ui = this.#ownUi(this.ui);
  }

  /** The element's messages are behind the dialog, so it shows those of its pieces itself. @param {Ui} ui @returns {Ui} */
  #ownUi(ui) {
    if (ui.ready) this.#opened ??= ui.state;
    const state = { ...(this.#opened ?? ui.state), memory: ui.state.memory };
    return { ...ui, state, report: this.#report, refused: this.#refused };
  }

  /** @param {unknown} error */
  #report = (error) => {
    this.problem = problemOf(error);
  };

  /** @param {string} name */
  #refused = (name) => (this.problem?.name === name ? this.problem.text : undefined);

  /** @returns {Form} */
  get #form() {
    const { ui } = this;
    const chosen = choicesOf(ui.state);
    const choices = WAYS.includes(chosen.way) ? chosen : { ...chosen, way: WAYS[0] };
    /** @param {Partial<Choices>} changes */
    const choose = (changes) => {
      this.problem = undefined;
      ui.remember(withChoices(this.ui.state, changes));
    };
    return { ui, choices, choose, shared: sharedState(ui.state, choices) };
  }

  /** The position that the teacher has made in the present preview. */
  get #triedQueens() {
    return this.tried.query === toQuery(write(this.#form.shared)) ? this.tried.queens : [];
  }

  /** @param {Settings} shared */
  #frameHeight({ assignment, exercise, view, views }) {
    if (assignment) return ASSIGNMENT_HEIGHT;
    const isForeseen = view !== "check" && (exercise !== null || views.length === 1);
    const height = Math.max(this.height + SPARE_HEIGHT, isForeseen ? 0 : ROOMY_HEIGHT);
    return Math.ceil(height / 10) * 10;
  }

  /** @param {Form} form */
  #preview({ shared, choices }) {
    const measured = (/** @type {number} */ height) => {
      this.height = height;
    };
    /** @param {Settings} settings */
    const moved = ({ n, view, queens, puzzle, placed }) => {
      const given = puzzle === null ? queens : makePuzzle(n, puzzle);
      const isPosition = view === "play" && n === shared.n && placed.length > 0;
      this.tried = { query: toQuery(write(shared)), queens: isPosition ? [...given, ...placed] : [] };
    };
    return html`<n-queens-share-preview .ui=${this.ui} .settings=${previewedState(shared, choices)} .measured=${measured} .moved=${moved}></n-queens-share-preview>`;
  }

  #message() {
    const t = wordsOf(this.ui);
    const { problem } = this;
    if (!problem) return nothing;
    return problem.code === "bad-number" ? t.badNumber(problem.min, problem.max, problem.text) : t.explain(problem);
  }

  render() {
    const form = this.#form;
    const { choices, shared, choose } = form;
    const t = wordsOf(this.ui);
    const whats = /** @type {[Choices["what"], string][]} */ (Object.entries(t.whats));
    const isWorksheet = choices.what === "worksheet";
    const lock = () => this.#lock.render();
    const content = html`<div class="share">
      <div class="stack share-form">
        ${segments(t.what, whats, choices.what, (what) => choose({ what }))} ${FORMS[choices.what](form, lock)}
        <p class="note share-remark share-fault" role="alert">${this.#message()}</p>
      </div>
      <div class="stack share-ways">
        ${isWorksheet ? this.#worksheet.actions(form) : this.#ways.render(form, this.#frameHeight(shared))}
      </div>
      <section class="stack tight share-preview" aria-label=${t.preview}>
        <h3 class="note">${t.preview}</h3>
        ${isWorksheet ? this.#worksheet.preview(form) : this.#preview(form)}
      </section>
    </div>`;
    return dialog(this.ui, t.shareTitle, content, this.close);
  }
}

customElements.define("n-queens-share", Share);
