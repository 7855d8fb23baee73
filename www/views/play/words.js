import { vocabulary } from "../../i18n/index.js";
import { say, some } from "../../i18n/phrases.js";

export const en = {
  playHelp: say(
    (n) =>
      `Place ${some(n, "queen")} so that no two share a row, a column or a diagonal. Choose a square to place a queen, and again to take it back. You can drag it too.`,
  ),
  queensPlaced: say((placed, n) => `${placed} of ${n} placed`),
  toGo: say((queens) => (queens === 0 ? "Every queen is placed." : `${some(queens, "queen")} to go.`)),
  tool: "What choosing a square does",
  placeQueens: "Place queens",
  crossSquares: "Cross out",
  hintsLeft: say((hints) => `${some(hints, "hint")} left. Using hints halves your score.`),
  newPuzzle: "New puzzle",
  emptyBoard: "Empty board",
  hint: "Hint",
  finish: "Finish it",
  shade: "Shade attacked squares",
  completable: "This position can be completed.",
  ways: say((ways) => `This position can be completed in ${some(ways, "way")}.`),
  deadEnd: "Dead end: this position cannot be completed.",
  clashing: say((pairs) =>
    pairs === 1 ? "Two queens attack each other." : `${pairs} pairs of queens attack each other.`,
  ),
  solved: "✓ Solved!",
  solvedWithHelp: "✓ Solved, with help.",
  locked: "That queen is part of the puzzle. It cannot move.",
  hintPlace: say((square) => `A queen at ${square} leads to a solution.`),
  hintLift: say((square) => `Take back the queen at ${square}.`),
};

export const wordsOf = vocabulary("play", en);
