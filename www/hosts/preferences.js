/** The language and the theme that the reader chose. On our own pages they apply wherever the link sets none. */

import { read } from "../state/link.js";
import { withStorage } from "./storage.js";

const PREFERENCES = /** @type {const} */ (["lang", "theme"]);

/** @param {(typeof PREFERENCES)[number]} name */
export const storedPreference = (name) =>
  withStorage("localStorage", (storage) => storage.getItem(`nqueens ${name}`)) ?? null;

/** @param {import("../state/store.js").Store} store */
export function keepPreferences(store) {
  /** What was chosen in this visit, in case the browser stores nothing. @type {Record<string, string | null>} */
  const chosen = {};

  function apply() {
    for (const name of PREFERENCES.filter((name) => store.state[name] === null)) {
      const text = chosen[name] ?? storedPreference(name);
      const value = text && read(store.state, { [name]: text }).state[name];
      if (value) store.open((state) => ({ state: { ...state, [name]: value } }));
    }
  }

  apply();
  store.follow(({ by, changed }) => {
    for (const name of PREFERENCES.filter((name) => changed.includes(name))) {
      if (by === "host") apply();
      if (by !== "user") continue;
      chosen[name] = store.state[name];
      withStorage("localStorage", (storage) => storage.setItem(`nqueens ${name}`, String(chosen[name])));
    }
  });
}
