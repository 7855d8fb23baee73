import { en } from "./en.js";
import { zh } from "./zh.js";

/** @typedef {ReturnType<typeof complete>} Words */

/** Adds what follows from a language's locale. @param {typeof en} words */
function complete(words) {
  const errors = /** @type {Record<string, (problem: any) => string>} */ (words.errors);
  return {
    ...words,
    number: new Intl.NumberFormat(words.locale).format,
    compact: new Intl.NumberFormat(words.locale, { notation: "compact" }).format,
    /** @param {import("../state/state.js").Problem} problem */
    explain(problem) {
      const text = String(problem.text ?? problem.code);
      return (errors[problem.code] ?? words.errors.unexpected)({
        ...problem,
        text: text.length > 60 ? `${text.slice(0, 60)}…` : text,
      });
    },
  };
}

const LANGUAGES = [en, zh].map(complete);

/** The first of these language tags that we have, then of the browser's. @param {...(string | null)} tags */
export function wordsFor(...tags) {
  const found = [...tags, ...navigator.languages].map((tag) =>
    LANGUAGES.find((words) => words.tag === tag?.toLowerCase().split(/[-_]/)[0]),
  );
  return /** @type {Words} */ (found.find(Boolean) ?? LANGUAGES[0]);
}
