/** Lines of code, as the code panel takes them. */

/** @import { Line } from "./search.js" */

/** @param {Line} line */
const lineText = ({ tokens }) => tokens.map(([text]) => text).join("");

/** The program, as it is copied. @param {readonly Line[]} lines */
export const textOf = (lines) => lines.map((line) => `${lineText(line)}\n`).join("");

/** How many spaces a line starts with. @param {Line} line */
export const indentOf = (line) => lineText(line).search(/[^ ]|$/);
