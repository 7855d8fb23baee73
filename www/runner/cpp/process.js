/** One execution of a compiled program, in a wasm instance of its own. `guest/runtime` is the other side. */

import { WASI, WASIProcExit, wasi } from "@bjorn3/browser_wasi_shim";
import { failure } from "../failure.js";
import { BUDGETS, LIMITS } from "../limits.js";
import { isStackOverflow } from "../serve.js";
import { Terminal } from "../terminal.js";
import { MAIN_ENTRY } from "./driver.js";
import { indexFailure, reportedFailure, trapFailure } from "./failures.js";
import { Input, output } from "./streams.js";
import { Recorder, Survey } from "./watchers.js";

/** @import { Execution, ExecutionRequest, Failure } from "../types.js" */
/** @import { Program } from "./compile.js" */
/** @import { ReadVariable } from "./snapshots.js" */

/** Thrown through the program to end it. */
class Halt {
  /** @param {Failure | null} failure */
  constructor(failure) {
    this.failure = failure;
  }
}

/** @param {Failure | null} reason @returns {never} */
function halt(reason) {
  throw new Halt(reason);
}

/** @param {(number | null)[]} lines */
function commonest(lines) {
  const times = (/** @type {number | null} */ line) => lines.filter((other) => other === line).length;
  return [...new Set(lines)].sort((one, other) => times(other) - times(one))[0] ?? null;
}

const decoder = new TextDecoder();

class Process {
  #program;
  #request;
  #deadline;
  #terminal;
  #watcher;
  /** @type {Record<string, (...input: number[]) => number>} */
  #exports = {};
  /** @type {WebAssembly.Memory | undefined} */
  #memory;
  #isPastHalfTime = false;
  /** The open calls when the program read n. @type {string | undefined} */
  #firstReadAt;
  #hasPrintedSinceRead = false;
  /** @type {Execution["returned"]} */
  #returned = null;

