/** Turns the code panel's lines back into plain text. */

/** @import { Line } from "./search.js" */

/** @param {Line} line */
const lineText = ({ tokens }) => tokens.map(([text]) => text).join("");

/** The whole program, for the Copy button. @param {readonly Line[]} lines */
export const textOf = (lines) => lines.map((line) => `${lineText(line)}\n`).join("");

/** How many spaces a line starts with. @param {Line} line */
export const indentOf = (line) => lineText(line).search(/[^ ]|$/);
