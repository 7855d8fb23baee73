/** The marking page: its address, language and theme, and which of its parts are on view. */

import { html, nothing } from "lit";
import { keepPreferences } from "../../hosts/preferences.js";
import { loadWords } from "../../i18n/index.js";
import { chooseLanguage, LANGUAGE_TAGS, LANGUAGES } from "../../i18n/languages.js";
import { fromAddress, read } from "../../state/link.js";
import { Store } from "../../state/store.js";
import { MARKER } from "../../views/assignment/hand-in.js";
import { button, segments } from "../../views/shared/controls.js";
import { dialog } from "../../views/shared/dialog.js";
import { download } from "../../views/shared/files.js";
import { fields } from "../../views/shared/view.js";
import { Marking } from "../marking.js";
import { commonMistakes } from "../mistakes.js";
import { mistakeName } from "../notes.js";
import { csvFileOf, lineOf } from "../report.js";
import { explain, wordsFor } from "../words/index.js";
import { addMore, takeDropsAndPastes, welcome } from "./adding.js";
import { LightElement } from "./light-element.js";
import { mistakeCards } from "./mistakes.js";
import { obstacles, overview, status } from "./overview.js";
import "./student.js";
import "./table.js";
import { work } from "./work.js";

/** @import { Case } from "../mistakes.js" */
/** @import { Line } from "../report.js" */
/** @import { Row } from "../rows.js" */
/** @import { Words } from "../words/index.js" */

