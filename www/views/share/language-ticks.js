/** The tick boxes for the languages of a SCORM package, with the size that the zip will have. */

import { html, nothing } from "lit";
import { LANGUAGES } from "../../runner/languages.js";
import { ViewTask } from "../shared/view-task.js";
import { field } from "./fields.js";
import { estimateSizes, LARGE_LANGUAGES, runsPrograms } from "./runtimes.js";
import { wordsOf } from "./words.js";

/** @import { Language } from "../../runner/languages.js" */
/** @import { Form } from "./share.js" */

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0);

export class LanguageTicks {
  #sizes;

  /** @param {import("../shared/view.js").Component} host @param {() => Form} form */
  constructor(host, form) {
    this.#sizes = new ViewTask(host, {
      args: () => form().choices.way === "scorm" && runsPrograms(form().shared) && ["once"],
      task: (_, signal) => estimateSizes(form().shared, signal),
    });
  }

  /** Whether it is not yet known which languages the site has. */
  get isWaiting() {
    return this.#sizes.isRunning;
  }

  /** The ticked languages, without those that the site turns out to lack. @param {Form} form */
  chosen({ shared, choices }) {
    const sizes = this.#sizes.result;
    return runsPrograms(shared) ? choices.languages.filter((language) => sizes?.languages.has(language) ?? true) : [];
  }

  /** @param {Form} form */
  render(form) {
    const t = wordsOf(form.ui);
    const sizes = this.#sizes.result;
    if (!sizes) return nothing;
    const chosen = this.chosen(form);
    /** @param {Language} language */
    const flip = (language) =>
      form.choose({ languages: LARGE_LANGUAGES.filter((other) => chosen.includes(other) !== (other === language)) });
    const boxes = [...sizes.languages].map(
      ([language, bytes]) => html`<label>
        <input type="checkbox" .checked=${chosen.includes(language)} @change=${() => flip(language)}>${LANGUAGES[language].name}
        <span class="note">+${megabytes(bytes)} MB</span>
      </label>`,
    );
    const total = chosen.reduce((sum, language) => sum + (sizes.languages.get(language) ?? 0), sizes.page);
    const always = html`<label><input type="checkbox" checked disabled>${LANGUAGES.javascript.name}</label>`;
    return html`${field(t.languages, html`<div class="share-ticks" role="group" aria-label=${t.languages}>${always}${boxes}</div>`)}
      <p class="note" role="status">${t.sentences(t.zipSize(megabytes(total)), boxes.length === 0 && t.onlyJavaScript)}</p>`;
  }
}
