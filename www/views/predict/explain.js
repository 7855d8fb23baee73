/** Says why a move is made, and why another square is not it. */

import { attackMap } from "../../engine/bindings/solver.js";
import { hasSquare, sameSquare } from "../../state/reading.js";
import { axesOf } from "../shared/axes.js";
import { wordsOf } from "./words.js";

/** @import { UndoReason } from "../../engine/traces.js" */
/** @import { Square, Ui } from "../shared/view.js" */
/** @import { Move } from "./quiz.js" */

/** @typedef {{ text: string, attacker?: Square }} Miss */

/** @param {Ui} ui @param {UndoReason} why */
function whyTakenBack(ui, why) {
  const t = wordsOf(ui);
  if (why.cause === "solution") return t.why.solution;
  return t.why[why.cause](axesOf(ui, "0").row(why.row));
}

/** A move that has been made. @param {Ui} ui @param {Move} move */
export function describeMove(ui, { step, square, answers }) {
  const t = wordsOf(ui);
  const where = axesOf(ui, "0").square(square);
  if (step.why) return t.join(whyTakenBack(ui, step.why), t.takenBack(where));
  if (step.kind === "move") return answers.length > 1 ? t.movedByLot(where) : t.moved(where);
  return t.join(t.placed(where), step.queens.length === ui.state.n ? t.isSolution : "");
}

/** @param {Ui} ui @param {Move} move @param {Square} guess */
function missOfRepair(ui, { step: { conflicts = [] }, square: [row] }, guess) {
  const t = wordsOf(ui);
  if (guess[0] !== row) return t.keepsRow(axesOf(ui, "0").row(row));
  return t.notLeast(conflicts[row][guess[1]], Math.min(...conflicts[row]));
}

/** @param {Ui} ui @param {Move} move @param {Square[]} queens @param {Square} guess a square that no queen holds or attacks */
function missOnFreeSquare(ui, { step, square }, queens, [row, column]) {
  const t = wordsOf(ui);
  const axes = axesOf(ui, "0");
  if (step.why) {
    const wasTried = step.why.cause === "used-up" && step.why.row === row;
    return t.join(wasTried ? t.tried : "", whyTakenBack(ui, step.why));
  }
  if (row === square[0]) return column < square[1] ? t.tried : t.leftFirst;
  if (ui.state.algorithm !== "fewest") return t.topFirst(axes.row(square[0]));
  /** @type {number[][]} */
  const marks = attackMap(ui.state.n, queens);
  const freeIn = (/** @type {number} */ line) => marks[line].filter((mark) => mark === 0).length;
  const fewest = freeIn(square[0]);
  return freeIn(row) === fewest ? t.tieToTop(axes.row(row)) : t.notFewest(axes.row(row), freeIn(row), fewest);
}

/** Why a guess is not the move. It leaves the student to find the right one. @param {Ui} ui @param {Move} move @param {Square} guess @returns {Miss} */
export function explainMiss(ui, move, guess) {
  const t = wordsOf(ui);
  const axes = axesOf(ui, "0");
  if (move.step.kind === "move") return { text: missOfRepair(ui, move, guess) };

  const queens = move.before?.queens ?? [];
  if (hasSquare(queens, guess)) return { text: sameSquare(guess, queens[queens.length - 1]) ? t.stays : t.lastFirst };
  if (move.step.why && guess[0] === move.square[0]) return { text: t.takeBackFirst };
  if (queens.some(([row]) => row === guess[0])) return { text: t.rowTaken(axes.row(guess[0])) };

  const attacker = queens.find((queen) => attackMap(ui.state.n, [queen])[guess[0]][guess[1]]);
  if (attacker) return { text: t.attackedBy(axes.square(attacker)), attacker };
  return { text: missOnFreeSquare(ui, move, queens, guess) };
}
