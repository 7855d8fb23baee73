/** The small table that most state panels use. */

import { html, nothing } from "lit";

/**
 * @typedef {{ text: string | number, classes?: string }} Cell The classes are those of `state.css`.
 * @typedef {{ head: string, cells: readonly Cell[], classes?: string }} Row
 */

/** Joins the names whose conditions hold. @param {Record<string, unknown>} classes */
export const classNames = (classes) =>
  Object.keys(classes)
    .filter((name) => classes[name])
    .join(" ");

/** @param {Row} row */
const tableRow = ({ head, cells, classes = "" }) =>
  html`<tr class=${classes}><th scope="row">${head}</th>${cells.map(
    ({ text, classes = "" }) => html`<td class=${classes}>${text}</td>`,
  )}</tr>`;

/** A table that scales to fill its panel. @param {string} name @param {readonly string[] | undefined} heads of the columns @param {readonly Row[]} rows */
export function grid(name, heads, rows) {
  const headWidth = Math.max(0, ...rows.map(({ head }) => head.length)) * 0.42 + 0.5;
  const across = headWidth + (rows[0]?.cells.length ?? 0);
  const sizes = `--across:${across};--down:${rows.length + (heads ? 1 : 0)}`;
  const top =
    heads && html`<thead><tr><td></td>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>`;
  return html`<table class="cells ${name}" translate="no" .style=${sizes}>${top ?? nothing}<tbody>${rows.map(tableRow)}</tbody></table>`;
}
