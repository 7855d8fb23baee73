/**
 * Scrolls a list far taller than a browser lets an element be.
 *
 * The scroller gets a bounded height. Small movements, from a wheel, a finger or a key, move the
 * list by just as much; a leap, from dragging the bar, moves it in proportion. Between gestures the
 * bar is put back where the proportion wants it.
 */

import { clamp } from "../../state/clamp.js";

/** Well under every browser's cap, and within what a 32-bit float holds to a fraction of a pixel. */
const MAX_RANGE = 2_000_000;
/** Near its ends the bar moves pixel for pixel, so that it and the list arrive together. */
const MARGIN = 20_000;
/** No wheel or finger goes this far in one event, and a dragged bar goes farther for each pixel. */
const LEAP = 2000;

/** @param {number} at @param {number} from @param {number} to */
function rescale(at, from, to) {
  if (from === to || at <= MARGIN) return at;
  if (at >= from - MARGIN) return to - (from - at);
  return MARGIN + ((at - MARGIN) / (from - 2 * MARGIN)) * (to - 2 * MARGIN);
}

export class LongScroll {
  /** How far the list can scroll. */
  extent = 0;
  /** How far the list has scrolled. */
  offset = 0;
  /** The scroller's own position. */
  top = 0;

  /** How far the scroller can scroll. */
  get range() {
    return Math.min(this.extent, MAX_RANGE);
  }

  /** Follows the scroller. @param {number} top */
  scrolled(top) {
    const moved = top - this.top;
    const nearEnd = top < 1 || top > this.range - 1;
    const proportional = this.extent <= MAX_RANGE || Math.abs(moved) > LEAP || nearEnd;
    this.offset = clamp(0, proportional ? rescale(top, this.range, this.extent) : this.offset + moved, this.extent);
    this.top = top;
  }

  /** Moves the list, and sets `top` to where the scroller belongs. @param {number} offset */
  moveTo(offset) {
    this.offset = clamp(0, offset, this.extent);
    this.top = Math.round(rescale(this.offset, this.extent, this.range));
  }
}
