/** Loads what an element is to show: a view, its words and its wasm. */

import { loadSolver } from "../engine/bindings/solver.js";
import { hasWords, loadWords } from "../i18n/index.js";
import { problemOf } from "../state/problem.js";

/** @import { Language } from "../i18n/languages.js" */
/** @import { Problem } from "../state/problem.js" */
/** @import { View } from "../views/shared/view.js" */
/** @import { Entry } from "./views.js" */

/** The views that have arrived, for every element of the page. @type {Map<Entry, typeof View>} */
const classes = new Map();
/** The loaders of wasm that have succeeded. @type {Set<() => Promise<unknown>>} */
const loaded = new Set();
/** The loaders whose download failed. Elements share downloads, so one "Try again" retries them all. @type {Set<ViewLoader>} */
const stalled = new Set();

/** @param {() => Promise<unknown>} load */
async function loadWasm(load) {
  await load();
  loaded.add(load);
}

export function retryAll() {
  for (const loader of [...stalled]) loader.retry();
}

export class ViewLoader {
  #changed;
  #failed;
  /** @type {{ entry: Entry, language: Language } | undefined} */
  #wanted;
  /** @type {View | undefined} */
  view;
  /** What could not be loaded. @type {Problem | undefined} */
  failure;

  /** @param {() => void} changed @param {(problem: Problem) => void} failed */
  constructor(changed, failed) {
    this.#changed = changed;
    this.#failed = failed;
  }

  /** Every view needs the solver. */
  get hasSolver() {
    return loaded.has(loadSolver);
  }

  /** Whether the view has all its wasm. */
  get ready() {
    const view = this.#wanted && classes.get(this.#wanted.entry);
    return this.hasSolver && Boolean(view?.needs.every((load) => loaded.has(load)));
  }

  /** @param {Entry} entry @param {Language} language */
  want(entry, language) {
    if (entry === this.#wanted?.entry && language === this.#wanted.language) return;
    if (entry !== this.#wanted?.entry) this.view = undefined;
    this.#wanted = { entry, language };
    if (hasWords(language)) this.#makeView(classes.get(entry));
    this.#load(this.#wanted);
  }

  /** The next `want` makes the view anew. */
  dropView() {
    this.#wanted = undefined;
  }

  retry() {
    if (this.#wanted) this.#load(this.#wanted);
    this.#changed();
  }

  /** @param {typeof View | undefined} Class */
  #makeView(Class) {
    if (this.view || !Class) return;
    this.view = new Class();
    this.view.classList.add("view");
  }

  /** A view whose translation fails is shown in English. @param {{ entry: Entry, language: Language }} wanted */
  async #loadView(wanted) {
    const { default: Class } = await wanted.entry.load();
    classes.set(wanted.entry, Class);
    const worded = loadWords(wanted.language).finally(() => {
      if (wanted === this.#wanted) this.#makeView(Class);
      this.#changed();
    });
    await Promise.all([worded, ...Class.needs.map(loadWasm)]);
  }

  /** @param {{ entry: Entry, language: Language }} wanted */
  async #load(wanted) {
    this.failure = undefined;
    stalled.delete(this);
    const results = await Promise.allSettled([
      loadWasm(loadSolver),
      this.#loadView(wanted),
      loadWords(wanted.language),
    ]);
    if (wanted !== this.#wanted) return;
    const rejected = results.find((result) => result.status === "rejected");
    if (rejected) {
      this.failure = problemOf(rejected.reason);
      stalled.add(this);
      this.#failed(this.failure);
    }
    this.#changed();
  }
}
