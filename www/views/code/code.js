import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { largestSize } from "../../state/settings.js";
import { taskOf } from "../../state/task.js";
import { isFromTab } from "../../state/work.js";
import { outputCheck } from "../check/check.js";
import { outputFeedback } from "../check/feedback.js";
import { button } from "../shared/controls.js";
import { pickFile } from "../shared/files.js";
import { addStyles } from "../shared/styles.js";
import { View } from "../shared/view.js";
import { ViewTask } from "../shared/view-task.js";
import styles from "./code.css?text";
import { draftIn, isSameDraft, isSameWork, kindOf, withText } from "./drafts.js";
import "./editor/editor.js";
import { runFeedback } from "./feedback.js";
import { FileInput } from "./file-input.js";
import { foreignFeedback } from "./foreign.js";
import { loadGrammar } from "./languages.js";
import "./replay/replay.js";
import { replayTools } from "./replay/tools.js";
import { Runs, wrongStep } from "./runs.js";
import { earlierDrafts, languageMenu, starterMenu } from "./toolbar.js";
import { welcome } from "./welcome.js";
import { wordsOf } from "./words.js";

/** @import { Result } from "../../runner/types.js" */

/**
 * What the page says about the text in the box.
 * @typedef {object} Feedback
 * @property {string} status The verdict, in one line.
 * @property {"good" | "bad"} [tone]
 * @property {unknown} [advice] The one thing to do next.
 * @property {unknown} [details]
 *
 * @typedef {object} Actions What the feedback's buttons can do.
 * @property {() => void} run
 * @property {(result: Result) => void} watch
 * @property {(line?: number | null) => void} edit Goes to the box, at a line.
 * @property {import("./toolbar.js").Replace} replace
 * @property {(files: File[]) => void} open
 */

addStyles(styles);

/** The second click of a double click would fall on the button's next meaning. @param {() => unknown} action */
const onFirstClick = (action) => (/** @type {Event} */ event) =>
  /** @type {MouseEvent} */ (event).detail > 1 || action();

