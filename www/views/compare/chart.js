/** One measure over n, on a log scale. Positions are percentages, so the chart fills any box and its text keeps its size. */

import { html, nothing, svg } from "lit";
import { marker } from "./markers.js";
import { MEASURES, powerOfTen, REFERENCES, SAME_TREE } from "./measures.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { Measure } from "./measures.js" */
/** @import { Measurements } from "./measurements.js" */

/** @typedef {{ n: number, power: number }} Point `power` is the base-10 logarithm of the value. */
/** @typedef {{ algorithm: Algorithm, name: string, points: Point[] }} Series */
/** @typedef {{ x: (n: number) => string, y: (power: number) => string, top: number }} Scale */

const MAX_TICKS = 10;
/** The least distance between two lines' names, as a share of the height. */
const NAME_GAP = 0.06;

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/** @param {Ui} ui @param {Measurements} measurements @param {Measure} measure @returns {Series[]} */
function seriesOf(ui, measurements, measure) {
  const t = wordsOf(ui);
  const all = measurements.algorithms.map((algorithm) => {
    const points = measurements.sizes.flatMap((n) => {
      const effort = measurements.effort(n, algorithm);
      const value = effort && !effort.over && MEASURES[measure](effort);
      return value ? [{ n, power: Math.log10(value) }] : [];
    });
    const isShared = measure === "placed" && SAME_TREE.includes(algorithm);
    return { algorithm, name: isShared ? t.sameTreeLine : nameOf(ui, algorithm), points };
  });
  return all.filter(({ points }) => points.length > 0);
}

/** Joins neighbouring sizes only, so that a missing value shows as a gap. @param {Point[]} points @param {Scale} scale */
function segments(points, { x, y }) {
  return points.slice(1).map((to, i) => {
    const from = points[i];
    return to.n - from.n > 1
      ? nothing
      : svg`<line x1=${x(from.n)} y1=${y(from.power)} x2=${x(to.n)} y2=${y(to.power)} />`;
  });
}

/** @param {Series} series @param {Scale} scale */
function line({ algorithm, points }, scale) {
  const markers = points.map(({ n, power }) => marker(algorithm, scale.x(n), scale.y(power)));
  return svg`<g class="series" data-series=${algorithm}>${segments(points, scale)}${markers}</g>`;
}

/** The line of nⁿ or n!, cut off at the top of the chart. @param {(typeof REFERENCES)[number]} reference @param {number[]} sizes @param {Scale} scale */
function referenceLine({ formula, at }, sizes, scale) {
  const whole = sizes.map((n) => ({ n, power: Math.log10(at(n)) }));
  const points = whole.filter(({ power }) => power <= scale.top);
  const last = points[points.length - 1];
  const next = whole[points.length];
  if (next) points.push({ n: last.n + (scale.top - last.power) / (next.power - last.power), power: scale.top });
  const end = points[points.length - 1];
  return svg`<g class="reference">${segments(points, scale)}
    <text x=${scale.x(end.n)} y=${scale.y(end.power)} dy="-0.45em">${formula}</text></g>`;
}

/** Each line's name beside its end, moved up where it would cover a lower one. @param {Series[]} series @param {Scale} scale */
function names(series, { top, y }) {
  const ends = series.map(({ algorithm, name, points }) => ({
    algorithm,
    name,
    power: points[points.length - 1].power,
  }));
  const distinct = [...new Map(ends.map((end) => [end.name, end])).values()];
  let floor = 0;
  return distinct
    .sort((a, b) => a.power - b.power)
    .map(({ algorithm, name, power }) => {
      const raised = Math.max(power, floor);
      floor = raised + NAME_GAP * top;
      return svg`<text class="name" data-series=${algorithm} x="100%" dx="0.8em" y=${y(raised)} dy="0.35em">${name}</text>`;
    });
}

/** @param {number[]} sizes @param {number} chosen the table's n @param {Scale} scale */
function axes(sizes, chosen, { x, y, top }) {
  const powers = Array.from({ length: top + 1 }, (_, power) => power);
  const rules = powers
    .filter((power) => power % Math.ceil(top / MAX_TICKS) === 0)
    .map(
      (power) => svg`<line x2="100%" y1=${y(power)} y2=${y(power)} />
        <text class="power" y=${y(power)} dx="-0.7em" dy="0.35em">${power < 3 ? 10 ** power : powerOfTen(power)}</text>`,
    );
  const ticks = sizes
    .filter((n) => (n - chosen) % Math.ceil(sizes.length / MAX_TICKS) === 0)
    .map((n) => svg`<text class=${n === chosen ? "chosen" : ""} x=${x(n)} y="100%" dy="1.5em">${n}</text>`);
  return svg`<g class="axes">
    <line class="chosen" x1=${x(chosen)} x2=${x(chosen)} y2="100%" />${rules}${ticks}
    <text class="variable" x="50%" y="100%" dy="2.7em">n</text>
  </g>`;
}

/** @param {Ui} ui @param {Measurements} measurements @param {Measure} measure */
export function chart(ui, measurements, measure) {
  const t = wordsOf(ui);
  const { sizes } = measurements;
  const series = seriesOf(ui, measurements, measure);
  const highest = Math.max(2, ...series.flatMap(({ points }) => points.map(({ power }) => power)));
  const references = measure === "perQueen" ? [] : REFERENCES;
  // nⁿ and n! soon go off the chart. One more power of ten keeps their labels clear of the other lines.
  const top = Math.ceil(highest) + (references.length > 0 ? 1 : 0);
  /** @type {Scale} */
  const scale = { x: (n) => percent((n - sizes[0]) / (sizes.length - 1)), y: (power) => percent(1 - power / top), top };
  const label = t.chartLabel(t.measures[measure], sizes[0], sizes[sizes.length - 1]);
  return html`<div class="plot"><svg role="img" aria-label=${label}>
    ${axes(sizes, ui.state.n, scale)}
    ${references.map((reference) => referenceLine(reference, sizes, scale))}
    ${series.map((one) => line(one, scale))}
    ${names(series, scale)}
  </svg></div>`;
}
