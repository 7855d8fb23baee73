/** What the page knows of each language that a draft can be in. The runner's table has those that run. */

import { siteUrl } from "#files";
import { LANGUAGE_IDS, LANGUAGES } from "../../runner/languages.js";

/** @import { Language } from "../../runner/types.js" */
/** @import { DraftLanguage } from "./detect.js" */

/** The language's row in the runner's table, if it has one. @param {string} language */
export function rowOf(language) {
  const id = LANGUAGE_IDS.find((each) => each === language);
  return id && LANGUAGES[id];
}

/** Output and other languages have no name. @param {DraftLanguage} language */
export const nameOf = (language) => (language === "java" ? "Java" : rowOf(language)?.name);

/** Whether this copy of the page has the language's runtime. @param {string} language @returns {language is Language} */
export function runsHere(language) {
  const row = rowOf(language);
  return row !== undefined && (!row.hasFolder || siteUrl(`${language}/`) !== undefined);
}

/** @type {Partial<Record<DraftLanguage, () => Promise<{ grammar: import("@codemirror/language").Language }>>>} */
const GRAMMARS = {
  python: () => import("./grammars/python.js"),
  javascript: () => import("./grammars/javascript.js"),
  cpp: () => import("./grammars/cpp.js"),
  java: () => import("./grammars/java.js"),
};

/** @param {DraftLanguage} language */
export const loadGrammar = async (language) => (await GRAMMARS[language]?.())?.grammar;
