/** The small controls that the views share. */

import { html, nothing } from "lit";

/** Strokes on a 24 × 24 grid. */
const ICONS = {
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  random: "M4 7h3l9 10h4M4 17h3l3-3.3M20 7h-4l-3 3.3M18 4l3 3-3 3M18 14l3 3-3 3",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  skip: "M4 17a8 9 0 0 1 15-3M20 8v7h-7",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  whole: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.2-3.2a4 4 0 0 0-5.7-5.7L12 6.3M14 10a4 4 0 0 0-5.7 0l-3.2 3.2a4 4 0 0 0 5.7 5.7l1.2-1.2",
  info: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M12 11v5M12 7.8v.2",
  close: "M6 6l12 12M18 6L6 18",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

/**
 * A button that is off stays focusable, so that reaching the last board does not drop the focus.
 * @param {string} label @param {(event: Event) => unknown} action
 * @param {{ icon?: Icon, key?: string, off?: boolean, primary?: boolean }} [options]
 */
export function button(label, action, { icon: name, key, off = false, primary } = {}) {
  return html`<button type="button" class="${name ? "square" : "text"} ${primary ? "primary" : ""}"
    aria-label=${name ? label : nothing} title=${key ? `${label} (${key})` : name ? label : nothing}
    aria-disabled=${off} @click=${(/** @type {Event} */ event) => off || action(event)}>${name ? icon(name) : label}</button>`;
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} set */
export const toggle = (label, on, set) =>
  html`<button type="button" class="switch" role="switch" aria-checked=${on} @click=${() => set(!on)}><i></i>${label}</button>`;

/**
 * A row of buttons, of which one is pressed.
 * @template T @param {string} label @param {readonly (readonly [value: T, label: string])[]} choices @param {T} chosen @param {(value: T) => void} choose
 */
export const segments = (label, choices, chosen, choose) =>
  html`<div class="segments" role="group" aria-label=${label}>${choices.map(
    ([value, text]) =>
      html`<button type="button" aria-pressed=${value === chosen} @click=${() => choose(value)}>${text}</button>`,
  )}</div>`;

/** @param {string} label @param {number} done */
export const progress = (label, done) => html`<progress aria-label=${label} .value=${done}></progress>`;

/** The older way to copy, which a frame without `clipboard-write` may still use. @param {string} text */
function copyByCommand(text) {
  const supply = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}

/**
 * Copies a text, and says so on the button. Where a sandbox refuses, the text beside the button is left
 * selected for the user's own copy key.
 * @param {{ copy: string, copied: string }} t @param {string | (() => string)} text
 * @param {{ label?: string, icon?: Icon }} [options]
 */
export function copyButton(t, text, { label = t.copy, icon } = {}) {
  async function copy(/** @type {Event} */ { currentTarget }) {
    const pressed = /** @type {HTMLElement} */ (currentTarget);
    const copied = typeof text === "string" ? text : text();
    try {
      await navigator.clipboard.writeText(copied);
    } catch {
      const source = pressed.closest(".copyable")?.querySelector("pre, textarea");
      if (source instanceof HTMLTextAreaElement) source.select();
      else if (source) getSelection()?.selectAllChildren(source);
      if (!copyByCommand(copied)) return;
    }
    pressed.dataset.done = t.copied;
    setTimeout(() => delete pressed.dataset.done, 1500);
  }
  return button(label, copy, { icon });
}

/** Runs a key's action, and keeps the key from the host page, which may turn slides with it.
 * @param {KeyboardEvent} event @param {Record<string, () => void>} keys */
export function pressKey(event, keys) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = keys[event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? "Shift+" : ""}${key}` : key];
  if (!action || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
