import { indentWithTab, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { Annotation, Compartment, EditorState, StateEffect, Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import detectIndent from "detect-indent";
import { html, nothing } from "lit";
import { MAX } from "../../../engine/limits.js";
import { LIMITS } from "../../../runner/limits.js";
import { taskOf } from "../../../state/task.js";
import { hasProgram } from "../../../state/work.js";
import { button } from "../../shared/controls.js";
import { Component, fields } from "../../shared/view.js";
import { cleanText } from "../clean-text.js";
import { draftIn, MAX_SHOWN, replacesAll, withDraft, withEdit, withText } from "../drafts.js";
import { rowOf } from "../languages.js";
import { wordsOf } from "../words.js";
import { behaviour } from "./behaviour.js";
import { longText, setLongText } from "./long-text.js";
import { lineIn, markLine } from "./marked-line.js";

/** @import { ViewUpdate } from "@codemirror/view" */
/** @import { Draft } from "../../../state/record/record.js" */

/** Marks a change that came from the student's record, and so need not be written to it. */
const fromRecord = Annotation.define();
/** How many characters of a long text are shown. */
const START_SHOWN = 20_000;
const options = new Compartment();

/** One level of the program's own indentation. @param {Draft} draft */
function indentOf({ language, source }) {
  const { type, indent } = detectIndent(source.slice(0, LIMITS.source));
  if (type === "tab") return "\t";
  return indent || (rowOf(language)?.indent ?? "    ");
}

/** Whether a paste, or the undoing of one, left nothing of the earlier text. @param {ViewUpdate} update */
function isReplacement({ changes, startState, transactions }) {
  if (transactions.some((each) => each.isUserEvent("input.type") || each.isUserEvent("delete"))) return false;
  let isAnyKept = false;
  changes.iterGaps((from, _, length) => {
    isAnyKept ||= /\S/.test(startState.sliceDoc(from, from + length));
  });
  return !isAnyKept;
}

/** The change that puts a text in place of all that the editor holds. @param {string} source @param {number} oldLength */
const showing = (source, oldLength) => ({
  changes: {
    from: 0,
    to: oldLength,
    insert: cleanText(source.length > MAX_SHOWN ? source.slice(0, START_SHOWN) : source),
  },
  effects: setLongText.of(source.length > MAX_SHOWN ? source : null),
  selection: { anchor: 0 },
});

/** @param {EditorState} state */
const textOf = (state) => state.field(longText) ?? state.doc.toString();

/** The box: CodeMirror, kept in step with the draft, under a row of tools. */
export class Editor extends Component {
  static properties = fields("grammar", "markedLine", "tools", "actions");
  /** @type {EditorView | undefined} */
  #view;
  /** The task that it edits. Another task gets another editor, so that Undo cannot mix their drafts. */
  #task = "";
  /** What CodeMirror was last given, or gave. @type {{ source?: string, options?: unknown[], markedLine?: number | null }} */
  #shown = {};

  constructor() {
    super();
    /** @type {import("@codemirror/language").Language | undefined} */
    this.grammar = undefined;
    /** @type {number | null} */
    this.markedLine = null;
    /** @type {unknown} */
    this.tools = undefined;
    /** @type {{ run: () => void, replace: import("../toolbar.js").Replace, open: (files: File[]) => void }} */
    this.actions = /** @type {any} */ (undefined);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    if (this.#view) this.ui.cache.editor = { task: this.#task, state: this.#view.state };
    this.#view?.destroy();
    this.#view = undefined;
  }

  /** Takes the focus, and with a line, puts the cursor at the start of its code. @param {number | null} [line] */
  focusAt(line) {
    const view = this.#view;
    if (!view) return;
    view.focus();
    if (line) {
      const { from, text } = lineIn(view.state.doc, line);
      view.dispatch({ selection: { anchor: from + text.search(/\S|$/) } });
    }
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head, { yMargin: 80 }) });
  }

  undo = () => this.#view && undo(this.#view);
  redo = () => this.#view && redo(this.#view);

  /** Goes on from the state that the editor was last closed in, with its undo history. */
  #createView() {
    const extensions = [
      behaviour(() => this.actions.run()),
      options.of([]),
      EditorView.domEventHandlers({ paste: (event, view) => this.#paste(event, view) }),
      EditorView.updateListener.of((update) => this.#writeDraft(update)),
    ];
    const { editor } = this.ui.cache;
    this.#task = taskOf(this.ui.state);
    const state =
      editor?.task === this.#task
        ? editor.state.update({ effects: StateEffect.reconfigure.of(extensions) }).state
        : EditorState.create({ extensions }).update(showing(draftIn(this.ui.state).source, 0), {
            annotations: Transaction.addToHistory.of(false),
          }).state;
    this.#shown = {};
    this.requestUpdate();
    const root = /** @type {ShadowRoot} */ (this.getRootNode());
    return new EditorView({ state, root, parent: /** @type {Element} */ (this.querySelector(".editor > div")) });
  }

  /** @param {ClipboardEvent} event @param {EditorView} view @returns {boolean} false to let CodeMirror insert the text */
  #paste({ clipboardData }, { state: editor }) {
    const pasted = clipboardData?.getData("text/plain") ?? "";
    if (!pasted && clipboardData?.files.length) this.actions.open([...clipboardData.files]);
    if (!pasted) return true;
    const state = this.ui.latestState();
    const { from, to } = editor.selection.main;
    const isWhole = editor.field(longText) !== null || to - from === editor.doc.length || replacesAll(state, pasted);
    const text = isWhole ? pasted : editor.sliceDoc(0, from) + pasted + editor.sliceDoc(to);
    if (!isWhole && text.length <= MAX_SHOWN) return false;
    if (text.length > MAX.text) this.ui.report({ code: "text-too-large", max: MAX.text });
    else this.actions.replace(withText(state, text));
    return true;
  }

  /** @param {ViewUpdate} update */
  #writeDraft(update) {
    if (!update.docChanged) return;
    this.requestUpdate();
    if (update.transactions.some((each) => each.annotation(fromRecord))) return;
    const source = textOf(update.state);
    this.#shown.source = source;
    if (isReplacement(update)) this.actions.replace(withText(this.ui.latestState(), source));
    else this.ui.edit(withEdit(this.ui.latestState(), source));
  }

  /** A draft that was changed elsewhere replaces the text, as one step to undo. @param {EditorView} view @param {Draft} draft */
  #showDraft(view, { source }) {
    if (source === this.#shown.source) return;
    this.#shown.source = source;
    if (textOf(view.state) === (source.length > MAX_SHOWN ? source : cleanText(source))) return;
    const annotations = [fromRecord.of(true), isolateHistory.of("full")];
    view.dispatch({ ...showing(source, view.state.doc.length), annotations });
    view.scrollDOM.scrollTo(0, 0);
  }

  /** @param {EditorView} view @param {Draft} draft */
  #showOptions(view, draft) {
    const { ui, grammar } = this;
    const t = wordsOf(ui);
    const label = t.boxLabels[ui.state.exercise === "output" ? "output" : "any"];
    const indent = indentOf(draft);
    const wraps = ui.narrow || draft.language === "output";
    const tabIndents = hasProgram(ui.latestState());
    const inputs = [label, indent, tabIndents, grammar, wraps];
    if (inputs.every((input, i) => input === this.#shown.options?.[i])) return;
    this.#shown.options = inputs;
    const extensions = [
      grammar ?? [],
      indentUnit.of(indent),
      keymap.of(tabIndents ? [indentWithTab] : []),
      wraps ? EditorView.lineWrapping : [],
      placeholder(t.placeholder),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "editor-keys", tabindex: "0" }),
    ];
    view.dispatch({ effects: options.reconfigure(extensions) });
  }

  /** @param {EditorView} view */
  #showMarkedLine(view) {
    const line = this.markedLine;
    if (line === this.#shown.markedLine) return;
    this.#shown.markedLine = line;
    view.dispatch({ effects: markLine.of(line) });
    if (!line) return;
    // `scrollIntoView` would also scroll the page away from the verdict.
    const { top, height } = view.lineBlockAt(lineIn(view.state.doc, line).from);
    view.scrollDOM.scrollTo(0, top + height / 2 - view.scrollDOM.clientHeight / 2);
  }

  updated() {
    if (!this.isConnected) return;
    this.#view ??= this.#createView();
    const state = this.ui.latestState();
    if (taskOf(state) !== this.#task) return;
    const draft = draftIn(state);
    this.#showDraft(this.#view, draft);
    this.#showOptions(this.#view, draft);
    this.#showMarkedLine(this.#view);
  }

  #clear = () => {
    const state = this.ui.latestState();
    this.actions.replace(withDraft(state, { language: draftIn(state).language, source: "" }));
  };

  render() {
    const t = wordsOf(this.ui);
    const state = this.#view?.state;
    return html`<div class="row code-tools">
        ${this.tools}
        <div class="row push">
          ${button(t.undo, this.undo, { icon: "undo", key: "Ctrl+Z", off: !state || undoDepth(state) === 0 })}
          ${button(t.redo, this.redo, { icon: "redo", off: !state || redoDepth(state) === 0 })}
          ${button(t.clear, this.#clear, { icon: "close", off: !state?.doc.length })}
        </div>
      </div>
      <div class="editor" part="answer" translate="no"><div></div></div>
      ${state?.field(longText) ? html`<p class="note">${t.textCut}</p>` : nothing}`;
  }
}

customElements.define("n-queens-editor", Editor);
