/** The text in Check, and the ways to replace it without losing anything. */

import { textLength } from "../../engine/arguments.js";
import { perform } from "../../engine/perform.js";
import { problemOf } from "../../state/problem.js";
import { recordOf } from "../../state/work.js";
import { textIn } from "../code/program.js";

/** @import { Ui } from "../shared/view.js" */

const MAX_UNDO = 10;
/** Storage is small, so longer texts can be brought back only until a reload. */
const MAX_REMEMBERED = 50_000;

/** @param {string} text */
export const isBlank = (text) => !/\S/.test(text);

/** The element's draft. It outlasts the view, so a file that is being read still arrives. @param {Ui} ui */
export function draftOf(ui) {
  ui.cache.output ??= new Draft(ui);
  ui.cache.output.ui = ui;
  return ui.cache.output;
}

export class Draft {
  /** The texts that were replaced, the latest last. @type {string[]} */
  #earlier;
  /** Those that were undone. @type {string[]} */
  #later = [];
  /** Ends the reading of a file. @type {AbortController | undefined} */
  #opening;

  /** @param {Ui} ui */
  constructor(ui) {
    this.ui = ui;
    this.#earlier = recordOf(ui.state)
      .earlier.map(({ source }) => source)
      .reverse();
  }

  get text() {
    return textIn(this.ui.state);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  get isOpening() {
    return this.#opening !== undefined;
  }

  /** A change that the text box can undo by itself. @param {string} text */
  edit(text) {
    this.#later = [];
    this.#show(text);
  }

  /** @param {string} text */
  replace(text) {
    try {
      textLength(text.length);
    } catch (error) {
      return this.#refuse(error);
    }
    if (!isBlank(this.text) && text !== this.text) this.#earlier = [...this.#earlier, this.text].slice(-MAX_UNDO);
    this.edit(text);
  }

  undo() {
    this.#move(this.#earlier, this.#later);
  }

  redo() {
    this.#move(this.#later, this.#earlier);
  }

  /** @param {File[]} files @param {boolean} [hasFolder] */
  async open(files, hasFolder = false) {
    if (hasFolder) return this.#refuse({ code: "folder" });
    if (files.length > 1) return this.#refuse({ code: "several-files" });
    this.#opening?.abort();
    const opening = new AbortController();
    this.#opening = opening;
    try {
      const text = await readFile(files[0], opening.signal);
      if (opening.signal.aborted) return;
      this.#opening = undefined;
      if (isBlank(text)) this.#refuse({ code: "empty-file" });
      else this.replace(text);
    } catch (error) {
      if (opening.signal.aborted) return;
      this.#opening = undefined;
      this.#refuse(error instanceof DOMException ? { code: "file-unreadable" } : error);
    }
  }

  /** @param {string[]} from @param {string[]} to */
  #move(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.text);
    this.#show(text);
  }

  /** @param {string} answer */
  #show(answer) {
    const wasWithdrawn = isBlank(answer) && !isBlank(this.text);
    const asDraft = (/** @type {string} */ source) => /** @type {const} */ ({ language: "output", source });
    const earlier = this.#earlier.filter((text) => text.length <= MAX_REMEMBERED).map(asDraft);
    this.ui.edit({ draft: asDraft(answer), earlier: earlier.reverse() });
    if (wasWithdrawn) this.ui.attempt(0);
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.ui.report({ ...problemOf(error), name: "file" });
  }
}

/** @param {File} file @param {AbortSignal} signal */
async function readFile(file, signal) {
  textLength(file.size);
  return perform("extras", "decode", new Uint8Array(await file.arrayBuffer()), signal);
}
