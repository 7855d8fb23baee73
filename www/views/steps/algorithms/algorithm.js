/**
 * How one algorithm is shown. Its steps come from Rust; this only describes and draws them.
 * @typedef {object} AlgorithmView
 * @property {(moment: TraceStep, context: SentenceContext) => string} sentence
 * @property {(moment: TraceStep, n: number) => Figure} figure
 * @property {readonly import("../../stage/legend.js").BoardMark[]} legend The marks that its figures use.
 * @property {readonly import("../../stage/legend.js").PanelColor[]} stateLegend The colours that its state panel uses.
 * @property {(context: StateContext) => unknown} state What the state panel holds.
 * @property {(moment: Partial<TraceStep>, t: Words) => Counter[]} counters
 * @property {(moment: TraceStep | undefined) => Call[]} [stack]
 * @property {(context: StateContext) => import("../../stage/search.js").Frame["chart"]} [chart] For an algorithm without a tree.
 * @property {(moment: TraceStep) => string[]} [tags] The tags of the lines that a step runs. By default, the step's kind.
 * @property {boolean} [anyRow] Whether it fills the rows in any order.
 * @property {boolean} [pythonOnly]
 * @property {boolean} [seeded] Whether it draws random numbers, and seeks one solution only.
 */

/**
 * What is needed to write a sentence.
 * @typedef {{ n: number, t: Words, axes: import("../../shared/axes.js").Axes }} SentenceContext
 */

/**
 * What a state panel is drawn from.
 * @typedef {object} Variables
 * @property {Partial<TraceStep>} now Before the first step, it has the algorithm's state and nothing else.
 * @property {() => Partial<TraceStep>} before The same, one step earlier.
 * @property {(line: Line | undefined) => void} point Highlights a column or diagonal on the board.
 * @typedef {SentenceContext & Variables} StateContext
 */

/** @typedef {import("../../../engine/traces.js").TraceStep} TraceStep */
/** @typedef {ReturnType<typeof import("../words.js").wordsOf>} Words */
/** @import { Figure, Line } from "../../shared/figure.js" */
/** @import { Call, Counter } from "../../stage/search.js" */

/** @param {number} n */
export const upTo = (n) => Array.from({ length: n }, (_, i) => i);

/** The square of a step that has one. @param {Partial<TraceStep>} moment @returns {import("../../../engine/types.js").Square} */
export const squareAt = ({ row, column }) => [row ?? 0, column ?? 0];

/** @param {number} row @param {readonly number[]} columns @returns {import("../../../engine/types.js").Square[]} */
export const inRow = (row, columns) => columns.map((column) => [row, column]);

/** Shows these fields of a step as its counters. @param {...("tested" | "checks" | "placed" | "found")} names @returns {AlgorithmView["counters"]} */
export const countersFor =
  (...names) =>
  (moment, t) =>
    names.map((name) => ({ label: t.counters[name], value: moment[name] ?? 0 }));
