/** Runs inside QuickJS ahead of the program, and gives the worker `$guest` to drive it by. */

import { Terminal } from "../../terminal.js";
import { createGlobals } from "./environment.js";
import { toData, toText } from "./values.js";
import { Recorder, RowSeparator, STOP_EARLY, Survey } from "./watchers.js";

/** @import { ExecutionRequest } from "../../types.js" */

/** Takes a recorder's place until the part of the program that is judged begins. */
const IDLE_WATCHER = { enter: () => ({}), line() {}, exit() {} };

class Guest {
  #request;
  #terminal;
  /** @type {Survey | Recorder | RowSeparator | typeof IDLE_WATCHER} */
  #watcher = IDLE_WATCHER;
  /** @type {{ text: string, data: unknown } | null} */
  #returned = null;
  /** @type {{ error: unknown } | null} */
  #thrown = null;

  /** @param {ExecutionRequest} request */
  constructor(request) {
    this.#request = request;
    this.#terminal = new Terminal(request.n);
    if (request.watch?.kind === "survey") this.#watcher = new Survey();
    if (request.watch?.kind === "separate-rows") this.#watcher = new RowSeparator();
    Object.assign(globalThis, createGlobals(this.#terminal, request.entry === null), { $watcher: this.#watcher });
    if (request.entry === null) this.#startWatching();
  }

  /** Called just before the part that is judged: the script, or the call of the entry. */
  #startWatching() {
    const { watch } = this.#request;
    if (watch?.kind === "survey" && this.#watcher instanceof Survey) this.#watcher.startOver(watch.stopsEarly);
    if (watch?.kind === "record") this.#watcher = new Recorder(watch.detailedEvents, watch.stopsEarly);
    Object.assign(globalThis, { $watcher: this.#watcher });
  }

  /** Calls the entry, once the script around it has run. A generator is run to its end. @param {(n: number) => any} entry */
  call(entry) {
    for (const n of this.#request.earlierSizes) entry(n);
    this.#terminal.clearOutput();
    this.#startWatching();
    const keep = (/** @type {any} */ value) => {
      const kept = typeof value?.next === "function" ? new Set(value) : value;
      this.#returned = kept === undefined || kept === null ? null : { text: toText(kept), data: toData(kept) };
    };
    const value = entry(this.#request.n);
    if (value instanceof Promise) value.then(keep, (error) => this.fail(error));
    else keep(value);
  }

  /** @param {unknown} error */
  fail(error) {
    this.#thrown ??= { error };
  }

  /** The execution as JSON, with what was thrown in place of a failure. @param {Parameters<Survey["report"]>} globals */
  report(...globals) {
    const watcher = this.#watcher;
    const { watch } = this.#request;
    const threw = this.#thrown !== null && this.#thrown.error !== STOP_EARLY;
    /** @type {any} */
    const error = this.#thrown?.error;
    const { name = "", message = toText(error), stack = "", failure } = error instanceof Error ? Object(error) : {};
    return JSON.stringify({
      ...this.#terminal.report(),
      returned: this.#returned,
      survey: watcher instanceof Survey ? watcher.report(...globals) : null,
      recording:
        watcher instanceof Recorder && watch?.kind === "record" ? watcher.toJson(watch.function.split(":")[0]) : null,
      sharedRowsLine: watcher instanceof RowSeparator ? watcher.line : null,
      isTerminalFull: this.#terminal.isFull,
      thrown: threw ? { name: String(name), message: String(message), stack: String(stack), code: failure } : null,
    });
  }
}

Object.assign(globalThis, { $Guest: Guest });
