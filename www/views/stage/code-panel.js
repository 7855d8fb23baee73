/** Renders the lines of the code panel. */

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { indentOf } from "./code-text.js";

/** @import { Code, Line } from "./search.js" */

/** Code that is indented by four spaces is drawn with two, to save width. @param {readonly Line[]} lines */
const indentScale = (lines) => (lines.every((line) => indentOf(line) % 4 === 0) ? 0.5 : 1);

/** @param {Line} line */
function tokens(line) {
  const indent = " ".repeat(indentOf(line));
  const coloured = line.tokens.map(([whole, kind], i) => {
    const text = i === 0 ? whole.slice(indent.length) : whole;
    return kind ? html`<span class=${kind}>${text}</span>` : text;
  });
  return html`<span class="indent">${indent}</span>${coloured}${"\n"}`;
}

/** @param {Code} code */
export function codeLines({ lines, current, waiting = [] }) {
  const draw = () => {
    const scale = indentScale(lines);
    return lines.map((line, i) => {
      const style = `--indent:${indentOf(line) * scale}ch`;
      if (current.includes(i)) return html`<mark .style=${style}>${tokens(line)}</mark>`;
      return html`<span class=${waiting.includes(i) ? "waiting-call" : ""} .style=${style}>${tokens(line)}</span>`;
    });
  };
  return html`<pre class="code" translate="no">${guard([lines, String(current), String(waiting)], draw)}</pre>`;
}
