/** Legends: what each mark on the board, and each colour in a panel, means. */

import { html } from "lit";
import "../shared/picture.js";
import { wordsOf } from "./words.js";

/** @import { Figure, Ink } from "../shared/figure.js" */
/** @import { Square, Ui } from "../shared/view.js" */

/** @type {Square} */
const SQUARE = [0, 0];

/**
 * A sample is a board of one square, so the board's own painter draws it, in any theme. `isOn` looks for it in a figure.
 * @typedef {{ sample: Partial<Figure>, isOn: (figure: Figure) => unknown }} Mark
 */

/** @param {"framed" | "crossed" | "ghost"} field @returns {Mark} */
const onSquare = (field) => ({ sample: { [field]: SQUARE }, isOn: (figure) => figure[field] });

/** @param {Ink} ink @param {number} strength @param {Square[]} [queens] @returns {Mark} */
const tint = (ink, strength, queens = []) => ({
  sample: { tints: [{ squares: [SQUARE], ink, strength }], queens },
  isOn: ({ tints }) => tints?.some((one) => one.ink === ink && one.squares.length > 0),
});

/** @param {Ink} ink @param {number} strength @returns {Partial<Figure>} */
const line = (ink, strength) => ({ lines: [{ through: SQUARE, along: "rising", ink, strength }] });

/** @param {Figure} figure @param {Ink} ink */
const hasLine = ({ lines }, ink) => lines?.some((one) => one.ink === ink);

/** @satisfies {Record<string, Mark>} */
const MARKS = {
  attacked: { sample: { shaded: [SQUARE] }, isOn: ({ shade, shaded, queens }) => (shade || shaded) && queens?.length },
  trying: onSquare("framed"),
  current: onSquare("framed"),
  picked: onSquare("framed"),
  rejected: onSquare("crossed"),
  ruledOut: { sample: { excluded: [SQUARE] }, isOn: ({ excluded }) => excluded?.length },
  takenBack: onSquare("ghost"),
  movedFrom: onSquare("ghost"),
  attack: { sample: line("danger", 85), isOn: (figure) => figure.clashes?.length || hasLine(figure, "danger") },
  newLines: {
    sample: { shaded: [SQUARE], ...tint("accent", 24).sample, ...line("accent", 100) },
    isOn: ({ attacks }) => attacks,
  },
  usedLines: { sample: line("queen", 30), isOn: (figure) => hasLine(figure, "queen") },
  squareLines: { sample: line("accent", 70), isOn: (figure) => hasLine(figure, "accent") },
  stuckRow: tint("danger", 30),
  notUndone: tint("danger", 45),
  attackedQueen: tint("danger", 45, [SQUARE]),
  checkedQueen: tint("accent", 45, [SQUARE]),
  safe: tint("accent", 45),
  fewestAttackers: tint("accent", 60),
  attackers: { sample: { numbers: [[2]] }, isOn: ({ numbers }) => numbers },
};

/** @typedef {keyof typeof MARKS} BoardMark */

/** An article hides the marks that are `absent` from this step. @param {Ui} ui @param {readonly BoardMark[]} marks @param {Figure} figure */
export function boardLegend(ui, marks, figure) {
  const t = wordsOf(ui);
  return html`<p class="legend board-legend" aria-hidden="true">${marks.map(
    (mark) =>
      html`<span class=${MARKS[mark].isOn(figure) ? "" : "absent"}><n-queens-picture .ui=${ui} .figure=${{ n: 1, ...MARKS[mark].sample }}></n-queens-picture>${t.boardLegend[mark]}</span>`,
  )}</p>`;
}

/** @typedef {"running" | "waiting" | "changed" | "clash" | "fewest" | "queen"} PanelColor */

/** @param {Ui} ui @param {readonly PanelColor[]} colors */
export function panelLegend(ui, colors) {
  const t = wordsOf(ui);
  return html`<p class="legend" aria-hidden="true">${colors.map(
    (color) => html`<span><i class="${color}-sample"></i>${t.panelLegend[color]}</span>`,
  )}</p>`;
}
