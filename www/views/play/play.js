import { html, nothing } from "lit";
import { attackMap, clashes } from "../../engine/bindings/solver.js";
import { MAX, MIN_PUZZLE } from "../../engine/limits.js";
import { clamp } from "../../state/clamp.js";
import { hasSquare, toggled, without } from "../../state/reading.js";
import { helped, moved, redone, undone } from "../../state/record/game.js";
import { hadHelp, recordOf } from "../../state/work.js";
import { axesOf } from "../shared/axes.js";
import { squareAt } from "../shared/board.js";
import { button, segments, toggle } from "../shared/controls.js";
import { addStyles } from "../shared/styles.js";
import { View } from "../shared/view.js";
import { Adviser } from "./adviser.js";
import { Dragging } from "./dragging.js";
import styles from "./play.css?text";
import { wordsOf } from "./words.js";

/** @import { Game, Position } from "../../state/record/game.js" */
/** @import { Figure, Square } from "../shared/view.js" */

addStyles(styles);

/** The `play` view: the student places the queens. */
export default class Play extends View {
  /** @type {Adviser} */
  #adviser = new Adviser(this);
  #dragging = new Dragging(this, {
    canMove: (square) => hasSquare(this.ui.state.placed, square),
    move: (from, to) => this.#moveQueen(from, to),
  });
  /** The position in which a given queen was pressed. */
  #lockedAt = "";

  get #game() {
    return recordOf(this.ui.state).game;
  }

  get #queens() {
    return [...this.ui.state.queens, ...this.ui.state.placed];
  }

  get #hasHints() {
    return this.ui.state.hints === "on";
  }

  /** In an exercise, hints show at most half of the answer. */
  get #hintsLeft() {
    const { state } = this.ui;
    if (!state.exercise) return Number.POSITIVE_INFINITY;
    return Math.max(0, Math.floor((state.n - state.queens.length) / 2) - recordOf(state).hints);
  }

  /** Whether a press crosses a square out, and places no queen. */
  get #isCrossing() {
    return this.ui.state.memory.crossing;
  }

  /** The square of the hint that was asked for in this position. */
  get #hint() {
    const isAsked = this.ui.state.memory.hintAt === this.#adviser.position && hadHelp(this.ui.state);
    return isAsked && this.#hasHints ? this.#adviser.advice?.hint : undefined;
  }

  willUpdate() {
    if (this.#lockedAt !== this.#adviser.position) this.#lockedAt = "";
  }

  /** @param {Game} game */
  #play(game) {
    this.#lockedAt = "";
    this.ui.edit({ game });
    this.ui.remember({ hintAt: "" });
  }

  /** @param {Partial<Position>} changes */
  #move(changes) {
    this.#play(moved(this.#game, changes));
  }

  /** @param {Square} square */
  #choose = (square) => {
    const { placed, crossed } = this.#game.now;
    if (hasSquare(this.ui.state.queens, square)) {
      this.#lockedAt = this.#adviser.position;
      this.requestUpdate();
    } else if (this.#isCrossing && !hasSquare(placed, square)) this.#cross(square);
    else this.#move({ placed: toggled(placed, square), crossed: without(crossed, square) });
  };

  /** @param {Square} square */
  #cross(square) {
    if (!hasSquare(this.#queens, square)) this.#move({ crossed: toggled(this.#game.now.crossed, square) });
  }

  /** @param {MouseEvent} event */
  #crossByMenu(event) {
    if (!(event.target instanceof HTMLCanvasElement)) return;
    event.preventDefault();
    this.#cross(squareAt(event.target, this.ui.state.n, event));
  }

  /** @param {Square} from @param {Square} to */
  #moveQueen(from, to) {
    const { placed, crossed } = this.#game.now;
    if (!hasSquare(this.#queens, to))
      this.#move({ placed: [...without(placed, from), to], crossed: without(crossed, to) });
  }

  #clear = () => this.#move({ placed: [], crossed: [], assisted: false });

  #giveHint = () =>
    this.#adviser.whenKnown(({ hint }) => {
      if (!hint || this.#hint || this.#hintsLeft === 0) return;
      const { state, edit, remember } = this.ui;
      this.#lockedAt = "";
      edit(state.exercise ? { hints: recordOf(state).hints + 1 } : { game: helped(this.#game) });
      remember({ hintAt: this.#adviser.position });
    });

  #finish = () =>
    this.#adviser.whenKnown(({ kind, completion }) => {
      if (kind !== "open") return;
      const added = completion.filter((square) => !hasSquare(this.#queens, square));
      const crossed = this.#game.now.crossed.filter((square) => !hasSquare(added, square));
      this.#move({ placed: [...this.ui.state.placed, ...added], crossed, assisted: true });
    });

  #newPuzzle = () => {
    const n = clamp(MIN_PUZZLE, this.ui.state.n, MAX.puzzle);
    this.ui.act({ n, puzzle: Math.random().toString(36).slice(2, 8) });
  };

  keys() {
    const board = /** @type {import("../shared/board.js").Board} */ (this.querySelector("n-queens-board"));
    return {
      "Control+z": () => this.#play(undone(this.#game)),
      "Control+y": () => this.#play(redone(this.#game)),
      "Control+Shift+z": () => this.#play(redone(this.#game)),
      ...(board?.pointing && { x: () => this.#cross(board.cursor) }),
      ...(this.#hasHints && { h: this.#giveHint }),
    };
  }

  /** @returns {Figure} */
  get #figure() {
    const { state, ready } = this.ui;
    const { held } = this.#dragging;
    const queens = held ? without(this.#queens, held.from) : this.#queens;
    const hint = this.#hint;
    const pointed = this.#adviser.advice?.kind === "open" ? { ghost: hint } : { crossed: hint };
    return {
      n: state.n,
      queens,
      locked: state.queens,
      excluded: this.#game.now.crossed,
      shade: state.shade,
      clashes: ready ? clashes(queens) : [],
      ...(held ? { ghost: held.over, framed: held.over } : { ...pointed, framed: hint }),
    };
  }

  subject() {
    return { name: `${this.ui.state.n}-play`, figure: this.#figure, labels: axesOf(this.ui, "1").labels };
  }

  /** @param {number} clashing how many pairs of queens attack each other */
  #verdict(clashing) {
    const t = wordsOf(this.ui);
    const { state, ready } = this.ui;
    const { advice, ways, isStopped } = this.#adviser;
    const hint = this.#hint;
    if (!ready) return t.loading;
    if (this.#lockedAt) return t.locked;
    if (hint) return (advice?.kind === "open" ? t.hintPlace : t.hintLift)(axesOf(this.ui, "1").square(hint));
    if (advice?.kind === "impossible") return state.queens.length > 0 ? t.noCompletion : t.noSolution(state.n);
    if (clashing > 0) return t.clashing(clashing);
    if (advice?.kind === "solved") return hadHelp(state) ? t.solvedWithHelp : t.solved;
    if (!this.#adviser.tellsProspects) return t.toGo(state.n - this.#queens.length);
    if (!advice) return isStopped ? t.cancelled : t.searching;
    if (advice.kind === "deadEnd") return t.deadEnd;
    return ways === undefined ? t.completable : t.ways(t.number(ways), ways);
  }

  /** @param {Figure} figure */
  #summary({ clashes = [] }) {
    const { advice, isSearching, isBusy } = this.#adviser;
    const canCancel = isSearching && this.#adviser.tellsProspects;
    const cancel = html`<span class="late control">${button(this.ui.t.cancel, () => this.#adviser.cancel())}</span>`;
    return html`<div class="summary">
      <p part="status" role="status" class="long ${advice?.kind === "solved" ? "good" : ""}" aria-busy=${isBusy}>${this.#verdict(clashes.length)}</p>
      ${canCancel ? cancel : nothing}
    </div>`;
  }

  #history() {
    const t = wordsOf(this.ui);
    const { now, past, future } = this.#game;
    const keys = this.keys();
    const hasHelpToDrop = now.assisted && !this.ui.state.exercise;
    const isClear = now.placed.length + now.crossed.length === 0 && !hasHelpToDrop;
    return html`<div class="row">
      ${button(t.undo, keys["Control+z"], { icon: "undo", key: "Ctrl+Z", off: past.length === 0 })}
      ${button(t.redo, keys["Control+y"], { icon: "redo", key: "Ctrl+Y", off: future.length === 0 })}
      ${button(t.clear, this.#clear, { off: isClear })}
      <span class="note push">${t.queensPlaced(this.#queens.length, this.ui.state.n)}</span>
    </div>`;
  }

  #help() {
    const t = wordsOf(this.ui);
    const kind = this.#adviser.advice?.kind;
    const hasNoHint = kind === "solved" || kind === "impossible" || this.#hintsLeft === 0;
    // "Finish it" would show an exercise's whole answer.
    const more = this.ui.state.exercise
      ? html`<span class="note">${t.hintsLeft(this.#hintsLeft)}</span>`
      : button(t.finish, this.#finish, { off: kind !== undefined && kind !== "open" });
    return html`<div class="row wrap">${button(t.hint, this.#giveHint, { key: "H", primary: true, off: hasNoHint })} ${more}</div>`;
  }

  #puzzles() {
    const t = wordsOf(this.ui);
    const { state, act } = this.ui;
    const emptyBoard = () => act({ puzzle: null, queens: [] });
    return html`<div class="row wrap">
      ${button(t.newPuzzle, this.#newPuzzle)} ${state.puzzle === null ? nothing : button(t.emptyBoard, emptyBoard)}
    </div>`;
  }

  #controls() {
    const t = wordsOf(this.ui);
    const { state, act, remember } = this.ui;
    const tools = /** @type {const} */ ([
      [false, t.placeQueens],
      [true, t.crossSquares],
    ]);
    return html`<div class="stack control">
      ${this.#history()}
      ${segments(t.tool, tools, this.#isCrossing, (crossing) => remember({ crossing }))}
      ${this.#hasHints ? this.#help() : nothing}
      ${toggle(t.shade, state.shade, (shade) => act({ shade }))}
      <p class="note">${t.playHelp(state.n)}</p>
      ${state.exercise ? nothing : this.#puzzles()}
    </div>`;
  }

  render() {
    const { ui } = this;
    const figure = this.#figure;
    const marks = figure.shade && ui.ready ? attackMap(figure.n, this.#queens) : undefined;
    return html`${this.#summary(figure)}
      <div class="columns">
        <div class="main">
          <n-queens-board .ui=${ui} .figure=${figure} .axes=${axesOf(ui, "1")} .marks=${marks} .label=${ui.t.board(figure.n)}
            .choose=${this.#choose} @contextmenu=${this.#crossByMenu}></n-queens-board>
        </div>
        ${this.#controls()}
      </div>`;
  }
}

customElements.define("n-queens-play", Play);
