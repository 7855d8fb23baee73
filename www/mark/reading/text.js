/** Finds the hand-ins or the program in a text. */

import { LANGUAGE_IDS, languageOfFile } from "../../runner/languages.js";
import { LIMITS } from "../../runner/limits.js";
import { MARKER, readHandIns } from "../../views/assignment/hand-in.js";
import { cleanText } from "../../views/code/clean-text.js";
import { detectLanguage } from "../../views/code/detect.js";
import { OTHER_LANGUAGES } from "./file-kinds.js";

/** @import { Content } from "./files.js" */
/** @import { Allowance } from "./allowance.js" */

/** The names on the lines "Title · Name" that stand above hand-ins. They tell whose a damaged one is. @param {string} text */
const namesAboveHandIns = (text) =>
  text
    .split(MARKER)
    .slice(0, -1)
    .map((before) => before.slice(-200).match(/ · ([^·<\r\n]+)\s*$/)?.[1]);

/** @param {string} text @param {Allowance} allowance @param {AbortSignal} signal @returns {Promise<Content[]>} */
export async function handInsIn(text, allowance, signal) {
  const found = [];
  for await (const handIn of readHandIns(text)) {
    signal.throwIfAborted();
    // A hand-in is compressed too, and one text may hold any number of them.
    allowance.spend({ files: found.length > 0 ? 1 : 0, bytes: JSON.stringify(handIn).length });
    found.push(handIn);
  }
  const names = namesAboveHandIns(text);
  return found.map((handIn, i) =>
    "problem" in handIn
      ? { ...handIn, signed: names.length === found.length ? names[i]?.trim() : undefined }
      : { handIn },
  );
}

/** A file's extension names its language. A program in a `.txt` file is known by its text. @param {string} name @param {string} source @returns {Content} */
export function programIn(name, source) {
  if (!/\S/.test(source)) return { problem: { code: "empty" } };
  const named = languageOfFile(name) ?? (/\.txt$/i.test(name) ? detectLanguage(source) : undefined);
  if (named === "java") return { problem: { code: "other-language", name: OTHER_LANGUAGES.java } };
  const language = LANGUAGE_IDS.find((id) => id === named);
  if (!language) return { problem: { code: "unrelated" } };
  return source.length > LIMITS.source
    ? { problem: { code: "long-program" } }
    : { program: { language, source: cleanText(source) } };
}
