/**
 * The fenced blocks that the lesson adds to Markdown. `docs/extending.md` lists them. Each is a function of the words
 * after its name, and of its lines.
 */

import { Marked } from "marked";
import { WORDS } from "../../../www/learn/words.js";
import { escapeHtml } from "../markdown.js";
import { CODE_LANGUAGES, codeHtml, searchFunction, upToPiece } from "./code.js";
import { diagonals, directions, MISTAKES, prunedTree, savings } from "./pictures.js";

/** @import { Line } from "../../../www/views/stage/search.js" */

/** Keeps a formula such as "n = 4" on one line. @type {import("marked").MarkedExtension} */
export const unbrokenFormulas = {
  walkTokens(token) {
    if (token.type === "text") token.text = token.text.replace(/ ([=×·+−]) /g, "\u00a0$1\u00a0");
  },
};

/** @param {string} markdown */
const inline = (markdown) => new Marked(unbrokenFormulas).parseInline(markdown, { async: false });

/** Says where the reader's work is kept, and offers to clear it. @param {(typeof WORDS)["en"]} t */
export const keptNote = (t) =>
  `<p class="kept">${t.kept} <button type="button" data-confirm="${t.confirmClear}">${t.clear}</button></p>`;

/**
 * @param {keyof typeof WORDS} language @param {string[]} partTitles
 * @param {ReturnType<typeof import("./code.js").readAllListings>} allListings
 * @returns {Record<string, (args: string[], lines: string[]) => string>}
 */
export function blocksFor(language, partTitles, allListings) {
  const t = WORDS[language];
  const copyButton = `<button type="button" class="copy" data-copied="${t.copied}">${t.copy}</button>`;
  let tasks = 0;
  let pickers = 0;

  /** The page's script adds the `<script>` line, since only it knows the site's address. @param {string} markup */
  const markupToCopy = (markup) => `<details class="markup"><summary>${t.useFigure}</summary>
    <p>${t.useFigureHelp} ${copyButton}</p><pre tabindex="0">${escapeHtml(markup)}</pre></details>`;

  /** @param {string} content @param {string} caption as HTML */
  const figure = (content, caption) => `<figure>${content}<figcaption>${caption}</figcaption></figure>`;

  /** @param {string} attributes @param {string} prompt @param {(id: string) => string} content */
  function task(attributes, prompt, content) {
    const id = `task-${++tasks}`;
    return `<div ${attributes} id="${id}" role="group" aria-labelledby="${id}-prompt">
      <p class="label">${t.yourTurn}</p><p id="${id}-prompt">${inline(prompt)}</p>${content(id)}</div>`;
  }

  /** One listing in every language. CSS shows the reader's. @param {string} algorithm @param {string} problem @param {(lines: Line[]) => Line[]} cut */
  const code = (algorithm, problem, cut) =>
    allListings
      .map(({ code, listings }) => {
        const lines = cut(listings[algorithm][/** @type {"51" | "52"} */ (problem)]);
        return `<pre class="code" data-code="${code}" translate="no">${codeHtml(lines, language)}</pre>`;
      })
      .join("");

  return {
    contents() {
      const items = partTitles.map(
        (title, i) => `<li data-done="${t.done}"><a href="#part-${i + 1}">${title}</a></li>`,
      );
      return `<nav class="contents" aria-label="${t.contents}"><ol>${items.join("")}</ol></nav>${keptNote(t)}`;
    },

    figure: (_, [markup, caption]) => figure(markup, `<p>${inline(caption)}</p>${markupToCopy(markup)}`),

    task([goal = "solved"], [prompt, markup, feedback, ifNotRun]) {
      const prompts = ifNotRun
        ? `<span class="runs">${prompt}</span><span class="not-run" hidden>${ifNotRun}</span>`
        : prompt;
      const response = `<template>${t.right} ${inline(feedback.slice(2))}</template><p class="feedback" role="status"></p>`;
      return task(`class="task" data-goal="${goal}"`, prompts, () => markup + response + markupToCopy(markup));
    },

    question: (_, [prompt, ...choices]) =>
      task('class="task question"', prompt, (id) => {
        const labels = choices.map((choice, i) => {
          const isRight = choice.startsWith("+");
          const [answer, feedback] = choice.slice(2).split(" :: ");
          return `<label><input type="radio" name="${id}" value="${i}"${isRight ? " data-right" : ""}><span>${inline(answer)}</span>
            <template>${isRight ? t.right : t.wrong} ${inline(feedback)}</template></label>`;
        });
        return `${labels.join("")}<p class="feedback" role="status"></p>`;
      }),

    languages() {
      pickers++;
      const choices = Object.entries(CODE_LANGUAGES).map(
        ([code, name]) =>
          `<label><input type="radio" name="code-${pickers}" value="${code}"><span>${name}</span></label>`,
      );
      return `<fieldset class="languages"><legend>${t.codeLanguage}</legend>${choices.join("")}</fieldset>`;
    },

    piece: ([piece]) => code("marks", "51", (lines) => upToPiece(lines, Number(piece))),
    function: ([algorithm, problem]) => code(algorithm, problem, searchFunction),
    program: ([algorithm, problem], [summary]) =>
      `<details><summary>${summary}</summary><p>${copyButton}</p>${code(algorithm, problem, (lines) => lines)}</details>`,

    mistake([name], captions) {
      const elements = MISTAKES[name]();
      const figures = elements.map((markup, i) => figure(markup, `<p>${inline(captions[i])}</p>`));
      return `<div class="mistake"><div class="pair">${figures.join("")}</div>${markupToCopy(elements.join("\n"))}</div>`;
    },

    directions: () => figure(directions(t), `<p>${t.directions}</p>`),
    diagonals: (_, [caption]) => figure(diagonals(), `<p>${inline(caption)}</p>`),
    "pruned-tree": (_, [caption]) => figure(prunedTree(t), `<p>${inline(caption)}</p>`),
    savings: () => savings(t),
  };
}
