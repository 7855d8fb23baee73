/** Keeps an element's attributes and its store alike, in both directions. */

import { read, textOf, write } from "../state/link.js";
import { NAMES } from "../state/readers.js";

/** @import { Name } from "../state/settings.js" */
/** @import { Store, Update } from "../state/store.js" */

/** When the host page sets n, these attributes are parsed again for the new size. @type {Name[]} */
const READ_AGAINST_SIZE = ["queens", "puzzle"];

/** `lang` is a property of every element already. */
export const PROPERTIES = NAMES.filter((name) => name !== "lang");

export class Attributes {
  #host;
  #store;
  #mirroring = false;

  /** @param {HTMLElement} host @param {Store} store */
  constructor(host, store) {
    this.#host = host;
    this.#store = store;
    store.follow((update) => this.#mirror(update));
  }

  /** @param {Name} name @param {string | null} text */
  changed(name, text) {
    if (this.#mirroring) return;
    const given = name === "n" ? READ_AGAINST_SIZE.filter((other) => this.#host.hasAttribute(other)) : [];
    const texts = Object.fromEntries(given.map((other) => [other, this.#host.getAttribute(other)]));
    this.#store.setAttributes({ ...texts, [name]: text });
  }

  /** @param {Name} name @param {unknown} value */
  setProperty(name, value) {
    this.#set(name, textOf(name, value));
  }

  /** A property that was set before the class was defined hides its accessor. */
  adoptProperties() {
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this.#host, name))) {
      const value = Reflect.get(this.#host, name);
      Reflect.deleteProperty(this.#host, name);
      this.setProperty(name, value);
    }
  }

  /** @param {Name} name @param {string | null} text */
  #set(name, text) {
    if (text === null) this.#host.removeAttribute(name);
    else this.#host.setAttribute(name, text);
  }

  /** A refused attribute stays as the host wrote it, for as long as its message does. @param {Update} update */
  #mirror({ by, changed, cleared }) {
    const { state, problems } = this.#store;
    const texts = write(state);
    const noLongerRefused =
      by === "attributes" ? [] : NAMES.filter((name) => cleared.some((problem) => problem.name === name));
    const outdated = [...changed, ...noLongerRefused].filter(
      (name) => !problems.some((problem) => problem.name === name),
    );
    // An attribute keeps the host's own spelling for as long as it means the same.
    const meansTheSame = (/** @type {Name} */ name) =>
      by === "attributes" && write(read(state, { [name]: this.#host.getAttribute(name) }).state)[name] === texts[name];
    this.#mirroring = true;
    for (const name of outdated.filter((name) => !meansTheSame(name))) this.#set(name, texts[name]);
    this.#mirroring = false;
  }
}
