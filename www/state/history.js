/** @import { State } from "./state.js" */

/** @typedef {Pick<State, "placed" | "assisted">} Position */

/** Undo and redo for a player's position. */
export class History {
  /** @type {Position[]} */
  past = [];
  /** @type {Position[]} */
  future = [];

  /** Notes the position that a move is about to leave. @param {Position} position */
  record({ placed, assisted }) {
    this.past.push({ placed, assisted });
    this.future = [];
  }

  /** @param {"undo" | "redo"} way @param {Position} now @returns {Position} */
  travel(way, { placed, assisted }) {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const position = from.pop();
    if (!position) return { placed, assisted };
    to.push({ placed, assisted });
    // Help that has been seen cannot be undone.
    return { placed: position.placed, assisted: assisted || position.assisted };
  }
}
