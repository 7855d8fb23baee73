/** Binds the state to the address bar and the browser's history. */

import { fromAddress, queryOf, readLink, write } from "../state/link.js";
import { isEdited } from "../state/record/record.js";
import { select } from "../state/state.js";
import { playTaskOf } from "../state/task.js";
import { recordOf } from "../state/work.js";
import { Screen } from "./screen.js";

/** @import { Texts } from "../state/link.js" */
/** @import { Name } from "../state/settings.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store, Update } from "../state/store.js" */

/** What an entry of the history knows beyond its address. A newly opened link has none. @typedef {Pick<State["memory"], "lowered" | "sizeChosen" | "isFirstLook">} Facts */

/** Safari allows 100 changes of address in 30 seconds. */
const PAUSE_MS = 350;
/** A change in one of these makes a place to go back to. A step within a place does not. @type {Name[]} */
const PLACES = ["n", "view", "unique", "queens", "puzzle", "algorithm", "compare"];

/** @param {State} state */
function entryOf(state) {
  const { lowered, sizeChosen, isFirstLook } = state.memory;
  return { query: queryOf(state), facts: { lowered, sizeChosen, isFirstLook } };
}

/** Names the present entry of the history. Its address would not do, since that may change while a reload is under way. */
const presentEntry = () => history.state?.id ?? location.href;

/**
 * The state on coming to an address. Back, Forward and a reload never change a game: they take the address's queens only
 * where the browser has kept no game at all.
 * @param {State} state @param {Texts} texts @param {Facts | null} facts
 */
export function arrive(state, texts, facts) {
  if (!facts) return readLink(state, texts);
  const withoutQueens = readLink(state, { ...texts, placed: null });
  const hasGame = isEdited(recordOf(withoutQueens.state, playTaskOf(withoutQueens.state)));
  const { state: next, problems } = hasGame ? withoutQueens : readLink(state, texts);
  const { lowered, sizeChosen, isFirstLook } = facts;
  return { state: { ...next, memory: { ...next.memory, lowered, sizeChosen, isFirstLook } }, problems };
}

export class AddressBar {
  #store;
  #screen;
  /** The settings that the page itself holds, as a file made for a lesson does. */
  #own;
  /** The newest state of the present entry. @type {ReturnType<typeof entryOf>} */
  #entry;
  #isWritten = true;
  /** The gesture that made the present entry. @type {object | undefined} */
  #gesture;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #address = location.href;

  /** @param {Store} store @param {string} page */
  constructor(store, page) {
    this.#store = store;
    this.#own = { ...write(store.state), placed: null, ...(!store.state.memory.sizeChosen && { n: null }) };
    this.#screen = new Screen(store, page, { entry: presentEntry });
    const kept = this.#screen.load(store.state);
    const { student, placed } = this.#texts();
    // The address may be a moment behind the screen that was kept with it.
    if (kept && kept.entry === presentEntry())
      store.open(() => ({ state: select(kept.state, { student: student?.trim() || null }) }));
    else store.open((state) => arrive(kept?.state ?? state, this.#texts(), history.state));
    this.#entry = entryOf(store.state);
    // Once written, the entry is no longer a newly opened link.
    if (placed && store.problems.length === 0) this.#write("replaceState");
    store.follow((update) => this.#follow(update));
    addEventListener("popstate", () => this.#travel());
  }

  /** An address that we wrote names n, and is complete. Any other adds to the page's own settings. @returns {Texts} */
  #texts() {
    const texts = fromAddress(location);
    if (this.#own.exercise)
      return { ...this.#own, lang: texts.lang ?? this.#own.lang, theme: texts.theme ?? this.#own.theme };
    if (texts.n !== null && history.state) return texts;
    return { ...this.#own, ...Object.fromEntries(Object.entries(texts).filter(([, text]) => text !== null)) };
  }

  #travel() {
    if (location.href === this.#address && !history.state) return;
    this.#address = location.href;
    this.#isWritten = true;
    this.#gesture = undefined;
    // Language and theme belong to the reader, not to a place that was visited.
    const { lang, theme, ...place } = this.#texts();
    const texts = history.state ? place : { ...place, ...(lang && { lang }), ...(theme && { theme }) };
    this.#store.open((state) => arrive(state, texts, history.state));
    if (this.#store.problems.length === 0) this.#write("replaceState");
  }

  /** @param {Update} update */
  #follow({ by, changed, details }) {
    const entry = entryOf(this.#store.state);
    if (JSON.stringify(entry) === JSON.stringify(this.#entry)) return;
    if (by === "host") {
      this.#entry = entry;
      return;
    }
    const isAction = by === "user" || by === "attributes";
    const isNewPlace = isAction && (details.jump || changed.some((name) => PLACES.includes(name)));
    const isNewEntry = isNewPlace && (!details.gesture || details.gesture !== this.#gesture);
    if (isNewEntry && (!this.#isWritten || !history.state)) this.#write("replaceState");
    this.#entry = entry;
    this.#isWritten = false;
    if (isAction) this.#gesture = details.gesture;
    if (isNewEntry) this.#write("pushState");
    else if (!this.#pause) this.#write("replaceState");
  }

  /** @param {"pushState" | "replaceState"} method */
  #write(method) {
    const { query, facts } = this.#entry;
    this.#isWritten = true;
    const id = (method === "replaceState" && history.state?.id) || Math.random().toString(36);
    try {
      history[method]({ ...facts, id }, "", `?${query}`);
    } catch {
      // A sandbox, or a file opened from disk, may change its fragment only.
      this.#address = new URL(`#${query}`, location.href).href;
      location.replace(this.#address);
    }
    this.#address = location.href;
    this.#screen.saveSoon();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (!this.#isWritten) this.#write("replaceState");
    }, PAUSE_MS);
  }
}
