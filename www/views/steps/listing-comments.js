/** Translates the listings' comments. They are written in English, which is also their key in each translation. */

import { vocabulary } from "../../i18n/index.js";

/** @import { Line } from "../stage/search.js" */

export const en = {
  /** @type {Record<string, string>} */
  comments: {},
};

export const wordsOf = vocabulary("listings", en);

/** @param {readonly Line[]} lines @param {Record<string, string>} translations @returns {Line[]} */
export function translateComments(lines, translations) {
  const translate = (/** @type {string} */ comment) =>
    comment.replace(/^(#|\/\/) (.+)/, (_, marker, text) => `${marker} ${translations[text] ?? text}`);
  return lines.map((line) => ({
    ...line,
    tokens: line.tokens.map((token) => (token[1] === "comment" ? [translate(token[0]), "comment"] : token)),
  }));
}
