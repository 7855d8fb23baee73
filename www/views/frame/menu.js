import { html, nothing } from "lit";
import { MAX } from "../../solver/limits.js";
import { button, icon, pressKey, progress, segments } from "../shared/controls.js";
import { fields, View } from "../shared/view.js";
import { Work } from "../shared/work.js";
import { embedDialog, fileDialog } from "./dialogs.js";
import { download, EXPORTS } from "./exports.js";

/** A text box would take seconds over more. */
const MAX_SHOWN_BYTES = 1_000_000;

/** The secondary actions: saving, embedding, language and theme. */
export class Menu extends View {
  static properties = fields("view", "site", "open", "dialog");
  /** @type {Work<File>} */
  #saving = new Work(this);
  #done = 0;

  constructor() {
    super();
    /** @type {() => View | null} */
    this.view = () => null;
    /** The page's address, where there are files beside it to embed. @type {string | undefined} */
    this.site = undefined;
    this.open = false;
    /** @type {{ title: string, content: unknown } | undefined} */
    this.dialog = undefined;
  }

  #close = () => {
    this.open = false;
    this.querySelector("button")?.focus();
  };

  /** Closes the menu on a press outside it. @param {Event} event */
  #pressed = (event) => {
    if (!event.composedPath().includes(this)) this.open = false;
  };

  disconnectedCallback() {
    super.disconnectedCallback();
    removeEventListener("pointerdown", this.#pressed);
    [this.open, this.dialog] = [false, undefined];
  }

  updated() {
    if (this.open) addEventListener("pointerdown", this.#pressed);
    else removeEventListener("pointerdown", this.#pressed);
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  /** @param {keyof typeof EXPORTS} format @param {import("./exports.js").Subject} subject */
  #save(format, subject) {
    const onProgress = (/** @type {number} */ done) => {
      this.#done = done;
      this.requestUpdate();
    };
    this.#done = 0;
    this.#saving.ask({}, async (signal) => {
      const file = await EXPORTS[format](subject, { look: this.ui.look, signal, onProgress });
      if (!signal.aborted) download(file);
      return file;
    });
  }

  #items() {
    const [{ t, act, look, ready }, { site }] = [this.ui, this];
    const subject = ready ? this.view()?.subject() : undefined;
    /** @param {string} label @param {() => void} action */
    const item = (label, action) =>
      button(label, () => {
        this.#close();
        action();
      });
    /** @param {keyof typeof EXPORTS} format @param {string} label */
    const save = (format, label) => subject && item(label, () => this.#save(format, subject));
    const embed = () => (this.dialog = { title: t.embedTitle, content: embedDialog(this.ui, site ?? "") });
    const all = (subject?.shelf?.total ?? Infinity) <= MAX.boards;
    return html`<div class="menu" @keydown=${(/** @type {KeyboardEvent} */ event) => pressKey(event, { Escape: this.#close })}>
      ${site && item(t.embed, embed)}
      ${save("png", t.savePng)} ${save("svg", t.saveSvg)} ${save("text", subject?.huge ? t.saveColumns : t.saveText)}
      ${subject?.shelf && save("json", all ? t.saveAll : t.saveFirst(t.number(MAX.boards)))}
      ${segments(
        t.language,
        [
          ["en", "English"],
          ["zh", "中文"],
        ],
        t.tag,
        (lang) => act({ lang: /** @type {"en" | "zh"} */ (lang) }),
      )}
      ${segments(
        t.theme,
        [
          [false, t.light],
          [true, t.dark],
        ],
        look.dark,
        (dark) => act({ theme: dark ? "dark" : "light" }),
      )}
    </div>`;
  }

  #toast() {
    const [{ t }, { status, value: file }] = [this.ui, this.#saving];
    const dismiss = button(status === "running" ? t.cancel : t.close, () => this.#saving.cancel(), { icon: "close" });
    if (status === "running")
      return html`<div class="toast late">${t.saving}${progress(t.saving, this.#done)}${dismiss}</div>`;
    if (!file || window.parent === window) return nothing;
    const show = async () => (this.dialog = { title: file.name, content: await fileDialog(this.ui, file) });
    return html`<div class="toast" role="status">${t.nothingSaved}${file.size <= MAX_SHOWN_BYTES ? button(t.showFile, show) : nothing}${dismiss}</div>`;
  }

  render() {
    const [{ t }, { dialog }] = [this.ui, this];
    const leave = (/** @type {FocusEvent} */ { relatedTarget }) => {
      if (relatedTarget instanceof Node && !this.contains(relatedTarget)) this.open = false;
    };
    return html`<div @focusout=${leave}>
        <button type="button" class="square" aria-label=${t.menu} title=${t.menu} aria-expanded=${this.open} @click=${() => (this.open = !this.open)}
          @keydown=${(/** @type {KeyboardEvent} */ event) => this.open && pressKey(event, { Escape: this.#close })}>${icon("more")}</button>
        ${this.open ? this.#items() : nothing}
      </div>
      ${this.#toast()}
      ${
        dialog &&
        html`<dialog aria-labelledby="dialog-title" @close=${() => (this.dialog = undefined)} @keydown=${(/** @type {Event} */ event) => event.stopPropagation()}>
        <div class="row"><h2 id="dialog-title">${dialog.title}</h2><span class="push">${button(t.close, () => this.querySelector("dialog")?.close(), { icon: "close" })}</span></div>
        ${dialog.content}
      </dialog>`
      }`;
  }
}

customElements.define("n-queens-menu", Menu);
