/** Python in the sandbox's worker. The page puts Pyodide's two scripts in front of this one. */

import { failedExecution, failure } from "../failure.js";
import { BUDGETS, LIMITS } from "../limits.js";
import { limitMemory, serve } from "../serve.js";
import { Terminal } from "../terminal.js";
import environment from "./environment.py?text";
import failures from "./failures.py?text";
import { Interpreter } from "./interpreter.js";
import outline from "./outline.py?text";
import runtime from "./runtime.py?text";
import separateRows from "./separate_rows.py?text";
import snapshots from "./snapshots.py?text";
import watchers from "./watchers.py?text";

/** @import { Execution, ExecutionRequest } from "../types.js" */

const MODULES = { environment, failures, outline, runtime, separate_rows: separateRows, snapshots, watchers };
/** `failures.py` notes the open calls on the first signal, and the second stops the program. */
const [SIGUSR1, SIGINT] = [10, 2];
/** The pause before interrupting again a program that caught the last interrupt. */
const INTERRUPT_AGAIN_MS = 250;

/** The "interrupt buffer" that Python polls for signals. No memory is shared with the page, so this reads the clock. */
class Alarm {
  #due = Infinity;
  #isPastHalf = false;
  isTimeUp = false;

  start() {
    this.#due = performance.now() + (LIMITS.seconds * 1000) / 2;
    this.#isPastHalf = false;
    this.isTimeUp = false;
  }

  stop() {
    this.#due = Infinity;
  }

  get 0() {
    if (performance.now() < this.#due) return 0;
    this.isTimeUp = this.#isPastHalf;
    this.#isPastHalf = true;
    this.#due = this.isTimeUp ? performance.now() + INTERRUPT_AGAIN_MS : this.#due + (LIMITS.seconds * 1000) / 2;
    return this.isTimeUp ? SIGINT : SIGUSR1;
  }

  set 0(_cleared) {}
}

/** The terminal of the running execution. */
let terminal = new Terminal(0);

/**
 * Connects the three standard streams to whichever terminal is current. It is done once, since an open file keeps the
 * functions that it was opened with.
 * @param {import("pyodide").PyodideAPI} pyodide
 */
function connectStreams(pyodide) {
  /** @param {(text: string) => void} print */
  function stream(print) {
    let decoder = new TextDecoder();
    let owner = terminal;
    return {
      write(/** @type {Uint8Array} */ bytes) {
        if (terminal.isFull) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.ENOSPC);
        if (owner !== terminal) [decoder, owner] = [new TextDecoder(), terminal];
        print(decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    };
  }
  pyodide.setStdin({
    read(buffer) {
      const line = terminal.readLine();
      return new TextEncoder().encodeInto(line === undefined ? "" : `${line}\n`, buffer).written;
    },
  });
  pyodide.setStdout(stream((text) => terminal.write(text)));
  pyodide.setStderr(stream((text) => terminal.show(text)));
}

limitMemory();
serve(async (files) => {
  const interpreter = await Interpreter.start(files);
  const { pyodide } = interpreter;
  connectStreams(pyodide);
  for (const [name, text] of Object.entries(MODULES)) pyodide.FS.writeFile(`${name}.py`, text);
  const { prepare, start, call, finish } = pyodide.pyimport("runtime");
  const alarm = new Alarm();
  pyodide.setInterruptBuffer(/** @type {any} */ (alarm));
  interpreter.saveState();

  /** @param {ExecutionRequest} request @returns {Execution} */
  function execute(request) {
    terminal = new Terminal(request.n);
    alarm.start();
    const isReady = start(JSON.stringify({ ...request, depth: LIMITS.depth, budgets: BUDGETS }));
    if (isReady && request.entry !== null) {
      terminal.clearOutput();
      call();
    }
    alarm.stop();
    const { readsArgument, ...execution } = JSON.parse(finish());
    const report = terminal.report();
    if (alarm.isTimeUp && execution.failure?.code !== "time") execution.failure = failure("time");
    if (terminal.isFull) execution.failure = failure("output", { line: execution.failure?.line ?? null });
    return { ...execution, ...report, inputReadAt: readsArgument ? 0 : report.inputReadAt };
  }

  return {
    reset: () => interpreter.restoreState(),
    prepare: (source) => JSON.parse(prepare(source)),
    execute(request) {
      try {
        return execute(request);
      } catch (error) {
        alarm.stop();
        if (alarm.isTimeUp) return failedExecution("time");
        if (Reflect.get(Object(error), "type") === "MemoryError") return failedExecution("memory");
        throw error;
      }
    },
  };
});
