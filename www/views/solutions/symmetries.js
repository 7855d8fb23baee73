import { html } from "lit";
import { images } from "../../../pkg/solver/nqueens.js";
import { squaresOf } from "../../solver/boards.js";
import "../shared/picture.js";
import { fields, View } from "../shared/view.js";
import { Work } from "../shared/work.js";

/** @import { Shelf } from "../../solver/shelf.js" */

/** The rotations and reflections of the selected board, each leading to its own number. */
export class Symmetries extends View {
  static properties = fields("columns", "everything");
  /** @type {Work<(number | undefined)[]>} */
  #indexes = new Work(this);

  constructor() {
    super();
    /** @type {Uint8Array | undefined} */
    this.columns = undefined;
    /** The shelf of all solutions, once it may be asked for numbers. @type {Shelf | undefined} */
    this.everything = undefined;
  }

  render() {
    const { columns, everything, ui } = this;
    const { t, state } = ui;
    /** @type {{ symmetry: keyof typeof t.symmetries, columns: number[] }[]} */
    const members = columns ? images(columns) : [];
    const boards = members.map((member) => Uint8Array.from(member.columns));
    this.#indexes.ask(String(columns), columns && everything && ((signal) => everything.locate(boards, signal)));

    return html`<h2>${t.symmetriesTitle} <span class="note">${members.length > 0 ? t.classOf(members.length) : ""}</span></h2>
      <div class="images">${members.map((member, i) => {
        const [index, name] = [this.#indexes.value?.[i], t.symmetries[member.symmetry]];
        const number = index === undefined ? "" : t.number(index + 1);
        return html`<button type="button" class="tile" title=${name} aria-label="${number} ${name}" aria-disabled=${index === undefined}
          @click=${() => index !== undefined && this.leave({ unique: false, queens: [], solution: index + 1 })}>
          <n-queens-picture .ui=${ui} .figure=${{ n: state.n, queens: squaresOf(member.columns) }}></n-queens-picture>
          <span>${number}</span>
        </button>`;
      })}</div>`;
  }
}

customElements.define("n-queens-symmetries", Symmetries);
