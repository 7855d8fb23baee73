import { html } from "lit";
import { attackMap } from "../../engine/bindings/solver.js";
import { axesOf } from "../shared/axes.js";
import { button } from "../shared/controls.js";
import { View } from "../shared/view.js";
import "../stage/stage.js";
import { matrix } from "./algorithms/marks.js";
import { wordsOf } from "./words.js";

/** @import { Square } from "../shared/view.js" */

const SPREAD_MS = 170;
const VECTORS = ["↖ −1, −1", "↑ −1, 0", "↗ −1, +1", "← 0, −1", "", "→ 0, +1", "↙ +1, −1", "↓ +1, 0", "↘ +1, +1"];

/** The marks at most `reach` squares from the queen. @param {number[][]} marks @param {Square} queen @param {number} reach */
const within = (marks, [row, column], reach) =>
  marks.map((line, r) => line.map((mark, c) => (Math.max(Math.abs(r - row), Math.abs(c - column)) > reach ? 0 : mark)));

/** Shows what one queen attacks: its lines grow to the edge of the board, and the matrix fills in. */
export class AttackView extends View {
  /** How many squares the lines have travelled. */
  #reach = 0;
  /** The queen that is being animated. @type {Square | null} */
  #spreading = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @returns {Square} */
  get #queen() {
    return this.ui.state.attack ?? [0, 0];
  }

  willUpdate() {
    const { state, ready, visible } = this.ui;
    if (state.attack !== this.#spreading) this.#reach = matchMedia("(prefers-reduced-motion)").matches ? state.n : 0;
    this.#spreading = state.attack;
    const canSpread = ready && visible && this.isConnected && this.#reach < state.n;
    if (canSpread) this.#timer ??= setTimeout(() => this.#spread(), SPREAD_MS);
  }

  #spread() {
    this.#timer = undefined;
    this.#reach++;
    this.requestUpdate();
  }

  subject() {
    const { n } = this.ui.state;
    const figure = { n, queens: [this.#queen], attacks: this.#queen, shade: true };
    return { name: `${n}-attack`, figure, labels: axesOf(this.ui, "0").labels };
  }

  /** @param {number[][]} marks @returns {import("../stage/search.js").Frame} */
  #frame(marks) {
    const t = wordsOf(this.ui);
    const axes = axesOf(this.ui, "0");
    const queen = this.#queen;
    const reach = this.ui.look.printing ? marks.length + 1 : this.#reach;
    const attacked = marks.flat().filter(Boolean).length - 1;
    const table = matrix(
      { n: marks.length, t, axes },
      within(marks, queen, reach),
      within(marks, queen, reach - 1),
      queen,
    );
    const vectors = html`<div class="vectors">${VECTORS.map((vector) => html`<span>${vector}</span>`)}</div>`;
    return {
      figure: { ...this.subject().figure, reach },
      legend: ["newLines"],
      sentence: this.ui.ready ? t.attacks(axes.square(queen), attacked) : t.loading,
      counters: [],
      state: { title: t.algorithms.marks.state, content: table, legend: ["changed"] },
      chart: { title: t.vectors, tab: t.vectorsTab, content: vectors },
    };
  }

  render() {
    const { ui } = this;
    const { n } = ui.state;
    const t = wordsOf(ui);
    const marks = ui.ready ? attackMap(n, [this.#queen]) : [];
    const next = button(t.toSearch, () => this.leave({ attack: null }, { jump: true }), { primary: true });
    return html`<n-queens-stage .ui=${ui} .search=${{ n, length: 0 }} .frame=${this.#frame(marks)} .marks=${marks}
      .choose=${(/** @type {Square} */ attack) => ui.act({ attack })} .footer=${ui.state.controls === "all" ? next : html``}></n-queens-stage>`;
  }
}

customElements.define("n-queens-attack", AttackView);
