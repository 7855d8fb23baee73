import { html } from "lit";
import { attackMap, clashes } from "../../../pkg/solver/nqueens.js";
import { perform } from "../../solver/pool.js";
import { toggled } from "../../state/actions.js";
import { History } from "../../state/history.js";
import { sameSquare } from "../../state/reading.js";
import "../shared/board.js";
import { button, toggle } from "../shared/controls.js";
import { fields, View } from "../shared/view.js";
import { Work } from "../shared/work.js";

/** @import { Figure, Square } from "../shared/view.js" */

/** A board completed with help scores this much. */
const ASSISTED_SCORE = 0.5;

/** The `play` view: the student places the queens. */
export class Play extends View {
  static properties = fields("shade", "note");
  /** @type {Work<import("../../solver/tasks.js").Advice>} */
  #advice = new Work(this);
  /** @type {Work<number | undefined>} */
  #ways = new Work(this);
  #history = new History();
  #puzzle = "";
  #position = "";
  /** The position whose score has been told. */
  #scored = "";
  /** Help that was asked for before the search had answered. @type {(() => void) | undefined} */
  #pending;

  constructor() {
    super();
    this.shade = false;
    /** What is being said about this position, besides the verdict. @type {"hint" | "locked" | undefined} */
    this.note = undefined;
  }

  get #queens() {
    return [...this.ui.state.queens, ...this.ui.state.placed];
  }

  willUpdate() {
    const { n, queens: locked, placed } = this.ui.state;
    const [puzzle, position] = [JSON.stringify([n, locked]), JSON.stringify([n, locked, placed])];
    if (puzzle !== this.#puzzle) this.#history = new History();
    if (position !== this.#position) [this.note, this.#pending] = [undefined, undefined];
    [this.#puzzle, this.#position] = [puzzle, position];
    this.#advice.ask(position, (signal) => perform("advise", { n, locked, placed }, signal));
    this.#ways.ask(
      position,
      this.#advice.value?.kind === "open" && ((signal) => perform("countQuickly", { n, queens: this.#queens }, signal)),
    );
  }

  updated() {
    const [advice, { state, emit }, pending] = [this.#advice.value, this.ui, this.#pending];
    if (!advice) return;
    this.#pending = undefined;
    pending?.();
    const { n, assisted } = state;
    if (this.#scored === this.#position + assisted) return;
    this.#scored = this.#position + assisted;
    const solved = advice.kind === "solved";
    emit("attempt", { view: "play", n, score: solved ? (assisted ? ASSISTED_SCORE : 1) : 0 });
    if (solved) emit("solved", { view: "play", n, queens: this.#queens, assisted });
  }

  /** @param {Square[]} placed */
  #move(placed, assisted = this.ui.state.assisted) {
    this.#history.record(this.ui.state);
    this.ui.act({ placed, assisted });
  }

  /** @param {Square} square */
  #choose = (square) => {
    const { queens, placed } = this.ui.state;
    if (queens.some((given) => sameSquare(given, square))) this.note = "locked";
    else this.#move(toggled(placed, square));
  };

  /** @param {(advice: import("../../solver/tasks.js").Advice) => void} use */
  #help(use) {
    this.#pending = () => this.#advice.value && use(this.#advice.value);
    if (this.#advice.status === "stopped") this.#advice.reset();
    this.requestUpdate();
  }

  keys() {
    const travel = (/** @type {"undo" | "redo"} */ way) => () => this.ui.act(this.#history.travel(way, this.ui.state));
    return {
      "Control+z": travel("undo"),
      "Control+y": travel("redo"),
      "Control+Shift+z": travel("redo"),
      h: () =>
        this.#help(({ hint }) => {
          if (!hint) return;
          this.note = "hint";
          this.ui.act({ assisted: true });
        }),
    };
  }

  #finish = () =>
    this.#help(({ kind, completion }) => {
      const added = completion.filter((square) => !this.#queens.some((queen) => sameSquare(queen, square)));
      if (kind === "open") this.#move([...this.ui.state.placed, ...added], true);
    });

  /** @returns {Figure} */
  get #figure() {
    const [{ state, ready }, queens, advice] = [this.ui, this.#queens, this.#advice.value];
    const hint = this.note === "hint" ? advice?.hint : undefined;
    const pointed = advice?.kind === "open" ? { ghost: hint } : { crossed: hint };
    return {
      n: state.n,
      queens,
      locked: state.queens,
      shade: this.shade,
      clashes: ready ? clashes(queens) : [],
      framed: hint,
      ...pointed,
    };
  }

  subject() {
    return { name: `${this.ui.state.n}-play`, figure: this.#figure };
  }

  /** @param {Figure} figure */
  #verdict({ clashes = [] }) {
    const [{ t, state, ready }, advice, ways] = [this.ui, this.#advice.value, this.#ways.value];
    if (this.note === "locked") return t.locked;
    if (this.note === "hint" && advice?.hint)
      return (advice.kind === "open" ? t.hintPlace : t.hintLift)(advice.hint[0] + 1, advice.hint[1] + 1);
    if (advice?.kind === "impossible") return state.queens.length > 0 ? t.noCompletion : t.noSolution(state.n);
    if (clashes.length > 0) return t.clashing(clashes.length);
    if (!advice) return ready ? (this.#advice.status === "stopped" ? t.cancelled : t.searching) : t.loading;
    if (advice.kind === "solved") return state.assisted ? t.solvedWithHelp : t.solved;
    if (advice.kind === "deadEnd") return t.deadEnd;
    return ways === undefined ? t.completable : t.ways(t.number(ways), ways);
  }

  render() {
    const [{ t, state, ready }, figure, keys, kind] = [this.ui, this.#figure, this.keys(), this.#advice.value?.kind];
    const busy = this.#advice.status === "running";
    const marks = this.shade && ready ? attackMap(state.n, this.#queens) : undefined;
    return html`<div class="summary">
        <p part="status" role="status" class="long ${kind === "solved" ? "good" : ""}" aria-busy=${busy || this.#ways.status === "running"}>${this.#verdict(figure)}</p>
        ${busy ? html`<span class="late control">${button(t.cancel, () => this.#advice.cancel())}</span>` : ""}
      </div>
      <div class="columns">
        <div class="main">
          <n-queens-board .ui=${this.ui} .marks=${marks} .figure=${figure} .label=${t.board(state.n)} .choose=${this.#choose} .ruled=${true}></n-queens-board>
        </div>
        <div class="stack control">
          <div class="row">
            ${button(t.undo, keys["Control+z"], { icon: "undo", key: "Ctrl+Z", off: this.#history.past.length === 0 })}
            ${button(t.redo, keys["Control+y"], { icon: "redo", key: "Ctrl+Y", off: this.#history.future.length === 0 })}
            ${button(t.clear, () => this.#move([], false), { off: state.placed.length === 0 && !state.assisted })}
            <span class="note push">${t.queensPlaced(this.#queens.length, state.n)}</span>
          </div>
          <div class="row">
            ${button(t.hint, keys.h, { key: "H", primary: true, off: kind === "solved" || kind === "impossible" })}
            ${button(t.finish, this.#finish, { off: kind !== undefined && kind !== "open" })}
          </div>
          ${toggle(t.shade, this.shade, (shade) => (this.shade = shade))}
          <p class="note">${t.playHelp(state.n)}</p>
        </div>
      </div>`;
  }
}

customElements.define("n-queens-play", Play);
