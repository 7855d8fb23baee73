import { clamp } from "../../state/clamp.js";

/** Turns drags, pinches and the wheel into pans and zooms, all in fractions of the board's side. */
export class Gestures {
  /** Where each pointer that is down was last seen. @type {Map<number, [number, number]>} */
  #pointers = new Map();
  #travelled = 0;
  #on;

  /** @param {{ pan(x: number, y: number): void, zoom(factor: number, x: number, y: number): void, tap(x: number, y: number): void }} on */
  constructor(on) {
    this.#on = on;
  }

  /** @param {MouseEvent} event @returns {[number, number]} */
  #where({ clientX, clientY, currentTarget }) {
    const { left, top, width, height } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  /** @param {PointerEvent} event */
  down = (event) => {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#travelled = this.#pointers.size;
    this.#pointers.set(event.pointerId, this.#where(event));
  };

  /** @param {PointerEvent} event */
  move = (event) => {
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const [x, y] = this.#where(event);
    this.#pointers.set(event.pointerId, [x, y]);
    this.#travelled += Math.hypot(x - from[0], y - from[1]);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const fingers = other ? 2 : 1;
    this.#on.pan((from[0] - x) / fingers, (from[1] - y) / fingers);
    if (!other) return;
    const before = Math.hypot(from[0] - other[0], from[1] - other[1]);
    const after = Math.hypot(x - other[0], y - other[1]);
    if (before > 0 && after > 0) this.#on.zoom(after / before, (x + other[0]) / 2, (y + other[1]) / 2);
  };

  /** @param {PointerEvent} event */
  up = (event) => {
    const wasDown = this.#pointers.delete(event.pointerId);
    if (wasDown && event.type === "pointerup" && this.#travelled < 0.01) this.#on.tap(...this.#where(event));
  };

  /** Without Control, the wheel scrolls the page. A trackpad's pinch arrives as a wheel with Control. @param {WheelEvent} event */
  wheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    this.#on.zoom(2 ** clamp(-1, -pixels / 80, 1), ...this.#where(event));
  };
}