  /** @param {Program} program @param {ExecutionRequest} request @param {number} deadline @param {boolean} endsWithZero */
  constructor(program, request, deadline, endsWithZero) {
    this.#program = program;
    this.#request = request;
    this.#deadline = deadline;
    this.#terminal = new Terminal(request.n);
    this.#watcher = this.#createWatcher();
    this.input = new Input(this.#terminal, program.code, endsWithZero, () => this.#beforeRead());
  }

  /** @returns {Promise<Execution>} */
  async run() {
    const terminal = this.#terminal;
    /** @param {(text: string) => void} print */
    const stream = (print) =>
      output((text) => {
        print(text);
        this.#hasPrintedSinceRead = true;
        if (terminal.isFull) halt(failure("output"));
        this.#checkClock();
      });
    const streams = [this.input, stream((text) => terminal.write(text)), stream((text) => terminal.show(text))];
    const system = new WASI([], [], streams, { debug: false });
    // Sleeping takes no time.
    const wasi_snapshot_preview1 = { ...system.wasiImport, poll_oneoff: () => wasi.ERRNO_SUCCESS };
    const instance = await WebAssembly.instantiate(this.#program.module, {
      wasi_snapshot_preview1,
      page: this.#imports(),
    });
    this.#exports = /** @type {any} */ (instance.exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    const reason = this.#catching(() => {
      this.#exports.setWatched(Number(this.#watcher !== undefined));
      system.initialize(/** @type {any} */ (instance));
      this.#callAll();
    });
    const watcher = this.#watcher;
    // The survey reads the globals, so it comes before their destructors.
    const survey = watcher instanceof Survey ? watcher.report(this.#program.constants) : null;
    this.#exports.setWatched(0);
    const lastReason = this.#catching(reason ? this.#exports.flush : this.#exports.finish);
    return {
      ...terminal.report(),
      returned: this.#returned,
      failure: reason ?? lastReason,
      survey,
      recording: watcher instanceof Recorder ? watcher.toJson() : null,
      sharedRowsLine: null,
    };
  }

  #callAll() {
    const { n, entry, earlierSizes } = this.#request;
    const { declareGlobals, call, flush } = this.#exports;
    declareGlobals();
    for (const size of earlierSizes) call(Number(entry), size, 0);
    if (entry !== null) {
      flush();
      this.#terminal.clearOutput();
      this.#returned = null;
    }
    const readsArgument = entry === null && this.#program.outline.main?.readsArgument;
    if (readsArgument) this.#terminal.readArgument();
    this.#watcher?.start();
    call(entry === null ? MAIN_ENTRY : Number(entry), n, readsArgument ? 1 : 0);
  }

  /** A program that has answered, and comes back to where it read n, is asking for the next size. There is none. */
  #beforeRead() {
    this.#exports.flush();
    const place = this.#openSites().join();
    if (place && place === this.#firstReadAt && this.#hasPrintedSinceRead) halt(null);
    this.#firstReadAt ??= place;
    this.#hasPrintedSinceRead = false;
  }

  /** Where each open call is, the outermost first. */
  #openSites() {
    return Array.from({ length: this.#exports.depth() }, (_, call) => this.#exports.siteAt(call + 1));
  }

  #createWatcher() {
    const { watch } = this.#request;
    const { map } = this.#program;
    if (!map || !watch || watch.kind === "separate-rows") return undefined;
    const enough = () => (watch.stopsEarly ? halt(null) : this.#exports.setWatched(0));
    const watched = { map, read: this.#readVariable, enough };
    return watch.kind === "survey" ? new Survey(watched) : new Recorder(watched, watch);
  }

  /** @returns {Record<string, (...input: number[]) => void>} */
  #imports() {
    const sites = this.#program.map?.sites ?? [];
    return {
      enter: (site) => this.#watcher?.enter(sites[site]),
      step: (site) => this.#watcher?.step(sites[site]),
      exit: () => this.#watcher?.exit(),
      checkClock: () => this.#checkClock(),
      returned: (address) => {
        const text = address === 0 ? halt(failure("output")) : this.#text(address);
        this.#returned = { text, data: JSON.parse(text) };
      },
      fail: (kind, detail) => halt(reportedFailure(this.#text(kind), this.#text(detail))),
      indexOutsideAtSite: (site, index) => halt(indexFailure(sites[site].line, sites[site].name, index)),
      indexOutsideAtLine: (line, index) => halt(indexFailure(line || null, "", index)),
    };
  }

  /** @type {ReadVariable} */
  #readVariable = ({ id }) => {
    try {
      const address = this.#exports.writeVariable(id, this.#request.n, BUDGETS.value);
      return { json: address === 0 ? null : this.#text(address), length: this.#exports.lastLength() };
    } catch (error) {
      // To look at a damaged value must not change how the program ends.
      if (error instanceof WebAssembly.RuntimeError) return { json: "null", length: -1 };
      throw error;
    }
  };

  /** The C string at an address. @param {number} address */
  #text(address) {
    const bytes = new Uint8Array(/** @type {WebAssembly.Memory} */ (this.#memory).buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Time may run out in any helper. The endless loop is in the innermost call that has been open since half time. */
  #checkClock() {
    const left = this.#deadline - performance.now();
    if (left < 0) halt(failure("time", { line: this.#lineOf(this.#exports.siteAt(this.#exports.takeLeastDepth())) }));
    if (left < (LIMITS.seconds * 1000) / 2 && !this.#isPastHalfTime) {
      this.#isPastHalfTime = true;
      this.#exports.takeLeastDepth();
    }
  }

  /** @param {number} site */
  #lineOf(site) {
    return this.#program.map?.sites[site]?.line ?? null;
  }

  /** How a part of the program failed, if it did. @param {() => void} part @returns {Failure | null} */
  #catching(part) {
    try {
      part();
      return null;
    } catch (error) {
      const reason = this.#failureFrom(error);
      const lines = this.#openSites().map((site) => this.#lineOf(site));
      // The stack may run out anywhere. The call that filled it is the one that repeats.
      const line = reason?.code === "recursion" ? commonest(lines) : (lines.at(-1) ?? null);
      return reason && { ...reason, line: reason.line ?? line };
    }
  }

  /** @param {unknown} error */
  #failureFrom(error) {
    if (error instanceof WASIProcExit) return null;
    if (error instanceof Halt) return error.failure;
    if (isStackOverflow(error)) return failure("recursion");
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    if (!this.#exports.isStackUsedUp()) return trapFailure(error);
    // Few calls can fill the stack only with huge arrays.
    return failure(this.#program.map && this.#exports.depth() < LIMITS.depth / 10 ? "memory" : "recursion");
  }
}

/**
 * Some programs read sizes until a 0, and others until the input ends. So a 0 is offered first, and a program that takes
 * it for another size is run again without it.
 * @param {Program} program @param {ExecutionRequest} request
 */
export async function execute(program, request) {
  const deadline = performance.now() + LIMITS.seconds * 1000;
  const process = new Process(program, request, deadline, true);
  const execution = await process.run();
  const { readsAfterN } = process.input;
  const tookZeroForSize =
    readsAfterN > 1 || (readsAfterN === 1 && execution.failure && execution.failure.code !== "time");
  return tookZeroForSize ? new Process(program, request, deadline, false).run() : execution;
}
