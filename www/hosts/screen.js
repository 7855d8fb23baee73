/** Keeps an element's settings and memory in the tab, so that a reload shows the same screen. Work is the keeper's. */

import * as v from "valibot";
import { read, write } from "../state/link.js";
import { readMemory } from "../state/memory.js";
import { keyFor, readJson, writeJson } from "./storage.js";
import { Timer } from "./timer.js";

/** @import { State } from "../state/state.js" */

const SAVE_DELAY_MS = 200;

const Stored = v.object({
  entry: v.string(),
  settings: v.record(v.string(), v.nullable(v.string())),
  memory: v.looseObject({}),
});

export class Screen {
  #store;
  #key;
  #entry;
  /** Nothing is stored until the user has done something. */
  #isUsed = false;
  #timer = new Timer(() => this.#write());

  /**
   * @param {import("../state/store.js").Store} store @param {string} widget
   * @param {{ entry?: () => string, signal?: AbortSignal }} [options] `entry` names the present entry of the history
   */
  constructor(store, widget, { entry = () => "", signal } = {}) {
    this.#store = store;
    this.#key = keyFor("screen", widget);
    this.#entry = entry;
    store.follow(({ by }) => {
      this.#isUsed ||= by === "user" || by === "memory";
      this.saveSoon();
    }, signal);
  }

  /** A state with the kept screen, if there is one, and the entry of the history that it was on. @param {State} state */
  load(state) {
    const stored = readJson("sessionStorage", this.#key);
    if (!v.is(Stored, stored)) return undefined;
    const shown = read(state, stored.settings).state;
    return { state: { ...shown, memory: readMemory(stored.memory) }, entry: stored.entry };
  }

  saveSoon() {
    if (!this.#isUsed) return;
    this.#timer.setOnce(SAVE_DELAY_MS);
    addEventListener("pagehide", this.save);
  }

  /** Writes what is waiting. */
  save = () => this.#timer.flush();

  #write() {
    removeEventListener("pagehide", this.save);
    const { state } = this.#store;
    // The next person in this tab may be another student.
    const settings = { ...write(state), placed: undefined, student: undefined };
    writeJson("sessionStorage", this.#key, { entry: this.#entry(), settings, memory: state.memory });
  }
}
