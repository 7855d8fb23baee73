/** The page's side of the sandbox. There is one for each language, and it stays warm between programs. */

import { NQueensError } from "../engine/error.js";
import { failedExecution, failedOutline, failure } from "./failure.js";
import { SandboxFrame } from "./frame.js";
import { LANGUAGES } from "./languages.js";
import { LIMITS } from "./limits.js";

/** @import { Execution, ExecutionRequest, Language, OnProgress, Outline, RuntimeFiles } from "./types.js" */

/**
 * One program's use of a sandbox.
 * @typedef {object} Session
 * @property {(source: string) => Promise<Outline>} prepare
 * @property {(source: string, request: ExecutionRequest) => Promise<Execution>} execute Prepares the source first,
 *   unless the worker holds it already.
 */

/** A runtime stops a slow program itself, and knows its line. This is the wait for one that it cannot stop. */
const EXECUTE_SECONDS = LIMITS.seconds + 3;
const START_SECONDS = 120;
/** A runtime takes seconds to start, and a student minutes to edit. */
const IDLE_MS = 15 * 60_000;

/** What a request gives when its time is up. */
const TIMED_OUT = Symbol("timed out");

/** Waits for a promise, or only until a signal aborts. @template T @param {Promise<T>} promise @param {AbortSignal} signal @returns {Promise<T>} */
function abortable(promise, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  });
}

export class Sandbox {
  #language;
  /** Kept for the whole visit, so that a new worker needs no network. @type {RuntimeFiles | undefined} */
  #runtimeFiles;
  #frame = new SandboxFrame();
  /** The source that the worker holds. @type {string | undefined} */
  #prepared;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;
  #lastId = 0;

  /** @param {Language} language */
  constructor(language) {
    this.#language = language;
  }

  /**
   * Gives the sandbox to one program at a time, with nothing left of the one before.
   * @template T
   * @param {(session: Session) => Promise<T>} use @param {AbortSignal} signal @param {OnProgress} onProgress
   * @returns {Promise<T>}
   */
  withSession(use, signal, onProgress) {
    /** @type {Session} */
    const session = {
      prepare: (source) => this.#prepare(source, signal, onProgress),
      execute: (source, request) => this.#execute(source, request, signal, onProgress),
    };
    const turn = this.#queue.then(async () => {
      signal.throwIfAborted();
      clearTimeout(this.#idleTimer);
      try {
        await this.#reset(signal);
        return await use(session);
      } catch (error) {
        this.#frame.endWorker();
        throw error;
      } finally {
        this.#idleTimer = setTimeout(() => this.#frame.endWorker(), IDLE_MS);
      }
    });
    this.#queue = turn.catch(() => {});
    return abortable(turn, signal);
  }

  get isDownloaded() {
    return this.#runtimeFiles !== undefined;
  }

  get #isRunning() {
    return this.#frame.port !== undefined;
  }

  /** @param {AbortSignal} signal */
  async #reset(signal) {
    this.#prepared = undefined;
    if (!this.#isRunning) return;
    const isClean = await this.#request("reset", null, EXECUTE_SECONDS, signal).catch(() => false);
    if (isClean !== true) this.#frame.endWorker();
  }

  /** @param {string} source @param {AbortSignal} signal @param {OnProgress} onProgress @returns {Promise<Outline>} */
  async #prepare(source, signal, onProgress) {
    if (!this.#isRunning) await this.#start(signal, onProgress);
    if (LANGUAGES[this.#language].isCompiled) onProgress({ stage: "compiling" });
    const reply = await this.#request("prepare", source, LANGUAGES[this.#language].prepareSeconds, signal);
    /** @type {Outline} */
    const outline = reply === TIMED_OUT ? failedOutline(failure("time")) : reply;
    this.#prepared = outline.failure ? undefined : source;
    return outline;
  }

  /** @param {string} source @param {ExecutionRequest} request @param {AbortSignal} signal @param {OnProgress} onProgress */
  async #execute(source, request, signal, onProgress) {
    if (!this.#isRunning || this.#prepared !== source) {
      const { failure } = await this.#prepare(source, signal, onProgress);
      if (failure) return failedExecution(failure.code);
    }
    const reply = await this.#request("execute", request, EXECUTE_SECONDS, signal);
    if (reply === TIMED_OUT) return failedExecution("time");
    if (!reply.isUsable) this.#frame.endWorker();
    return /** @type {Execution} */ (reply.execution);
  }

  /** @param {AbortSignal} signal @param {OnProgress} onProgress */
  async #start(signal, onProgress) {
    this.#runtimeFiles ??= await (await LANGUAGES[this.#language].runtime()).load(signal, onProgress);
    signal.throwIfAborted();
    onProgress({ stage: "starting" });
    await this.#frame.startWorker(this.#runtimeFiles.scripts);
    const reply = await this.#request("start", this.#runtimeFiles.files, START_SECONDS, signal);
    if (reply === TIMED_OUT) throw this.#runtimeError("it took too long");
  }

  /** @param {string} name @param {unknown} input @param {number} seconds @param {AbortSignal} signal @returns {Promise<any>} */
  async #request(name, input, seconds, signal) {
    signal.throwIfAborted();
    const { port } = this.#frame;
    if (!port) throw this.#runtimeError("its frame was removed");
    const id = ++this.#lastId;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const reply = new Promise((resolve, reject) => {
      timer = setTimeout(() => {
        this.#frame.endWorker();
        resolve(TIMED_OUT);
      }, seconds * 1000);
      port.onmessage = ({ data }) => {
        if (data?.id !== id) return;
        if ("error" in data) reject(this.#runtimeError(data.error));
        else resolve(data.reply);
      };
    });
    port.postMessage({ id, name, input });
    return abortable(reply, signal).finally(() => clearTimeout(timer));
  }

  /** @param {unknown} reason */
  #runtimeError(reason) {
    return new NQueensError(`${this.#language} failed in the sandbox: ${reason}`, { code: "runtime-failed" });
  }
}
