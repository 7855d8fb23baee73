/** C and C++ as a `Runtime`. `docs/extending.md` tells how the parts fit. */

import { parseTar } from "nanotar";
import { failedOutline } from "../failure.js";
import { compile } from "./compile.js";
import { execute } from "./process.js";
import { Toolchain } from "./toolchain.js";

/** @import { Runtime } from "../types.js" */
/** @import { Program } from "./compile.js" */

/** @param {ArrayBuffer} bytes */
const unzip = (bytes) =>
  new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

/** @param {Record<string, ArrayBuffer>} files */
async function loadToolchain(files) {
  const [module, system, header] = await Promise.all([
    unzip(files.clang).then((bytes) => WebAssembly.compile(bytes)),
    unzip(files.system),
    unzip(files.header),
  ]);
  return new Toolchain(module, [...parseTar(system), ...parseTar(header)]);
}

/** @param {Record<string, ArrayBuffer>} files The parts that `scripts/lib/cpp-compiler.js` makes. @returns {Promise<Runtime>} */
export async function startRuntime(files) {
  const toolchain = await loadToolchain(files);
  /** @type {Program} */
  let program;
  return {
    async prepare(source) {
      const compiled = await compile(toolchain, source);
      if ("failure" in compiled) return failedOutline(compiled.failure);
      program = compiled;
      const { entries, loopReturns } = program.outline;
      const callables = entries.map(({ name, leetCodeStyle }, index) => ({
        name,
        leetCodeStyle,
        entry: String(index),
      }));
      return { callables, loopReturns, failure: null };
    },
    execute: (request) => execute(program, request),
  };
}
