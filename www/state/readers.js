/** How each setting is read from its text. */

import { MAX, MIN_PUZZLE } from "../engine/limits.js";
import { LANGUAGE_TAGS } from "../i18n/languages.js";
import { readAssignment } from "./assignment.js";
import { plain, readSquares, readWhole } from "./reading.js";
import { ALGORITHMS, CODES, EXERCISES, LABELS, largestSize, PANELS, VIEWS } from "./settings.js";
import { confined } from "./viewport.js";

/** @import { Name, Settings } from "./settings.js" */

/**
 * Takes the settings that were read before it, and all the texts. An undefined value is refused.
 * @typedef {(text: string, settings: Settings, texts: import("./link.js").Texts) => { value?: unknown, problem?: import("./problem.js").Problem }} Reader
 */

/** @param {number} min @param {(settings: Settings) => number} [largest] @returns {Reader} */
function number(min, largest = () => Number.MAX_SAFE_INTEGER) {
  return (text, settings) => {
    const max = largest(settings);
    return { value: readWhole(text, min, max), problem: { code: "bad-number", min, max } };
  };
}

/** @param {string} text @param {readonly string[]} allowed */
const readChoice = (text, allowed) => ({
  value: allowed.find((word) => word === plain(text).toLowerCase()),
  problem: { code: "bad-choice", allowed },
});

/** @param {readonly string[]} allowed @returns {Reader} */
const choice = (allowed) => (text) => readChoice(text, allowed);

/** Words between spaces or commas. @param {readonly string[]} allowed @returns {Reader} */
const someOf = (allowed) => (text) => {
  const words = [
    ...new Set(
      plain(text)
        .toLowerCase()
        .match(/[^\s,]+/g),
    ),
  ];
  const isGood = words.length > 0 && words.every((word) => allowed.includes(word));
  return { value: isGood ? words : undefined, problem: { code: "bad-choice", allowed } };
};

/** An attribute that is on by being present. @param {string} name @returns {Reader} */
const flag = (name) => (text) => {
  const word = plain(text).toLowerCase();
  if (["", "1", "true", name].includes(word)) return { value: true };
  if (["0", "false"].includes(word)) return { value: false };
  return { problem: { code: "bad-choice", allowed: ["true", "false"] } };
};

/** @type {Reader} */
function squares(text, { n }) {
  if (n > MAX.listed && plain(text)) return { problem: { code: "queens-too-large", max: MAX.listed } };
  return { value: readSquares(text, n), problem: { code: "bad-squares", n } };
}

/** @type {Reader} */
function oneSquare(text, settings, texts) {
  const { value, problem } = squares(text, settings, texts);
  return { value: Array.isArray(value) && value.length === 1 ? value[0] : undefined, problem };
}

/** @type {Reader} */
function puzzle(text, { n }, texts) {
  if (text.trim() === "") return { value: null };
  if (texts.queens?.trim()) return { problem: { code: "conflicting-options", other: "queens" } };
  if (n < MIN_PUZZLE || n > MAX.puzzle) return { problem: { code: "no-puzzle", min: MIN_PUZZLE, max: MAX.puzzle } };
  return { value: text };
}

/** @type {Reader} */
function unique(text, settings, texts) {
  const result = flag("unique")(text, settings, texts);
  if (result.value && settings.queens.length > 0) return { problem: { code: "conflicting-options", other: "queens" } };
  if (result.value && settings.puzzle) return { problem: { code: "conflicting-options", other: "puzzle" } };
  return result;
}

/** @type {Reader} */
function zoom(text, { n }) {
  const [, top, left, span] = (plain(text).match(/^([\d.]+), *([\d.]+), *([\d.]+)$/) ?? []).map(Number);
  if (!(top >= 0 && left >= 0 && span > 0 && span <= n)) return { problem: { code: "bad-zoom", n } };
  const inside = confined(n, { top, left, span });
  return { value: [inside.top, inside.left, inside.span] };
}

/** The first lesson has a limit of its own, but its square can be read only once n is known. @type {Reader} */
function size(text, settings, texts) {
  const attack = texts.attack === undefined ? settings.attack : texts.attack && [0, 0];
  return number(1, largestSize)(text, /** @type {Settings} */ ({ ...settings, attack }), texts);
}

/** @type {Reader} */
function assignment(text) {
  try {
    const read = readAssignment(JSON.parse(text));
    return "field" in read ? { problem: { code: "bad-assignment", ...read } } : { value: read.assignment };
  } catch {
    return { problem: { code: "bad-assignment" } };
  }
}

/** In the order of reading: what a setting may be depends on those before it. @type {Record<Name, Reader>} */
export const READERS = {
  assignment,
  task: number(1, ({ assignment }) => assignment?.tasks.length ?? 1),
  exercise: choice(Object.keys(EXERCISES)),
  student: (text) => ({ value: text.trim() || null }),
  views: someOf(VIEWS),
  view: (text, { views, exercise }) => readChoice(text, exercise ? VIEWS : views),
  algorithm: choice(ALGORITHMS),
  compare: flag("compare"),
  n: size,
  queens: squares,
  puzzle,
  placed: squares,
  unique,
  seed: number(0, () => MAX.seed),
  solution: number(1),
  step: number(0),
  from: number(0),
  to: (text, settings, texts) => number(settings.from)(text, settings, texts),
  attack: oneSquare,
  goal: choice(["all", "first"]),
  moves: number(1),
  row: number(1, ({ n }) => n),
  zoom,
  panels: someOf(PANELS),
  code: choice(CODES),
  problem: choice(["51", "52"]),
  shade: flag("shade"),
  hints: choice(["on", "off"]),
  labels: choice(LABELS),
  controls: choice(["all", "player", "none"]),
  fit: flag("fit"),
  lang: (text) => readChoice(text.replace(/[-_].*/, ""), LANGUAGE_TAGS),
  theme: choice(["light", "dark", "host"]),
};

export const NAMES = /** @type {Name[]} */ (Object.keys(READERS));
