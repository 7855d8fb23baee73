import { html, nothing } from "lit";
import { clamp } from "../../state/clamp.js";
import { PANELS } from "../../state/settings.js";
import { axesOf } from "../shared/axes.js";
import "../shared/board.js";
import { copyButton, segments } from "../shared/controls.js";
import { addStyles } from "../shared/styles.js";
import { Component, fields } from "../shared/view.js";
import styles from "./index.css?text";
import { boardLegend } from "./legend.js";
import { allPanels, columnsOf, counterList, onePanel, panelsOf } from "./panels.js";
import { playbackControls, playbackKeys } from "./playback-controls.js";
import { Player } from "./player.js";
import { PresenterKeysController } from "./presenter-keys.js";
import { scrollPanelTo } from "./scroll-panel.js";
import { StageFocusController } from "./stage-focus.js";
import { StageLayoutController } from "./stage-layout.js";
import { wordsOf } from "./words.js";

/** @import { Square, Ui } from "../shared/view.js" */
/** @import { PanelName } from "./panels.js" */
/** @import { Frame, Search } from "./search.js" */

addStyles(styles);

/** The most of a wide stage's width that the board takes, by the columns of panels beside it. */
const BOARD_SHARES = [100, 48, 35];

/** @type {import("./legend.js").BoardMark[]} */
const DEFAULT_LEGEND = ["attacked", "current", "takenBack", "notUndone", "attack"];

/** With `controls="none"`, the default is the board alone. @param {Ui["state"]} state */
const requestedPanels = ({ controls, panels }) =>
  controls === "none" && panels.length === PANELS.length ? ["board"] : panels;

/** Shows one step of a search: the board, the sentence, the controls and the panels. Its parent holds the step. */
export class Stage extends Component {
  static properties = fields("search", "range", "step", "frame", "go", "link", "choose", "marks", "footer");
  /** @type {Player} */
  #player = new Player(this, (steps) => this.go(Math.min(this.step + steps, this.#range.last)));
  /** @type {StageLayoutController} */
  #layout = new StageLayoutController(this, () => columnsOf(this.#panels));
  /** What the panels were last scrolled for. @type {unknown[]} */
  #scrolledFor = [];

  constructor() {
    super();
    new PresenterKeysController(this);
    new StageFocusController(this);
    /** @type {Search} */
    this.search = { n: 1, length: 0 };
    /** The steps that can be shown. By default, all. @type {import("./playback-controls.js").StepRange | undefined} */
    this.range = undefined;
    this.step = 0;
    /** @type {Frame} */
    this.frame = { figure: { n: 1 }, sentence: "", counters: [] };
    /** @type {(step: number) => void} */
    this.go = () => {};
    /** Whether to offer a link to the current step. */
    this.link = false;
    /** Called when a square is clicked. @type {((square: Square) => void) | undefined} */
    this.choose = undefined;
    /** The attacked squares, for screen readers. @type {number[][] | undefined} */
    this.marks = undefined;
    /** Replaces the playback controls, and turns their keys off. @type {unknown} */
    this.footer = undefined;
  }

