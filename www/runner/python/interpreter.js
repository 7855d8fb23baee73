/**
 * Pyodide, started once and put back to its first state for each program.
 *
 * All of Python's own state is in its wasm memory, which is copied back. A program can also change two things outside
 * that memory: files, and JavaScript objects. New files are removed. Any other change cannot be undone, and costs a new
 * worker.
 */

import { saveFiles } from "./files.js";

/** @import { PyodideAPI } from "pyodide" */

/** The functions that Pyodide's wasm imports to read, change or call a JavaScript object. */
const JAVASCRIPT_ACCESS = /^JsProxy_(Get|Set|Del)Attr|^JsvFunction_Call/;

export class Interpreter {
  pyodide = /** @type {PyodideAPI} */ (/** @type {unknown} */ (undefined));
  #memory = new WebAssembly.Memory({ initial: 0 });
  #savedMemory = new Uint8Array();
  #restoreFiles = () => false;
  #hasUsedJavaScript = false;

  /** @param {Record<string, ArrayBuffer>} files */
  static async start(files) {
    const interpreter = new Interpreter();
    // Pyodide asks for its files by `fetch`, which the sandbox forbids.
    globalThis.fetch = async (url) => {
      const bytes = files[String(url).split("/").pop() ?? ""];
      if (!bytes) throw new TypeError("The sandbox has no network");
      return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
    };
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (response, imports) => {
      interpreter.#watchImports(imports?.env ?? {});
      return instantiateStreaming(response, imports);
    };
    /** @type {typeof import("pyodide").loadPyodide} */
    const load = Reflect.get(globalThis, "loadPyodide");
    // A fixed seed for hashes gives sets of strings the same order on every run.
    const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };
    interpreter.pyodide = await load({ indexURL: "https://python.invalid/", jsglobals: {}, env });
    return interpreter;
  }

  /** @param {Record<string, any>} imports */
  #watchImports(imports) {
    this.#memory = imports.memory;
    for (const name of Object.keys(imports).filter((each) => JAVASCRIPT_ACCESS.test(each))) {
      const original = imports[name];
      imports[name] = (/** @type {unknown[]} */ ...values) => {
        this.#hasUsedJavaScript = true;
        return original(...values);
      };
    }
  }

  saveState() {
    this.#savedMemory = new Uint8Array(this.#memory.buffer).slice();
    this.#restoreFiles = saveFiles(this.pyodide.FS);
    this.#hasUsedJavaScript = false;
  }

  /** Whether it could be done. */
  restoreState() {
    if (this.#hasUsedJavaScript || !this.#restoreFiles()) return false;
    new Uint8Array(this.#memory.buffer).set(this.#savedMemory);
    return true;
  }
}
