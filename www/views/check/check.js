import { html, nothing } from "lit";
import { perform } from "../../engine/perform.js";
import { hasSnapshots } from "../../runner/pasted.js";
import { problemOf } from "../../state/problem.js";
import { textIn } from "../code/program.js";
import { button } from "../shared/controls.js";
import { Question } from "../shared/question.js";
import { addStyles } from "../shared/styles.js";
import { View } from "../shared/view.js";
import "./box.js";
import styles from "./check.css?text";
import { draftOf, isBlank } from "./draft.js";
import { faults } from "./faults.js";
import { hasCodeMode, offerToReplay } from "./to-code.js";
import { advice, headline, whatWasRead } from "./verdict.js";
import { wordsOf } from "./words.js";

/** @import { Problem } from "../../state/problem.js" */
/** @import { Result } from "./verdict.js" */

/** @typedef {{ text: string, n: number, guess: boolean }} Answer With `guess`, n gives way to the size of the boards. */

addStyles(styles);

const TYPING_PAUSE_MS = 300;

/** The `check` view: what is wrong with a program's output. */
export default class Check extends View {
  /** @type {Question<{ result?: Result, problem?: Problem }>} */
  #checking = new Question(this);
  /** What is being checked. It is replaced only when the verdict could differ. @type {Answer | undefined} */
  #answer;

  get #box() {
    return /** @type {import("./box.js").Box} */ (this.querySelector("n-queens-answer"));
  }

  /** Whether the text is a program's record of its search, which Code replays. */
  get #isRecord() {
    return hasCodeMode(this.ui) && hasSnapshots(textIn(this.ui.state));
  }

  keys() {
    return this.#box?.keys() ?? {};
  }

  willUpdate() {
    const { n, exercise, memory } = this.ui.state;
    const text = textIn(this.ui.state);
    // A lone Q is more likely the start of a row than the answer for n = 1.
    const guess = !memory.sizeChosen && !exercise && text.trim().length > 1;
    const last = this.#answer;
    const isSame = last?.text === text && last.guess === guess && (guess || last.n === n);
    const answer = isSame ? last : { text, n, guess };
    this.#answer = answer;
    this.#checking.ask(answer, !isBlank(text) && !this.#isRecord && ((signal) => this.#check(answer, signal)));
  }

  updated() {
    if (this.ui.ready) this.ui.drawn();
  }

  /** @param {Answer} answer @param {AbortSignal} signal */
  async #check(answer, signal) {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
    const { adjust, attempt, report } = this.ui;
    try {
      const result = await perform("extras", "check", answer, signal);
      signal.throwIfAborted();
      const { n } = result;
      if (n !== answer.n) adjust({ n });
      attempt(result.score, result.correct ? { assisted: false } : undefined);
      return { result };
    } catch (error) {
      signal.throwIfAborted();
      const details = problemOf(error);
      const code = details.code === "out-of-range" ? "too-large-to-check" : details.code;
      const problem = { text: "", ...details, code, name: "answer" };
      report(problem);
      attempt(0);
      return { problem };
    }
  }

  #status() {
    const t = wordsOf(this.ui);
    const { result, problem } = this.#checking.value ?? {};
    if (draftOf(this.ui).isOpening) return t.opening;
    if (this.#isRecord) return t.isRecord;
    if (result) return headline(this.ui, result);
    if (problem) return t.notChecked;
    return isBlank(textIn(this.ui.state)) ? t.intro : t.checking;
  }

  /** @param {Problem} problem */
  #refusal(problem) {
    const t = wordsOf(this.ui);
    // Any action clears the element's message, but the cause holds for as long as the text does.
    const isShownAbove = this.ui.refused("answer") !== undefined;
    const line = Number(problem.line);
    const action = line ? button(t.showLine(line), () => this.#box.showLine(line)) : nothing;
    return html`${isShownAbove ? nothing : html`<p class="advice">${t.explain(problem)}</p>`}
      <div class="control">${action}</div>
      ${this.#help()}`;
  }

  #help() {
    const t = wordsOf(this.ui);
    return html`<section class="stack tight">
      <h2>${t.helpTitle}</h2>
      <dl class="forms">${t.forms.map(([name, sample]) => html`<dt>${name}</dt><dd><code>${sample}</code></dd>`)}</dl>
      <p class="note">${t.help}</p>
    </section>`;
  }

  #findings() {
    const { result, problem } = this.#checking.value ?? {};
    if (this.#isRecord) return offerToReplay(this.ui);
    if (problem) return this.#refusal(problem);
    if (!result) return isBlank(textIn(this.ui.state)) ? this.#help() : nothing;
    if (result.outcome === "unread") return [advice(this.ui, result), this.#help()];
    return [advice(this.ui, result), whatWasRead(this.ui, result), faults(this.ui, result)];
  }

  render() {
    const t = wordsOf(this.ui);
    const { result, problem } = this.#checking.value ?? {};
    return html`<div class="summary"><p part="status" role="status" class="long ${result?.correct ? "good" : ""}">${this.#status()}</p></div>
      <div class="columns even">
        <n-queens-answer class="stack" .ui=${this.ui} .invalid=${Boolean(problem)} @opening=${() => this.requestUpdate()}></n-queens-answer>
        <div class="findings scrolls" role="group" aria-label=${t.findings} tabindex="0">${this.#findings()}</div>
      </div>`;
  }
}

customElements.define("n-queens-check", Check);
