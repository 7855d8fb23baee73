import { html, nothing } from "lit";
import { largestMeasured } from "../../engine/algorithms.js";
import { nameOf as fileName } from "../saving/file-names.js";
import { button, progress, segments } from "../shared/controls.js";
import { download } from "../shared/files.js";
import { addStyles } from "../shared/styles.js";
import { Component } from "../shared/view.js";
import { chart } from "./chart.js";
import { layOutChart } from "./chart-layout.js";
import styles from "./compare.css?text";
import { csvFile } from "./csv.js";
import { Measurements } from "./measurements.js";
import { MEASURE_NAMES } from "./measures.js";
import { chartDrawing } from "./saved-chart.js";
import { table } from "./table.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */

addStyles(styles);

/** Compares the work of each algorithm, as a table for this n and a chart over n. */
export class Compare extends Component {
  #measurements = new Measurements(this);

  get #charted() {
    return MEASURE_NAMES.find((name) => name === this.ui.state.memory.charted) ?? "placed";
  }

  firstUpdated() {
    this.ui.drawn();
  }

  get #fileName() {
    const { sizes, first } = this.#measurements;
    return fileName(sizes[0], "to", sizes[sizes.length - 1], "compare", first ? "first" : "all");
  }

  get #chartTitle() {
    const t = wordsOf(this.ui);
    return t.chartTitle(t.chartedMeasures[this.#charted], this.#measurements.first ? t.toFindFirst : t.toFindAll);
  }

  /** @returns {import("../saving/exports.js").Subject} */
  subject() {
    const name = `${this.#fileName}-${this.#charted}`;
    const layout = layOutChart(this.ui, this.#measurements, this.#charted);
    const title = this.#chartTitle;
    return { name, chart: (style) => chartDrawing(layout, title, name, style) };
  }

  /** @param {"first" | "all"} goal */
  #chooseGoal = (goal) => {
    const largest = largestMeasured(goal === "first");
    this.ui.act(this.ui.state.n > largest ? { goal, n: largest } : { goal });
  };

  /** @param {Algorithm} algorithm */
  #open = (algorithm) => this.leave({ compare: false, algorithm }, { jump: true });

  /** One sentence that compares the plainest algorithm with the cleverest, for this n. */
  #summary() {
    const { ui } = this;
    const t = wordsOf(ui);
    const { n } = ui.state;
    const { first, isStopped } = this.#measurements;
    const plain = this.#measurements.effort(n, "scan");
    const clever = this.#measurements.effort(n, "fewest");
    if (!plain || !clever) return isStopped ? t.cancelled : t.measuring;
    const solutions = first ? t.toFirst(n) : t.toAll(n, t.number(clever.found));
    const goal = clever.found > 0 ? solutions : t.toNone(n);
    const placed = plain.over ? t.atLeast(t.number(plain.placed)) : t.number(plain.placed);
    return t.finding(goal, nameOf(ui, "scan"), placed, nameOf(ui, "fewest"), t.number(clever.placed));
  }

  #progress() {
    const t = wordsOf(this.ui);
    const measurements = this.#measurements;
    if (measurements.isDone) return nothing;
    const { isStopped } = measurements;
    const stopOrGo = () => (isStopped ? measurements.resume() : measurements.cancel());
    return html`<div class="row work control late">
      ${progress(t.measuring, measurements.progress)}${button(isStopped ? t.resume : t.cancel, stopOrGo)}
    </div>`;
  }

  #tools() {
    const t = wordsOf(this.ui);
    const goals = /** @type {const} */ ([
      ["first", t.firstSolution],
      ["all", t.allSolutions],
    ]);
    return html`<div class="row tools control">
      ${segments(t.goal, goals, this.#measurements.first ? "first" : "all", this.#chooseGoal)}
      ${button(t.saveCsv, () => download(csvFile(this.#measurements, this.ui.state.seed, this.#fileName)))}
    </div>`;
  }

  #chart() {
    const t = wordsOf(this.ui);
    const measures = MEASURE_NAMES.map((name) => /** @type {const} */ ([name, t.measures[name]]));
    const { sizes } = this.#measurements;
    const label = t.chartLabel(t.measures[this.#charted], sizes[0], sizes[sizes.length - 1]);
    return html`<div class="graph">
      <div class="control">${segments(t.charted, measures, this.#charted, (charted) => this.ui.remember({ charted }))}</div>
      <h2>${this.#chartTitle}</h2>
      ${chart(this.ui, layOutChart(this.ui, this.#measurements, this.#charted), label)}
    </div>`;
  }

  render() {
    const { ui } = this;
    const t = wordsOf(ui);
    const { isDone, isStopped } = this.#measurements;
    const isGoalOverruled = ui.state.goal === "all" && this.#measurements.first;
    return html`<div class="row finding">
        <p part="status" role="status" aria-busy=${!isDone && !isStopped}>${this.#summary()}</p>
        ${this.#progress()}
      </div>
      <div class="figures">
        ${this.#tools()}
        ${table(ui, this.#measurements, this.#charted, this.#open)}
        <p class="note">${t.meanings} ${isGoalOverruled ? t.onlyFirst(largestMeasured(false)) : nothing}</p>
      </div>
      ${this.#chart()}`;
  }
}

customElements.define("n-queens-compare", Compare);
