import { html, nothing } from "lit";
import { loadLesson } from "../../engine/bindings/lesson.js";
import { attackMap } from "../../engine/bindings/solver.js";
import { hasSquare } from "../../state/reading.js";
import { scoreOf } from "../../state/record/record.js";
import { taskOf } from "../../state/task.js";
import { recordOf } from "../../state/work.js";
import { axesOf } from "../shared/axes.js";
import "../shared/board.js";
import { toggle } from "../shared/controls.js";
import { addStyles } from "../shared/styles.js";
import { upTo } from "../shared/up-to.js";
import { View } from "../shared/view.js";
import { wordsOf as wordsOfSteps } from "../steps/words.js";
import { describeMove, explainMiss } from "./explain.js";
import styles from "./predict.css?text";
import { Quiz } from "./quiz.js";
import { hitsIn, scorecard } from "./scorecard.js";
import { wordsOf } from "./words.js";

/** @import { Figure, Square } from "../shared/view.js" */
/** @import { Move } from "./quiz.js" */

addStyles(styles);

/** Numbers each queen in the order placed. @param {number} n @param {readonly Square[]} queens */
function orderOf(n, queens) {
  const numberOn = (/** @type {number} */ row, /** @type {number} */ column) =>
    queens.findIndex((queen) => queen[0] === row && queen[1] === column) + 1 || null;
  return upTo(n).map((row) => upTo(n).map((column) => numberOn(row, column)));
}

/** The `predict` exercise: the student makes each move of a search before the algorithm does. */
export default class Predict extends View {
  static needs = [loadLesson];
  /** @type {Quiz | undefined} */
  #quiz;
  #task = "";
  /** The latest wrong guess, and the answers when it was made. @type {{ square: Square, answers: string } | undefined} */
  #guess;

  willUpdate() {
    const { state, ready } = this.ui;
    if (!ready || taskOf(state) === this.#task) return;
    this.#quiz?.free();
    this.#quiz = new Quiz(state);
    this.#task = taskOf(state);
    this.#guess = undefined;
  }

  /** Work that was opened from a file comes without its score. */
  updated() {
    const { state, attempt } = this.ui;
    const score = this.#quiz?.length ? hitsIn(this.#answers) / this.#quiz.length : 0;
    if (state.exercise && score > scoreOf(recordOf(state))) attempt(score);
  }

  /** In the form of a record's `tries`. */
  get #answers() {
    return recordOf(this.ui.state).tries.slice(0, this.#quiz?.length);
  }

  get #hasMissed() {
    return this.#answers.endsWith("?");
  }

