import { html } from "lit";
import { images } from "../../engine/bindings/solver.js";
import { squaresOf } from "../../engine/boards.js";
import "../shared/picture.js";
import { Component, fields } from "../shared/view.js";
import { ViewTask } from "../shared/view-task.js";
import { wordsOf } from "./words.js";

/** @import { BoardList } from "../../engine/board-list.js" */

/** @typedef {{ symmetry: keyof typeof import("./words.js").en.symmetries, columns: number[] }} Image */

/** The rotations and reflections of the selected board, each leading to its own number. */
export class Symmetries extends Component {
  static properties = fields("columns", "everything");
  #indexes = new ViewTask(this, {
    args: () => this.columns && this.everything && [this.everything, String(this.columns)],
    task: ([everything], signal) => {
      const boards = this.#images.map((image) => Uint8Array.from(image.columns));
      return everything.locate(boards, signal);
    },
  });
  /** @type {Image[]} */
  #images = [];

  constructor() {
    super();
    /** @type {Uint8Array | undefined} */
    this.columns = undefined;
    /** The list of all solutions, once it may be asked for numbers. @type {BoardList | undefined} */
    this.everything = undefined;
  }

  willUpdate() {
    this.#images = this.columns ? images(this.columns) : [];
  }

  /** @param {Image} image @param {number | undefined} index */
  #tile({ symmetry, columns }, index) {
    const t = wordsOf(this.ui);
    const name = t.symmetries[symmetry];
    const number = index === undefined ? "" : t.number(index + 1);
    const follow = () => index !== undefined && this.leave({ unique: false, solution: index + 1 }, { jump: true });
    return html`<button type="button" class="tile" title=${name} aria-label="${number} ${name}" aria-disabled=${index === undefined} @click=${follow}>
      <n-queens-picture .ui=${this.ui} .figure=${{ n: columns.length, queens: squaresOf(columns) }}></n-queens-picture>
      <span>${number}</span>
    </button>`;
  }

  render() {
    const t = wordsOf(this.ui);
    const size = this.#images.length;
    return html`<h2>${t.symmetriesTitle} <span class="note">${size > 0 ? t.classOf(size) : ""}</span></h2>
      <div class="images">${this.#images.map((image, i) => this.#tile(image, this.#indexes.result?.[i]))}</div>`;
  }
}

customElements.define("n-queens-symmetries", Symmetries);
