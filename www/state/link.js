/** Settings as text: attributes and URL parameters, which have the same names and values. */

import { TASK_DEFAULTS } from "./assignment.js";
import { NAMES, READERS } from "./readers.js";
import { isChessNotation, writeSquares } from "./reading.js";
import { DEFAULTS } from "./settings.js";
import { select } from "./state.js";
import { place } from "./work.js";

/** @import { Problem } from "./problem.js" */
/** @import { Name, Settings } from "./settings.js" */
/** @import { State } from "./state.js" */

/** @typedef {Partial<Record<Name, string | null>>} Texts `null` stands for the default. */

/**
 * Applies settings given as text. One that is refused keeps its last good value.
 * @param {State} state @param {Texts} texts @returns {{ state: State, problems: Problem[] }}
 */
export function read(state, texts) {
  /** @type {Problem[]} */
  const problems = [];
  /** @type {Partial<Settings>} */
  const changes = {};
  let next = state;
  for (const name of NAMES) {
    const text = texts[name];
    if (text === undefined) continue;
    const { value, problem } = text === null ? { value: DEFAULTS[name] } : READERS[name](text, next, texts);
    if (value === undefined) problems.push({ code: "", ...problem, name, text });
    else Object.assign(changes, { [name]: value });
    next = select(state, changes);
  }
  // Squares that were named as in chess can be found only on a board that is labelled so.
  if (changes.queens && isChessNotation(texts.queens ?? "") && !next.labels) next = select(next, { labels: "chess" });
  if (changes.placed) next = place(next, changes.placed);
  const sizeChosen = next.exercise !== null || ("n" in changes ? texts.n !== null : state.memory.sizeChosen);
  const isFirstLook = state.memory.isFirstLook && !("view" in changes);
  return { state: { ...next, memory: { ...next.memory, sizeChosen, isFirstLook, lowered: null } }, problems };
}

/** A value as an attribute's text. @param {Name} name @param {unknown} value @returns {string | null} */
export function textOf(name, value) {
  if (value === null || value === undefined || value === false) return null;
  if (value === true) return "";
  if (name === "assignment" && typeof value === "object") return JSON.stringify(value);
  const isList = Array.isArray(value) && name !== "attack" && name !== "zoom";
  return isList ? writeSquares(value) : String(value);
}

/** Every setting as text. n is spelt out even at its default, since it is what a link is about. @param {Settings} settings */
export function write(settings) {
  const entries = NAMES.map((name) => {
    const text = textOf(name, settings[name]);
    const isImplied = (name === "view" && settings.exercise) || (settings.assignment && name in TASK_DEFAULTS);
    const isDefault = name !== "n" && text === textOf(name, DEFAULTS[name]);
    return [name, isDefault || isImplied ? null : text];
  });
  return /** @type {Required<Texts>} */ (Object.fromEntries(entries));
}

/** The settings that differ from the defaults, n first. @param {Texts} texts @returns {[string, string][]} */
export function spelledOut(texts) {
  return Object.entries({ n: null, ...texts }).flatMap(([name, text]) =>
    typeof text === "string" ? [[name, text]] : [],
  );
}

/** @param {Texts} texts */
export function toQuery(texts) {
  return String(new URLSearchParams(spelledOut(texts)))
    .replaceAll("%2C", ",")
    .replace(/=(&|$)/g, "$1");
}

/** The lesson, in the reader's language and theme. @param {Settings} settings */
export const lessonAddress = ({ lang, theme }) => ["learn.html", toQuery({ lang, theme })].filter(Boolean).join("?");

/** The settings for an address. An exercise's queens are the student's work, and stay out of it. @param {Settings} settings */
export const queryOf = (settings) => toQuery(write(settings.exercise ? { ...settings, placed: [] } : settings));

/**
 * Applies the settings of an address. One without `placed` leaves the game alone, and so does an exercise's.
 * @param {State} state @param {Texts} texts
 */
export function readLink(state, { placed, ...texts }) {
  const result = read(state, texts);
  return typeof placed === "string" && !result.state.exercise ? read(state, { ...texts, placed }) : result;
}

/**
 * Every setting from an address. The fragment counts too, because some hosts redirect and drop the query.
 * @param {{ search: string, hash: string }} address
 */
export function fromAddress({ search, hash }) {
  const query = new URLSearchParams(search);
  const fragment = new URLSearchParams(hash.slice(1));
  const entries = NAMES.map((name) => [name, fragment.get(name) ?? query.get(name)]);
  return /** @type {Required<Texts>} */ (Object.fromEntries(entries));
}
