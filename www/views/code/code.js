import { html, nothing } from "lit";
import { hasSnapshots } from "../../runner/pasted.js";
import { largestSize } from "../../state/settings.js";
import { isFromTab } from "../../state/work.js";
import { button } from "../shared/controls.js";
import { Question } from "../shared/question.js";
import { addStyles } from "../shared/styles.js";
import { View } from "../shared/view.js";
import styles from "./code.css?text";
import { replacedBy } from "./drafts.js";
import "./editor.js";
import { progressBar, replayTools } from "./head.js";
import { LANGUAGES } from "./languages/index.js";
import { isPasting, lineToAdd, snapshotBox } from "./pasting.js";
import { programIn, textIn } from "./program.js";
import "./replay.js";
import { report } from "./report.js";
import { Runs, sameEntry, wrongStep } from "./runs.js";
import { scoreOf } from "./score.js";
import { diagnosis, headline, progressSentence } from "./sentences.js";
import { draftOffer, languageChoice, languageOffer, starterChoice, welcome } from "./tools.js";
import { wordsOf } from "./words.js";

/** @import { Result } from "../../runner/types.js" */
/** @import { Entry, Outcome } from "./runs.js" */

addStyles(styles);

/** @type {Partial<Record<Result["verdict"], "good" | "bad">>} */
const TONES = { correct: "good", wrong: "bad", error: "bad", timeout: "bad" };

/** The second press of a double click would fall on the button's next meaning. @param {() => unknown} action */
const once = (action) => (/** @type {Event} */ event) => /** @type {MouseEvent} */ (event).detail > 1 || action();

/** Check's Code: the student's program is judged, and its search is replayed. It shows the editor or the replay. */
export default class Code extends View {
  #runs = new Runs(this);
  /** @type {Question<{ grammar: import("@codemirror/language").Language }>} */
  #language = new Question(this);

