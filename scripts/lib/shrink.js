/** Makes the compiled wasm smaller. */

import binaryen from "binaryen";

/** Rust's ways into a panic. No one could read its message, which brings in tables and formatting. */
const PANICS =
  /core.*::(panicking::|\w*_fail(ed)?\b)|std.*::panicking::|handle_alloc_error|raw_vec::(handle_error|capacity_overflow)/;

/** @param {Uint8Array} bytes a module that still has its names */
export function shrink(bytes) {
  const module = binaryen.readBinary(bytes);
  const { Function: functions } = /** @type {any} */ (binaryen);
  for (let i = 0; i < module.getNumFunctions(); i++) {
    const target = module.getFunctionByIndex(i);
    const { name, body } = binaryen.getFunctionInfo(target);
    if (body && PANICS.test(name)) functions.setBody(target, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(1);
  // Browsers optimise a function between calls to it, so the hot loops must stay functions.
  binaryen.setOneCallerInlineMaxSize(60);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  // The paths that panics would have printed. Zeros compress, and say nothing of the build machine.
  const text = Buffer.from(module.emitBinary()).toString("latin1");
  return Buffer.from(
    text.replace(/[\w/\\.:@+-]{4,}\.rs\0/g, (path) => "\0".repeat(path.length)),
    "latin1",
  );
}
