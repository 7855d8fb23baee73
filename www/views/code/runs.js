/** Runs the student's program, or reads its trace, and holds the result and the replay on view. */

import { compiled } from "../../engine/wasm.js";
import { taskOf } from "../../state/task.js";
import { draftIn } from "./drafts.js";
import { rowOf, runsHere } from "./languages.js";

/** @import { Progress, Result } from "../../runner/types.js" */
/** @import { Draft } from "../../state/record/record.js" */
/** @import { Component } from "../shared/view.js" */

/**
 * @typedef {{ draft: Draft, result: Result }} Run
 * @typedef {{ result: Result, replay: NonNullable<Result["replay"]>, step: number }} Watched A replay and its step. It
 *   may be of another size than the run's verdict.
 * @typedef {{ task?: string, last?: Run, watched?: Watched }} RunCache
 * @typedef {{ name: "idle" | "stopped" | "refused" } | { name: "running", progress?: Progress } | { name: "asking", bytes: number }} RunStatus
 *   `refused`: the program could not be run, and the element's message says why. `asking`: it needs a large download,
 *   which the next press of Run starts.
 */

export class Runs {
  #host;
  #abort = new AbortController();
  /** Whether the size of the download has been stated. */
  #hasAsked = false;
  /** @type {RunStatus} */
  status = { name: "idle" };

  /** @param {Component} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate() {
    const { state } = this.#host.ui;
    // Typing can change the language under the question.
    if (this.status.name === "asking" && !rowOf(draftIn(state).language)?.asksBeforeDownload) this.forget();
    const task = taskOf(state);
    if (task === this.#host.ui.cache.runs.task) return;
    this.forget();
    this.#cache({ task });
  }

  hostDisconnected() {
    if (this.status.name === "running") this.stop();
  }

  get last() {
    return this.#host.ui.cache.runs.last;
  }

  get watched() {
    return this.#host.ui.cache.runs.watched;
  }

  /** @param {RunCache} changes */
  #cache(changes) {
    Object.assign(this.#host.ui.cache.runs, changes);
    this.#host.requestUpdate();
  }

  /** @param {RunStatus} status */
  #setStatus(status) {
    this.status = status;
    this.#host.requestUpdate();
  }

  /** Gives undefined if there is no result, and the status then says why. @param {(signal: AbortSignal) => Promise<Result | undefined>} work */
  async #perform(work) {
    this.#abort.abort();
    this.#abort = new AbortController();
    const { signal } = this.#abort;
    this.#setStatus({ name: "running" });
    try {
      const result = await work(signal);
      signal.throwIfAborted();
      if (result) this.#setStatus({ name: "idle" });
      return result;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#setStatus({ name: "refused" });
      this.#host.ui.report(error);
      return undefined;
    }
  }

  /** @param {Draft} draft @param {{ n?: number, taskSize?: number }} [sizes] */
  #run({ language, source }, sizes) {
    return this.#perform(async (signal) => {
      // A right program is compared with our algorithms. Fetch them now, as a later run may be offline.
      compiled("lesson").catch(() => {});
      const { run, replayPasted, pendingDownload } = await import("../../runner/index.js");
      if (!runsHere(language)) return replayPasted(source, { signal });
      const bytes =
        rowOf(language)?.asksBeforeDownload && !this.#hasAsked ? await pendingDownload(language, signal) : 0;
      signal.throwIfAborted();
      if (bytes > 0) {
        this.#hasAsked = true;
        this.#setStatus({ name: "asking", bytes });
        return undefined;
      }
      const onProgress = (/** @type {Progress} */ progress) => this.#setStatus({ name: "running", progress });
      return run(source, { language, ...sizes, signal, onProgress });
    });
  }

  /** @param {Draft} draft @param {{ taskSize?: number }} [options] */
  async judge(draft, options) {
    this.forget();
    const result = await this.#run(draft, options);
    if (result) this.#cache({ last: { draft, result } });
    return result;
  }

  /** Runs the program again, to watch it at another size. The verdict stays. @param {number} n */
  async watchAt(n) {
    const result = this.last && (await this.#run(this.last.draft, { n }));
    if (result?.replay) this.watch(result);
    else if (result) this.#host.ui.report({ code: "no-replay", n });
  }

  /** Reads the same run with another variable as the board. @param {string} variable */
  async pickBoard(variable) {
    const { last, watched } = this;
    if (!last || !watched) return;
    const result = await this.#perform(() => watched.replay.pick(variable));
    if (!result?.replay) return;
    if (watched.result === last.result) this.#cache({ last: { ...last, result } });
    this.watch(result);
  }

  /** Opens a replay, on its wrong step if it has one. @param {Result} result */
  watch(result) {
    const { replay } = result;
    if (replay) this.#cache({ watched: { result, replay, step: wrongStep(result) ?? 0 } });
  }

  /** @param {number} step */
  seek(step) {
    if (this.watched) this.#cache({ watched: { ...this.watched, step } });
  }

  closeReplay() {
    this.#abort.abort();
    this.#setStatus({ name: "idle" });
    this.#cache({ watched: undefined });
  }

  stop() {
    this.#abort.abort();
    this.#setStatus({ name: "stopped" });
  }

  forget() {
    this.closeReplay();
    this.#cache({ last: undefined });
  }
}

/** The step of the bug or the error, as the stage counts: the replay's first step is 1. @param {Result} result */
export function wrongStep({ replay, finding, failure }) {
  if (!replay) return undefined;
  if (failure) return replay.complete && failure.line !== null ? replay.length : undefined;
  return typeof finding?.step === "number" ? finding.step + 1 : undefined;
}
