/** "Guess the next move": the student makes the search's moves on the board. It is practice, so nothing is scored. */

import { hasSquare } from "../../state/reading.js";
import { describeMove, explainMiss } from "../predict/explain.js";
import { moveAt } from "../predict/quiz.js";
import { axesOf } from "../shared/axes.js";
import { wordsOf } from "./words.js";

/** @import { Tracer } from "../../engine/traces.js" */
/** @import { Move } from "../predict/quiz.js" */
/** @import { Figure, Square, Ui } from "../shared/view.js" */
/** @import { Frame } from "../stage/search.js" */

/** The kinds of step that change the board. The steps between them are skipped. */
const MOVE_KINDS = ["place", "undo", "move"];

/**
 * The square that was chosen last, and the step that was on view afterwards.
 * @typedef {{ square: Square, isRight: boolean, step: number }} Guess
 */

/**
 * The first move after a step, and the step that shows it made.
 * @param {Tracer} trace @param {number} step @param {number} lastStep
 */
export function nextMove(trace, step, lastStep) {
  for (let index = step; index < lastStep; index++) {
    if (MOVE_KINDS.includes(trace.at(index).kind)) return { move: moveAt(trace, index), step: index + 1 };
  }
  return undefined;
}

/** @param {Square} square @param {number} step @param {{ move: Move, step: number }} next @returns {Guess} */
export function judgeGuess(square, step, next) {
  const isRight = hasSquare(next.move.answers, square);
  return { square, isRight, step: isRight ? next.step : step };
}

/** The board just before a move, with nothing that gives the move away. @param {number} n @param {Move} move @returns {Figure} */
function positionBefore(n, { before }) {
  const queens = before?.queens ?? [];
  if (before?.kind === "pick") return { n, queens, framed: queens[Number(before.row)] };
  const ghost = before?.kind === "undo" ? /** @type {Square} */ ([before.row, before.column]) : null;
  return { n, queens, ghost, shade: queens.length < n };
}

/**
 * The parts of a frame that ask for the next move, and answer the last guess.
 * @param {Ui} ui @param {Tracer} trace @param {number} step @param {Move | undefined} move @param {Guess | undefined} guess
 * @returns {Partial<Frame>}
 */
export function guessingFrame(ui, trace, step, move, guess) {
  const t = wordsOf(ui);
  const hasJustMoved = step > 0 && MOVE_KINDS.includes(trace.at(step - 1).kind);
  const lastMove = t.join(
    guess?.isRight ? t.guess.right : "",
    hasJustMoved ? describeMove(ui, moveAt(trace, step - 1)) : "",
  );
  if (!move) return { sentence: t.join(lastMove, t.guess.finished) };

  const figure = positionBefore(ui.state.n, move);
  if (guess && !guess.isRight) {
    const { text, attacker } = explainMiss(ui, move, guess.square);
    return {
      figure: { ...figure, crossed: guess.square, clashes: attacker ? [[attacker, guess.square]] : [] },
      sentence: t.join(t.guess.wrong, text),
      tone: "bad",
    };
  }
  const question = figure.framed ? t.guess.whereTo(axesOf(ui, "0").square(figure.framed)) : t.guess.question;
  return { figure, sentence: t.join(lastMove, question), tone: undefined };
}
