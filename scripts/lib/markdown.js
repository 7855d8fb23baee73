/** What the lesson and the manual share in turning Markdown into HTML. */

import { Renderer } from "marked";

/** @param {string} text */
export const escapeHtml = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");

/** Lets wide tables and code scroll on a phone, by touch or by keyboard. @type {import("marked").MarkedExtension} */
export const scrolling = {
  renderer: {
    table(token) {
      return `<div class="scrolls" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
    code: ({ text }) => `<pre tabindex="0"><code>${escapeHtml(text)}</code></pre>`,
  },
};
