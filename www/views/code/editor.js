import { historyField, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { indentUnit } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import { html } from "lit";
import { button } from "../shared/controls.js";
import { Component, fields } from "../shared/view.js";
import { editing } from "./editing.js";
import { programOf } from "./guess.js";
import { LANGUAGES } from "./languages/index.js";
import { programIn } from "./program.js";
import { lineIn, setRemark } from "./remark.js";
import { wordsOf } from "./words.js";

/** @import { ViewUpdate } from "@codemirror/view" */

/** Text that arrives in a piece of this length was not typed, so it may be in another language. */
const PASTED_LENGTH = 20;
const WITH_HISTORY = { history: historyField };

/** Marks a change that the work has already. */
const fromWork = Annotation.define();
const setting = new Compartment();

/** @param {ViewUpdate} update */
function insertedLength({ changes }) {
  let length = 0;
  changes.iterChangedRanges((_from, _to, start, end) => {
    length += end - start;
  });
  return length;
}

/** The editor of the draft, under a row of tools. */
export class Editor extends Component {
  static properties = fields("grammar", "remark", "tools", "run");
  /** @type {EditorView | undefined} */
  #view;
  /** What the editor was last given. @type {{ source?: string, setting?: unknown[], remark?: string }} */
  #given = {};

  constructor() {
    super();
    /** @type {import("@codemirror/language").Language | undefined} */
    this.grammar = undefined;
    /** @type {import("./remark.js").Remark | undefined} */
    this.remark = undefined;
    /** @type {unknown} */
    this.tools = undefined;
    this.run = () => {};
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    if (this.#view) this.ui.cache.editor = this.#view.state.toJSON(WITH_HISTORY);
    this.#view?.destroy();
    this.#view = undefined;
  }

  /** Takes the focus; with a line, at the start of its code. @param {number | null} [line] */
  enter(line) {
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

  #open() {
    const root = /** @type {ShadowRoot} */ (this.getRootNode());
    const { source } = programIn(this.ui.state);
    const extensions = [
      editing(() => this.run()),
      setting.of([]),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ];
    const earlier = this.ui.cache.editor;
    const state =
      earlier?.doc === source
        ? EditorState.fromJSON(earlier, { extensions }, WITH_HISTORY)
        : EditorState.create({ doc: source, extensions });
    this.#given = { source };
    this.requestUpdate();
    return new EditorView({ state, root, parent: /** @type {Element} */ (this.querySelector(".editor > div")) });
  }

  /** @param {ViewUpdate} update */
  #follow(update) {
    if (!update.docChanged) return;
    this.requestUpdate();
    if (update.transactions.some((change) => change.annotation(fromWork))) return;
    const source = update.state.doc.toString();
    const { language } = programIn(this.ui.state);
    const program = insertedLength(update) < PASTED_LENGTH ? { language, source } : programOf(source, language);
    this.ui.edit({ draft: program });
  }

  /** @param {EditorView} view */
  #showSource(view) {
    const { source } = programIn(this.ui.state);
    if (source === this.#given.source) return;
    this.#given.source = source;
    if (source === view.state.doc.toString()) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: source },
      selection: { anchor: 0 },
      annotations: [fromWork.of(true), isolateHistory.of("full")],
    });
    view.scrollDOM.scrollTo(0, 0);
  }

  /** @param {EditorView} view */
  #showSetting(view) {
    const t = wordsOf(this.ui);
    const { indent } = LANGUAGES[programIn(this.ui.state).language];
    const inputs = [t, indent, this.grammar, this.ui.narrow];
    if (inputs.every((input, i) => input === this.#given.setting?.[i])) return;
    this.#given.setting = inputs;
    const attributes = { "aria-label": t.yourCode, "aria-describedby": "editor-keys", tabindex: "0" };
    const extensions = [
      this.grammar ?? [],
      indentUnit.of(indent),
      this.ui.narrow ? EditorView.lineWrapping : [],
      placeholder(t.placeholder),
      EditorView.contentAttributes.of(attributes),
    ];
    view.dispatch({ effects: setting.reconfigure(extensions) });
  }

  /** @param {EditorView} view */
  #showRemark(view) {
    const { remark } = this;
    const described = JSON.stringify(remark);
    if (described === this.#given.remark) return;
    this.#given.remark = described;
    view.dispatch({ effects: setRemark.of(remark) });
    if (!remark) return;
    // Only the editor scrolls. The page stays on the verdict.
    const { top, height } = view.lineBlockAt(lineIn(view.state.doc, remark.line).from);
    view.scrollDOM.scrollTo(0, top + height / 2 - view.scrollDOM.clientHeight / 2);
  }

  updated() {
    if (!this.isConnected) return;
    this.#view ??= this.#open();
    this.#showSource(this.#view);
    this.#showSetting(this.#view);
    this.#showRemark(this.#view);
  }

  /** A phone has no keys for these. */
  #history() {
    const { t } = this.ui;
    const view = this.#view;
    return html`<div class="row push">
      ${button(t.undo, this.undo, { icon: "undo", key: "Ctrl+Z", off: !view || undoDepth(view.state) === 0 })}
      ${button(t.redo, () => view && redo(view), { icon: "redo", off: !view || redoDepth(view.state) === 0 })}
    </div>`;
  }

  render() {
    return html`<div class="row code-tools">${this.tools}${this.#history()}</div>
      <div class="editor" part="answer" translate="no"><div></div></div>
      <p class="note editor-keys" id="editor-keys">${wordsOf(this.ui).editorKeys}</p>`;
  }
}

customElements.define("n-queens-editor", Editor);
