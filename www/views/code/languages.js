/** What the page knows of each language that a draft can be in. The runner's table has those that run. */

import { siteUrl } from "#files";

/** @import { Language } from "../../runner/types.js" */
/** @import { DraftLanguage } from "./detect.js" */

/** @type {Partial<Record<DraftLanguage, string>>} */
export const NAMES = { python: "Python", javascript: "JavaScript", cpp: "C/C++", java: "Java" };

/** Whether this copy of the page has the language's runtime. @param {string} language @returns {language is Language} */
export const runsHere = (language) =>
  language === "javascript" || (language === "python" && Boolean(siteUrl("python/")));

/** @type {Partial<Record<DraftLanguage, () => Promise<{ grammar: import("@codemirror/language").Language }>>>} */
const GRAMMARS = {
  python: () => import("./grammars/python.js"),
  javascript: () => import("./grammars/javascript.js"),
  cpp: () => import("./grammars/cpp.js"),
  java: () => import("./grammars/java.js"),
};

/** @param {DraftLanguage} language */
export const loadGrammar = async (language) => (await GRAMMARS[language]?.())?.grammar;
