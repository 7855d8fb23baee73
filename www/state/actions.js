/** How one state follows from another. */

import { sameSquare } from "./reading.js";
import { MAX_N } from "./state.js";

/** @import { Square } from "../solver/types.js" */
/** @import { State } from "./state.js" */

/**
 * Applies changes, and resets what they make meaningless, unless that is among the changes too.
 * @param {State} state @param {Partial<State>} changes @returns {State}
 */
export function change(state, changes) {
  const view = changes.view ?? state.view;
  const n = Math.min(changes.n ?? state.n, MAX_N[view]);
  const next = { ...(n === state.n ? state : resize(state, n)), ...changes, n };
  if (changes.unique) next.queens = changes.queens ?? [];
  if (next.queens.length > 0) next.unique = false;
  const sameSearch = next.unique === state.unique && String(next.queens) === String(state.queens);
  if (!sameSearch) next.solution = changes.solution ?? 1;
  next.placed = next.placed.filter((square) => !next.queens.some((given) => sameSquare(given, square)));
  return next;
}

/** @param {State} state @param {number} n @returns {State} */
function resize(state, n) {
  const { queens, placed, assisted, parked } = state;
  const position = parked?.n === n ? parked : { n, queens: [], placed: [], assisted: false };
  return {
    ...state,
    ...position,
    solution: 1,
    step: 0,
    attack: state.attack && n <= MAX_N.steps ? firstAttack(n) : null,
    parked:
      queens.length + placed.length > 0 ? { n: state.n, queens, placed, assisted } : parked?.n === n ? null : parked,
  };
}

/** Where the first lesson puts its queen: near the middle, so that all eight lines show. @param {number} n @returns {Square} */
export const firstAttack = (n) => [n >> 1, (n - 1) >> 1];

/** Places a queen, or lifts the one that is there. @param {Square[]} placed @param {Square} square */
export function toggled(placed, square) {
  const others = placed.filter((queen) => !sameSquare(queen, square));
  return others.length < placed.length ? others : [...placed, square];
}
