/** Drags a player's queens across the board. A press that stays on its square is left to be a click. */

import { sameSquare } from "../../state/reading.js";
import { squareAt } from "../shared/board.js";

/** @import { Component, Square } from "../shared/view.js" */

export class Dragging {
  #host;
  #rules;
  /** The square on which the pointer went down, if its queen may move. @type {Square | undefined} */
  #from;
  /** The browser follows a drag with a click, which must place nothing. */
  #hasMoved = false;
  /** The queen being dragged, once it has left its square. @type {{ from: Square, over: Square } | undefined} */
  held;

  /** @param {Component} host @param {{ canMove(square: Square): boolean, move(from: Square, to: Square): void }} rules */
  constructor(host, rules) {
    this.#host = host;
    this.#rules = rules;
    host.addEventListener("pointerdown", (event) => this.#down(event));
    host.addEventListener("pointermove", (event) => this.#move(event));
    host.addEventListener("pointerup", () => this.#end(true));
    host.addEventListener("pointercancel", () => this.#end(false));
    host.addEventListener("click", (event) => this.#swallowClick(event), { capture: true });
    // A finger on a queen drags it; anywhere else it scrolls the page.
    host.addEventListener("touchmove", (event) => this.#from && event.preventDefault(), { passive: false });
  }

  /** @param {PointerEvent} event */
  #squareOf(event) {
    const { target } = event;
    return target instanceof HTMLCanvasElement ? squareAt(target, this.#host.ui.state.n, event) : undefined;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const square = this.#squareOf(event);
    this.#hasMoved = false;
    if (!square || event.button !== 0 || !event.isPrimary || !this.#rules.canMove(square)) return;
    this.#from = square;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const over = this.#from && this.#squareOf(event);
    if (!this.#from || !over || sameSquare(over, this.held?.over ?? this.#from)) return;
    this.held = { from: this.#from, over };
    this.#hasMoved = true;
    this.#host.requestUpdate();
  }

  /** @param {boolean} isDropped */
  #end(isDropped) {
    const { held } = this;
    this.#from = undefined;
    this.held = undefined;
    if (!held) return;
    if (isDropped) this.#rules.move(held.from, held.over);
    this.#host.requestUpdate();
    setTimeout(() => {
      this.#hasMoved = false;
    });
  }

  /** @param {Event} event */
  #swallowClick(event) {
    if (this.#hasMoved) event.stopPropagation();
  }
}
