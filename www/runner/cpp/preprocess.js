/** Expands a program's own macros and takes out its includes, so that what is left can be parsed. Lines keep their numbers. */

import { codeOf } from "./syntax.js";

/** @import { Dialect, Toolchain } from "./toolchain.js" */
/** @typedef {{ line: number, header: string }} Include */
/** @typedef {{ source: string, includes: Include[], constants: [name: string, value: number][] }} Preprocessed */

/** The name of the student's file in Clang's messages. */
export const PROGRAM_FILE = "program";

/** Passes through the preprocessor, and so shows which includes an `#if` has kept. */
const INCLUDE_MARK = "#pragma include";
const INCLUDE = /^\s*#\s*include\s*[<"]([^>"]+)[>"]/;

/** Clang skips runs of empty lines, and says where it goes on. @param {string} output */
function restoreLines(output) {
  /** @type {string[]} */
  const lines = [];
  let next = 0;
  for (const text of output.split("\n")) {
    const marker = text.match(/^# (\d+) "/);
    if (marker) next = Number(marker[1]) - 1;
    else lines[next] = (lines[next++] ?? "") + text;
  }
  return Array.from(lines, (text) => text ?? "");
}

/** @param {Toolchain} toolchain @param {string} source @param {Dialect} dialect @returns {Promise<Preprocessed | { messages: string }>} */
export async function preprocess(toolchain, source, dialect) {
  const code = codeOf(source);
  const codeLines = code.split("\n");
  // DOS editors end a file with Ctrl-Z.
  const written = source.replace("\x1a", "").split("\n");
  const headers = written.map((text, index) => (/^\s*#/.test(codeLines[index]) ? text.match(INCLUDE)?.[1] : undefined));
  let lines = written.map((text, index) => (headers[index] ? INCLUDE_MARK : text));
  if (/^\s*#\s*(define|if)/m.test(code)) {
    const inputs = { [PROGRAM_FILE]: lines.join("\n") };
    const { output, messages } = await toolchain.clang(dialect, ["-E", "-x", dialect, PROGRAM_FILE], inputs);
    if (!output) return { messages };
    lines = restoreLines(new TextDecoder().decode(output));
  }
  const isInclude = (/** @type {string} */ text) => text.trim() === INCLUDE_MARK;
  return {
    source: lines.map((text) => (isInclude(text) ? "" : text)).join("\n"),
    includes: headers.flatMap((header, index) =>
      header && isInclude(lines[index]) ? { line: index + 1, header } : [],
    ),
    constants: [...code.matchAll(/^\s*#\s*define\s+(\w+)\s+\(?(\d+)\)?\s*$/gm)].map(([, name, value]) => [
      name,
      Number(value),
    ]),
  };
}