  /** What Run would judge. @returns {Entry} */
  get #entry() {
    const { state } = this.ui;
    return isPasting(state) ? { language: "pasted", source: textIn(state) } : programIn(state);
  }

  /** The last run, unless it was of pasted snapshots and the editor is on view, or the reverse. */
  get #outcome() {
    const { outcome } = this.#runs;
    return (outcome?.entry.language === "pasted") === isPasting(this.ui.state) ? outcome : undefined;
  }

  /** The last run, if it was of the code as it stands. */
  get #current() {
    const outcome = this.#outcome;
    return outcome && sameEntry(outcome.entry, this.#entry) ? outcome : undefined;
  }

  get #watched() {
    return this.#outcome && this.#runs.watched;
  }

  get #editorElement() {
    return /** @type {import("./editor.js").Editor | null} */ (this.querySelector("n-queens-editor"));
  }

  connectedCallback() {
    super.connectedCallback();
    // Snapshots are only read, so they need not wait for a press.
    this.updateComplete.then(() => {
      const entry = this.#entry;
      if (entry.language === "pasted" && hasSnapshots(entry.source) && !this.#current) this.#judge(entry);
    });
  }

  willUpdate() {
    const { language } = programIn(this.ui.state);
    this.#language.ask(language, LANGUAGES[language].load);
  }

  updated() {
    if (this.ui.ready) this.ui.drawn();
  }

  keys() {
    const stage = /** @type {import("../stage/stage.js").Stage | null} */ (this.querySelector("n-queens-stage"));
    return stage ? stage.keys() : { "Control+Enter": this.#run, "Control+z": () => this.#editorElement?.undo() };
  }

  #run = () => {
    const entry = this.#entry;
    if (entry.source.trim() === "") return this.#edit();
    // Running the tab's draft makes it this student's. Either call clears the message of a run that was refused.
    if (isFromTab(this.ui.state)) this.ui.edit({});
    else this.ui.act({});
    return this.#judge(entry);
  };

  /** @param {Entry} entry */
  async #judge(entry) {
    const result = await this.#runs.judge(entry);
    if (!result || !this.#current) return;
    this.#score(result);
    const showsFault = result.finding && wrongStep(result) !== undefined;
    if (showsFault || (entry.language === "pasted" && result.verdict !== "correct")) this.#watch(result);
  }

  /** @param {Result} result */
  #score(result) {
    const { state, adjust, attempt } = this.ui;
    if (result.verdict === "undecided" || (state.exercise && result.task.kind === "pasted")) return;
    const ownSize = result.task.fixed && !state.exercise && !state.memory.sizeChosen ? result.n : null;
    const n = ownSize && ownSize <= largestSize(state) ? ownSize : state.n;
    if (n !== state.n) adjust({ n });
    const score = scoreOf(result, n);
    attempt(score, score === 1 ? { assisted: false } : undefined);
  }

  /** @param {Result} result */
  async #watch(result) {
    const hadFocus = this.matches(":focus-within");
    this.#runs.watch(result);
    // Where there is room for one panel, the line at fault matters most.
    if (result.line !== null) this.ui.remember({ panel: "code" });
    // The stage draws after its owners have.
    await new Promise(requestAnimationFrame);
    if (!hadFocus) return;
    /** @type {HTMLElement | null} */ (this.querySelector(".stage"))?.focus({ preventScroll: true });
    this.scrollIntoView({ block: "nearest" });
  }

  #edit = async () => {
    const line = this.#current?.result.line;
    this.#runs.stopWatching();
    await this.updateComplete;
    const editor = this.#editorElement;
    await editor?.updateComplete;
    if (editor) editor.enter(line);
    else this.querySelector("textarea")?.focus();
  };

  /** @type {import("./tools.js").Replace} */
  #replace = (changes) => {
    this.#runs.forget();
    this.ui.edit(changes);
    // The pressed button may be far below Run, or about to go.
    /** @type {HTMLElement | null} */ (this.querySelector(".code-head button"))?.focus();
  };

  /** @returns {{ text: string, tone?: "good" | "bad" }} */
  get #status() {
    const { ui } = this;
    const t = wordsOf(ui);
    const { status, progress } = this.#runs;
    const { language, source } = this.#entry;
    if (status === "running") return { text: progressSentence(ui, progress) };
    if (status === "stopped") return { text: t.stopped };
    if (status === "refused") return { text: t.notRun };
    if (!this.#outcome && language === "pasted") return { text: t.pasteIntro };
    if (!this.#outcome) return { text: source.trim() === "" ? t.intro : t.pressRun };
    if (!this.#current) return { text: this.#watched ? t.earlierSearch : t.changed };
    // That a wrong program is right at some other size is no verdict.
    const watched = this.#watched?.result;
    const result = watched && watched.verdict !== "correct" ? watched : this.#current.result;
    return { text: headline(ui, result), tone: TONES[result.verdict] };
  }

  /** One button, so that it keeps the focus as it changes. */
  #mainButton() {
    const t = wordsOf(this.ui);
    const pasting = isPasting(this.ui.state);
    if (this.#runs.status === "running")
      return button(
        t.stop,
        once(() => this.#runs.stop()),
      );
    if (this.#watched) return button(pasting ? t.backToOutput : t.edit, once(this.#edit), { primary: true });
    return button(pasting ? t.replay : t.run, once(this.#run), { key: "Ctrl+Enter", primary: true });
  }

  #head() {
    const { text, tone = "" } = this.#status;
    const watched = this.#watched;
    return html`<div class="code-head">
      ${this.#mainButton()}
      <p part="status" role="status" class=${tone} aria-busy=${this.#runs.status === "running"}>${text}</p>
      ${progressBar(this.ui, this.#runs)} ${watched ? replayTools(this.ui, this.#runs, watched) : nothing}
    </div>`;
  }

  /** @param {Outcome} outcome */
  #report({ result }) {
    const { ui } = this;
    const details = report(ui, result, () => this.#watch(result));
    if (this.#current) return details;
    return html`<div class="stack outdated"><h2>${wordsOf(ui).earlierRun}</h2><p>${headline(ui, result)}</p>${details}</div>`;
  }

  #aside() {
    const { ui } = this;
    const t = wordsOf(ui);
    const outcome = this.#outcome;
    if (outcome) return this.#report(outcome);
    if (isPasting(ui.state)) return html`<p>${t.pasteWhy}</p><p class="note">${t.pasteSmall}</p>`;
    if (this.#runs.status !== "refused") return welcome(ui, this.#replace);
    if (ui.state.exercise) return html`<p>${t.tellTeacher}</p>`;
    return html`<p>${t.checkOutputWhy}</p><div>${button(t.checkOutput, () => ui.edit(replacedBy(ui.state, { language: "output", source: "" })))}</div>`;
  }

  #editor() {
    const { ui } = this;
    const result = this.#current?.result;
    const text = result && diagnosis(ui, result);
    const remark = result?.line && text ? { line: result.line, text } : undefined;
    return html`<n-queens-editor .ui=${ui} .grammar=${this.#language.value?.grammar} .remark=${remark} .run=${this.#run}
        .tools=${[languageChoice(ui), starterChoice(ui, this.#replace)]}></n-queens-editor>
      ${languageOffer(ui)} ${draftOffer(ui, this.#replace)}`;
  }

  #pasteBox() {
    const { ui } = this;
    return html`<div class="row code-tools">${languageChoice(ui)}</div>
      ${lineToAdd(ui)} ${snapshotBox(ui, (source) => this.#judge({ language: "pasted", source }))}`;
  }

  render() {
    const { ui } = this;
    const watched = this.#watched;
    const body = watched
      ? html`<n-queens-replay .ui=${ui} .runs=${this.#runs} .watched=${watched} .entry=${this.#outcome?.entry}
          .grammar=${this.#language.value?.grammar}></n-queens-replay>`
      : html`<div class="code-desk">
          <div class="code-entry">${isPasting(ui.state) ? this.#pasteBox() : this.#editor()}</div>
          <div class="stack code-aside">${this.#aside()}</div>
        </div>`;
    return html`${this.#head()}${body}`;
  }
}

customElements.define("n-queens-code", Code);
