/** The menu's items for the student's work: to a file, from a file, and off this device. */

import { html, nothing } from "lit";
import { MAX } from "../engine/limits.js";
import { button } from "../views/shared/controls.js";
import { pickFile } from "../views/shared/files.js";
import { saveWorkAsFile } from "./work-notices.js";

/** @import { Ui } from "../views/shared/view.js" */

/** Saved work repeats the text, and JSON escapes some of it. */
const MAX_FILE_BYTES = 8 * MAX.text;

/** @param {Ui} ui */
function openWorkFile({ keeper }) {
  pickFile(".json,application/json", async (file) => {
    keeper?.openFile(file.size > MAX_FILE_BYTES ? null : await new Response(file).json().catch(() => null));
  });
}

export class WorkMenu {
  #menu;
  /** Clearing cannot be undone, so it takes a second press. */
  #isConfirming = false;

  /** @param {import("../views/shared/view.js").Component} menu */
  constructor(menu) {
    this.#menu = menu;
  }

  reset() {
    this.#isConfirming = false;
  }

  /** @param {() => void} closeMenu */
  items(closeMenu) {
    const { ui } = this.#menu;
    const { t, keeper, state } = ui;
    if (!keeper || (state.view !== "play" && state.view !== "check" && !state.exercise)) return nothing;
    /** @param {string} label @param {() => void} action */
    const item = (label, action) =>
      button(label, () => {
        closeMenu();
        action();
      });
    const askAgain = () => {
      this.#isConfirming = true;
      this.#menu.requestUpdate();
    };
    const clear = this.#isConfirming ? item(t.work.confirmClear, () => keeper.clear()) : button(t.work.clear, askAgain);
    const files = [item(t.work.saveFile, () => saveWorkAsFile(ui)), item(t.work.openFile, () => openWorkFile(ui))];
    // An assignment has Hand in, which holds all of its tasks.
    return html`${state.assignment ? nothing : files} ${keeper.canClear ? clear : nothing}`;
  }
}
