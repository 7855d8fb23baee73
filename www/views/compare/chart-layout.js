/** Lays out the chart of one measure over n, on a log scale, for the page and for saved files alike. */

import { MEASURES, powerOfTen, REFERENCES, SAME_TREE } from "./measures.js";
import { nameOf, wordsOf } from "./words.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Ui } from "../shared/view.js" */
/** @import { Measurements } from "./measurements.js" */
/** @import { Measure } from "./measures.js" */

/** @typedef {{ n: number, power: number }} Value `power` is the base-10 logarithm of the value at n. */
/** @typedef {{ x: number, y: number }} Point From the top left, as shares of the plot's width and height. */
/** @typedef {ReturnType<typeof layOutChart>} ChartLayout */

const MAX_TICKS = 10;
/** The least distance between two lines' names, as a share of the height. */
const NAME_GAP = 0.06;

/** @param {Ui} ui @param {Measurements} measurements @param {Measure} measure */
function seriesOf(ui, measurements, measure) {
  const t = wordsOf(ui);
  const isShared = (/** @type {Algorithm} */ algorithm) => measure === "placed" && SAME_TREE.includes(algorithm);
  // A shared line is drawn once, from the algorithm that gets furthest within the budget.
  const drawn = measurements.algorithms.filter((algorithm) => !isShared(algorithm) || algorithm === "bitmask");
  const all = drawn.map((algorithm) => {
    const values = measurements.sizes.flatMap((n) => {
      const effort = measurements.effort(n, algorithm);
      const value = effort && !effort.over && MEASURES[measure](effort);
      return value ? [{ n, power: Math.log10(value) }] : [];
    });
    return { algorithm, name: isShared(algorithm) ? t.sameTreeLine : nameOf(ui, algorithm), values };
  });
  return all.filter(({ values }) => values.length > 0);
}

/** The values of nⁿ or n!, cut off at the top of the chart. @param {(n: bigint) => bigint} at @param {number[]} sizes @param {number} top */
function referenceValues(at, sizes, top) {
  const all = sizes.map((n) => ({ n, power: Math.log10(Number(at(BigInt(n)))) }));
  const values = all.filter(({ power }) => power <= top);
  const last = values[values.length - 1];
  const next = all[values.length];
  return next ? [...values, { n: last.n + (top - last.power) / (next.power - last.power), power: top }] : values;
}

/** Joins neighbouring sizes only, so that a missing value shows as a gap. @param {Value[]} values @param {(value: Value) => Point} place */
function lineThrough(values, place) {
  const points = values.map(place);
  const segments = points
    .slice(1)
    .map((to, i) => ({ from: points[i], to }))
    .filter((_, i) => values[i + 1].n - values[i].n <= 1);
  return { points, segments, end: points[points.length - 1] };
}

/** Puts each line's name beside its end, or higher where it would cover another. @param {{ algorithm: Algorithm, name: string, end: Point }[]} series */
function placeNames(series) {
  let lowestFree = 1;
  return [...series]
    .sort((a, b) => b.end.y - a.end.y)
    .map(({ algorithm, name, end }) => {
      const y = Math.min(end.y, lowestFree);
      lowestFree = y - NAME_GAP;
      return { algorithm, name, y };
    });
}

/** @param {Ui} ui @param {Measurements} measurements @param {Measure} measure */
export function layOutChart(ui, measurements, measure) {
  const { sizes } = measurements;
  const measured = seriesOf(ui, measurements, measure);
  const references = measure === "perQueen" ? [] : REFERENCES;
  const highest = Math.max(2, ...measured.flatMap(({ values }) => values.map(({ power }) => power)));
  // nⁿ and n! soon go off the chart. One more power of ten keeps their labels clear of the other lines.
  const top = Math.ceil(highest) + (references.length > 0 ? 1 : 0);
  const x = (/** @type {number} */ n) => (n - sizes[0]) / (sizes.length - 1);
  const y = (/** @type {number} */ power) => 1 - power / top;
  const place = (/** @type {Value} */ { n, power }) => ({ x: x(n), y: y(power) });
  const series = measured.map(({ algorithm, name, values }) => ({ algorithm, name, ...lineThrough(values, place) }));
  return {
    series,
    names: placeNames(series),
    references: references.map(({ formula, at }) => ({
      formula,
      ...lineThrough(referenceValues(at, sizes, top), place),
    })),
    xTicks: sizes
      .filter((n) => (n - ui.state.n) % Math.ceil(sizes.length / MAX_TICKS) === 0)
      .map((n) => ({ n, x: x(n) })),
    yTicks: Array.from({ length: top + 1 }, (_, power) => power)
      .filter((power) => power % Math.ceil(top / MAX_TICKS) === 0)
      .map((power) => ({ label: power < 3 ? String(10 ** power) : powerOfTen(power), y: y(power) })),
  };
}
