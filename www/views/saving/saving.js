/** The menu's Save items, with their progress bars and notices. */

import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { MAX } from "../../engine/limits.js";
import { button, copyButton, progress } from "../shared/controls.js";
import { dialog } from "../shared/dialog.js";
import { download } from "../shared/files.js";
import { addStyles } from "../shared/styles.js";
import { blankContext, pngFile, styleOf, subjectDrawing, svgFile } from "./drawings.js";
import { jsonFile, textFile } from "./exports.js";
import styles from "./saving.css?text";
import { wordsOf } from "./words.js";

/** @import { Progress, Subject } from "./exports.js" */

/** @typedef {(progress: Progress) => File | Promise<File>} FileMaker */
/** A file that is being made. @typedef {{ label: string, done: number, stop: AbortController }} Job */

addStyles(styles);

/** A textarea takes seconds to show more than this. */
const MAX_SHOWN_BYTES = 1_000_000;

/** Whether a dialog can show this file. It cannot show a GIF or a zip. @param {File} file */
const canShow = ({ type, size }) => type === "image/png" || (/text|json|svg/.test(type) && size <= MAX_SHOWN_BYTES);

/** When this changes, the figure dialog closes, because its board may have been freed. @param {import("../shared/view.js").Ui} ui */
const subjectKey = ({ state }) => [state.view, state.n, state.seed, state.algorithm].join();

export class Saving {
  #menu;
  /** @type {Set<Job>} */
  #jobs = new Set();
  /** The last file that was handed to the browser. @type {File | undefined} */
  #saved;
  /** The content of the dialog that shows that file. @type {unknown} */
  #shown;
  /** What the figure dialog shows, while it is open. @type {{ subject: Subject, key: string } | undefined} */
  #figureDialog;

  /** @param {import("../shared/view.js").Component} menu */
  constructor(menu) {
    this.#menu = menu;
    menu.addController(this);
  }

  hostUpdate() {
    if (this.#figureDialog?.key !== subjectKey(this.#menu.ui)) this.#figureDialog = undefined;
  }

  hostDisconnected() {
    for (const job of this.#jobs) this.#end(job);
    this.#figureDialog = undefined;
  }

  /** Makes a file and downloads it. Several saves can run at once. @param {string} label @param {FileMaker} make */
  #save = async (label, make) => {
    const job = { label, done: 0, stop: new AbortController() };
    const { signal } = job.stop;
    const onProgress = (/** @type {number} */ done) => {
      job.done = done;
      this.#menu.requestUpdate();
    };
    this.#jobs.add(job);
    this.#menu.requestUpdate();
    try {
      const file = await make({ signal, onProgress });
      signal.throwIfAborted();
      download(file);
      this.#saved = file;
    } catch (error) {
      if (!signal.aborted) this.#menu.ui.report(error);
    }
    this.#end(job);
  };

  /** @param {Job} job */
  #end(job) {
    job.stop.abort();
    this.#jobs.delete(job);
    this.#menu.requestUpdate();
  }

  /** @param {Subject} subject */
  async #choose(subject) {
    const { ui } = this.#menu;
    await ui.load(() => import("./figure-dialog.js"));
    this.#figureDialog = { subject, key: subjectKey(ui) };
    this.#menu.requestUpdate();
  }

  /** @param {Subject | undefined} subject @param {() => void} closeMenu */
  items(subject, closeMenu) {
    if (!subject) return nothing;
    const { ui } = this.#menu;
    const t = wordsOf(ui);
    /** @param {string} label @param {() => unknown} action */
    const item = (label, action) =>
      button(label, () => {
        closeMenu();
        action();
      });
    /** @param {string} label @param {FileMaker} make */
    const saves = (label, make) => item(label, () => this.#save(label, make));
    const drawing = () => subjectDrawing(subject, styleOf(ui.look, subject.labels ?? "none", false));
    const { list } = subject;
    const listLabel = (list?.total ?? Infinity) <= MAX.boards ? t.saveAll : t.saveFirst(t.number(MAX.boards));
    return [
      saves(t.savePng, () => pngFile(drawing())),
      saves(t.saveSvg, () => svgFile(drawing())),
      subject.chart ? nothing : saves(subject.huge ? t.saveColumns : t.saveText, () => textFile(subject)),
      list ? saves(listLabel, (work) => jsonFile(list, work)) : nothing,
      item(subject.search ? t.saveSearch : t.saveFigure, () => this.#choose(subject).catch(ui.report)),
    ];
  }

  /** @param {Job} job */
  #progress(job) {
    const { label, done } = job;
    const t = wordsOf(this.#menu.ui);
    const cancel = () => {
      this.#end(job);
      this.#menu.querySelector("button")?.focus();
    };
    return html`<div class="toast late" role="group" aria-label=${label}>
      <span>${label}</span>${progress(t.saving, done)}${button(t.cancel, cancel, { icon: "close" })}
    </div>`;
  }

  /** @param {File} file */
  async #show(file) {
    const t = wordsOf(this.#menu.ui);
    if (file.type === "image/png") {
      const image = await createImageBitmap(file);
      const context = blankContext(image.width, image.height);
      context.drawImage(image, 0, 0);
      this.#shown = html`<p class="note">${t.saveImage}</p>
        <div class="saved-image" role="img" aria-label=${file.name}>${context.canvas}</div>`;
    } else {
      const text = await file.text();
      this.#shown = html`<div class="stack tight copyable"><div>${copyButton(t, text)}</div>
        <textarea readonly rows="12" aria-label=${file.name} .value=${text}></textarea></div>`;
    }
    this.#menu.requestUpdate();
  }

  /** A sandboxed iframe may block a download silently. So in an iframe we warn of that, and offer to show the file. */
  #blockedDownloadNotice() {
    const file = this.#saved;
    if (!file || window.parent === window) return nothing;
    const { ui } = this.#menu;
    const t = wordsOf(ui);
    const dismiss = () => {
      this.#saved = undefined;
      this.#menu.requestUpdate();
    };
    const hide = () => {
      this.#shown = undefined;
      this.#menu.requestUpdate();
    };
    const show = canShow(file) ? button(t.showFile, () => this.#show(file).catch(ui.report)) : nothing;
    return html`<div class="toast" role="status">${t.nothingSaved}${show}${button(t.close, dismiss, { icon: "close" })}</div>
      ${this.#shown ? dialog(ui, file.name, this.#shown, hide) : nothing}`;
  }

  #figures() {
    if (!this.#figureDialog) return nothing;
    const close = () => {
      this.#figureDialog = undefined;
      this.#menu.requestUpdate();
    };
    return html`<n-queens-figures .ui=${this.#menu.ui} .subject=${this.#figureDialog.subject} .save=${this.#save}
      .close=${close}></n-queens-figures>`;
  }

  notices() {
    const running = repeat(
      this.#jobs,
      (job) => job,
      (job) => this.#progress(job),
    );
    return html`<div class="toasts">${running}${this.#blockedDownloadNotice()}</div>${this.#figures()}`;
  }
}
