/** Runs what the student hands in, and holds what came of it. */

/** @import { Progress, Result } from "../../runner/types.js" */
/** @import { Program } from "./program.js" */
/** @import { Component } from "../shared/view.js" */

/**
 * @typedef {Program | { language: "pasted", source: string }} Entry A program, or the snapshots that one printed.
 * @typedef {{ entry: Entry, result: Result }} Outcome
 * @typedef {{ result: Result, replay: NonNullable<Result["replay"]>, step: number }} Watched
 * @typedef {{ outcome?: Outcome, watched?: Watched }} Kept
 */

/** @param {Entry} one @param {Entry} other */
export const sameEntry = (one, other) => one.language === other.language && one.source === other.source;

export class Runs {
  #host;
  #stop = new AbortController();
  /** `refused`: nothing could run, and the element shows why. @type {"idle" | "running" | "stopped" | "refused"} */
  status = "idle";
  /** @type {Progress | undefined} */
  progress;

  /** @param {Component} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  get #kept() {
    return this.#host.ui.cache.runs;
  }

  hostDisconnected() {
    if (this.status === "running") this.stop();
  }

  get outcome() {
    return this.#kept.outcome;
  }

  /** The replay on view, which may be of another size than the outcome. */
  get watched() {
    return this.#kept.watched;
  }

  /** @param {Kept} changes */
  #keep(changes) {
    Object.assign(this.#kept, changes);
    this.#host.requestUpdate();
  }

  /** @param {Runs["status"]} status @param {Progress} [progress] */
  #set(status, progress) {
    this.status = status;
    this.progress = progress;
    this.#host.requestUpdate();
  }

  /** Gives nothing where the work was stopped or refused. @param {(signal: AbortSignal) => Promise<Result>} work */
  async #perform(work) {
    this.#stop.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.#set("running");
    try {
      const result = await work(signal);
      signal.throwIfAborted();
      this.#set("idle");
      return result;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.#set("refused");
      this.#host.ui.report(error);
      return undefined;
    }
  }

  /** @param {Entry} entry @param {number} [n] */
  #run({ language, source }, n) {
    return this.#perform(async (signal) => {
      const { run, replayPasted } = await import("../../runner/index.js");
      if (language === "pasted") return replayPasted(source, { signal });
      return run(source, { language, n, signal, onProgress: (progress) => this.#set("running", progress) });
    });
  }

  /** Tries every size. @param {Entry} entry */
  async judge(entry) {
    this.forget();
    const result = await this.#run(entry);
    if (result) this.#keep({ outcome: { entry, result } });
    return result;
  }

  /** Runs the judged program again, to watch it at one size. The verdict stays. @param {number} n */
  async watchAt(n) {
    if (!this.outcome) return;
    const result = await this.#run(this.outcome.entry, n);
    if (!result) return;
    if (result.replay) this.watch(result);
    else this.#host.ui.report({ code: "no-replay", n });
  }

  /** Reads the same run with another variable as the board. @param {string} variable */
  async pick(variable) {
    const { outcome, watched } = this;
    if (!outcome || !watched) return;
    const result = await this.#perform(() => watched.replay.pick(variable));
    if (!result?.replay) return;
    if (watched.result === outcome.result) this.#keep({ outcome: { ...outcome, result } });
    this.watch(result);
  }

  /** Opens a replay on its wrong step, if it has one. @param {Result} result */
  watch(result) {
    const { replay } = result;
    if (replay) this.#keep({ watched: { result, replay, step: wrongStep(result) ?? 0 } });
  }

  /** @param {number} step */
  seek(step) {
    if (this.watched) this.#keep({ watched: { ...this.watched, step } });
  }

  stopWatching() {
    this.#stop.abort();
    this.#set("idle");
    this.#keep({ watched: undefined });
  }

  stop() {
    this.#stop.abort();
    this.#set("stopped");
  }

  forget() {
    this.stopWatching();
    this.#keep({ outcome: undefined });
  }
}

/** The step of the finding or of the error, as the stage counts: the replay's first is 1. @param {Result} result */
export function wrongStep({ replay, finding, failure }) {
  if (!replay) return undefined;
  if (failure) return replay.complete && failure.line !== null ? replay.length : undefined;
  return typeof finding?.step === "number" ? finding.step + 1 : undefined;
}
