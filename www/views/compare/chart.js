/** The chart on the page. Positions are percentages, so it fills any box and its text keeps its size. */

import { html, svg } from "lit";
import { cssOf, SERIES_STYLES } from "./series-styles.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { ChartLayout, Point } from "./chart-layout.js" */

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/** @param {{ from: Point, to: Point }} segment */
const line = ({ from, to }) =>
  svg`<line x1=${percent(from.x)} y1=${percent(from.y)} x2=${percent(to.x)} y2=${percent(to.y)} />`;

/** @param {Algorithm} algorithm @param {Point} point */
const marker = (algorithm, { x, y }) =>
  svg`<svg x=${percent(x)} y=${percent(y)}><path class="marker" d=${SERIES_STYLES[algorithm].shape} /></svg>`;

/** @param {ChartLayout} layout @param {number} chosen the table's n */
function axes({ xTicks, yTicks }, chosen) {
  const chosenX = percent(xTicks.find(({ n }) => n === chosen)?.x ?? 0);
  const rules = yTicks.map(
    ({ label, y }) => svg`<line x2="100%" y1=${percent(y)} y2=${percent(y)} />
      <text class="power" y=${percent(y)} dx="-0.7em" dy="0.35em">${label}</text>`,
  );
  const ticks = xTicks.map(
    ({ n, x }) => svg`<text class=${n === chosen ? "chosen" : ""} x=${percent(x)} y="100%" dy="1.5em">${n}</text>`,
  );
  return svg`<g class="axes">
    <line class="chosen" x1=${chosenX} x2=${chosenX} y2="100%" />${rules}${ticks}
    <text class="variable" x="50%" y="100%" dy="2.7em">n</text>
  </g>`;
}

/** @param {Ui} ui @param {ChartLayout} layout @param {string} label for screen readers */
export function chart(ui, layout, label) {
  const references = layout.references.map(
    ({ formula, segments, end }) => svg`<g class="reference">${segments.map(line)}
      <text x=${percent(end.x)} y=${percent(end.y)} dy="-0.45em">${formula}</text></g>`,
  );
  const series = layout.series.map(
    ({ algorithm, segments, points }) => svg`<g class="series" data-series=${algorithm} .style=${cssOf(ui, algorithm)}>
      ${segments.map(line)}${points.map((point) => marker(algorithm, point))}</g>`,
  );
  const names = layout.names.map(
    ({ algorithm, name, y }) => svg`<g class="name" .style=${cssOf(ui, algorithm)} transform="translate(18)">
      ${marker(algorithm, { x: 1, y })}<text x="100%" dx="0.8em" y=${percent(y)} dy="0.35em">${name}</text></g>`,
  );
  return html`<div class="plot"><svg role="img" aria-label=${label}>
    ${axes(layout, ui.state.n)}${references}${series}${names}
  </svg></div>`;
}
