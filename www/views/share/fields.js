/** The dialog's kinds of control, each beside its name. */

import { html } from "lit";
import { segments } from "../shared/controls.js";
import "../shared/number-field.js";
import { wordsOf as wordsOfSteps } from "../steps/words.js";

/** @param {string} label @param {unknown} control which carries the same name for screen readers */
export const field = (label, control) =>
  html`<div class="share-field"><span aria-hidden="true">${label}</span>${control}</div>`;

/** @template T @param {string} label @param {(readonly [T, string])[]} choices @param {T} chosen @param {(value: T) => void} choose */
export const oneOf = (label, choices, chosen, choose) => field(label, segments(label, choices, chosen, choose));

/** A drop-down list. @template {string} T @param {string} label @param {Record<T, string>} names @param {T} chosen @param {(value: T) => void} choose */
export function menu(label, names, chosen, choose) {
  const options = Object.entries(names).map(
    ([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`,
  );
  const changed = (/** @type {Event} */ { target }) =>
    choose(/** @type {T} */ (/** @type {HTMLSelectElement} */ (target).value));
  return html`<select aria-label=${label} @change=${changed}>${options}</select>`;
}

/** @param {import("../shared/view.js").Ui} ui */
export function algorithmNames(ui) {
  const names = Object.entries(wordsOfSteps(ui).algorithms).map(([algorithm, { name }]) => [algorithm, name]);
  return /** @type {Record<import("../../engine/algorithms.js").Algorithm, string>} */ (Object.fromEntries(names));
}

/**
 * Tick boxes, of which the last ticked one cannot be cleared.
 * @template {string} T @param {string} label @param {Record<T, string>} names
 * @param {readonly T[]} chosen @param {(values: T[]) => void} choose
 */
export function someOf(label, names, chosen, choose) {
  const values = /** @type {T[]} */ (Object.keys(names));
  const boxes = values.map((value) => {
    const isTicked = chosen.includes(value);
    const flip = () => choose(values.filter((other) => (other === value ? !isTicked : chosen.includes(other))));
    return html`<label>
      <input type="checkbox" .checked=${isTicked} ?disabled=${isTicked && chosen.length === 1} @change=${flip}>${names[value]}
    </label>`;
  });
  return field(label, html`<div class="share-ticks" role="group" aria-label=${label}>${boxes}</div>`);
}

/** @param {import("../shared/view.js").Ui} ui @param {import("../shared/number-field.js").Spec} spec */
export const numberOf = (ui, spec) =>
  html`<n-queens-number .ui=${ui} .spec=${{ ...spec, eager: true }}></n-queens-number>`;
