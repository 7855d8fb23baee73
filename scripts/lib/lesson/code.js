/** The lesson's code. It is cut from `www/listings`, which the tests compile and run. */

import { join } from "node:path";
import zh from "../../../www/i18n/zh/listings.js";
import { indentOf, textOf } from "../../../www/views/stage/code-text.js";
import { translateComments } from "../../../www/views/steps/listing-comments.js";
import { readListings } from "../listings.js";
import { escapeHtml } from "../markdown.js";
import { root } from "../shell.js";

/** @import { Line } from "../../../www/views/stage/search.js" */

export const CODE_LANGUAGES = { python: "Python", cpp: "C++", java: "Java", javascript: "JavaScript", rust: "Rust" };

const COMMENTS = { en: {}, zh: zh.comments };

/** The piece that each comment of the `marks` search begins: base case, loop, prune, place, recurse, undo. */
const PIECE_OF_COMMENT = [1, 2, 2, 3, 4, 5];

/** Every language's listings. */
export const readAllListings = () =>
  Object.keys(CODE_LANGUAGES).map((code) => ({ code, listings: readListings(join(root, "www/listings", code)) }));

/** @param {Line} line */
const trimmed = (line) => textOf([line]).trim();

/** @param {Line} line */
const isComment = (line) => /^(#|\/\/)/.test(trimmed(line));

/** The function `search` alone, without blank lines. @param {readonly Line[]} program */
export function searchFunction(program) {
  const lines = program.filter((line) => trimmed(line) !== "");
  const start = lines.findIndex((line) => /^(def|void|function|fn) search\(/.test(trimmed(line)));
  const end = lines.findIndex((line, i) => i > start && indentOf(line) <= indentOf(lines[start]));
  return lines.slice(start, trimmed(lines[end]) === "}" ? end + 1 : end);
}

/** The piece to which each line belongs. The function's first line is piece 0, and a `}` goes with its `{`. @param {Line[]} lines */
function piecesOf(lines) {
  let comments = 0;
  /** @type {number[]} */
  const openBraces = [];
  return lines.map((line) => {
    if (isComment(line)) comments++;
    const piece = PIECE_OF_COMMENT[comments - 1] ?? 0;
    if (trimmed(line).endsWith("{")) openBraces.push(piece);
    return trimmed(line) === "}" ? (openBraces.pop() ?? 0) : piece;
  });
}

/** The `marks` search up to one piece. Earlier pieces lose their comments. @param {readonly Line[]} program @param {number} piece */
export function upToPiece(program, piece) {
  const lines = searchFunction(program);
  const pieces = piecesOf(lines);
  return lines
    .map((line, i) => ({ ...line, isNew: pieces[i] === piece, isOld: pieces[i] < piece }))
    .filter((line) => line.isNew || (line.isOld && !isComment(line)));
}

/**
 * Each line is a block that wraps under its own start.
 * @param {readonly (Line & { isNew?: boolean })[]} english @param {keyof typeof COMMENTS} language
 */
export function codeHtml(english, language) {
  const lines = translateComments(english, COMMENTS[language]);
  const margin = indentOf(lines[0]);
  const html = lines.map((line, i) => {
    const indent = Math.max(0, indentOf(line) - margin);
    const tokens = line.tokens.map(([whole, kind], j) => {
      const text = escapeHtml(j === 0 ? whole.trimStart() : whole);
      return kind ? `<span class="${kind}">${text}</span>` : text;
    });
    const tag = english[i].isNew ? "mark" : "span";
    return `<${tag} class="line" style="--indent:${indent}"><span class="indent">${" ".repeat(indent)}</span>${tokens.join("")}\n</${tag}>`;
  });
  return html.join("");
}
