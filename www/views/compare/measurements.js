/** Measures each algorithm's work in workers, for the table and the chart. */

import { largestMeasured } from "../../engine/algorithms.js";
import { defaultWorkers, perform } from "../../engine/perform.js";
import { ViewTask } from "../shared/view-task.js";
import { SIMPLEST_FIRST } from "../steps/algorithms/index.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Measured, Search } from "../../engine/tasks/lesson.js" */
/** @import { Component } from "../shared/view.js" */

/** Smaller boards have no solution, or no search. */
const SMALLEST_CHARTED = 4;
/** For each goal: the chart goes at least to n = `charted`, and searches up to n = `quick` take almost no time. */
const SIZES = { first: { charted: 20, quick: 16 }, all: { charted: 12, quick: 10 } };

/** Results, shared by every element on the page. @type {Map<string, Measured>} */
const cache = new Map();

/** @param {Search} search */
const keyOf = ({ n, algorithm, first, seed }) => `${n} ${algorithm} ${first} ${seed}`;

export class Measurements {
  #host;
  #task;

  /** @param {Component} host */
  constructor(host) {
    this.#host = host;
    this.#task = new ViewTask(host, {
      args: () => [host.ui.state.n, this.first, host.ui.state.seed],
      task: (_, signal) => this.#measureAll(signal),
    });
  }

  /** Whether searches stop at their first solution, as they must on large boards. */
  get first() {
    const { n, goal } = this.#host.ui.state;
    return goal === "first" || n > largestMeasured(false);
  }

  get #limits() {
    return this.first ? SIZES.first : SIZES.all;
  }

  /** Min-conflicts cannot find all solutions. */
  get algorithms() {
    return SIMPLEST_FIRST.filter((algorithm) => this.first || algorithm !== "min-conflicts");
  }

  /** The sizes in the chart. */
  get sizes() {
    const { n } = this.#host.ui.state;
    const smallest = Math.min(n, SMALLEST_CHARTED);
    return Array.from({ length: Math.max(n, this.#limits.charted) - smallest + 1 }, (_, i) => smallest + i);
  }

  get isDone() {
    return this.#task.result !== undefined;
  }

  /** Whether the work failed or was cancelled. */
  get isStopped() {
    return this.#task.isStopped;
  }

  /** The share of the searches that have been measured. */
  get progress() {
    const searches = this.#searchesOf(this.sizes);
    return searches.filter((search) => cache.has(keyOf(search))).length / searches.length;
  }

  /** @param {number} n @param {Algorithm} algorithm */
  effort(n, algorithm) {
    return cache.get(keyOf(this.#search(n, algorithm)));
  }

  cancel() {
    this.#task.abort();
  }

  resume() {
    this.#task.run();
  }

  /** @param {number} n @param {Algorithm} algorithm @returns {Search} */
  #search(n, algorithm) {
    return { n, algorithm, first: this.first, seed: algorithm === "min-conflicts" ? this.#host.ui.state.seed : 0 };
  }

  /** @param {number[]} sizes */
  #searchesOf(sizes) {
    return sizes.flatMap((size) => this.algorithms.map((algorithm) => this.#search(size, algorithm)));
  }

  /** What is left to measure: the quick sizes together, then the table's n, then the rest of the chart. */
  #batches() {
    const { n } = this.#host.ui.state;
    const { quick } = this.#limits;
    const unknown = (/** @type {number[]} */ sizes) =>
      this.#searchesOf(sizes).filter((search) => !cache.has(keyOf(search)));
    const together = unknown(this.sizes.filter((size) => size <= quick));
    // Start with the last algorithms, which are the quickest.
    const apart = [...new Set([n, ...this.sizes])]
      .filter((size) => size > quick)
      .flatMap((size) => unknown([size]).reverse());
    return [together, ...apart.map((search) => [search])].filter((batch) => batch.length > 0);
  }

  /** @param {AbortSignal} signal */
  #measureAll(signal) {
    const { quick } = this.#limits;
    // The workers share this one iterator, so each batch goes to one of them.
    const waiting = this.#batches().values();
    const work = async () => {
      for (const batch of waiting) {
        if (batch[0].n > quick) await this.#host.ui.whenVisible();
        const efforts = await perform("lesson", "efforts", batch, signal);
        for (const [i, search] of batch.entries()) cache.set(keyOf(search), efforts[i]);
        this.#host.requestUpdate();
      }
    };
    return Promise.all(Array.from({ length: defaultWorkers(0) }, work));
  }
}
