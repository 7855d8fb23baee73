/** What the menu's dialog shows. */

import { html } from "lit";
import { snippets } from "../../state/snippets.js";
import { copyButton } from "../shared/controls.js";

/** @import { Ui } from "../shared/view.js" */

/** @param {Ui} ui @param {string} label @param {string} help @param {string} text @param {number} rows */
const snippet = ({ t }, label, help, text, rows) =>
  html`<div class="stack tight copyable">
    <div class="row"><h3>${label} <span class="note">${help}</span></h3><span class="push">${copyButton(t, text)}</span></div>
    <textarea readonly rows=${rows} aria-label=${label} .value=${text}></textarea>
  </div>`;

/** @param {Ui} ui @param {string} site */
export function embedDialog(ui, site) {
  const { t, state } = ui;
  const { frame, link, iframe, element } = snippets(state, site, t.title);
  return html`<div class="columns even">
    <div class="stack">
      ${snippet(ui, t.link, "", link, 2)}
      ${snippet(ui, t.iframe, t.iframeHelp, iframe, 5)}
      ${snippet(ui, t.element, t.elementHelp, element, 5)}
    </div>
    <div class="stack tight"><h3>${t.preview}</h3><iframe title=${t.preview} src=${frame}></iframe></div>
  </div>`;
}

/** A sandbox may drop a download without a sign, so a framed page can also show the file. @param {Ui} ui @param {File} file */
export async function fileDialog(ui, file) {
  if (file.type !== "image/png") return snippet(ui, file.name, "", await file.text(), 12);
  const image = await createImageBitmap(file);
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return html`<p class="note">${ui.t.saveImage}</p><div class="saved-image" role="img" aria-label=${file.name}>${canvas}</div>`;
}
