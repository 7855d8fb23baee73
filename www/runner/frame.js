/**
 * Starts a worker inside a frame that has no origin and whose policy allows no request.
 *
 * The frame is tried from `dist` first, as one made from text inherits the host's policy, which may forbid its
 * script. From text it serves where there is no `dist`, or where the host allows no frame from there.
 */

import { siteUrl } from "#files";
import { NQueensError } from "../engine/error.js";
import page from "./sandbox.html?text";

/** A blocked frame fires no error, so it is given up after these waits: for its first reply, and for its worker. */
const ANSWER_MS = 3000;
const START_MS = 20_000;

/** @typedef {{ frame: HTMLIFrameElement, port: MessagePort }} StartedWorker */

/** @param {(frame: HTMLIFrameElement) => void} fill @param {BlobPart[]} scripts @returns {Promise<StartedWorker>} */
async function startIn(fill, scripts) {
  const frame = document.createElement("iframe");
  const [status, requests] = [new MessageChannel(), new MessageChannel()];
  frame.setAttribute("sandbox", "allow-scripts");
  frame.style.display = "none";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  try {
    await new Promise((resolve, reject) => {
      const waitUpTo = (/** @type {number} */ ms) => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Error("the frame did not answer")), ms);
      };
      frame.onload = () => {
        frame.onload = null;
        waitUpTo(ANSWER_MS);
        frame.contentWindow?.postMessage(scripts, "*", [status.port2, requests.port2]);
      };
      status.port1.onmessage = ({ data }) => {
        if (data === "alive") waitUpTo(START_MS);
        else if (data === "started") resolve(undefined);
        else reject(new Error("the frame could not start a worker"));
      };
      waitUpTo(START_MS);
      fill(frame);
      // Some sites replace the whole body as they navigate.
      document.documentElement.append(frame);
    });
    return { frame, port: requests.port1 };
  } catch (error) {
    frame.remove();
    throw error;
  } finally {
    clearTimeout(timer);
    status.port1.close();
  }
}

/** @param {BlobPart[]} scripts The worker's text, in parts. */
export async function startWorker(scripts) {
  const address = siteUrl("sandbox.html");
  const fromText = () => startIn((frame) => frame.setAttribute("srcdoc", page), scripts);
  try {
    return await (address
      ? startIn((frame) => frame.setAttribute("src", address.href), scripts).catch(fromText)
      : fromText());
  } catch (cause) {
    const message = "the sandbox cannot start: this page's Content-Security-Policy forbids its frame or its worker";
    throw Object.assign(new NQueensError(message, { code: "sandbox-blocked" }), { cause });
  }
}
