/**
 * JavaScript in the sandbox's worker. Programs run in QuickJS and not in the browser's own engine, which has no limit
 * on memory: there, one huge allocation would take the whole tab down.
 */

import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant } from "quickjs-emscripten-core";
import { failedExecution, failedOutline, failure } from "../failure.js";
import { LIMITS } from "../limits.js";
import { isStackOverflow, limitMemory, serve } from "../serve.js";
import guest from "./guest/index.js?script";
import lodash from "./guest/lodash.js?script";
import { instrument } from "./instrument.js";
import { callables, loopReturns } from "./outline.js";
import { lineOfError, parseProgram } from "./parse.js";

/** @import { QuickJSContext } from "quickjs-emscripten-core" */
/** @import { Execution, ExecutionRequest, Failure } from "../types.js" */
/** @import { Parsed } from "./parse.js" */
/** @typedef {{ name: string, message: string, stack: string, code?: Failure["code"] }} Thrown */

const FILE = "program.js";
/** QuickJS limits its stack in bytes. A call of a usual search takes about this many. */
const CALL_BYTES = 220;
/** @type {Record<string, Failure["code"]>} */
const LIMIT_MESSAGES = { "stack overflow": "recursion", "out of memory": "memory", "string too long": "memory" };

/** LeetCode gives every program lodash as `_`. It takes a while to start, so only those that may use it get it. */
const USES_LODASH = /\b_\s*[.(]|= _\b|lodash/;

/** An error, at the innermost of the program's own lines. @param {Thrown} thrown */
function describe({ name, message, stack, code }) {
  const line = Number(stack.match(/program\.js:(\d+)/)?.[1]) || null;
  const limit = name === "InternalError" ? LIMIT_MESSAGES[message] : undefined;
  // With no room left to make an error, QuickJS throws null.
  const full = name === "" && message === "null" ? "memory" : undefined;
  return failure(code ?? limit ?? full ?? "exception", { line, name, message });
}

/** Runs code and the jobs that it leaves, and hands the guest what they throw. @param {QuickJSContext} context @param {string} code @param {string} file */
function evaluate(context, code, file) {
  const error = context.evalCode(code, file, { type: "global" }).error ?? context.runtime.executePendingJobs().error;
  if (error) {
    context.setProp(context.global, "$error", error);
    context.evalCode("$guest.fail($error)");
  }
  return !error;
}

/**
 * Each execution has an instance of its own, so nothing is left to free or to clean.
 * @param {WebAssembly.Module} wasmModule @param {Parsed} program @param {ExecutionRequest} request
 * @returns {Promise<Execution>}
 */
async function execute(wasmModule, program, request, depth = LIMITS.depth) {
  const { script, globals } = instrument(program, request.watch);
  // The package's types describe its CommonJS build, whose default export has one more layer.
  const base = /** @type {import("quickjs-emscripten-core").QuickJSSyncVariant} */ (/** @type {unknown} */ (variant));
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(base, { wasmModule }));
  const context = quickjs.newContext();
  context.runtime.setMaxStackSize(depth * CALL_BYTES);
  if (USES_LODASH.test(program.source)) context.unwrapResult(context.evalCode(lodash));
  context.unwrapResult(
    context.evalCode(`${guest}; let $loop = 0, $mostTurns = 0; const $guest = new $Guest(${JSON.stringify(request)});`),
  );

  const due = performance.now() + LIMITS.seconds * 1000;
  let isTimeUp = false;
  context.runtime.setInterruptHandler(() => {
    isTimeUp = performance.now() > due;
    return isTimeUp;
  });
  if (evaluate(context, script, FILE) && request.entry) {
    evaluate(context, `$guest.call(($n) => ${request.entry}($n))`, "entry.js");
  }
  context.runtime.removeInterruptHandler();

  const report = context.evalCode(`$guest.report(${globals})`);
  if (report.error) return failedExecution(isTimeUp ? "time" : "memory");
  const { thrown, isTerminalFull, ...execution } = JSON.parse(context.getString(report.value));
  execution.failure = thrown && describe(thrown);
  if (isTimeUp) {
    const line = context.dump(context.unwrapResult(context.evalCode("$loop")));
    execution.failure = failure("time", { line: line || null });
  }
  if (isTerminalFull) execution.failure = failure("output", { line: execution.failure?.line ?? null });
  return execution;
}

limitMemory();
serve(async (files) => {
  const wasmModule = await WebAssembly.compile(files["quickjs.wasm"]);
  /** @type {Parsed} */
  let program;
  return {
    prepare(source) {
      try {
        program = parseProgram(source);
        const { tree } = program;
        return { callables: callables(tree, program.source), loopReturns: loopReturns(tree), failure: null };
      } catch (/** @type {any} */ error) {
        const message = String(error.message).replace(/ \(\d+:\d+\)$/, "");
        return failedOutline(failure("syntax", { line: lineOfError(error), name: error.name, message }));
      }
    },
    execute: (request) =>
      execute(wasmModule, program, request).catch((error) => {
        if (!isStackOverflow(error)) throw error;
        // The browser's stack ended just before QuickJS's own. With a shorter one, QuickJS finds the line.
        return execute(wasmModule, program, request, LIMITS.depth / 2);
      }),
  };
});
