import { html } from "lit";
import { ref } from "lit/directives/ref.js";
import { button } from "./controls.js";

/** @param {Element | undefined} element */
function show(element) {
  // Lit calls this before it has put the dialog into the document.
  queueMicrotask(
    () => element instanceof HTMLDialogElement && element.isConnected && !element.open && element.showModal(),
  );
}

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{ t: { close: string } }} ui @param {string} title @param {unknown} content @param {() => void} closed
 */
export function dialog({ t }, title, content, closed) {
  const close = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).closest("dialog")?.close();
  const keepKey = (/** @type {Event} */ event) => event.stopPropagation();
  return html`<dialog ${ref(show)} aria-label=${title} @close=${closed} @keydown=${keepKey}>
    <div class="row"><h2>${title}</h2><span class="push">${button(t.close, close, { icon: "close" })}</span></div>
    ${content}
  </dialog>`;
}
