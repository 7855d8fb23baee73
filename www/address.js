/** What both pages do: make the element, and give it the settings in the address. */

import "./element.js";
import { wordsFor } from "./i18n/index.js";
import { fromAddress, NAMES } from "./state/link.js";

export const element = /** @type {import("./views/frame/element.js").NQueens} */ (document.querySelector("n-queens"));

export function followAddress() {
  const texts = fromAddress(location);
  for (const name of NAMES) element.mirror(name, texts[name]);
  dressPage();
}

/** Gives the page around the element the element's language and theme. */
export function dressPage() {
  const { lang, theme } = element.state;
  const t = wordsFor(lang);
  document.documentElement.lang = t.locale;
  document.documentElement.dataset.theme = theme ?? "";
  document.title = t.title;
  for (const [selector, text] of Object.entries({ h1: t.title, "header p": t.tagline })) {
    document.querySelector(selector)?.replaceChildren(text);
  }
}

followAddress();
element.addEventListener("nqueens-change", dressPage);
