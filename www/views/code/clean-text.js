import stripAnsi from "strip-ansi";

/** Drops a terminal's colour codes, and makes line ends and a blog's no-break spaces plain. @param {string} text */
export const cleanText = (text) =>
  stripAnsi(text)
    .replace(/\r\r\n|\r\n?/g, "\n")
    .replaceAll("\u00a0", " ");
