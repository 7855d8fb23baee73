import { vocabulary } from "../../i18n/index.js";
import { say, some } from "../../i18n/phrases.js";

const ROW_BY_ROW =
  "Fill the rows from the top. In each, take the leftmost free square that you have not tried. If there is none, take back the last queen.";

export const en = {
  rules: {
    marks: ROW_BY_ROW,
    scan: ROW_BY_ROW,
    sets: ROW_BY_ROW,
    bitmask: ROW_BY_ROW,
    forward: `${ROW_BY_ROW} Also take a queen back at once if it leaves an empty row with no free square.`,
    fewest:
      "Fill the empty row with the fewest free squares. In a tie, fill the top one. Take its leftmost free square that you have not tried. Take back the last queen if there is none, or if any empty row has no free square. The numbers show the order of the queens.",
    "min-conflicts":
      "An attacked queen is picked at random. Move it to the least attacked square of its row, which may be where it stands. In a tie, any of those squares is right.",
  },
  shade: "Shade attacked squares",
  moveOf: say((move, total) => `Move ${move} of ${total}`),
  hits: say((count) => `${count} right at the first try`),
  showMove: "Show the move",
  firstTryCounts: "Only your first try counts.",
  noMoves:
    "This random board is already a solution, so there is nothing to predict. Ask your teacher to change the seed or n.",

  /** @type {(...sentences: string[]) => string} */
  join: (...sentences) => sentences.filter(Boolean).join(" "),
  whatFirst: "Where does the first queen go?",
  whatNext: "What comes next?",
  newBoard: "Here is a new random board.",
  whereTo: say((square) => `The queen in ${square} is picked. Where does it move?`),
  tryAgain: "Try again.",
  right: "✓ Right.",
  wrong: "✗ Not that one.",
  finished: say((hits, total) => `Finished: ${hits} of ${total} right at the first try.`),

  placed: say((square) => `A queen goes in ${square}.`),
  isSolution: "That is a solution.",
  takenBack: say((square) => `The queen in ${square} is taken back.`),
  moved: say((square) => `It moves to ${square}, the least attacked square of its row.`),
  movedByLot: say((square) => `Several squares tied. The search picked ${square} at random.`),
  why: {
    "dead-end": say((row) => `Row ${row} is a dead end, with no free square.`),
    emptied: say((row) => `Row ${row} has no free square left, so the search goes back at once.`),
    "used-up": say((row) => `Every free square of row ${row} has been tried.`),
    solution: "The solution is recorded, and the search goes on.",
  },

  stays: "That queen stays for now. There is still a free square to try.",
  lastFirst: "Only the newest queen can be taken back.",
  takeBackFirst: "Take back the queen in that row first. That counts as a move.",
  rowTaken: say((row) => `Row ${row} has its queen already.`),
  attackedBy: say((square) => `The queen in ${square} attacks it.`),
  tried: "That square has been tried already, with these same queens.",
  leftFirst: "It is free, but a free square further left has not been tried yet.",
  topFirst: say((row) => `It is free, but rows are filled from the top, and row ${row} is still empty.`),
  notFewest: say(
    (row, free, fewest) => `Row ${row} has ${some(free, "free square")}, and another row has only ${fewest}.`,
  ),
  tieToTop: say((row) => `A row above row ${row} has just as few free squares. In a tie, the top row comes first.`),
  keepsRow: say((row) => `The queen stays in its own row, row ${row}.`),
  notLeast: say((count, least) => `That square has ${some(count, "attacker")}, and another in the row has ${least}.`),
};

export const wordsOf = vocabulary("predict", en);
