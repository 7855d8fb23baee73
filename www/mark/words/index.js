/** The page's words. They are not in `www/i18n`, since the first board's script lists every file there. */

import { wordsIn } from "../../i18n/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** @import { Language } from "../../i18n/languages.js" */

/** @type {Record<Language, typeof en>} */
const WORDS = { en, zh };

/** @typedef {ReturnType<typeof wordsFor>} Words */

/** With the shell's words, and in English until those have loaded. @param {Language} language */
export function wordsFor(language) {
  const shell = wordsIn(language);
  return { ...shell, ...WORDS[shell.tag] };
}

/** @param {Words} t @param {import("../../state/problem.js").Problem} problem */
export function explain(t, problem) {
  /** @type {Record<string, ((problem: unknown) => string) | undefined>} */
  const wordings = { ...t.refusals, ...t.notAdded };
  return wordings[problem.code]?.(problem) ?? t.explain(problem);
}
