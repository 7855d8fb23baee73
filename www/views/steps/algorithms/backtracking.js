/** The figures, sentences and call stack that the six backtracking algorithms share. */

import { attackMap } from "../../../engine/bindings/solver.js";
import { inRow, squareAt, upTo } from "./algorithm.js";

/** @import { Square } from "../../../engine/types.js" */
/** @import { Figure } from "../../shared/figure.js" */
/** @import { Call } from "../../stage/search.js" */
/** @import { TraceStep, SentenceContext } from "./algorithm.js" */

/** @param {number} n @param {readonly Square[]} queens @param {number} row */
function freeColumns(n, queens, row) {
  /** @type {number[][]} */
  const marks = attackMap(n, queens);
  return upTo(n).filter((column) => marks[row]?.[column] === 0);
}

/**
 * Shows why a queen is removed. The row that had no square left turns red. In that row, lines lead to the squares that
 * only this queen attacked, and the squares that were already tried are crossed off.
 * @param {TraceStep} moment @param {number} n @returns {Partial<Figure>}
 */
function undoFigure(moment, n) {
  const ghost = squareAt(moment);
  if (!moment.why || moment.why.cause === "solution") return { ghost };
  const { row } = moment.why;
  const tried = freeColumns(n, [...moment.queens, ghost], row);
  const attacked = freeColumns(n, moment.queens, row).filter((column) => !tried.includes(column));
  return {
    ghost,
    tints: [{ squares: inRow(row, upTo(n)), ink: "danger", strength: 30 }],
    clashes: inRow(row, attacked).map((square) => [ghost, square]),
    excluded: inRow(row, tried),
  };
}

/** The marks that explain why a queen is taken back. */
export const UNDO_LEGEND = /** @type {const} */ (["attack", "takenBack", "stuckRow", "ruledOut"]);

/** @param {TraceStep} moment @param {number} n @returns {Figure} */
export function figure(moment, n) {
  const { kind, queens, attacker } = moment;
  const square = squareAt(moment);
  const board = { n, queens, shade: kind !== "solution" };
  if (attacker) return { ...board, crossed: square, clashes: [[attacker, square]] };
  if (kind === "test") return { ...board, framed: square };
  if (kind === "place") return { ...board, attacks: square };
  return kind === "undo" ? { ...board, ...undoFigure(moment, n) } : board;
}

/** Why a queen is removed. @param {TraceStep} moment @param {SentenceContext} context */
function reason({ why }, { t, axes }) {
  if (!why || why.cause === "solution") return t.why.solution;
  const row = axes.row(why.row);
  if (why.cause === "used-up") return t.why.usedUp(row);
  return why.cause === "emptied" ? t.why.emptied(row) : t.why.deadEnd(row);
}

/**
 * The sentence for a step that places a queen, removes one or records a solution.
 * @param {TraceStep} moment @param {SentenceContext} context
 * @param {{ place: (square: string) => string, undo: (square: string) => string }} own the algorithm's own words
 */
export function sentence(moment, context, own) {
  const { t, axes } = context;
  const square = axes.square(squareAt(moment));
  if (moment.kind === "solution") return t.solution(t.number(moment.found));
  return moment.kind === "undo" ? t.join(reason(moment, context), own.undo(square)) : own.place(square);
}

/** The call stack: one call for each queen, and one for the row that is being searched. @param {TraceStep | undefined} moment @returns {Call[]} */
export function stack(moment) {
  const columns = (moment?.queens ?? []).map(([, column]) => /** @type {number | null} */ (column));
  const onSquare = moment?.kind === "test" || moment?.kind === "undo";
  columns.push(onSquare ? moment.column : null);
  return columns.map((column, row) => ({ name: `search(${row})`, variables: column === null ? "" : `col=${column}` }));
}
