/** The tree's sizes, in pixels at a font size of 16 px. */

import { clamp } from "../../state/clamp.js";

/** The least width of a node that is labelled with a column, or with a row and a column. */
const SLOT = { column: 21, square: 35 };
/** A node is drawn as a board once each of its squares can be this large. */
const LEAST_CELL = 7;
const LARGEST_CELL = 14;
/** The gap around such a board, for its label and its edges. */
const BOARD_GAP = 20;
const LARGEST_LEVEL = 110;
const TOP = 8;
const SIGN_ROOM = 14;
const SIDE = 6;
const LEVEL_LABELS = 22;

/** @typedef {{ width: number, height: number, anyRow: boolean }} Box */

/** @param {Box} box */
const leftOf = ({ anyRow }) => (anyRow ? SIDE : LEVEL_LABELS);

/** How many nodes fit side by side. @param {Box} box */
export const nodesAcross = (box) =>
  Math.floor((box.width - leftOf(box) - SIDE) / (box.anyRow ? SLOT.square : SLOT.column));

/** @param {Box} box @param {number} n @param {number} levels @param {number} pitch between nodes, as a share of the width */
export function measure(box, n, levels, pitch) {
  const left = leftOf(box);
  const across = box.width - left - SIDE;
  const level = Math.min(LARGEST_LEVEL, (box.height - TOP - SIGN_ROOM) / (levels + 0.2));
  const side = Math.min(Math.min(level, pitch * across) - BOARD_GAP, n * LARGEST_CELL);
  const boards = side >= n * LEAST_CELL;
  const height = boards ? side : clamp(10, Math.min(level * 0.62, pitch * across - 2), 26);
  const width = box.anyRow && !boards ? Math.min(height * 1.7, pitch * across - 2) : height;
  return {
    boards,
    width,
    height,
    level,
    left,
    x: (/** @type {number} */ share) => left + share * across,
    y: (/** @type {number} */ depth) => (depth === 0 ? TOP : TOP + (depth - 0.15) * level),
  };
}

/** @typedef {ReturnType<typeof measure>} TreeSizes */
