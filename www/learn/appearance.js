/** The lesson's language and theme, and the programming language of its code. */

import { storedPreference } from "../hosts/preferences.js";
import { chooseLanguage, LANGUAGES } from "../i18n/languages.js";
import { CODES } from "../state/settings.js";
import { runsHere } from "../views/code/languages.js";
import { readAnswers, saveAnswer } from "./progress.js";

/** @import { Language } from "../i18n/languages.js" */

/** The programming language that readers of each language most often write. @type {Record<Language, (typeof CODES)[number]>} */
const DEFAULT_CODE = { en: "python", zh: "cpp" };

const pickers = () => /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".languages input"));

/** Applies `lang` and `theme`, from the address or as the reader chose them in the menu. Returns the language. */
export function applyAppearance() {
  const query = new URLSearchParams(location.search);
  const language = chooseLanguage(query.get("lang"), storedPreference("lang"));
  const translation = document.getElementById(`lesson-${language}`);
  if (translation instanceof HTMLTemplateElement) document.body.replaceChildren(translation.content);
  document.documentElement.lang = LANGUAGES[language].locale;
  document.title = document.querySelector("h1")?.textContent ?? "";

  const theme = query.get("theme") ?? storedPreference("theme");
  if (theme === "light" || theme === "dark") {
    document.documentElement.dataset.theme = theme;
    for (const element of document.querySelectorAll("n-queens")) element.setAttribute("theme", theme);
  }
  // Links to our other pages keep the reader's choices, unless they set their own.
  for (const link of document.links) {
    if (!/^(\.\/|\?)/.test(link.getAttribute("href") ?? "")) continue;
    link.search = String(new URLSearchParams(Object.fromEntries([...query, ...new URLSearchParams(link.search)])));
  }
  return language;
}

/** A program that cannot run here is judged by what it prints for this n. The lesson's text names it. */
const OUTPUT_SIZE = "6";

/** @param {(typeof CODES)[number]} code */
function showCodeIn(code) {
  document.documentElement.dataset.code = code;
  for (const input of pickers()) input.checked = input.value === code;
  for (const element of document.querySelectorAll('n-queens[panels*="code"]')) element.setAttribute("code", code);

  const note = document.querySelector(".not-run");
  const editor = note?.closest(".task")?.querySelector("n-queens");
  const canRun = runsHere(code);
  document.querySelector(".runs")?.toggleAttribute("hidden", !canRun);
  note?.toggleAttribute("hidden", canRun);
  editor?.setAttribute("code", code);
  editor?.setAttribute("exercise", canRun ? "code" : "output");
  if (canRun) editor?.removeAttribute("n");
  else editor?.setAttribute("n", OUTPUT_SIZE);
}

/** @param {Language} language */
export function connectCodeLanguage(language) {
  const named = (/** @type {string} */ name) => CODES.find((code) => code === name) ?? DEFAULT_CODE[language];
  showCodeIn(named(readAnswers().code));
  for (const input of pickers()) {
    input.addEventListener("change", () => {
      // The listings above change their heights, and the picker must stay under the pointer.
      const { top } = input.getBoundingClientRect();
      saveAnswer("code", input.value);
      showCodeIn(named(input.value));
      scrollBy(0, input.getBoundingClientRect().top - top);
    });
  }
}