/** My code: one box for a program or its output, the verdict on it, and the replay of its search. */
export default class MyCode extends View {
  /** @type {Runs} */
  #runs = new Runs(this);
  /** @type {ReturnType<typeof outputCheck>} */
  #check = outputCheck(this);
  /** @type {FileInput} */
  #files = new FileInput(this, (text) => this.#actions.replace(withText(this.ui.latestState(), text)));
  #grammar = new ViewTask(this, {
    args: () => [draftIn(this.ui.state).language],
    task: ([language]) => loadGrammar(language),
  });
  #tracedJava = new ViewTask(this, {
    args: () => draftIn(this.ui.state).language === "java" && [draftIn(this.ui.state).source],
    task: async ([source]) => (await import("./java/tracing.js")).addTracing(source),
  });

  constructor() {
    super();
    // Reading a trace runs no code, so it does not wait for Run.
    new ViewTask(this, {
      args: () => kindOf(this.ui.state) === "trace" && [draftIn(this.ui.state)],
      task: async () => this.#result ?? this.#runs.judge(draftIn(this.ui.state)),
    });
  }

  /** @type {Actions} */
  #actions = {
    run: () => this.#run(),
    watch: (result) => this.#watch(result),
    edit: (line) => this.#edit(line),
    open: (files) => this.#files.open(files),
    replace: (changes) => {
      this.#runs.forget();
      this.ui.edit(changes);
    },
  };

  /** The result of the last run, if the draft has not changed since. @returns {Result | undefined} */
  get #result() {
    const { last } = this.#runs;
    return last && isSameDraft(last.draft, draftIn(this.ui.state)) ? last.result : undefined;
  }

  get #editor() {
    return /** @type {import("./editor/editor.js").Editor | null} */ (this.querySelector("n-queens-editor"));
  }

  willUpdate() {
    // A merge or "Show my best work" can change the draft under a replay.
    if (this.#runs.watched && !this.#result) this.#runs.closeReplay();
  }

  updated() {
    if (this.ui.ready) this.ui.drawn();
  }

  keys() {
    const stage = /** @type {import("../stage/stage.js").Stage | null} */ (this.querySelector("n-queens-stage"));
    const redo = () => this.#editor?.redo();
    const editing = { "Control+z": () => this.#editor?.undo(), "Control+y": redo, "Control+Shift+z": redo };
    return stage ? stage.keys() : { ...editing, "Control+Enter": this.#actions.run };
  }

  async #run() {
    const { latestState, edit, act, adjust, attempt } = this.ui;
    const state = latestState();
    if (kindOf(state) !== "program") return this.#edit();
    // Running a draft that the tab kept makes it this student's. Both calls also clear an earlier error message.
    if (isFromTab(state)) edit({});
    else act({});
    const taskSize = state.exercise || state.memory.sizeChosen ? state.n : undefined;
    const result = await this.#runs.judge(draftIn(state), { taskSize });
    if (!result || !isSameWork(state, latestState())) return;
    // Where nobody chose n, a script that sets its own is scored for that size.
    const ownSize = result.program.fixed && taskSize === undefined ? result.n : null;
    if (ownSize && ownSize <= largestSize(state)) adjust({ n: ownSize });
    attempt(result.score, result.score === 1 ? { assisted: false } : undefined);
    if (result.finding && wrongStep(result) !== undefined) this.#watch(result);
  }

  /** @param {Result} result */
  async #watch(result) {
    const hadFocus = this.matches(":focus-within");
    this.#runs.watch(result);
    // Where there is room for one panel, the line at fault matters most.
    if (result.line !== null) this.ui.remember({ panel: "code" });
    // The stage renders after this view does.
    await new Promise(requestAnimationFrame);
    if (!hadFocus) return;
    /** @type {HTMLElement | null} */ (this.querySelector(".stage"))?.focus({ preventScroll: true });
    this.scrollIntoView({ block: "nearest" });
  }

  /** @param {number | null} [line] */
  async #edit(line) {
    if (this.#runs.watched) this.#runs.closeReplay();
    await this.updateComplete;
    await this.#editor?.updateComplete;
    this.#editor?.focusAt(line);
  }

  /** @returns {Feedback} */
  #feedback() {
    const { ui } = this;
    const kind = kindOf(ui.state);
    if (this.#files.isReading) return { status: wordsOf(ui).opening };
    if (kind === "blank") return welcome(ui, this.#actions);
    if (kind === "output") return outputFeedback(ui, this.#check.result, this.#actions);
    if (kind === "foreign") return foreignFeedback(ui, this.#tracedJava);
    return runFeedback(ui, this.#runs, this.#actions);
  }

  /** One button for Run, Stop and Edit, so that it keeps the focus as it changes. */
  #mainButton() {
    const t = wordsOf(this.ui);
    const { status, watched } = this.#runs;
    const kind = kindOf(this.ui.state);
    const edit = onFirstClick(() => this.#edit(this.#result?.line));
    if (status.name === "running" && kind !== "trace") {
      return button(
        status.progress?.stage === "loading" ? t.cancel : t.stop,
        onFirstClick(() => this.#runs.stop()),
      );
    }
    if (watched) return button(kind === "trace" ? t.backToOutput : t.edit, edit, { primary: true });
    const canRun = kind === "program" || (kind === "blank" && this.ui.state.exercise !== "output");
    const label = status.name === "asking" ? t.download : t.run;
    return canRun ? button(label, onFirstClick(this.#actions.run), { key: "Ctrl+Enter", primary: true }) : nothing;
  }

  #box() {
    const { ui } = this;
    const t = wordsOf(ui);
    const { replace, open } = this.#actions;
    const problemLine = Number(this.#check.result?.problem?.line) || null;
    return html`<div class="code-box ${this.#files.isDragging ? "dragging" : ""}">
      <n-queens-editor .ui=${ui} .grammar=${this.#grammar.result} .markedLine=${this.#result?.line ?? problemLine}
        .actions=${this.#actions} .tools=${languageMenu(ui, replace)}></n-queens-editor>
      <div class="row code-tools">
        ${button(t.openFile, () => pickFile("", (file) => open([file])))} ${starterMenu(ui, replace)}
        <p class="note push" id="editor-keys">${t.editorKeys}</p>
      </div>
      ${earlierDrafts(ui, replace)}
    </div>`;
  }

  /** @param {Feedback} feedback */
  #body({ advice, details, tone }) {
    const { ui } = this;
    const { watched } = this.#runs;
    if (watched) {
      return html`<n-queens-replay .ui=${ui} .runs=${this.#runs} .watched=${watched} .grammar=${this.#grammar.result}></n-queens-replay>`;
    }
    return html`<div class="code-desk">
      ${advice ? html`<div class="advice" data-tone=${tone ?? nothing}>${advice}</div>` : nothing} ${keyed(taskOf(ui.state), this.#box())}
      <div class="code-details scrolls" role="group" aria-label=${wordsOf(ui).details} tabindex=${details ? 0 : nothing}>${details}</div>
    </div>`;
  }

  render() {
    const feedback = this.#feedback();
    const { status, watched } = this.#runs;
    const progress = status.name === "running" ? status.progress : undefined;
    const loaded = progress?.stage === "loading" ? progress.loaded / progress.total : nothing;
    return html`<div class="code-head">
        ${this.#mainButton()}
        <p part="status" role="status" class=${feedback.tone ?? ""} aria-busy=${status.name === "running"}>${feedback.status}</p>
        ${status.name === "running" ? html`<progress class="late" aria-label=${feedback.status} value=${loaded}></progress>` : nothing}
        ${watched ? replayTools(this.ui, this.#runs, watched) : nothing}
      </div>
      ${this.#body(feedback)}`;
  }
}

customElements.define("n-queens-code", MyCode);