  get #range() {
    return this.range ?? { first: 0, last: this.search.length };
  }

  get #panels() {
    const asked = requestedPanels(this.ui.state);
    return panelsOf(this.search, this.frame).filter((name) => asked.includes(name));
  }

  /** The panel to show when only one fits. */
  get #chosen() {
    const panels = this.#panels;
    return panels.find((name) => name === this.ui.state.memory.panel) ?? panels[0];
  }

  #seek = (/** @type {number} */ step) => {
    this.#player.play(false);
    this.go(clamp(this.#range.first, step, this.#range.last));
  };

  get #playback() {
    return { ...this.#range, search: this.search, step: this.step, player: this.#player, seek: this.#seek };
  }

  /** @returns {Record<string, () => void>} */
  keys() {
    return this.footer ? {} : playbackKeys(this.#playback);
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    // Run at the last step restarts the search. `step` is still the last one for a moment, which must not stop it.
    const { first, last } = this.#range;
    const hasEnded = this.step >= last && (changed.has("step") || first === last);
    if (changed.has("search") || hasEnded || this.footer) this.#player.playing = false;
  }

  /** Scrolls the code and the stack to the current line, but only when that moved, so as not to undo the user's scrolling. */
  updated() {
    const { arrangement, height } = this.#layout;
    const inputs = [
      this.search,
      this.step,
      this.frame.code?.lines,
      this.#chosen,
      arrangement,
      height,
      this.#panels.length,
    ];
    if (inputs.every((input, i) => input === this.#scrolledFor[i])) return;
    this.#scrolledFor = inputs;
    for (const panel of this.querySelectorAll(".panel-body"))
      scrollPanelTo(panel, panel.querySelectorAll(".code > mark, .calls > :last-child"));
  }

  /** @param {PanelName} panel */
  #choosePanel(panel) {
    this.ui.remember({ panel });
    this.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("../shared/axes.js").Axes} axes */
  #renderBoard(axes) {
    const { ui, frame } = this;
    return html`<div class="stage-board">
      <n-queens-board .ui=${ui} .axes=${axes} .figure=${frame.figure} .label=${ui.t.board(frame.figure.n)}
        .choose=${this.choose} .marks=${this.marks}></n-queens-board>
    </div>`;
  }

  #renderControls() {
    const { ui } = this;
    if (ui.state.controls === "none") return nothing;
    if (this.footer) return html`<div class="transport control">${this.footer}</div>`;
    const t = wordsOf(ui);
    const link = this.link ? copyButton(t, ui.link, { label: t.copyLink, icon: "link" }) : nothing;
    return playbackControls(ui, this.#playback, link);
  }

  /** @param {import("../shared/axes.js").Axes} axes */
  #renderPanels(axes) {
    const { ui, search, step, frame } = this;
    const panels = this.#panels;
    const chosen = this.#chosen;
    if (!chosen) return nothing;
    // While the student chooses squares, the nodes to come would give the answer away.
    const canLookAhead = ui.state.controls === "all" && !this.choose;
    const ahead = canLookAhead && ui.state.memory.ahead;
    const showAhead = canLookAhead ? (/** @type {boolean} */ on) => ui.remember({ ahead: on }) : undefined;
    const context = { ui, axes, search, step, frame, seek: this.#seek, ahead, showAhead };
    const cannotChoose = ui.state.controls === "none" || panels.length === 1;
    if (["wide", "article"].includes(this.#layout.arrangement) || cannotChoose)
      return html`<div class="panels">${allPanels(panels, context)}</div>`;
    const t = wordsOf(ui);
    /** @type {[PanelName, string][]} */
    const tabs = panels.map((name) => [name, name === "tree" && frame.chart ? frame.chart.tab : t.tabs[name]]);
    return html`<div class="panels ${this.#layout.arrangement === "narrow" ? "" : "tight"}">
      ${segments(t.panel, tabs, chosen, (panel) => this.#choosePanel(panel))}${onePanel(chosen, context)}
    </div>`;
  }

  render() {
    const { ui, frame } = this;
    const { arrangement, scale, firstScreen } = this.#layout;
    const asked = requestedPanels(ui.state);
    const axes = axesOf(ui, "0", { n: this.search.n });
    const columns = columnsOf(this.#panels);
    const hasBoard = asked.includes("board") || columns === 0;
    const isSingle = arrangement !== "article" && (!hasBoard || (columns === 0 && arrangement !== "low"));
    const classes = [arrangement, isSingle && "single", !hasBoard && "no-board", columns === 0 && "no-panels"];
    const hasLegend = hasBoard && ui.state.controls !== "none";
    const sentence = `sentence ${frame.tone ?? ""} ${ui.state.controls === "none" ? "unseen" : ""}`;
    return html`<div class="stage ${classes.filter(Boolean).join(" ")}" tabindex="-1"
        .style=${`font-size:${scale}em;--first-screen:${firstScreen}px;--board-share:${BOARD_SHARES[arrangement === "wide" ? columns : 1]}cqw`}>
      ${hasBoard ? this.#renderBoard(axes) : nothing}
      <p part="status" role="status" aria-live=${this.#player.playing ? "off" : "polite"} class=${sentence}>${frame.sentence}</p>
      ${this.#renderControls()}
      ${hasLegend ? boardLegend(ui, frame.legend ?? DEFAULT_LEGEND, frame.figure) : nothing}
      ${this.#renderPanels(axes)}
      ${frame.counters.length > 0 ? counterList(ui, frame.counters, asked.includes("counters")) : nothing}
    </div>`;
  }
}

customElements.define("n-queens-stage", Stage);
