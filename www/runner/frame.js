/**
 * A frame that has no origin and whose policy allows no request. It holds one worker at a time.
 *
 * The frame is tried from `dist` first, as one made from text inherits the host's policy, which may forbid its
 * script. From text it serves where there is no `dist`, or where the host allows no frame from there. Once it works it
 * is kept, so that the next worker needs no network.
 */

import { siteUrl } from "#files";
import { NQueensError } from "../engine/error.js";
import page from "./sandbox.html?text";

/** A blocked frame fires no error, so it is given up after these waits: for its first reply, and for its worker. */
const ANSWER_MS = 3000;
const START_MS = 20_000;

/** @param {"src" | "srcdoc"} attribute @param {string} value @returns {Promise<HTMLIFrameElement>} */
function loadFrame(attribute, value) {
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.setAttribute(attribute, value);
  frame.style.display = "none";
  return new Promise((resolve) => {
    frame.onload = () => resolve(frame);
    setTimeout(resolve, START_MS, frame);
    // Some sites replace the whole body as they navigate.
    document.documentElement.append(frame);
  });
}

/**
 * Removes the frame if it cannot start the worker.
 * @param {HTMLIFrameElement} frame @param {BlobPart[]} scripts @param {number} answerMs
 */
async function startWorkerIn(frame, scripts, answerMs) {
  const [status, requests] = [new MessageChannel(), new MessageChannel()];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  try {
    await new Promise((resolve, reject) => {
      const waitUpTo = (/** @type {number} */ ms) => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Error("the frame did not answer")), ms);
      };
      status.port1.onmessage = ({ data }) => {
        if (data === "alive") waitUpTo(START_MS);
        else if (data === "started") resolve(undefined);
        else reject(new Error("the frame could not start a worker"));
      };
      waitUpTo(answerMs);
      frame.contentWindow?.postMessage(scripts, "*", [status.port2, requests.port2]);
    });
    return requests.port1;
  } catch (error) {
    frame.remove();
    throw error;
  } finally {
    clearTimeout(timer);
    status.port1.close();
  }
}

export class SandboxFrame {
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  /** The line to the running worker. @type {MessagePort | undefined} */
  #port;

  /** Undefined while no worker runs. A host page may remove the frame, and the worker with it. */
  get port() {
    return this.#frame?.isConnected ? this.#port : undefined;
  }

  /** @param {BlobPart[]} scripts The worker's text, in parts. */
  async startWorker(scripts) {
    const startInNewFrame = async (/** @type {"src" | "srcdoc"} */ attribute, /** @type {string} */ value) => {
      this.#frame = await loadFrame(attribute, value);
      return startWorkerIn(this.#frame, scripts, ANSWER_MS);
    };
    const fromText = () => startInNewFrame("srcdoc", page);
    const address = siteUrl("sandbox.html");
    try {
      if (this.#frame?.isConnected) this.#port = await startWorkerIn(this.#frame, scripts, START_MS);
      else this.#port = await (address ? startInNewFrame("src", address.href).catch(fromText) : fromText());
    } catch (cause) {
      const message = "the sandbox cannot start: this page's Content-Security-Policy forbids its frame or its worker";
      throw Object.assign(new NQueensError(message, { code: "sandbox-blocked" }), { cause });
    }
  }

  /** Ends the worker, however busy. */
  endWorker() {
    this.#port?.close();
    this.#port = undefined;
    this.#frame?.contentWindow?.postMessage(null, "*");
  }
}
