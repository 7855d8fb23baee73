/** The listings in the code panel. Each language's are loaded when it is first chosen. */

import { html, nothing } from "lit";
import { CODES } from "../../state/settings.js";
import { copyButton } from "../shared/controls.js";
import { textOf } from "../stage/code-text.js";
import { ALGORITHM_VIEWS } from "./algorithms/index.js";
import { select } from "./select.js";
import { wordsOf } from "./words.js";

/** @import { Ui } from "../shared/view.js" */
/** @import { Code, Line } from "../stage/search.js" */
/** @import { TraceStep } from "./algorithms/algorithm.js" */

export const LANGUAGES = {
  cpp: { name: "C++", load: () => import("../../listings/cpp?listings") },
  python: { name: "Python", load: () => import("../../listings/python?listings") },
  java: { name: "Java", load: () => import("../../listings/java?listings") },
  javascript: { name: "JavaScript", load: () => import("../../listings/javascript?listings") },
  rust: { name: "Rust", load: () => import("../../listings/rust?listings") },
};

/** @param {Ui["state"]} state */
export const languageOf = ({ algorithm, code }) => (ALGORITHM_VIEWS[algorithm].pythonOnly ? "python" : code);

/** @param {Ui} ui @param {readonly Line[]} lines */
function tools(ui, lines) {
  const { state, act } = ui;
  const t = wordsOf(ui);
  const { pythonOnly, seeded } = ALGORITHM_VIEWS[state.algorithm];
  const offered = pythonOnly ? /** @type {const} */ (["python"]) : CODES;
  const languages = offered.map((code) => /** @type {const} */ ([code, LANGUAGES[code].name]));
  const problems = /** @type {const} */ (["51", "52"]).map((name) => /** @type {const} */ ([name, t.problems[name]]));
  return html`${select(t.codeLanguage, languages, languageOf(state), (code) => act({ code }))}
    ${seeded ? nothing : select(t.problem, problems, state.problem, (problem) => act({ problem }))}
    ${copyButton(t, () => textOf(lines))}`;
}

/** @param {readonly Line[]} lines @param {readonly string[]} wanted */
const tagged = (lines, wanted) =>
  lines.flatMap(({ tags }, i) => (tags?.some((tag) => wanted.includes(tag)) ? [i] : []));

/** The code panel at a step. @param {Ui} ui @param {readonly Line[]} lines @param {TraceStep | undefined} moment @param {number} depth of the call stack @returns {Code} */
export function codeAt(ui, lines, moment, depth) {
  const own = moment ? (ALGORITHM_VIEWS[ui.state.algorithm].tags?.(moment) ?? [moment.kind]) : ["start"];
  return {
    lines,
    current: tagged(lines, moment?.calls ? [...own, "call"] : own),
    waiting: depth > 1 ? tagged(lines, ["call"]) : [],
    tools: ui.state.controls === "all" ? tools(ui, lines) : nothing,
  };
}
