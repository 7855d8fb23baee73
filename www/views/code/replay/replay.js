import { highlightCode } from "@lezer/highlight";
import { html, nothing } from "lit";
import { Component, fields } from "../../shared/view.js";
import "../../stage/stage.js";
import { highlighter } from "../../stage/syntax.js";
import { cleanText } from "../clean-text.js";
import { dropdown } from "../dropdown.js";
import { wordsOf } from "../words.js";
import { frameOf, searchOf } from "./frames.js";

/** @import { Language as Grammar } from "@codemirror/language" */
/** @import { Line, Search } from "../../stage/search.js" */
/** @import { Runs, Watched } from "../runs.js" */

/** A program as the stage's code panel takes it. @param {string} source @param {Grammar | undefined} grammar @returns {Line[]} */
function linesOf(source, grammar) {
  const text = cleanText(source).trimEnd().replaceAll("\t", "    ");
  if (!grammar) return text.split("\n").map((line) => ({ tokens: [[line]] }));
  /** @type {Line[]} */
  const lines = [{ tokens: [] }];
  highlightCode(
    text,
    grammar.parser.parse(text),
    highlighter,
    (token, kind) => lines[lines.length - 1].tokens.push(kind ? [token, kind] : [token]),
    () => lines.push({ tokens: [] }),
  );
  return lines;
}

/** The student's own search, on the stage. */
export class ReplayStage extends Component {
  static properties = fields("runs", "watched", "grammar");
  /** @type {Search | undefined} */
  #search;
  /** A trace has no program to show. @type {Line[] | undefined} */
  #lines;

  constructor() {
    super();
    /** @type {Runs} */
    this.runs = /** @type {any} */ (undefined);
    /** @type {Watched} */
    this.watched = /** @type {any} */ (undefined);
    /** @type {Grammar | undefined} */
    this.grammar = undefined;
  }

  /** @param {import("lit").PropertyValues} changed */
  willUpdate(changed) {
    const { replay } = this.watched;
    const isNewReplay = changed.has("watched") && changed.get("watched")?.replay !== replay;
    if (isNewReplay) this.#search = searchOf(replay);
    const draft = this.runs.last?.draft;
    if (draft && draft.language !== "output" && (isNewReplay || changed.has("grammar")))
      this.#lines = linesOf(draft.source, this.grammar);
  }

  #boardMenu() {
    const t = wordsOf(this.ui);
    const { candidates, variable } = this.watched.replay;
    if (candidates.length < 2) return nothing;
    const choices = candidates.map((name) => /** @type {const} */ ([name, t.boardIs(name)]));
    return dropdown(t.boardVariable, choices, { chosen: variable }, (name) => this.runs.pickBoard(name));
  }

  render() {
    const { ui, watched } = this;
    return html`<n-queens-stage .ui=${ui} .search=${this.#search} .step=${watched.step}
      .frame=${frameOf(ui, watched, this.#lines, this.#boardMenu())}
      .go=${(/** @type {number} */ step) => this.runs.seek(step)}></n-queens-stage>`;
  }
}

customElements.define("n-queens-replay", ReplayStage);
