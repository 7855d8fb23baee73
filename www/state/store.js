/** Holds one element's state, and tells whoever follows it of each change. */

import { read, write } from "./link.js";
import { problemOf } from "./problem.js";
import { NAMES } from "./readers.js";
import { readSaved, restore } from "./saved.js";
import { largestSize } from "./settings.js";
import { INITIAL, navigate, select } from "./state.js";
import { edit, withScore } from "./work.js";

/** @import { Texts } from "./link.js" */
/** @import { Memory } from "./memory.js" */
/** @import { Problem } from "./problem.js" */
/** @import { TaskRecord } from "./record/record.js" */
/** @import { Name, Settings } from "./settings.js" */
/** @import { State } from "./state.js" */

/**
 * What an action means for the browser's history.
 * @typedef {object} ActionDetails
 * @property {boolean} [jump] The action leaves a place that Back should return to.
 * @property {object} [gesture] Actions that share one, such as the keys of a number, are one step of the history.
 */

/**
 * @typedef {object} Update
 * @property {"user" | "view" | "memory" | "score" | "attributes" | "host" | "report"} by
 * @property {State} before
 * @property {Name[]} changed
 * @property {Problem[]} raised The problems that are new.
 * @property {Problem[]} cleared Those that no longer stand.
 * @property {ActionDetails} details
 */

export class Store {
  /** @type {Set<(update: Update) => void>} */
  #followers = new Set();
  /** The state that the followers last heard of. */
  #published = INITIAL;
  /** Attributes that were set just now. They are read together, so that their order does not matter. @type {Texts | undefined} */
  #attributes;
  /** @type {Problem[]} */
  #refusedAttributes = [];
  state = INITIAL;
  /** @type {Problem[]} */
  problems = [];

  /** @param {(update: Update) => void} follower @param {AbortSignal} [signal] ends the following */
  follow(follower, signal) {
    this.#followers.add(follower);
    signal?.addEventListener("abort", () => this.#followers.delete(follower));
  }

  /** The state changes at once. The followers hear of it when the script that is setting attributes has finished. @param {Texts} texts */
  setAttributes(texts) {
    if (!this.#attributes) queueMicrotask(() => this.settle());
    this.#attributes = { ...this.#attributes, ...texts };
    const { state, problems } = read(this.#published, this.#attributes);
    this.state = state;
    this.#refusedAttributes = problems;
  }

  /** Tells the followers of attributes that were just set, without waiting for more. */
  settle() {
    if (!this.#attributes) return;
    this.#attributes = undefined;
    this.#publish("attributes", this.state, this.#refusedAttributes);
  }

  /** The user changes settings. @param {Partial<Settings>} changes @param {ActionDetails} [details] */
  act(changes, details) {
    this.settle();
    const state = navigate(this.state, changes);
    const wasLowered = this.state.n > largestSize(state) && state.memory.lowered !== null && changes.n === undefined;
    this.#publish("user", state, wasLowered ? [{ code: "n-lowered", max: state.n, notice: true }] : [], details);
  }

  /** The student works on the task on view. @param {Partial<TaskRecord>} changes */
  edit(changes) {
    this.settle();
    this.#publish("user", edit(this.state, changes), []);
  }

  /** The work on view was judged. @param {number} score from 0 to 1 */
  score(score) {
    this.settle();
    this.#publish("score", withScore(this.state, score));
  }

  /** A view corrects settings, such as a step past the end. Messages stay, and Back skips it. @param {Partial<Settings>} changes */
  adjust(changes) {
    this.settle();
    this.#publish("view", select(this.state, changes));
  }

  /** @param {Partial<Memory>} changes */
  remember(changes) {
    this.settle();
    this.#publish("memory", { ...this.state, memory: { ...this.state.memory, ...changes } });
  }

  /** Takes what the address, the device or a course site says. @param {(state: State) => { state: State, problems?: Problem[] }} next */
  open(next) {
    this.settle();
    const { state, problems } = next(this.state);
    this.#publish("host", state, problems);
  }

  /** @param {unknown} saved @returns {boolean} whether it was restored */
  restore(saved) {
    this.open((state) => {
      const work = readSaved(state, saved);
      return "problem" in work ? { state, problems: [work.problem] } : { state: restore(state, work), problems: [] };
    });
    return this.problems.length === 0;
  }

  /** Shows a problem, in place of an earlier one about the same thing. @param {unknown} error */
  report(error) {
    this.settle();
    const problem = problemOf(error);
    this.#publish("report", this.state, [...this.problems.filter(({ name }) => name !== problem.name), problem]);
  }

  /** @param {Update["by"]} by @param {State} state @param {ActionDetails} [details] */
  #publish(by, state, problems = this.problems, details = {}) {
    const before = write(this.#published);
    const after = write(state);
    const update = {
      by,
      details,
      before: this.#published,
      changed: NAMES.filter((name) => before[name] !== after[name]),
      raised: problems.filter((problem) => !this.problems.includes(problem)),
      cleared: this.problems.filter((problem) => !problems.includes(problem)),
    };
    this.state = state;
    this.#published = state;
    this.problems = problems;
    for (const follower of this.#followers) follower(update);
  }
}
