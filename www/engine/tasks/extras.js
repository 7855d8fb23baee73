/** Reading and checking a program's output, and judging a run of the program itself. */

import * as wasm from "../../../pkg/extras/nqueens.js";

export { initSync, refuseWith } from "../../../pkg/extras/nqueens.js";

/** More faulty boards than anyone would look through. */
const SHOWN_FAULTS = 96;

export const tasks = {
  // These take and give JSON, which crosses threads faster than many small objects.
  gradeProgram: wasm.gradeProgram,
  gradeSnapshots: wasm.gradeSnapshots,

  /** @param {Uint8Array} bytes */
  decode: (bytes) => wasm.decode(bytes),

  /**
   * An explanation with its lists cut down to what a page shows.
   * @param {{ n: number, guess: boolean, text: string }} answer
   * @returns {import("../reader.js").Report}
   */
  check({ n, guess, text }) {
    const checked = new wasm.Checked(n, text, guess);
    try {
      return checked.explain(SHOWN_FAULTS);
    } finally {
      checked.free();
    }
  },
};
