/** The sandbox worker's side of the protocol: one reply for each request from `sandbox.js`. */

import stripAnsi from "strip-ansi";
import { failedExecution } from "./failure.js";
import { LIMITS } from "./limits.js";

/** @import { Execution, Runtime } from "./types.js" */

const PAGE_BYTES = 65_536;

/** Holds every wasm memory in this worker to the limit. A runtime reports "out of memory" once its own cannot grow. */
export function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.megabytes * 2 ** 20) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** The browser's own stack can run out before the language's. Firefox has its own name for that. @param {unknown} error */
export const isStackOverflow = (error) =>
  error instanceof Error && ["RangeError", "InternalError"].includes(error.name);

/** Drops a terminal's escape codes. @param {Execution} execution @returns {Execution} */
function withoutColours({ printed, output, inputReadAt, ...rest }) {
  const readAt = inputReadAt && stripAnsi(output.slice(0, rest.isOutputCut ? 0 : inputReadAt)).length;
  return { ...rest, printed: stripAnsi(printed), output: stripAnsi(output), inputReadAt: readAt };
}

/** @param {(files: Record<string, ArrayBuffer>) => Promise<Runtime>} start */
export function serve(start) {
  /** @type {Runtime} */
  let runtime;
  /** @type {Record<string, (input: any) => unknown>} */
  const handlers = {
    async start(files) {
      runtime = await start(files);
    },
    reset: () => runtime.reset?.() ?? true,
    prepare: (source) => runtime.prepare(source),
    async execute(request) {
      try {
        const execution = withoutColours(await runtime.execute(request));
        // A memory that has grown to its limit never shrinks.
        return { execution, isUsable: !["memory", "crashed"].includes(execution.failure?.code ?? "") };
      } catch (error) {
        return { execution: failedExecution(isStackOverflow(error) ? "recursion" : "crashed"), isUsable: false };
      }
    },
  };
  globalThis.onmessage = ({ ports: [port] }) => {
    port.onmessage = async ({ data: { id, name, input } }) => {
      try {
        port.postMessage({ id, reply: await handlers[name](input) });
      } catch (error) {
        port.postMessage({ id, error: String(error) });
      }
    };
    postMessage("started");
  };
}
