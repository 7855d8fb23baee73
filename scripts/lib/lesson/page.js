/** Writes the lesson's Markdown, in every language, into `learn.html`. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import { LANGUAGE_TAGS, LANGUAGES } from "../../../www/i18n/languages.js";
import { WORDS } from "../../../www/learn/words.js";
import { scrolling } from "../markdown.js";
import { root } from "../shell.js";
import { blocksFor, keptNote, unbrokenFormulas } from "./blocks.js";
import { readAllListings } from "./code.js";

/** @import { Language } from "../../../www/i18n/languages.js" */

/** @param {Language} language */
const sourceOf = (language) => join(root, "www/learn", `${language}.md`);

/** @param {Language} language */
function header(language) {
  const t = WORDS[language];
  const others = LANGUAGE_TAGS.filter((tag) => tag !== language).map(
    (tag) => `<a href="?lang=${tag}" lang="${LANGUAGES[tag].locale}" hreflang="${tag}">${LANGUAGES[tag].name}</a>`,
  );
  return `<header class="site"><a class="home" href="./">${t.home}</a> <a href="manual/index.html">${t.manual}</a> ${others.join(" ")}</header>`;
}

/** Each `##` heading begins a part, whose id is the same in every language. @param {Language} language @param {ReturnType<typeof readAllListings>} listings */
function article(language, listings) {
  const source = readFileSync(sourceOf(language), "utf8");
  const [introduction, ...parts] = source.split(/^(?=## )/m);
  const titles = parts.map((part) => part.slice("## ".length, part.indexOf("\n")));
  const blocks = blocksFor(language, titles, listings);
  const marked = new Marked(scrolling, unbrokenFormulas, {
    renderer: {
      code({ lang = "", text }) {
        const [name, ...args] = lang.split(" ");
        return name === "text" ? false : blocks[name](args, text.split("\n"));
      },
    },
  });
  const toHtml = (/** @type {string} */ markdown) => marked.parse(markdown, { async: false });
  const top = `<div class="introduction">${toHtml(introduction)}</div>`;
  const sections = parts.map((part, i) => `<section id="part-${i + 1}">${toHtml(part)}</section>`);
  return `${header(language)}<main>${top}${sections.join("")}</main><footer>${keptNote(WORDS[language])}</footer>`;
}

/** English is the page's own content. Each translation is a template, which `learn.js` can swap in. @param {string} html @param {(file: string) => void} watch */
export function fillLesson(html, watch) {
  for (const language of LANGUAGE_TAGS) watch(sourceOf(language));
  const listings = readAllListings();
  const translations = LANGUAGE_TAGS.filter((tag) => tag !== "en").map(
    (tag) => `<template id="lesson-${tag}">${article(tag, listings)}</template>`,
  );
  return html.replace(/<body>/, () => `<body>${article("en", listings)}${translations.join("")}`);
}
