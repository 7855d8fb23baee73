import { vocabulary } from "../../i18n/index.js";
import { say } from "../../i18n/phrases.js";

export const en = {
  oneOfMany: "One solution of very many",
  another: "Show another",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  wholeBoard: "Whole board",
  queenOfRow: "Go to row",
  nearestQueen: say((squares) => `Nearest queen: ${squares} squares away`),
  inView: say((rows, columns) => `In view: rows ${rows}, columns ${columns}.`),
  thinned: say((stride) => `Only one queen in ${stride} is drawn. Zoom in to see more.`),
  hugeHelp:
    "Pinch, or hold Ctrl and scroll, to zoom. Drag or use the arrow keys to move. Tap a queen to select it. Page Up and Page Down go from row to row.",
};

export const wordsOf = vocabulary("huge", en);
