/** Undoes what blogs, chats and word processors do to a program's text. No line is added or removed. */

/** A string on one line, which is kept as it is, or else a space that no language takes for one. */
const STRING_OR_ODD_SPACE = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|([\u00a0\u2000-\u200a\u202f\u205f\u3000])/g;
const ZERO_WIDTH = /[\u200b-\u200f\u2060\ufeff]/g;
const FULL_WIDTH_SPACE = "\u3000";
/** A full-width space in an indent may have been typed for any of these numbers of spaces. */
const FULL_WIDTHS = [1, 2, 4];

/** Takes back a word processor's curly quotes and dashes. @param {string} text */
const withPlainPunctuation = (text) => text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(/[–−]/g, "-");

/** The ways in which a source may have been meant, the likeliest first. Most have only one. @param {string} source */
export function cleanSpellings(source) {
  const text = source.replace(/\r+\n|\r/g, "\n").replace(ZERO_WIDTH, "");
  const spellings = FULL_WIDTHS.map((width) =>
    text.replace(STRING_OR_ODD_SPACE, (match, space) =>
      space ? " ".repeat(space === FULL_WIDTH_SPACE ? width : 1) : match,
    ),
  );
  return [...new Set([...spellings, withPlainPunctuation(spellings[0])])];
}
