/** A game of Play: the position, with the moves that can be undone and redone. */

/** @import { Square } from "../../engine/types.js" */

/**
 * @typedef {object} Position
 * @property {Square[]} placed
 * @property {Square[]} crossed The squares that the player has ruled out.
 * @property {boolean} assisted Whether a hint or "Finish it" had a part in it.
 */

/** @typedef {{ now: Position, past: Position[], future: Position[] }} Game */

const MAX_UNDO = 200;

/** @type {Game} */
export const NEW_GAME = { now: { placed: [], crossed: [], assisted: false }, past: [], future: [] };

/** @param {Position} one @param {Position} other */
export const samePosition = (one, other) =>
  String(one.placed) === String(other.placed) && String(one.crossed) === String(other.crossed);

/** Makes a position the one that Undo brings back. @param {Game} game @param {Position} position @returns {Game} */
export const withUndoTo = (game, position) => ({ ...game, past: [...game.past, position].slice(-MAX_UNDO) });

/** A move, which can be undone. @param {Game} game @param {Partial<Position>} changes @returns {Game} */
export const moved = (game, changes) => withUndoTo({ ...game, now: { ...game.now, ...changes }, future: [] }, game.now);

/** @param {Game} game @param {boolean} assisted @returns {Game} */
export const helped = (game, assisted = true) => ({ ...game, now: { ...game.now, assisted } });

/** Help that has been seen cannot be undone. @param {Game} game @returns {Game} */
export function undone(game) {
  const { now, past, future } = game;
  const earlier = past.at(-1);
  if (!earlier) return game;
  return helped({ now: earlier, past: past.slice(0, -1), future: [...future, now] }, now.assisted || earlier.assisted);
}

/** @param {Game} game @returns {Game} */
export function redone(game) {
  const mirrored = (/** @type {Game} */ { now, past, future }) => ({ now, past: future, future: past });
  return mirrored(undone(mirrored(game)));
}
