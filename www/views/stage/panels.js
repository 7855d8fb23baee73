/** The panels beside the board. */

import { html, nothing } from "lit";
import { toggle } from "../shared/controls.js";
import { codeLines } from "./code-panel.js";
import { panelLegend } from "./legend.js";
import "./tree.js";
import { wordsOf } from "./words.js";

/** @import { Ui } from "../shared/view.js" */
/** @import { Call, Counter, Frame, Search } from "./search.js" */

/** @typedef {"tree" | "code" | "state" | "stack"} PanelName */

/**
 * What the panels are drawn from.
 * @typedef {object} PanelContext
 * @property {Ui} ui
 * @property {import("../shared/axes.js").Axes} axes
 * @property {Search} search
 * @property {number} step
 * @property {Frame} frame
 * @property {(step: number) => void} seek
 * @property {boolean} ahead
 * @property {(ahead: boolean) => void} [showAhead] Absent where the tree has no switch for that.
 */

/** The panels for which this search has content. @param {Search} search @param {Frame} frame @returns {PanelName[]} */
export function panelsOf(search, frame) {
  const has = { tree: search.children ?? frame.chart, code: frame.code, state: frame.state, stack: frame.stack };
  return /** @type {PanelName[]} */ (Object.keys(has)).filter((name) => has[name]);
}

/** @param {string} name @param {string} title @param {unknown} content @param {unknown} [tools] @param {unknown} [legend] */
const scrollingPanel = (name, title, content, tools = nothing, legend = nothing) =>
  html`<div class="panel ${name}-panel copyable" part=${name === "code" ? name : nothing}>
    <div class="panel-head"><h2>${title}</h2>${tools}</div>
    <div class="panel-body" role="group" tabindex="0" aria-label=${title}>${content}</div>
    ${legend}
  </div>`;

/** @param {PanelContext} context */
function treePanel({ ui, axes, search, step, frame, seek, ahead, showAhead }) {
  const t = wordsOf(ui);
  if (frame.chart) return scrollingPanel("chart", frame.chart.title, frame.chart.content);
  const tools = showAhead ? toggle(t.ahead, ahead, showAhead) : nothing;
  return html`<div class="panel tree-panel" part="tree">
    <div class="panel-head"><h2>${t.panels.tree}</h2>${tools}</div>
    <n-queens-tree class="panel-body" .ui=${ui} .axes=${axes} .search=${search} .step=${step} .ahead=${ahead} .go=${seek}></n-queens-tree>
  </div>`;
}

/** @param {readonly Call[]} calls */
const callStack = (calls) =>
  html`<ol class="calls" translate="no">${calls.map(
    ({ name, variables }) => html`<li><span>${name}</span> <span>${variables}</span></li>`,
  )}</ol>`;

/** @param {PanelContext} context */
function codePanel({ ui, frame: { code } }) {
  if (!code) return nothing;
  const legend = panelLegend(ui, code.waiting ? ["running", "waiting"] : ["running"]);
  return scrollingPanel("code", wordsOf(ui).panels.code, codeLines(code), code.tools, legend);
}

/** @param {PanelContext} context */
function statePanel({ ui, frame: { state } }) {
  if (!state) return nothing;
  const legend = state.legend ? panelLegend(ui, state.legend) : nothing;
  return scrollingPanel("state", state.title, state.content, state.tools, legend);
}

/** @type {Record<PanelName, (context: PanelContext) => unknown>} */
const PANELS = {
  tree: treePanel,
  code: codePanel,
  state: statePanel,
  stack: ({ ui, frame: { stack } }) => stack && scrollingPanel("stack", wordsOf(ui).panels.stack, callStack(stack)),
};

/** @param {PanelName} name @param {PanelContext} context */
export const onePanel = (name, context) => PANELS[name](context);

/** How many columns these panels need when all of them show. @param {readonly PanelName[]} names */
export const columnsOf = (names) => Number(names.includes("tree")) + Number(names.some((name) => name !== "tree"));

/** The tree in one column; in another, the code above the state and the stack. @param {readonly PanelName[]} names @param {PanelContext} context */
export function allPanels(names, context) {
  const panel = (/** @type {PanelName} */ name) => (names.includes(name) ? onePanel(name, context) : nothing);
  const hasPair = names.includes("state") || names.includes("stack");
  const pair = hasPair ? html`<div class="panel-pair">${panel("state")}${panel("stack")}</div>` : nothing;
  const column =
    hasPair || names.includes("code") ? html`<div class="panel-column">${panel("code")}${pair}</div>` : nothing;
  return html`${panel("tree")}${column}`;
}

/** @param {Ui} ui @param {readonly Counter[]} counters @param {boolean} visible if false, only screen readers get them */
export const counterList = ({ t }, counters, visible) =>
  html`<dl class="counters ${visible ? "" : "unseen"}">${counters.map(
    ({ label, value }) => html`<div><dt>${label}</dt><dd>${t.number(value)}</dd></div>`,
  )}</dl>`;
