/** The ways to add work: dropping, choosing and pasting. */

import { fromEvent } from "file-selector";
import { html } from "lit";
import { LANGUAGES } from "../../runner/languages.js";
import { MARKER } from "../../views/assignment/hand-in.js";
import { button } from "../../views/shared/controls.js";

/** @import { Words } from "../words/index.js" */

/** @typedef {{ addFiles: (files: Promise<File[]>) => void, addText: (text: string) => void }} Receiver */

/** With the contents of any folders. @param {Event} event a drop, a paste, or a change of a file input */
const filesOf = (event) => /** @type {Promise<File[]>} */ (fromEvent(event));

/** A student's code in a dialog takes its own drops and pastes. */
const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** The whole page takes a drop or a paste. @param {Receiver} receiver @param {(isOver: boolean) => void} onDrag */
export function takeDropsAndPastes(receiver, onDrag) {
  const hasFiles = (/** @type {DataTransfer | null} */ data) => data?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    // Otherwise the browser would open the file in place of this page.
    event.preventDefault();
    onDrag(hasFiles(event.dataTransfer) && !isDialogOpen());
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget === null && onDrag(false));

  /** @param {Event} event @param {DataTransfer | null} data */
  function take(event, data) {
    const text = data?.getData("text/plain") ?? "";
    // A copied chat may bring its pictures along as files.
    const isText = !hasFiles(data) || (event.type === "paste" && text.includes(MARKER));
    if (isText) receiver.addText(text);
    else receiver.addFiles(filesOf(event));
  }
  addEventListener("drop", (event) => {
    event.preventDefault();
    onDrag(false);
    if (!isDialogOpen()) take(event, event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (isDialogOpen()) return;
    event.preventDefault();
    take(event, event.clipboardData);
  });
}

/** @param {Words} t @param {Receiver} receiver @param {boolean} isFirst whether this is the page's main action */
function controls(t, receiver, isFirst) {
  /** @param {boolean} webkitdirectory */
  const choose = (webkitdirectory) => () => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory });
    input.onchange = (event) => receiver.addFiles(filesOf(event));
    input.click();
  };
  /** A phone's keyboard types the clipboard in, with no paste event. @param {Event} event */
  function takeTyped({ target }) {
    const box = /** @type {HTMLInputElement} */ (target);
    if (box.value.trim() !== "") receiver.addText(box.value);
    box.value = "";
  }
  return html`<div class="row wrap spread">
      ${button(t.chooseFiles, choose(false), { primary: isFirst })} ${button(t.chooseFolder, choose(true))}
    </div>
    <textarea class="paste" rows="1" aria-label=${t.pasteHere} placeholder=${t.pasteHere} @change=${takeTyped}></textarea>`;
}

/** The first screen. @param {Words} t @param {Receiver} receiver */
export function welcome(t, receiver) {
  const languages = new Intl.ListFormat(t.locale, { type: "conjunction", style: "narrow" }).format(
    Object.values(LANGUAGES).map(({ name }) => name),
  );
  const facts = [
    [t.handInsTitle, t.handInsText(languages)],
    [t.afreshTitle, t.afreshText],
    [t.privateTitle, t.privateText],
  ];
  return html`<section class="drop-zone large">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 3v11M7.5 9.5L12 14l4.5-4.5M4 14v4a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-4" />
      </svg>
      <h2>${t.dropHere}</h2>
      <p>${t.dropWhat}</p>
      ${controls(t, receiver, true)}
    </section>
    <dl class="facts">${facts.map(([title, text]) => html`<div><dt>${title}</dt><dd>${text}</dd></div>`)}</dl>`;
}

/** @param {Words} t @param {Receiver} receiver */
export const addMore = (t, receiver) =>
  html`<section class="drop-zone"><h2>${t.addMore}</h2>${controls(t, receiver, false)}</section>`;
