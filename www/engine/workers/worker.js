/** A worker's script. `connection.js` calls these functions from the page. */

import { createBirpc } from "birpc";
import { TASK_GROUPS } from "../tasks/index.js";
import { inSlices } from "../tasks/run.js";
import { forget } from "../tasks/solver.js";

/** @import { NQueensError } from "../error.js" */

const functions = {
  version: () => BUILD.version,
  forget,

  /**
   * An error goes back as plain data, since a thrown one would lose its `details` on the way.
   * @param {import("../tasks/index.js").Task} task @param {WebAssembly.Module} [module] sent with its first task
   * @returns {import("./thread.js").Answer | { error: Pick<NQueensError, "message" | "details"> }}
   */
  run(task, module) {
    try {
      const began = performance.now();
      const work = inSlices(TASK_GROUPS[task.module], task, module);
      let slice = work.next();
      while (!slice.done) slice = work.next();
      return { result: slice.value, ms: performance.now() - began };
    } catch (error) {
      const { message, details } = /** @type {NQueensError} */ (error);
      return { error: { message, details } };
    }
  },
};

/** @typedef {typeof functions} WorkerFunctions */

createBirpc(functions, {
  post: (message) => postMessage(message),
  on(receive) {
    globalThis.onmessage = ({ data }) => receive(data);
  },
});

// A message that cannot be read gets no answer. Throwing tells the page that this worker is of no use.
globalThis.onmessageerror = () => {
  throw new Error("a message could not be read");
};
