/** What a program finds around it: the few parts of Node and of a browser that solutions use for input and output. */

import { drawTable } from "./table.js";
import { toText } from "./values.js";
import { STOP_EARLY } from "./watchers.js";

/** @import { Terminal } from "../../terminal.js" */
/** @import { Failure } from "../../types.js" */

const RealDate = Date;

/** An error that is one of our failures, whatever its name. */
class Refusal extends Error {
  /** @param {Failure["code"]} code @param {string} name */
  constructor(code, name = "") {
    super();
    this.failure = code;
    this.name = name;
  }
}

/** The line with n, or a refusal if it has been read. @param {Terminal} terminal */
function readLine(terminal, prompt = "") {
  terminal.show(prompt);
  const line = terminal.readLine();
  if (line === undefined) throw new Refusal("input");
  return line;
}

/** @param {unknown[]} values */
function format(...values) {
  const plain = (/** @type {unknown} */ value) => (typeof value === "string" ? value : toText(value));
  const [first, ...rest] = values;
  if (typeof first !== "string") return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifoO]/g, (mark) => (rest.length > 0 ? plain(rest.shift()) : mark));
  return [filled, ...rest.map(plain)].join(" ");
}

/** @param {any} value @returns {any} */
function clone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone);
  if (Symbol.iterator in value) return new value.constructor(Array.from(value, clone));
  return Object.fromEntries(Object.entries(value).map(clone));
}

/** Nothing waits here: a timer runs as soon as the program is idle. @param {Function} task @param {unknown[]} values */
const soon = (task, _delay = 0, ...values) => void Promise.resolve().then(() => task(...values));

const nothing = () => {};

/** A program may sleep by reading the clock in a loop. So this clock jumps ahead each time that it is read. */
class HurriedDate extends Date {
  static #aheadMs = 0;

  /** @override */
  static now() {
    HurriedDate.#aheadMs += 1;
    return RealDate.now() + HurriedDate.#aheadMs;
  }

  /** @param {[number] | []} values */
  constructor(...values) {
    super(...(values.length === 0 ? /** @type {const} */ ([HurriedDate.now()]) : values));
  }
}

/** Standard input as a source of events, for `process.stdin` and `readline`. @param {Terminal} terminal */
function inputStream(terminal) {
  /** @type {Record<string, Function>} */
  const listeners = {};
  const deliver = () => {
    if (!listeners.data && !listeners.line) return;
    const line = readLine(terminal);
    listeners.data?.(`${line}\n`);
    listeners.line?.(line);
    (listeners.end ?? listeners.close)?.();
  };
  const stream = {
    on(/** @type {string} */ event, /** @type {Function} */ listener) {
      if (Object.keys(listeners).length === 0) soon(deliver);
      listeners[event] = listener;
      return stream;
    },
    question: (/** @type {string} */ prompt, /** @type {((line: string) => void) | undefined} */ listener) =>
      Promise.resolve(readLine(terminal, prompt)).then(listener),
    async *[Symbol.asyncIterator]() {
      yield readLine(terminal);
    },
    close: nothing,
    resume: nothing,
    setEncoding: nothing,
  };
  return Object.assign(stream, { once: stream.on });
}

/** @param {Terminal} terminal @param {boolean} isScript @returns {Record<string, unknown>} The globals. */
export function createGlobals(terminal, isScript) {
  const write = (/** @type {string} */ text) => {
    terminal.write(text);
    if (terminal.isFull) throw new Refusal("output");
  };
  const log = (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`);
  const table = (/** @type {unknown} */ data) => log(Object(data) === data ? drawTable(Object(data)) : data);
  const warn = (/** @type {unknown[]} */ ...values) => terminal.show(`${format(...values)}\n`);
  const prompt = (text = "") => readLine(terminal, text);
  const readline = { createInterface: () => inputStream(terminal) };
  const performance = { now: HurriedDate.now };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: { readFileSync: () => `${readLine(terminal)}\n` },
    readline,
    "readline/promises": readline,
    "prompt-sync": () => prompt,
    lodash: Reflect.get(globalThis, "_"),
    os: { EOL: "\n" },
    perf_hooks: { performance },
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => {
    const found = modules[name.replace("node:", "")];
    if (!found) throw new Refusal("import", name);
    return found;
  };
  const logs = { log, info: log, debug: log, dir: log, table, warn, error: warn };
  return {
    console: new Proxy(logs, { get: (known, name) => Reflect.get(known, name) ?? nothing }),
    process: {
      argv: Object.defineProperty(["node", "program.js"], 2, { get: () => terminal.readArgument(), enumerable: true }),
      env: {},
      stdin: inputStream(terminal),
      stdout: { write: (/** @type {unknown} */ text) => write(String(text)) },
      exit() {
        throw STOP_EARLY;
      },
    },
    document: {
      write: (/** @type {unknown[]} */ ...parts) => write(parts.join("").replace(/<\/?br ?\/?>/gi, "\n")),
    },
    module,
    exports: module.exports,
    require: Object.assign(require, { main: isScript ? module : null }),
    prompt,
    readline: prompt,
    print: log,
    alert: log,
    Date: HurriedDate,
    performance,
    structuredClone: clone,
    setTimeout: soon,
    setImmediate: soon,
    clearTimeout: nothing,
  };
}
