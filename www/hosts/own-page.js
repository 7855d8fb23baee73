/** What each of our own pages does around the element. */

import { loadWords, wordsIn } from "../i18n/index.js";
import { chooseLanguage, LANGUAGES } from "../i18n/languages.js";
import { lessonAddress } from "../state/link.js";
import { keepPreferences } from "./preferences.js";

/** @param {import("../state/store.js").Store} store */
function applyTheme({ state }) {
  const language = chooseLanguage(state.lang);
  const t = wordsIn(language);
  const root = document.documentElement;
  root.lang = LANGUAGES[language].locale;
  root.dataset.theme = state.theme ?? "";
  root.toggleAttribute("data-fit", state.fit);
  document.title = t.title;
  document.querySelector("h1")?.replaceChildren(t.title);
  document.querySelector("header p")?.replaceChildren(t.tagline);
  const link = document.getElementById("learn");
  link?.replaceChildren(t.learn);
  link?.setAttribute("href", lessonAddress(state));
  // The lesson holds the answers to exercises.
  link?.toggleAttribute("hidden", state.fit || state.exercise !== null || state.assignment !== null);
}

/** Gives the page the element's language and theme. @param {import("../state/store.js").Store} store */
function applyPageTheme(store) {
  function follow() {
    applyTheme(store);
    // The element reports a language that does not arrive.
    loadWords(chooseLanguage(store.state.lang)).then(
      () => applyTheme(store),
      () => {},
    );
  }
  follow();
  store.follow(
    ({ changed }) =>
      changed.some((name) => ["lang", "theme", "fit", "exercise", "assignment"].includes(name)) && follow(),
  );
}

/** The page has nothing else to give keys to, so they work before anything has the focus. @param {HTMLElement} element */
function forwardKeys(element) {
  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body) return;
    const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
    const copy = new KeyboardEvent("keydown", { key, ctrlKey, metaKey, shiftKey, altKey, cancelable: true });
    if (!element.dispatchEvent(copy)) event.preventDefault();
  });
}

/** @param {import("../state/store.js").Store} store @param {HTMLElement} element */
export function setUpOwnPage(store, element) {
  keepPreferences(store);
  applyPageTheme(store);
  forwardKeys(element);
}
