/** Calls the functions of one worker. Once the worker has died or been closed, every call rejects. */

import { createBirpc } from "birpc";

export class Connection {
  #worker;
  /** @type {import("birpc").BirpcReturn<import("./worker.js").WorkerFunctions, object>} */
  functions;

  /** @param {import("../../loader/library.js").WorkerLike} worker */
  constructor(worker) {
    this.#worker = worker;
    this.functions = createBirpc(
      {},
      {
        post: (message) => worker.postMessage(message),
        on(receive) {
          worker.onmessage = ({ data }) => receive(data);
        },
        eventNames: ["forget"],
        timeout: -1,
      },
    );
    worker.onerror = (event) => {
      // Left unhandled, the error would reach the host page as its own.
      event.preventDefault?.();
      this.close(event.message ?? "the worker ended");
    };
  }

  /**
   * Waits for a call's answer. A worker that the system kills sends no event, so a long silence counts as its death.
   * @template T @param {Promise<T>} call @param {number} [timeout] in milliseconds
   */
  async answerTo(call, timeout) {
    const timer = timeout && setTimeout(() => this.close("the worker stopped answering"), timeout);
    this.#worker.keepAlive?.(true);
    try {
      return await call;
    } finally {
      clearTimeout(timer);
      this.#worker.keepAlive?.(false);
    }
  }

  /** @param {string} reason */
  close(reason) {
    this.#worker.terminate();
    this.functions.$close(new Error(reason));
  }
}
