/** The algorithms' work at one n, as a table. */

import { html } from "lit";
import { ALGORITHMS } from "../../engine/algorithms.js";
import { Meter } from "../../engine/bindings/lesson.js";
import { MEASURE_NAMES, MEASURES, powerOfTen, REFERENCES, SAME_TREE } from "./measures.js";
import { swatch } from "./series-styles.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { Measure } from "./measures.js" */
/** @import { Measurements } from "./measurements.js" */

/** Larger references are rounded. */
const MAX_EXACT = 1e9;

/** A phone has room for only one of the two wide columns. @param {Ui} ui @param {Measure} charted */
function columnsOf({ narrow }, charted) {
  const leftOut = charted === "operations" ? "checks" : "operations";
  return MEASURE_NAMES.filter((measure) => !narrow || measure !== leftOut);
}

/** @param {Ui} ui @param {Measurements} measurements @param {Algorithm} algorithm @param {Measure} charted */
function cells(ui, measurements, algorithm, charted) {
  const t = wordsOf(ui);
  const columns = columnsOf(ui, charted);
  const remark = (/** @type {string} */ text) => html`<td class="remark" colspan=${columns.length}>${text}</td>`;
  if (!measurements.algorithms.includes(algorithm)) return remark(t.findsOne);
  const effort = measurements.effort(ui.state.n, algorithm);
  if (!effort) return remark(measurements.isStopped ? t.unmeasured : t.measuring);
  if (effort.over) return remark(t.over(t.number(Meter.budget())));
  return columns.map((measure) => {
    const value = MEASURES[measure](effort);
    const none = html`<span aria-hidden="true">–</span><span class="unseen">${t.none}</span>`;
    return html`<td class=${measure === charted ? "charted" : ""}>${value === null ? none : t.number(value)}</td>`;
  });
}

/** @param {Ui} ui @param {(typeof REFERENCES)[number]} reference @param {number} columns */
function referenceRow(ui, { name, formula, at }, columns) {
  const t = wordsOf(ui);
  const boards = Number(at(BigInt(ui.state.n)));
  const [digits, exponent] = boards.toExponential(1).split("e");
  const figure = boards <= MAX_EXACT ? t.number(boards) : `${digits} × ${powerOfTen(Number(exponent))}`;
  return html`<tr>
    <td colspan=${columns + 1}><i>${formula}</i> ${boards <= MAX_EXACT ? "=" : "≈"} <b>${figure}</b> ${t.references[name]}</td>
  </tr>`;
}

/** @param {Ui} ui @param {Measurements} measurements @param {Measure} charted @param {(algorithm: Algorithm) => void} open */
export function table(ui, measurements, charted, open) {
  const t = wordsOf(ui);
  const columns = columnsOf(ui, charted);
  /** @param {Algorithm} algorithm */
  const row = (algorithm) => html`<tr>
    <th scope="row">
      <button type="button" title=${t.openSteps} @click=${() => open(algorithm)}>${swatch(ui, algorithm)}<span>${nameOf(ui, algorithm)}</span></button>
    </th>
    ${cells(ui, measurements, algorithm, charted)}
  </tr>`;
  /** @param {string} title @param {Algorithm[]} algorithms */
  const group = (title, algorithms) => html`<tbody>
    <tr><th class="group" scope="rowgroup" colspan=${columns.length + 1}>${title}</th></tr>
    ${algorithms.map(row)}
  </tbody>`;
  const others = ALGORITHMS.filter((algorithm) => !SAME_TREE.includes(algorithm));
  return html`<table aria-label=${t.tableLabel(ui.state.n)}>
    <thead><tr>
      <th scope="col">${t.algorithm}</th>
      ${columns.map((measure) => html`<th scope="col">${t.measures[measure]}</th>`)}
    </tr></thead>
    ${group(t.sameTree, SAME_TREE)}${group(t.otherWays, others)}
    <tfoot>${REFERENCES.map((reference) => referenceRow(ui, reference, columns.length))}</tfoot>
  </table>`;
}
