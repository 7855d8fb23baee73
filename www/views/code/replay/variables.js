/** The student's variables at one step. */

import { html } from "lit";

/** @typedef {import("../../../runner/replay.js").Frame["variables"][number]} Variable */

/** A value with more characters than this has lines of its own, under the short ones. */
const LONG = 40;

/** A list of lists gets a line for each, so that a grid looks like one. @param {string} text */
const laidOut = (text) => (text.length > LONG ? text.replaceAll("], [", "],\n [") : text);

/** @param {Variable[]} variables @param {string | undefined} blamed the one at fault, which comes first */
export function variableList(variables, blamed) {
  const rank = (/** @type {Variable} */ { name, text }) => (name === blamed ? -1 : Number(text.length > LONG));
  const ordered = [...variables].sort((one, other) => rank(one) - rank(other));
  const items = ordered.map(
    ({ name, text, changed }) => html`<div class="${changed ? "changed" : ""} ${name === blamed ? "blamed" : ""}">
      <dt>${name}</dt><dd>${laidOut(text)}</dd>
    </div>`,
  );
  return html`<dl class="variables" translate="no">${items}</dl>`;
}
