import { html } from "lit";
import { wordsOf } from "./words.js";

/**
 * A button at the edge of the view that points to a queen beyond it.
 * @param {import("../shared/view.js").Ui} ui @param {{ right: number, down: number }} way in squares @param {() => void} go
 */
export function signpost(ui, { right, down }, go) {
  const t = wordsOf(ui);
  const squares = Math.max(Math.abs(right), Math.abs(down));
  // The button is shifted back by the same fraction of its own size, so it stays inside at every edge.
  const x = 50 + (50 * right) / squares;
  const y = 50 + (50 * down) / squares;
  /** Otherwise the board would capture the pointer for a drag, and the button would get no click. @param {Event} event */
  const keepFromBoard = (event) => event.stopPropagation();
  return html`<div class="signpost">
    <button type="button" class="text primary" .style=${`left:${x}%;top:${y}%;translate:${-x}% ${-y}%`}
      @pointerdown=${keepFromBoard} @click=${go}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" .style=${`rotate:${Math.atan2(down, right)}rad`}>
        <path d="M4 12h16M13 5l7 7-7 7" />
      </svg>
      ${t.nearestQueen(t.number(Math.round(squares)))}
    </button>
  </div>`;
}
