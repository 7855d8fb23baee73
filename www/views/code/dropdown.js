import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";

/**
 * A drop-down list. With a `prompt` and nothing `chosen`, it shows the prompt, as a menu of actions does.
 * @template {string} T
 * @param {string} label @param {readonly (readonly [value: T, text: string])[]} choices
 * @param {{ chosen?: T, prompt?: string }} shown @param {(value: T) => void} choose
 */
export function dropdown(label, choices, { chosen, prompt }, choose) {
  const changed = (/** @type {{ target: { value: T } }} */ { target }) => choose(target.value);
  return html`<select aria-label=${label} @change=${changed}>
    ${prompt ? html`<option value="" .selected=${live(true)} disabled hidden>${prompt}</option>` : nothing}
    ${choices.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>`;
}
