/** @import { Execution, Failure, Outline } from "./types.js" */

/** @param {Failure["code"]} code @param {Partial<Failure>} [facts] @returns {Failure} */
export const failure = (code, facts) => ({ code, line: null, name: "", message: "", ...facts });

/** The outline of a program that cannot be run. @param {Failure} reason @returns {Outline} */
export const failedOutline = (reason) => ({ callables: [], loopReturns: [], failure: reason });

/** An execution of which nothing is known but how it ended. @param {Failure["code"]} code @returns {Execution} */
export const failedExecution = (code) => ({
  printed: "",
  output: "",
  isOutputCut: false,
  inputReadAt: null,
  returned: null,
  failure: failure(code),
  survey: null,
  recording: null,
  sharedRowsLine: null,
});