/** Progress redraws the page no more often than this, so that drawing costs no more for a class that is marked fast. */
const REDRAW_MS = 100;
/** Each snippet of the Share dialog holds a link too. */
const ASSIGNMENT_IN_LINK = /(?<=[?#&;])assignment=[^&\s"<>]+/;
const DARK = matchMedia("(prefers-color-scheme: dark)");

export class MarkingPage extends LightElement {
  static properties = fields("tab", "opened", "isDragging");
  /** Holds the settings that the address gives. */
  #store = new Store();
  #marking = new Marking(() => this.#redrawSoon());
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #redraw;

  constructor() {
    super();
    /** @type {"marks" | "mistakes"} */
    this.tab = "marks";
    /** What the dialog shows. @type {{ row: Row } | { example: Case } | undefined} */
    this.opened = undefined;
    this.isDragging = false;
  }

  connectedCallback() {
    super.connectedCallback();
    this.#store.follow(() => this.#loadWords());
    keepPreferences(this.#store);
    this.#readAddress();
    addEventListener("hashchange", () => this.#readAddress());
    addEventListener("beforeunload", (event) => this.#marking.hasUnsavedMarks && event.preventDefault());
    DARK.addEventListener("change", () => this.requestUpdate());
    takeDropsAndPastes(this, (isDragging) => Object.assign(this, { isDragging }));
  }

  /** @param {Promise<File[]>} files */
  addFiles(files) {
    this.#marking.addFiles(files);
  }

  /** A pasted assignment goes into the address, so that a reload keeps it. @param {string} text */
  addText(text) {
    // In a chat with hand-ins, a link may be a student's.
    const setting = text.includes(MARKER) ? undefined : text.match(ASSIGNMENT_IN_LINK)?.[0];
    if (!setting) return this.#marking.addText(text);
    history.replaceState(null, "", `#${setting}`);
    this.#readAddress();
  }

  get #look() {
    const { lang, theme } = this.#store.state;
    return { lang: chooseLanguage(lang), theme: theme === "host" ? null : theme };
  }

  #readAddress() {
    const { assignment, lang, theme } = fromAddress(location);
    this.#store.open((state) => read(state, { assignment, lang: lang ?? undefined, theme: theme ?? undefined }));
    this.opened = undefined;
    this.#marking.give(this.#store.state.assignment);
  }

  async #loadWords() {
    this.requestUpdate();
    // English stands in for a translation that does not arrive.
    await loadWords(this.#look.lang).catch(() => {});
    this.requestUpdate();
  }

  #redrawSoon() {
    this.#redraw ??= setTimeout(() => {
      this.#redraw = undefined;
      this.requestUpdate();
    }, REDRAW_MS);
  }

  /** @param {Words} t */
  #lines(t) {
    const { rows, assignment } = this.#marking;
    return rows.map((row) => lineOf(t, row, assignment));
  }

  /** @param {Words} t */
  #save(t) {
    download(csvFileOf(t, this.#lines(t), this.#marking.assignment));
    this.#marking.noteSaved();
  }

  /** @param {Words} t */
  #header(t) {
    const languages = LANGUAGE_TAGS.map((tag) => /** @type {const} */ ([tag, LANGUAGES[tag].name]));
    return html`<header>
      <h1>${t.heading}</h1>
      <a href="./">${t.title}</a>
      <div class="push">${segments(t.language, languages, t.tag, (lang) => this.#store.act({ lang }))}</div>
    </header>`;
  }

  /** @param {Words} t @param {Line[]} lines */
  #results(t, lines) {
    const marking = this.#marking;
    const { rows, assignment } = marking;
    const openRow = (/** @type {Row} */ row) => Object.assign(this, { opened: { row } });
    const openExample = (/** @type {Case} */ example) => Object.assign(this, { opened: { example } });
    const showsMistakes = this.tab === "mistakes";
    return html`<marks-table ?hidden=${showsMistakes} .t=${t} .lines=${lines} .assignment=${assignment} .open=${openRow}></marks-table>
      ${showsMistakes ? mistakeCards(t, commonMistakes(rows, assignment), { openRow, openExample }) : nothing}
      ${addMore(t, this)}
      <section class="proof stack tight"><h2>${t.provedTitle}</h2><p>${t.proved}</p><p>${t.unproved}</p></section>`;
  }

  /** @param {Words} t @param {Line[]} lines */
  #dialog(t, lines) {
    const { opened } = this;
    const close = () => Object.assign(this, { opened: undefined });
    if (!opened) return nothing;
    if ("example" in opened) {
      const { result, answer } = opened.example;
      return dialog({ t }, mistakeName(t, result), work(t, answer, this.#look), close);
    }
    // Files that arrive meanwhile make the rows anew.
    const line = lines.find(({ row }) => row.submissions.includes(opened.row.submissions[0]));
    if (!line) return nothing;
    const content = html`<student-work class="stack" .t=${t} .look=${this.#look} .line=${line}
      .assignment=${this.#marking.assignment}></student-work>`;
    return dialog({ t }, line.total === null ? line.name : t.markOf(line.name, line.total), content, close);
  }

  /** @param {Words} t */
  #applyPageTheme(t) {
    const root = document.documentElement;
    root.lang = t.locale;
    root.dataset.theme = this.#look.theme ?? "";
    document.title = `${t.heading} · ${t.title}`;
  }

  render() {
    const marking = this.#marking;
    const { lang, theme } = this.#look;
    const t = wordsFor(lang);
    this.#applyPageTheme(t);
    const lines = this.#lines(t);
    const hasRows = lines.length > 0;
    const problems = [...this.#store.problems, ...(marking.problem ? [marking.problem] : [])];
    const tabs = /** @type {const} */ ([
      ["marks", t.marks],
      ["mistakes", t.mistakes],
    ]);
    return html`<div class="app marking ${(theme ? theme === "dark" : DARK.matches) ? "dark" : ""}">
      ${this.#header(t)}
      <main class="stack">
        ${hasRows || marking.given ? overview(t, marking, lines) : nothing}
        <p class="problem" role="alert">${problems.map((problem) => explain(t, problem)).join(" ") || nothing}</p>
        ${obstacles(t, marking)}
        <div class="toolbar ${hasRows || marking.filesRead !== null ? "" : "idle"}">
          ${hasRows ? segments(t.show, tabs, this.tab, (tab) => Object.assign(this, { tab })) : nothing}
          ${status(t, marking, lines)} ${hasRows ? button(t.save, () => this.#save(t), { primary: true }) : nothing}
        </div>
        ${hasRows ? this.#results(t, lines) : welcome(t, this)}
      </main>
      ${this.#dialog(t, lines)} ${this.isDragging ? html`<div class="drag-cover"><p>${t.dropToAdd}</p></div>` : nothing}
    </div>`;
  }
}