  /** The answers to the moves that have been made. */
  get #made() {
    return this.#answers.replace("?", "");
  }

  /** The move to predict. */
  get #next() {
    const { length } = this.#made;
    return this.#quiz && length < this.#quiz.length ? this.#quiz.move(length) : undefined;
  }

  get #last() {
    return this.#quiz?.moveBefore(this.#made.length);
  }

  get #miss() {
    const move = this.#next;
    const guess = this.#guess;
    if (!move || guess?.answers !== this.#answers) return undefined;
    return { square: guess.square, ...explainMiss(this.ui, move, guess.square) };
  }

  /** @param {string} answers */
  #record(answers) {
    const { state, edit, attempt, emit } = this.ui;
    const { length } = /** @type {Quiz} */ (this.#quiz);
    const isFirstTry = !this.#hasMissed;
    edit({ tries: answers });
    if (isFirstTry) attempt(hitsIn(answers) / length);
    if (answers.length === length && !answers.endsWith("?"))
      emit("solved", { view: state.view, n: state.n, assisted: answers.includes("0") });
  }

  /** @param {Square} square */
  #choose = (square) => {
    const move = this.#next;
    if (!move) return;
    if (hasSquare(move.answers, square)) return this.#record(this.#made + (this.#hasMissed ? "0" : "1"));
    this.#guess = { square, answers: `${this.#made}?` };
    this.#record(this.#guess.answers);
    this.requestUpdate();
  };

  /** The second half of a double click is no guess, though it may be the next move. */
  #doubleClicks = {
    capture: true,
    handleEvent: (/** @type {MouseEvent} */ event) => {
      const last = this.#last;
      if (event.detail > 1 && !(last && hasSquare(this.#next?.answers ?? [], last.square))) event.stopPropagation();
    },
  };

  #showMove = () => this.#record(`${this.#made}0`);

  /** The board that the question is about, with the last move or the picked queen pointed out. @returns {Figure} */
  get #position() {
    const { n, algorithm, shade } = this.ui.state;
    const last = this.#last;
    const picked = this.#next?.before;
    if (picked?.kind === "pick") {
      const row = Number(picked.row);
      const squares = upTo(n).map((column) => /** @type {Square} */ ([row, column]));
      return { n, queens: picked.queens, framed: picked.queens[row], tints: [{ squares, ink: "accent" }] };
    }
    if (!last) return { n, queens: [], shade };
    const { queens, kind } = last.step;
    return {
      n,
      queens,
      shade: shade && kind !== "move" && queens.length < n,
      ...(kind === "undo"
        ? { ghost: last.square }
        : { tints: [{ squares: [last.square], ink: "accent", strength: 45 }] }),
      ...(algorithm === "fewest" && { numbers: orderOf(n, queens) }),
    };
  }

  /** @returns {Figure} */
  get #figure() {
    const miss = this.#miss;
    if (!miss) return this.#position;
    return { ...this.#position, crossed: miss.square, clashes: miss.attacker ? [[miss.attacker, miss.square]] : [] };
  }

  subject() {
    return { name: `${this.ui.state.n}-predict`, figure: this.#figure };
  }

  /** @param {Move} move */
  #question({ before, step }) {
    const t = wordsOf(this.ui);
    if (step.kind !== "move") return this.#last ? t.whatNext : t.whatFirst;
    const picked = axesOf(this.ui, "0").square([Number(step.row), Number(step.from)]);
    return t.join(before?.moves === 0 ? t.newBoard : "", t.whereTo(picked));
  }

  /** What came of the last answer, and what is asked now. @returns {{ verdict: string, text: string, tone?: string }} */
  #feedback() {
    const t = wordsOf(this.ui);
    const next = this.#next;
    const last = this.#last;
    if (!this.#quiz) return { verdict: "", text: t.loading };
    if (this.#quiz.length === 0) return { verdict: "", text: t.noMoves };
    if (next && this.#hasMissed)
      return { verdict: t.wrong, text: t.join(this.#miss?.text ?? this.#question(next), t.tryAgain), tone: "missed" };
    const text = t.join(last ? describeMove(this.ui, last) : "", next ? this.#question(next) : "");
    if (!next) return { verdict: t.finished(hitsIn(this.#made), this.#quiz.length), text, tone: "good" };
    return { verdict: this.#made.endsWith("1") ? t.right : "", text, tone: "good" };
  }

  #rules() {
    const t = wordsOf(this.ui);
    const { state, act } = this.ui;
    const { algorithm, hints, shade, queens, puzzle } = state;
    const canShade = hints === "on" && algorithm !== "min-conflicts";
    const steps = wordsOfSteps(this.ui);
    return html`<div>
        <h2>${steps.algorithms[algorithm].name}</h2>
        <p class="note">${t.rules[algorithm]} ${queens.length > 0 || puzzle !== null ? steps.noQueens : nothing}</p>
      </div>
      ${canShade ? html`<div class="control">${toggle(t.shade, shade, (on) => act({ shade: on }))}</div>` : nothing}`;
  }

  render() {
    const { ui } = this;
    const figure = this.#figure;
    const marks = figure.shade && ui.ready ? attackMap(figure.n, figure.queens) : undefined;
    const { verdict, text, tone } = this.#feedback();
    return html`<div class="summary">
        <p part="status" role="status" class="long"><strong class=${tone ?? ""}>${verdict}</strong> ${text}</p>
      </div>
      <div class="columns">
        <div class="main">
          <n-queens-board .ui=${ui} .figure=${figure} .axes=${axesOf(ui, "0")} .marks=${marks}
            .label=${ui.t.board(figure.n)} .choose=${this.#choose} @click=${this.#doubleClicks}></n-queens-board>
        </div>
        <div class="stack side">${this.#quiz?.length ? scorecard(ui, this.#answers, this.#quiz.length, this.#showMove) : nothing}${this.#rules()}</div>
      </div>`;
  }
}

customElements.define("n-queens-predict", Predict);
