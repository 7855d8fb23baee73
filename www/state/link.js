/** The state as text: attributes and URL parameters, which have the same names and values. */

import { MAX } from "../solver/limits.js";
import { change } from "./actions.js";
import { plain, readSquares, readWhole, writeSquares } from "./reading.js";
import { CODES, INITIAL, MAX_N, VIEWS } from "./state.js";

/** @import { Problem, Settings, State } from "./state.js" */

/** @typedef {keyof Settings} Name */
/** @typedef {Partial<Record<Name, string | null>>} Texts `null` stands for the default. */
/** @typedef {(text: string, state: State) => { value: unknown, problem: Problem }} Reader An undefined value is refused. */

/** @param {number} min @param {(state: State) => number} max @returns {Reader} */
const number = (min, max) => (text, state) => ({
  value: readWhole(text, min, max(state)),
  problem: { code: "bad-number", min, max: max(state) },
});

/** @param {readonly string[]} allowed @returns {Reader} */
const choice = (allowed) => (text) => ({
  value: allowed.find((word) => word === plain(text).toLowerCase()),
  problem: { code: "bad-choice", allowed },
});

/** @type {Reader} */
const squares = (text, { n }) =>
  n > MAX.listed && plain(text)
    ? { value: undefined, problem: { code: "queens-too-large", max: MAX.listed } }
    : { value: readSquares(text, n), problem: { code: "bad-squares", n } };

/** In the order of reading: what a setting may be depends on those before it. @type {Record<Name, Reader>} */
const READERS = {
  views(text) {
    const words = plain(text)
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean);
    const views = [...new Set(words)].map((word) => VIEWS.find((view) => view === word));
    return {
      value: views.length > 0 && views.every(Boolean) ? views : undefined,
      problem: { code: "bad-choice", allowed: VIEWS },
    };
  },
  view: (text, state) => choice(state.views)(text, state),
  n: number(1, ({ view }) => MAX_N[view]),
  queens: squares,
  placed: squares,
  unique(text, { queens }) {
    const word = plain(text).toLowerCase();
    const value = ["", "1", "true", "unique"].includes(word) || (["0", "false"].includes(word) ? false : undefined);
    if (value && queens.length > 0) return { value: undefined, problem: { code: "conflicting-options" } };
    return { value, problem: { code: "bad-choice", allowed: ["true", "false"] } };
  },
  solution: number(1, () => Number.MAX_SAFE_INTEGER),
  step: number(0, () => Number.MAX_SAFE_INTEGER),
  attack(text, state) {
    const { value, problem } = squares(text, state);
    return { value: Array.isArray(value) && value.length === 1 ? value[0] : undefined, problem };
  },
  code: choice(CODES),
  problem: choice(["51", "52"]),
  seed: number(0, () => MAX.seed),
  controls: choice(["all", "none"]),
  lang: (text, state) => choice(["en", "zh"])(text.replace(/[-_].*/, ""), state),
  theme: choice(["light", "dark"]),
};

export const NAMES = /** @type {Name[]} */ (Object.keys(READERS));

/**
 * Applies settings given as text. One that is refused keeps its last good value.
 * @param {State} state @param {Texts} texts @returns {{ state: State, problems: Problem[] }}
 */
export function read(state, texts) {
  /** @type {Problem[]} */
  const problems = [];
  /** @type {Record<string, unknown>} */
  const changes = {};
  let next = state;
  for (const name of NAMES) {
    const text = texts[name];
    if (text === undefined) continue;
    const { value, problem } = text === null ? { value: INITIAL[name] } : READERS[name](text, next);
    if (value === undefined) problems.push({ code: "", ...problem, name, text });
    else changes[name] = value;
    const { views, view } = /** @type {State} */ ({ ...next, ...changes });
    if (!views.includes(view)) changes.view = views[0];
    next = change(state, changes);
  }
  return { state: next, problems };
}

/** A value as an attribute's text. @param {Name} name @param {unknown} value @returns {string | null} */
export function textOf(name, value) {
  if (value === null || value === undefined || value === false) return null;
  if (value === true) return "";
  return Array.isArray(value) && name !== "attack" ? writeSquares(value) : String(value);
}

/** Every setting as text. n is always spelt out, since it is what a link is about. @param {State} state */
export function write(state) {
  const entries = NAMES.map((name) => {
    const text = textOf(name, state[name]);
    return [name, name !== "n" && text === textOf(name, INITIAL[name]) ? null : text];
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

/**
 * Every setting from an address. The fragment counts too, because some hosts redirect and drop the query.
 * @param {{ search: string, hash: string }} address
 */
export function fromAddress({ search, hash }) {
  const [query, fragment] = [new URLSearchParams(search), new URLSearchParams(hash.slice(1))];
  return /** @type {Required<Texts>} */ (
    Object.fromEntries(NAMES.map((name) => [name, fragment.get(name) ?? query.get(name)]))
  );
}
