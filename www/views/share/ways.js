/** The ways to hand a view, an exercise or an assignment out: three texts to copy, and two files to save. */

import { html, nothing } from "lit";
import { siteUrl } from "#files";
import { toQuery, write } from "../../state/link.js";
import { button, copyButton, progress, segments, toggle } from "../shared/controls.js";
import { download } from "../shared/files.js";
import { ViewTask } from "../shared/view-task.js";
import { isPerStudent } from "./choices.js";
import { LanguageTicks } from "./language-ticks.js";
import { fileNameOf, pageWith } from "./one-file.js";
import { snippets } from "./snippets.js";
import { wordsOf } from "./words.js";

/** @import { Form } from "./share.js" */

/** @typedef {(signal: AbortSignal, onProgress: (done: number) => void) => Promise<File>} MakeFile */

/** The one file has no address that students could open. @type {Form["choices"]["way"][]} */
export const WAYS = siteUrl("") ? ["link", "iframe", "element", "file", "scorm"] : ["file", "scorm"];

/** A sandbox may drop a download without a sign. */
const mayBeSandboxed = () => parent !== window || (origin === "null" && location.protocol !== "file:");

/** Where the scores go. @param {Form} form @param {"link" | "iframe" | "element" | "file"} way */
function scoreHelp({ ui, shared }, way) {
  const t = wordsOf(ui);
  return shared.assignment ? t.handInHelp : shared.exercise && t.scoreHelp[way];
}

/** The marking page, which learns from its address what was set. The single file has none beside it. @param {Form} form */
function markingLink({ ui, shared, choices }) {
  const page = siteUrl("mark.html");
  if (!shared.assignment || !page || choices.way === "scorm") return nothing;
  const href = new URL(`mark.html#${toQuery(write(shared))}`, page);
  return html`<p><a href=${href} target="_blank">${wordsOf(ui).markHandIns}</a></p>`;
}

/** @param {Form} form @param {"link" | "iframe" | "element"} way @param {number} height */
function snippet(form, way, height) {
  const { ui, shared } = form;
  const t = wordsOf(ui);
  const site = new URL("./", siteUrl("")).href;
  const text = snippets(shared, { site, title: t.title, height })[way];
  const isPrivate = /^(file:|https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/])/.test(site);
  return html`<div class="row top copyable">
      <textarea readonly rows="3" aria-label=${t.ways[way]} .value=${text}></textarea>${copyButton(t, text)}
    </div>
    <p class="note">${t.sentences(t.wayHelp[way], scoreHelp(form, way))}</p>
    ${isPrivate ? html`<p class="note">${t.privateSite}</p>` : nothing}`;
}

/** @param {Form} form @returns {MakeFile} */
const htmlFile =
  ({ shared }) =>
  async (signal) =>
    new File([await pageWith(shared, signal)], `${fileNameOf(shared)}.html`, { type: "text/html" });

/** @param {Form} form @param {Form["choices"]["languages"]} languages @returns {MakeFile} */
const scormZip =
  ({ ui, choices, shared }, languages) =>
  async (signal, onProgress) => {
    const t = wordsOf(ui);
    const { makePackage } = await import("./package.js");
    const name = shared.assignment ? shared.assignment.title || t.whats.assignment : t.exercises[choices.exercise];
    const options = { title: `${t.title}: ${name}`, perStudent: isPerStudent(choices), languages };
    const parts = await makePackage(shared, options, { signal, onProgress });
    return new File(parts, `${fileNameOf(shared)}-scorm.zip`, { type: "application/zip" });
  };

export class Ways {
  #host;
  #made;
  #languages;
  /** The file that the teacher last asked for. `subject` names its settings. @type {{ make: MakeFile, subject: string } | undefined} */
  #request;
  #done = 0;

  /** @param {import("../shared/view.js").Component} host @param {() => Form} form */
  constructor(host, form) {
    this.#languages = new LanguageTicks(host, form);
    this.#host = host;
    this.#made = new ViewTask(host, {
      args: () => this.#request && [this.#request],
      task: async ([{ make }], signal) => {
        const file = await make(signal, this.#showProgress);
        if (!signal.aborted) download(file);
        return file.name;
      },
    });
  }

  /** @param {number} done */
  #showProgress = (done) => {
    this.#done = done;
    this.#host.requestUpdate();
  };

  /** @param {Form} form @param {MakeFile} make @param {string} subject */
  #save(form, make, subject) {
    this.#request = { make, subject };
    this.#showProgress(0);
    // This clears the last message.
    form.choose({});
  }

  /** @param {Form} form @param {string} label @param {MakeFile} make */
  #saveButton(form, label, make) {
    const t = wordsOf(form.ui);
    const subject = `${form.choices.way} ${form.choices.languages} ${toQuery(write(form.shared))}`;
    const { isRunning, result } = this.#made;
    const made = subject === this.#request?.subject ? result : undefined;
    const remarks = made && [t.made(made), mayBeSandboxed() && t.ifNotSaved];
    return html`<div class="row">
        ${button(label, () => this.#save(form, make, subject), { primary: true, off: isRunning || this.#languages.isWaiting })}
        ${isRunning ? [progress(label, this.#done), button(t.cancel, () => this.#made.abort())] : nothing}
      </div>
      <p class="note share-remark" role="status">${remarks ? t.sentences(...remarks) : nothing}</p>`;
  }

  /** @param {Form} form */
  #file(form) {
    const t = wordsOf(form.ui);
    return html`${this.#saveButton(form, t.saveFile, htmlFile(form))}
      <p class="note">${t.sentences(t.wayHelp.file, scoreHelp(form, "file"))}</p>`;
  }

  /** @param {Form} form */
  #scorm(form) {
    const { ui, choices, choose } = form;
    const t = wordsOf(ui);
    if (choices.what === "view") {
      return html`<div>${button(t.setExercise, () => choose({ what: "exercise" }))}</div>
        <p class="note">${t.needsExercise}</p>`;
    }
    const perStudent = toggle(t.perStudent, choices.perStudent, (perStudent) => choose({ perStudent }));
    return html`${choices.what === "exercise" && choices.exercise === "play" ? perStudent : nothing}
      ${this.#languages.render(form)} ${this.#saveButton(form, t.savePackage, scormZip(form, this.#languages.chosen(form)))}
      <p class="note">${t.sentences(t.wayHelp.scorm, t.scoreHelp.scorm)}</p>
      <p class="note">${t.sentences(t.moodleSettings, isPerStudent(choices) && t.studentIdHelp)}</p>`;
  }

  /** @param {Form} form @param {number} height an iframe's */
  #chosenWay(form, height) {
    const { way } = form.choices;
    if (way === "scorm") return this.#scorm(form);
    return way === "file" ? this.#file(form) : snippet(form, way, height);
  }

  /** @param {Form} form @param {number} height an iframe's */
  render(form, height) {
    const t = wordsOf(form.ui);
    const ways = WAYS.map((way) => /** @type {const} */ ([way, t.ways[way]]));
    return html`${segments(t.handOut, ways, form.choices.way, (way) => form.choose({ way }))}
      ${this.#chosenWay(form, height)} ${markingLink(form)}`;
  }
}
