import { html } from "lit";
import { perform } from "../../engine/perform.js";
import { Component, fields } from "../shared/view.js";
import { ViewTask } from "../shared/view-task.js";
import { wordsOf } from "./words.js";

/** The algorithms of Steps that a program is compared with. The other three that backtrack place the same queens as `scan`. */
const ALGORITHMS = /** @type {const} */ (["scan", "forward", "fewest"]);

/** The queens that a right program placed, beside our algorithms'. */
export class Effort extends Component {
  static properties = fields("n", "first", "placed");
  #counts = new ViewTask(this, {
    args: () => [this.n, this.first],
    async task([n, first], signal) {
      const searches = ALGORITHMS.map((algorithm) => ({ n, algorithm, first, seed: 0 }));
      return (await perform("lesson", "efforts", searches, signal)).map(({ placed }) => placed);
    },
  });

  constructor() {
    super();
    this.n = 1;
    /** Whether the program stops at its first solution. */
    this.first = false;
    this.placed = 0;
  }

  render() {
    const t = wordsOf(this.ui);
    const counts = [this.placed, ...(this.#counts.result ?? [])];
    const most = Math.max(1, ...counts);
    const names = [t.yourProgram, ...ALGORITHMS.map((name) => t.algorithms[name])];
    const rows = names.map(
      (name, i) => html`<tr>
        <th scope="row">${name}</th>
        <td><i .style=${`width:${(100 * (counts[i] ?? 0)) / most}%`}></i></td>
        <td>${i < counts.length ? t.number(counts[i]) : "…"}</td>
      </tr>`,
    );
    return html`<table class="code-effort">
      <caption>${this.first ? t.effortToFirst(this.n) : t.effort(this.n)}</caption>
      <tbody>${rows}</tbody>
    </table>`;
  }
}

customElements.define("n-queens-effort", Effort);
