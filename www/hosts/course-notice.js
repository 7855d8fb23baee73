/** The line that tells the student what their course site has kept. */

import { loadWords, wordsIn } from "../i18n/index.js";
import { chooseLanguage } from "../i18n/languages.js";
import { percentOf } from "../state/record/record.js";
import { wordsOf } from "./words.js";

/** @typedef {ReturnType<typeof wordsOf>} Words */
/** @typedef {{ text: string, isWarning?: boolean }} Message */

/**
 * @param {Words} t @param {import("./course-keeper.js").CourseKeeper} keeper
 * @param {import("./scorm/suspend.js").Loss[]} [lost] the parts of the work that the site has no room for
 * @returns {Message}
 */
export function describeSaving(t, { status, score }, lost = []) {
  if (status !== "saved") return { text: status ? t[status] : "", isWarning: status === "unsaved" };
  const text = t.saved(percentOf(score));
  if (lost.length === 0) return { text };
  const parts = new Intl.ListFormat(t.locale).format(lost.map((loss) => t.losses[loss]));
  return { text: `${text} ${t.noRoom(parts)}`, isWarning: true };
}

export class CourseNotice {
  #store;
  #line = Object.assign(document.createElement("p"), { className: "course-notice" });
  /** @type {((t: Words) => Message) | undefined} */
  #describe;

  /** @param {import("../state/store.js").Store} store @param {Element} parent */
  constructor(store, parent) {
    this.#store = store;
    this.#line.setAttribute("role", "status");
    parent.append(this.#line);
    store.follow(({ changed }) => changed.includes("lang") && this.#write());
  }

  /** @param {(t: Words) => Message} describe */
  show(describe) {
    this.#describe = describe;
    this.#write();
  }

  async #write() {
    const language = chooseLanguage(this.#store.state.lang);
    // English stands in for words that cannot be loaded.
    await loadWords(language).catch(() => {});
    const { text = "", isWarning = false } = this.#describe?.(wordsOf({ t: wordsIn(language) })) ?? {};
    // A screen reader would read the same words out again.
    if (this.#line.textContent !== text) this.#line.textContent = text;
    this.#line.classList.toggle("warning", isWarning);
  }
}
