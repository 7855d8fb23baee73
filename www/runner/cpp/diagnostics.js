/** Turns what Clang and the linker say into one failure, at the student's line and with nothing of our code in it. */

import { failure } from "../failure.js";
import { NAMESPACE, RENAMED_MAIN } from "./driver.js";
import { PROGRAM_FILE } from "./preprocess.js";
import { codeOf } from "./syntax.js";

/** @import { Failure } from "../types.js" */

const PLACE_IN_PROGRAM = new RegExp(`^${PROGRAM_FILE}:(\\d+):`, "m");

/** @param {string} message @param {number | null} line */
function syntaxFailure(message, line) {
  const plain = message
    .replaceAll(`${NAMESPACE}::`, "")
    .replaceAll(RENAMED_MAIN, "main")
    .replace(/ \[-W.*\]$/, "");
  return failure("syntax", { line, message: plain.replaceAll(`namespace '${NAMESPACE}'`, "the global namespace") });
}

/** @param {string} code @param {number} index */
const lineAt = (code, index) => code.slice(0, index).split("\n").length;

/** A brace too few or too many shows only in our code, which comes after the program. @param {string} code */
function unmatchedBrace(code) {
  let depth = 0;
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth < 0) return syntaxFailure("extraneous closing brace ('}')", lineAt(code, index));
  }
  return depth > 0 ? syntaxFailure("expected '}'", lineAt(code, code.trimEnd().length)) : undefined;
}

/** @param {string} messages @param {string} source @returns {Failure} */
export function compileFailure(messages, source) {
  const error = messages.match(/^(.*?)(?:fatal )?error: (.*)/m);
  if (!error) return failure("crashed");
  const [, place, message] = error;
  // An error inside a header is followed by notes, which lead to the line that used it.
  const line = messages.slice(error.index).match(PLACE_IN_PROGRAM)?.[1];
  const found = syntaxFailure(message, line ? Number(line) : null);
  if (!place.startsWith("driver:")) return found;
  const code = codeOf(source);
  const isUnfinished = !/[;}]\s*$/.test(code);
  const unfinished = syntaxFailure("the program ends too early", lineAt(code, code.trimEnd().length));
  return unmatchedBrace(code) ?? (isUnfinished ? unfinished : found);
}

/** @param {string} messages @param {string} source @returns {Failure} */
export function linkFailure(messages, source) {
  if (/memory too (small|large)/.test(messages)) return failure("memory");
  const [message, symbol] = messages.match(/(?:undefined|duplicate) symbol: (.*)/) ?? [];
  if (!message) return failure("crashed");
  const code = codeOf(source);
  const index = code.search(new RegExp(`\\b${symbol.match(/(\w+)(\(|$)/)?.[1]}\\b`));
  return syntaxFailure(message, index < 0 ? null : lineAt(code, index));
}
